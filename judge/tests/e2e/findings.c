/* What becomes of a finding: how it is shown, stored, tried by hand and debugged. */
#include "support/shell.h"

END_TO_END(findings);

#define LAST "int last(int* a, int aSize) { return a[aSize - 1]; }"

Test(findings, a_case_file_may_hold_expressions) {
    problem(LAST, STRINGIZE({"input": {"a": {"$expr": "[0]*99999+[7]"}}, "expected": {"$expr": "2**3-1"}}));
    sh(0, "cjudge run");
    expect_has(ran.out, "1 passed");
}

Test(findings, a_string_that_looks_like_an_expression_stays_a_string) {
    problem("int f(char* expr) { return strlen(expr); }",
            "[{\"input\": {\"expr\": \"'ab'*50\"}, \"expected\": 7},"
            " {\"input\": {\"expr\": {\"$expr\": \"'ab'*50\"}}, \"expected\": 100}]");
    sh(0, "cjudge run");
    expect_has(ran.out, "2 passed");
}

Test(findings, a_faulty_expression_is_refused_with_its_place) {
    static const char *const faulty[] = {"\"[0]*\"", "\"zeros\"", "\"[0]*10**9\"",    "\"[1]+'a'\"",
                                         "\"\"",     "[1]",       "\"[1]\", \"x\": 1"};
    for (size_t i = 0; i < sizeof faulty / sizeof *faulty; i++) {
        problem(LAST, text("{\"expected\": 0,\n\"input\": [{\"$expr\": %s}]}", faulty[i]));
        sh(2, "cjudge run");
        expect_has(ran.err, ".json:2:");
        expect_has(ran.err, "this expression cannot be read");
    }
}

Test(findings, only_a_huge_finding_is_saved_as_an_expression_that_fails_again) {
    problem("int f(int* a, int aSize) { return 1 / (aSize < 5000); }", NULL);
    settings(STRINGIZE({"constraints": ["1 <= a.length <= 5000", "0 <= a[i] <= 999999"]}));
    sh(1, "cjudge stress --save");
    expect_has(get("testcases/p/stress.json"), "[0,0,0,");

    problem("long f(long* a, int aSize) { return 1 / (aSize < 120000); }", NULL);
    settings(STRINGIZE({"constraints": ["a.length == 120000", "a[i] == 10^17"]}));
    sh(1, "rm testcases/p/stress.json; cjudge stress --save");
    expect_has(get("testcases/p/stress.json"), "{\"$expr\": \"[100000000000000000]*120000\"}");
    sh(1, "cjudge run");
    expect_has(ran.out, "[100000000000000000]*120000");
}

#define SUM "int add(int a, int b) { return a + b; }"
#define ONE_SUM STRINGIZE({"input": [1, 2], "expected": 3})
#define DIGIT STRINGIZE({"constraints": ["0 <= x <= 9"]})

Test(findings, a_class_fails_one_call_to_a_line) {
    problem("typedef struct { int sum; } Tally;\n"
            "Tally* tallyCreate() { return calloc(1, sizeof(Tally)); }\n"
            "void tallyAdd(Tally* obj, int x) { obj->sum = x; }\n"
            "int tallySum(Tally* obj) { return obj->sum; }\n",
            STRINGIZE({"calls": ["Tally", "add", "sum", "add", "sum"], "args": [[], [3], [], [4], []],
                       "expected": [null, null, 3, null, 7]}));
    sh(1, "cjudge run");
    expect_has(ran.out, "      calls     Tally()\n"
                        "                add(3)\n"
                        "                sum()             = 3\n"
                        "                add(4)\n"
                        "      wrong     sum()\n"
                        "      expected  7\n"
                        "      got       4\n");
}

Test(findings, compare_shows_a_class_one_call_to_a_line) {
    const char *tally = "typedef struct { int sum; } Tally;\n"
                        "Tally* tallyCreate() { return calloc(1, sizeof(Tally)); }\n"
                        "int tallySum(Tally* obj) { return obj->sum; }\n";
    problem(text("%s void tallyAdd(Tally* obj, int x) { obj->sum = x; }", tally), NULL);
    put("solutions/p/b.c", text("%s void tallyAdd(Tally* obj, int x) { obj->sum += x; }", tally));
    settings(STRINGIZE({"constraints": ["x == 1", "calls.length <= 50"]}));
    sh(1, "cjudge compare --no-timing");
    expect_has(ran.out, "    calls     Tally()\n"
                        "              add(1)\n"
                        "              add(1)\n"
                        "              sum()\n"
                        "  gives\n");
}

