#include "base/buf.h"
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(stress);

#define LARGEST "int f(int *a, int n) { int m = *a; while (n--) if (a[n] > m) m = a[n]; return m; }"
#define ARRAY_LINES "\"constraints\": [\"1 <= a.length <= 2000\", \"-1000 <= a[i] <= 10^9\"]"
#define FEW_ARRAYS "\"constraints\": [\"1 <= a.length <= 2\", \"-2 <= a[i] <= 2\"]"

/* A trap is a right solution, and a wrong one if WRONG is 1. Its opening comment has its page, its stub and the verdict
 * that the wrong one must get. */
static void catch_trap(const char *name) {
    const char *source = fixture_text(name);
    struct buf page = {0};
    for (int i = 0; fixture_field(source, "page", i); i++)
        buf_printf(&page, "%s\n", fixture_field(source, "page", i));
    feed(0, "rm -rf solutions/p testcases/p; cjudge new p",
         text("%s\n%s\n", page.data, fixture_field(source, "stub", 0)));
    expect_lacks(ran.out, "unread");
    buf_release(&page);

    put("solutions/p/solution.c", text("#define WRONG 1\n%s", source));
    put("solutions/p/right.c", text("#define WRONG 0\n%s", source));
    sh(0, "sed -i '1a \"reference\": \"right\", \"time_limit_ms\": 300,' testcases/p/problem.json && cjudge run");

    sh(1, text("cjudge stress --variant solution --save --format json # %s", name));
    expect_same(variant("verdict"), fixture_field(source, "verdict", 0));
    judge(1, "--variant solution");
    expect_same(variant("verdict"), fixture_field(source, "verdict", 0));
    judge(0, "--variant right");
}

static void catch_traps(const char *folder) {
    string_list traps = fixtures_in(folder);
    VEC_EACH (trap, &traps)
        catch_trap(*trap);
}

Test(stress, from_the_page_alone_it_finds_wrong_answers) {
    catch_traps("traps/answers");
}

Test(stress, from_the_page_alone_it_finds_crashes) {
    catch_traps("traps/crashes");
}

Test(stress, from_the_page_alone_it_finds_limits) {
    catch_traps("traps/limits");
}

Test(stress, a_pass_says_what_was_not_checked_and_not_reached) {
    problem("int f(int n) {\n    if (n > 500)\n        return puts(\"never\");\n    return n;\n}\n", NULL);
    settings("{\"constraints\": [\"1 <= n <= 300\"]}");
    sh(0, "cjudge stress");
    expect_has(unwrapped(ran.out), "no failure in all 300 possible inputs");
    expect_has(unwrapped(ran.out), "answers were not checked");
    expect_has(ran.out, "never reached: a.c:3\n");
    sh(0, "cjudge stress --format junit");
    expect_has(ran.out, "tests=\"1\" failures=\"0\"");
}

Test(stress, a_pass_says_where_the_constraints_leave_an_input_open) {
    problem("int f(int n, int k) { return n ^ k; }", NULL);
    settings("{\"constraints\": [\"1 <= n <= 300\"]}");
    sh(0, "cjudge stress --format json");
    expect_has(variant("notes"), "the constraints leave k open");
}

Test(stress, a_finding_is_shrunk_and_quotes_what_is_unread) {
    problem("int f(int *a, int n) { int m = 0; while (n--) if (a[n] > m) m = a[n]; return m; }", NULL);
    put("solutions/p/b.c", LARGEST);
    settings("{\"reference\": \"b\", \"unread\": [\"Some item is positive\"], " ARRAY_LINES "}");
    sh(1, "cjudge stress --variant a --seed 7");
    expect_has(unwrapped(ran.out), "a [-1] expected -1 got 0");
    expect_has(unwrapped(ran.out), "in doubt \"Some item is positive\"");
    expect_has(ran.out, "stress p --seed 7 --variant a --save\n");

    /* A doubtful finding does not end the search, so the rest is tried on few inputs. */
    settings("{\"reference\": \"b\", \"unread\": [\"Some item is positive\"], " FEW_ARRAYS "}");
    sh(1, "cjudge stress --variant a --format junit --save");
    expect_has(ran.out, "<failure type=\"WA\"");
    sh(1, "cjudge stress --variant a");
    expect_has(ran.out, "stress.json:2");
    expect_has(unwrapped(ran.out), "Some item is positive");
}

