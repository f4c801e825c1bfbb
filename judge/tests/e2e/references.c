/* References in Python: the user's, the built-in ones, and how a problem gets one. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(references);

#define REFERENCE "testcases/p/reference.py"
#define SIGNED "{\"constraints\": [\"1 <= a.length <= 30\", \"-9 <= a[i] <= 9\"]}"
#define ONE_CASE "{\"input\": [[1, 3]], \"expected\": 3}"
#define ONE_SUM "{\"input\": [[1, 3]], \"expected\": 4}"
#define LARGEST(start)                                                                                                 \
    "int f(int *a, int aSize) { int m = " start "; while (aSize--) if (a[aSize] > m) m = a[aSize]; return m; }"
#define METHOD(parameters, body) "class Solution:\n    def f(self, " parameters "):\n        " body "\n"
#define PYTHON_LARGEST METHOD("a: List[int]", "return max(a)")

static void largest(const char *solution, const char *python) {
    problem(solution, ONE_CASE);
    settings(SIGNED);
    if (python)
        put(REFERENCE, python);
}

static void on_digits(const char *solution, const char *python) {
    problem(solution, "{\"input\": 1, \"expected\": 1}");
    settings("{\"constraints\": [\"1 <= n <= 20\"]}");
    put(REFERENCE, python);
}

Test(references, python_finds_a_wrong_answer_and_answers_for_add) {
    largest(LARGEST("0"), METHOD("a", "print(a); a.sort(); return a.pop()"));
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.input.a"), "[-1]");
    expect_same(variant("finding.expected"), "-1");
    expect_same(at("problems.0.reference"), "reference.py");

    sh(1, "cjudge add p [-4,-2]");
    expect_has(get("testcases/p/added.json"), "\"expected\": -2");
    sh(1, "PYTHON=/none cjudge run");
    sh(2, "PYTHON=/none cjudge stress");
    expect_has(ran.err, "install python3");
}

Test(references, python_checks_the_extreme_shapes_at_a_large_size_with_any_number_of_jobs) {
    problem("int f(int *a, int n) { short sum = 0; while (n--) sum += a[n]; return sum; }", ONE_SUM);
    settings("{\"constraints\": [\"1 <= a.length <= 10^4\", \"0 <= a[i] <= 5\"]}");
    put(REFERENCE, METHOD("a", "return sum(a)"));
    sh(1, "cjudge stress -j1 --format json");
    expect_same(variant("finding.kind"), "wrong-answer");
    sh(1, "cjudge stress -j3 --format json");
    expect_same(variant("finding.kind"), "wrong-answer");
}

Test(references, an_input_that_valid_was_too_slow_for_is_no_finding_until_valid_has_had_its_time) {
    problem("int f(int *a, int n) { return n == (1 << 10); }", "{\"input\": [[1]], \"expected\": 0}");
    settings("{\"constraints\": [\"1 <= a.length <= 1100\", \"0 <= a[i] <= 5\"]}");
    put(REFERENCE, fixture_text("stress/slow-valid.py"));
    sh(0, "cjudge stress");
}

Test(references, a_variant_outranks_python) {
    largest(LARGEST("-9"), "this is no Python");
    put("solutions/p/ref.c", LARGEST("a[0]"));
    settings("{\"reference\": \"ref\", \"constraints\": [\"1 <= a.length <= 3\", \"-9 <= a[i] <= 9\"]}");
    sh(0, "cjudge stress");
    expect_has(ran.out, "checked against ref");
}

Test(references, each_type_and_result_goes_to_python_and_back) {
    static const struct {
        const char *prototype, *settings, *python, *stored;
    } rows[] = {
        {"bool f(int n)", "", METHOD("n", "return n % 2"), "[3], \"expected\": true"},
        {"double f(double x)", "", METHOD("x", "return x.hex() and 2"), "[1], \"expected\": 2.0"},
        {"char f(char* s)", "", METHOD("s", "return s[-1]"), "[\"ab\"], \"expected\": \"b\""},
        {"long long f(int n)", "", METHOD("n", "return 2 ** n + 1"), "[62], \"expected\": 4611686018427387905"},
        {"int** f(int n, int* returnSize, int** returnColumnSizes)", "", METHOD("n", "return {(n, 2)}"),
         "[1], \"expected\": [[1, 2]]"},
        {"struct ListNode* f(struct ListNode* head)", "", METHOD("head", "return ListNode(7, head.next)"),
         "[[1, 2]], \"expected\": [7, 2]"},
        {"struct TreeNode* f(struct TreeNode* root)", "", METHOD("root", "return TreeNode(0, None, root)"),
         "[[1, null, 2]], \"expected\": [0, null, 1, null, 2]"},
        {"void f(int* a, int aSize)", "", METHOD("a", "a.reverse()"), "[[1, 2]], \"expected\": [2, 1]"},
        {"int f(int* a, int aSize)", ", \"result\": \"prefix\"", METHOD("a", "a[0] = 5; return 1"),
         "[[1, 2]], \"expected\": [5]"},
        {"int f(int n)", "", METHOD("n", "g = cache(lambda k: k and g(k - 1) + 1); return g(n)"),
         "[100000], \"expected\": 100000"},
        {"int g(int n)", "", METHOD("n", "return bisect_left(list(accumulate([1, 1])), n) + min(0, inf)"),
         "[2], \"expected\": 1"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        problem(text("%s {}", rows[i].prototype), text("{\"input\": %s}", rows[i].stored));
        settings(text("{\"signature\": \"%s\"%s}", rows[i].prototype, rows[i].settings));
        feed(0, "cjudge reference p", rows[i].python);
        expect_has(ran.out, "it passes the 1 case");
    }
}

Test(references, a_class_gets_a_fresh_object_for_each_input) {
    problem("typedef struct { int sum; } Total; Total *totalCreate(void) { return calloc(1, sizeof(Total)); }"
            "int totalAdd(Total *t, int x) { return (t->sum += x) % 12; } void totalFree(Total *t) { free(t); }",
            "{\"calls\": [\"Total\", \"add\"], \"args\": [[], [2]], \"expected\": [null, 2]}");
    settings("{\"constraints\": [\"1 <= x <= 9\", \"calls.length <= 9\"]}");
    put(REFERENCE, "class Total:\n  def __init__(self): self.sum = 0\n  def add(self, x):\n    self.sum += x\n    "
                   "return self.sum\n");
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.expected.2"), "12");
}

Test(references, one_that_fails_the_cases_is_status_2_with_its_line) {
    static const char *const rows[][2] = {
        {METHOD("a", "return 0"), "it answers 0, not 3"},
        {METHOD("a", "return ("), "reference.py:3: SyntaxError"},
        {METHOD("a", "return a[9]"), "reference.py:3: IndexError"},
        {METHOD("a", "while True: a = list(a)"), "reference.py:3: it takes too long"},
        {METHOD("a", "__import__('time').sleep(99)"), "it takes too long"},
        {METHOD("a, b", "return 3"), "nothing in it takes 1 argument"},
        {"import not_to_be_had\n", "pip install not_to_be_had"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        largest(LARGEST("a[0]"), rows[i][0]);
        sh(2, "cjudge stress --time-limit 300");
        expect_has(ran.err, rows[i][1]);
        expect_lacks(ran.err, "Traceback");
    }
}

Test(references, python_is_confined) {
    put("secret", "3");
    largest(LARGEST("a[0]"), METHOD("a", "open('made', 'w'); return 3"));
    sh(2, "cjudge stress");
    sh(1, "test -e made");
    put(REFERENCE, METHOD("a", "return int(__import__('os').environ['SECRET'])"));
    sh(2, "SECRET=3 cjudge add p [2]");
    expect_has(ran.err, "KeyError");

    put(REFERENCE, METHOD("a", "return int(open('secret').read())"));
    sh(0, "cjudge add p [3] --no-sandbox");
    sh(0, "cjudge add p [3,2] 2>&1 | grep -e PermissionError -e 'no Landlock'");
}

Test(references, an_answer_that_does_not_fit_drops_the_input_and_one_that_does_settles_an_overflow) {
    on_digits("int f(int n) { int r = 1; while (n > 1) r *= n--; return r; }", METHOD("n", "return factorial(n)"));
    sh(0, "cjudge stress --format json");
    expect_same(at("problems.0.dropped"), "8");
    expect_same(variant("checked"), "12");

    problem("int f(int n) { return n * 200000000 / 200000000; }", NULL);
    put(REFERENCE, METHOD("n", "return n"));
    settings("{\"constraints\": [\"1 <= n <= 20\"], \"unread\": [\"The answer fits in a 32-bit integer\"]}");
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.conditional"), "false");
}

Test(references, an_exception_drops_the_input_and_too_many_are_no_pass) {
    on_digits("int f(int n) { return n * (n - 7) / (n - 7); }", METHOD("n", "return n * (n - 7) // (n - 7)"));
    sh(0, "cjudge stress");
    expect_has(unwrapped(ran.out), "dropped 1 input as not valid, such as [7]: " REFERENCE ":3: ZeroDivisionError");

    on_digits("int f(int n) { return n; }", METHOD("n", "return [0, 1, 2][n]"));
    sh(2, "cjudge stress");
    expect_has(ran.err, "no answer to 18 of the 20 inputs");
}

Test(references, valid_in_python_limits_what_is_drawn_added_and_checked) {
    on_digits("int f(int n) { return 6 / (7 - n); }", "def valid(n):\n    return n != 7\n");
    sh(0, "cjudge stress");
    expect_has(ran.out, "all 19 possible inputs");
    feed(1, "cjudge inputs p --check", "{\"input\": [7]}");
    expect_has(ran.out, REFERENCE);
    sh(2, "cjudge add p 7 --expected 0");

    feed(0, "cjudge reference p", METHOD("n", "return int(6 / (7 - n))"));
    sh(0, "cjudge stress");
    expect_has(ran.out, "all 19 answers were checked");

    put(REFERENCE, "def valid(n): return ...\n");
    sh(2, "cjudge stress");
    expect_has(ran.err, "it is not finished");
}

Test(references, a_paste_may_be_a_whole_post_and_is_stored_only_if_it_passes) {
    largest(LARGEST("0"), NULL);
    sh(0, "cjudge stress");
    expect_has(ran.out, "cjudge reference p");
    feed(2, "cjudge reference p", METHOD("a", "return min(a)"));
    sh(1, "test -e " REFERENCE);

    feed(0, "cjudge reference p",
         "# Idea\r\nTake the best.\r\n```cpp\r\nclass Solution {};\r\n```\r\n```python3 []\r\n" PYTHON_LARGEST
         "```\r\nUpvote!");
    expect_same(get(REFERENCE), PYTHON_LARGEST);
    feed(0, "cjudge reference p",
         "Python3\n  class Solution:\n  \u00a0 def f(self, a):\n  \u00a0 \u00a0 return a[-1]\n");
    expect_same(get(REFERENCE "~"), PYTHON_LARGEST);
}

Test(references, a_collection_gives_the_first_file_that_passes) {
    static const char *const layouts[] = {"all/9000-9099/9001.Top Item/Solution2.py", "all/python/9001-top-item.py",
                                          "all/top_item.py", "all/p9001.py"};
    put("solutions/9001-top-item/a.c", LARGEST("0"));
    put("testcases/9001-top-item/cases.json", ONE_CASE);
    put("all/9000-9099/9001.Top Item/Solution.py", METHOD("a", "return 0"));
    put("all/other/9001. Last Item/Solution.py", "class Solution:\n  pass\n");
    sh(1, "cjudge reference --from all");
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        put(layouts[i], PYTHON_LARGEST);
        sh(0, "cjudge reference --from all");
        expect_has(ran.out, layouts[i]);
        sh(0, text("rm testcases/*/reference.py '%s'", layouts[i]));
    }

    put("all/9002.py", PYTHON_LARGEST);
    feed(0, "CJUDGE_REFERENCES=all cjudge new 9002-again",
         "int f(int* a, int aSize) {\n}\nInput: a = [1,3]\nOutput: 3\n");
    expect_same(get("testcases/9002-again/reference.py"), PYTHON_LARGEST);
}