Test(findings, typed_values_are_answered_and_not_stored) {
    problem(SUM, ONE_SUM);
    sh(0, "cjudge run p --input 'a = 40, b = 2' && ls testcases/p");
    expect_has(ran.out, "? a  not checked\n      got       42\n");
    expect_lacks(ran.out, "added");

    put("solutions/p/b.c", "int add(int a, int b) { return a > 9 ? 0 : a + b; }");
    settings(STRINGIZE({"reference": "a"}));
    sh(1, "cjudge run p --input '40 2'");
    expect_has(ran.out, "      expected  42\n");
    expect_has(ran.out, "? a  is the reference, so it was not checked\n");
    expect_has(ran.out, " b  WA\n      got       0\n");

    settings(STRINGIZE({"reference": "a", "expect": {"b": "WA"}}));
    sh(0, "cjudge run p --input '40 2'");
    expect_has(ran.out, "✓ b  WA, as expected\n");

    sh(2, "cjudge run p --input '40'");
    sh(2, "cjudge run p --input '40 2' --case x");
}

Test(findings, typed_values_are_answered_though_the_reference_cannot_run) {
    problem(SUM, ONE_SUM);
    put("testcases/p/reference.py", "def add(a, b): return a + b\n");
    sh(0, "cjudge run p --input '40 2'");
    expect_has(ran.out, " a  AC\n");

    sh(0, "PYTHON=/nonexistent cjudge run p --input '40 2'");
    expect_has(ran.out, "? a  not checked\n      got       42\n");
    expect_has(ran.err, "Python");
}

Test(findings, debug_opens_the_last_finding_until_stress_passes) {
    problem("int f(int x) { return 63 / (x - 7); }", STRINGIZE({"input": [8], "expected": 63}));
    settings(DIGIT);
    sh(1, "cjudge stress");
    sh(0, "cjudge debug p -- -batch -ex 'print x'");
    expect_has(ran.err, "the last finding of stress (RE)");
    expect_has(ran.out, "$1 = 7");

    sh(0, "cjudge debug p --input 3 -- -batch -ex 'print x'");
    expect_has(ran.out, "$1 = 3");

    put("solutions/p/a.c", "int f(int x) { return 63; }");
    sh(0, "cjudge stress && cjudge debug p -- -batch -ex 'print x'");
    expect_has(ran.out, "$1 = 8");
}

Test(findings, a_search_of_one_variant_keeps_the_finding_of_another) {
    problem("int f(int x) { return 63 / (x - 7); }", STRINGIZE({"input": [8], "expected": 63}));
    put("solutions/p/b.c", "int f(int x) { return 63 + 0 / (x - 3); }");
    put("solutions/p/c.c", "int f(int x) { return 63; }");
    settings(DIGIT);
    sh(1, "cjudge stress --variant a; cjudge stress --variant c; cjudge stress --variant b");
    sh(0, "cjudge debug p --variant a -- -batch -ex 'print x'");
    expect_has(ran.out, "$1 = 7");
}

Test(findings, debug_says_that_a_finding_needs_earlier_inputs) {
    problem("int f(int x) { static int calls; return ++calls > 3 ? -1 : x; }", NULL);
    put("solutions/p/right.c", "int f(int x) { return x; }");
    settings(STRINGIZE({"reference": "right", "constraints": ["0 <= x <= 9"]}));
    sh(1, "cjudge stress");
    sh(0, "cjudge debug p -- -batch");
    expect_has(ran.err, "it failed only after other inputs");
}

Test(findings, gdb_prints_lists_trees_and_grids) {
    problem("int f(struct ListNode* head, struct TreeNode* root, int** g, int gSize, int* gColSize) { return 0; }",
            STRINGIZE({"input": [[1, 2, 3], [1, null, 2, 3], [[4, 5], [6]]], "expected": 0}));
    sh(0, "cjudge debug p -- -batch -ex 'print head' -ex 'print root' -ex 'view g' -ex 'view g[0] 1'"
          " -ex 'set var head->next->next = head' -ex 'set var root->left = root' -ex 'print head' -ex 'print root'"
          " -ex 'set var head->next = 8' -ex 'print head'");
    expect_has(ran.out, " [1,2,3]\n");
    expect_has(ran.out, " [1,null,2,3]\n[4,5]\n[6]\n[4]\n");
    expect_has(ran.out, " [1,2,<cycle to index 0>]\n");
    expect_has(ran.out, " [1,<cycle or shared node 1>,2,3]\n");
    expect_has(ran.out, " [1,<bad pointer>]\n");

    sh(0, "cjudge debug p -- -batch -ex 'view head' -ex 'view (void**)&g[0] 1'");
    expect_has(ran.out, "[1,2,3]\n[0x");
}