Test(stress, a_check_finds_wrong_answers_and_valid_keeps_inputs_out) {
    problem("int f(int n) { return n % 10 == 7 ? 0 : n; }", NULL);
    settings("{\"constraints\": [\"1 <= n <= 10^9\"]}");
    put("testcases/p/checker.c", fixture_text("stress/at-least-100-and-itself.c"));
    sh(1, "cjudge stress --format json");
    cr_assert(strtol(variant("finding.input.n"), NULL, 10) >= 100);
    expect_same(variant("finding.message"), "it is not n");
}

Test(stress, a_timeout_on_an_input_that_valid_refuses_hides_no_later_one) {
    problem("int f(int *a, int n) { while (n == 20000); return 0; }", NULL);
    settings("{\"time_limit_ms\": 100, \"constraints\": [\"1 <= a.length <= 20000\", \"0 <= a[i] <= 9\"]}");
    put("testcases/p/checker.c", fixture_text("stress/slow-and-refuses-once.c"));
    sh(1, "cjudge stress --format json");
    expect_same(variant("verdict"), "TLE");
}

Test(stress, what_expect_declares_is_no_failure) {
    problem("int f(int n) { while (n == 77); return 0; }", NULL);
    settings("{\"expect\": {\"a\": \"TLE\"}, \"time_limit_ms\": 100, \"constraints\": [\"1 <= n <= 99\"]}");
    sh(0, "cjudge stress");
    expect_has(ran.out, "TLE, as expected");
    expect_lacks(ran.out, "possible inputs");

    problem("int f(int n) { while (n == 77); return 1 / (n - 90) + 5 / (n - 90); }", NULL);
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.input"), "{\"n\":90}");
}

Test(stress, a_lack_of_memory_is_shrunk_only_to_three_times_the_limit) {
    problem("int f(int n, int k) { char *volatile block = malloc((size_t)n << 20); return block != NULL; }", NULL);
    settings("{\"memory_limit_mb\": 10, \"constraints\": [\"n in {1, 15, 40}\", \"0 <= k <= 10^9\"]}");
    sh(1, "cjudge stress --format json");
    expect_same(variant("verdict"), "MLE");
    expect_same(variant("finding.input.n"), "40");
}

Test(stress, an_overflow_under_a_promise_is_conditional_and_gives_way) {
    problem("int f(int n) { return n * 30000000; }", NULL);
    settings("{\"constraints\": [\"1 <= n <= 99\"], \"unread\": [\"The answer fits in 32 bits\"]}");
    sh(1, "cjudge stress");
    expect_has(ran.out, "RE, if the answer fits");

    problem("int f(int n) { if (n == 95) abort(); return n * 30000000; }", NULL);
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.input"), "{\"n\":95}");
}

Test(stress, a_failure_that_needs_earlier_inputs_says_so) {
    problem("int f(int n) { static volatile int seen[5], count; seen[count++] = n; return n; }", NULL);
    settings("{\"constraints\": [\"1 <= n <= 99\"]}");
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.needs_history"), "true");
}

Test(stress, save_starts_another_file_before_the_size_limit) {
    problem("int f(int n) { return 100 / (n - 3); }", NULL);
    settings("{\"constraints\": [\"1 <= n <= 9\"]}");
    sh(0, "{ echo '{\"cases\": []}'; head -c 67108000 /dev/zero | tr '\\0' ' '; } > testcases/p/stress.json");
    sh(1, "cjudge stress --save");
    expect_has(get("testcases/p/stress-2.json"), "{\"n\": 3}");
}

Test(stress, without_constraints_it_says_how_to_add_them) {
    problem(LARGEST, STRINGIZE({"input": [[1]], "expected": 1}));
    sh(2, "cjudge stress");
    expect_has(ran.err, "paste its whole page into `cjudge add p`");
}

Test(stress, nodes_do_not_lie_in_the_order_of_their_addresses) {
    problem("bool f(struct ListNode *h) { for (; h->next; h = h->next) if (h->next < h) return false; return true; }",
            STRINGIZE({"input": [[1,2,3,4,5,6]], "expected": false}));
    judge(0, "");
}

Test(stress, a_finding_in_a_grammar_shrinks_to_its_core) {
    problem("int f(char *s) { return strstr(s, \"7-(-\") ? s[100000] : 0; }", NULL);
    settings(STRINGIZE({"constraints": ["1 <= s.length <= 3000",
             "s follows \"sum = '-'? term ([+-] term)*; term = 0..999 | '(' sum ')'\""]}));
    sh(1, "cjudge stress --format json");
    expect_has(variant("finding.input"), "\"7-(-0)\"");
}