Test(references, a_collection_need_not_serve_a_problem_whose_answers_are_checked_anyway) {
    put("solutions/70-stairs/a.c", "int climbStairs(int n) { return n; }");
    put("testcases/70-stairs/cases.json", "{\"input\": 2, \"expected\": 2}");
    put("all/70-stairs.py", METHOD("n", "return 0"));
    put("solutions/142-cycle/a.c", "struct ListNode *detectCycle(struct ListNode *head) { return NULL; }");
    put("testcases/142-cycle/cases.json", "{\"input\": [[1], -1], \"expected\": -1}");
    put("all/142-cycle.py", METHOD("head", "return None"));
    put("solutions/9001-top/a.c", LARGEST("0"));
    put("testcases/9001-top/cases.json", ONE_CASE);
    put("all/9001-top.py", PYTHON_LARGEST);
    put("solutions/9002-absent/a.c", LARGEST("0"));
    put("testcases/9002-absent/cases.json", ONE_CASE);

    sh(0, "cjudge reference --from all");
    expect_same(ran.err, "");
    expect_same(ran.out, "70-stairs needs no reference: it has a built-in one\n"
                         "142-cycle needs no reference: its checker judges the answers\n"
                         "stored testcases/9001-top/reference.py, from all/9001-top.py; it passes the 1 case\n"
                         "9002-absent has no Python solution in the collection\n"
                         "\n"
                         "4 problems: 1 got a reference, 2 needed none, 1 left without one\n");
}