Test(findings, a_report_leaves_out_what_says_nothing) {
    problem("int f(int x) { return x == 7; }", STRINGIZE({"input": [8], "expected": 0}));
    settings(DIGIT);
    put("testcases/p/reference.py", "def f(x): return 0\n");
    sh(1, "cjudge stress");
    expect_has(ran.out, "      expected  0\n      got       1\n      keep ");

    put("solutions/p/a.c", "int f(int x) { return 0; }");
    sh(0, "cjudge stress");
    expect_lacks(ran.out, "0.0");
}

Test(findings, a_report_speaks_of_the_users_code_and_not_of_a_recipes) {
    put("solutions/278-bad/a.c", "int firstBadVersion(int n) {\n"
                                 "    int at = 1;\n"
                                 "    while (!isBadVersion(at))\n"
                                 "        at++;\n"
                                 "    if (at > 9)\n"
                                 "        puts(\"never\");\n"
                                 "    return at;\n"
                                 "}\n");
    put("testcases/278-bad/problem.json", STRINGIZE({"constraints": ["1 <= bad <= n <= 9"]}));
    put("solutions/141-cycle/a.c", "bool hasCycle(struct ListNode *head) { return false; }");
    put("testcases/141-cycle/problem.json",
        STRINGIZE({"constraints": ["0 <= head.length <= 2", "0 <= head[i] <= 1", "pos == -1"]}));
    sh(0, "cjudge stress");
    expect_has(ran.out, "never reached: a.c:6\n");
    expect_lacks(ran.out, "driver.c");
    sh(0, "cjudge run 141 --allow-untested");
    expect_has(ran.out, "bool hasCycle(struct ListNode* head)");
}

Test(findings, a_recipe_with_other_types_is_named) {
    put("solutions/141-cycle/a.c", "bool hasCycle(int* head, int headSize) { return false; }");
    put("testcases/141-cycle/a.json", STRINGIZE({"input": {"head": [1, 2], "pos": 0}, "expected": true}));
    sh(2, "cjudge run");
    expect_has(ran.err, "its types differ");
    expect_lacks(ran.err, "driver.c");

    put("solutions/162-peak/a.c", "long findPeakElement(long* a, int aSize) { return 0; }");
    put("testcases/162-peak/a.json", STRINGIZE({"input": [[2, 1, 2]], "expected": 2}));
    sh(1, "cjudge run 162");
    expect_has(ran.err, "its types differ");
}

Test(findings, a_stub_with_other_types_gets_the_recipe_once_they_are_put_right) {
    feed(0, "cjudge new 278-bad",
         "Input: n = 5, bad = 4\nOutput: 4\n\n// bool isBadVersion(int version);\nlong firstBadVersion(long n) {\n}\n");
    expect_has(ran.out, "its types differ");
    expect_lacks(ran.out, "driver");

    const char *rest = " n) { int at = 1; while (!isBadVersion(at)) at++; return at; }";
    put("solutions/278-bad/solution.c", text("bool isBadVersion(int); long firstBadVersion(long%s", rest));
    sh(0, "mv testcases/278-bad ../kept; cjudge run; mv ../kept testcases/278-bad");
    expect_has(ran.out, "its types differ");
    expect_lacks(ran.out, "driver.c");

    put("solutions/278-bad/solution.c", text("int firstBadVersion(int%s", rest));
    sh(0, "cjudge run");
}

Test(findings, at_a_terminal_new_asks_for_a_missing_stub) {
    put("page", "Example 1:\nInput: n = 2\nOutput: 4\n\004"
                "class Solution:\n    def twice(self, n: int) -> int:\n\004"
                "int twice(int n) {\n}\n\004");
    sh(0, "{ cat page; timeout 60 sh -c 'until test -e solutions/9001-twice; do sleep 0.1; done'; } |"
          " timeout 60 script -qec 'cjudge new 9001-twice' /dev/null");
    expect_has(ran.out, "Now paste the stub");
    expect_has(get("testcases/9001-twice/examples.json"), "\"expected\": 4");
}

Test(findings, the_line_of_progress_moves_during_one_slow_case) {
    problem("int f(int x) { for (volatile int i = 0;; i = 0) {} }", STRINGIZE({"input": [8], "expected": 0}));
    sh(0, "script -qc 'cjudge run --no-sanitize' /dev/null | tr '\\r' '\\n' | grep 'judging: 0' | sort -u | sed -n 3p");
    expect_has(ran.out, " s)");
}