Test(references, a_built_in_one_applies_by_number_and_prototype_and_stands_down) {
    put("solutions/70-stairs/a.c", "int climbStairs(int n) { return n; }");
    put("testcases/70-stairs/problem.json", "{\"constraints\": [\"1 <= n <= 45\"]}");
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.input.n"), "4");
    sh(0, "PYTHON=/none cjudge stress");
    expect_has(unwrapped(ran.out), "install python3");

    put("testcases/70-stairs/cases.json", "{\"input\": 4, \"expected\": 4}");
    sh(0, "cjudge stress");
    expect_has(ran.err, "the built-in reference is not used");
    expect_has(ran.out, "answers not checked");

    sh(0, "rm testcases/*/cases.json; cjudge reference 70 --copy");
    expect_has(get("testcases/70-stairs/reference.py"), "def climbStairs");
    put("solutions/70-stairs/a.c", "int climb(int n) { return n; }");
    sh(0, "rm testcases/*/reference.py; cjudge stress");
}

Test(references, the_search_goes_on_past_a_doubtful_finding) {
    problem("int f(int n) { int a[30] = {0}; return a[n] + 9 / (n - 1); }", NULL);
    settings("{\"constraints\": [\"1 <= n <= 40\"], \"unread\": [\"n is a lucky number\"]}");
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.doubtful"), "true");
    expect_same(variant("finding.input.n"), "1");
    expect_same(variant("more_findings.0.input.n"), "30");

    sh(1, "cjudge stress");
    expect_has(ran.out, "RE, if this input is valid");
    expect_has(ran.out, "\"n is a lucky number\"");
    expect_has(ran.out, "def valid(n): return ...");
}
