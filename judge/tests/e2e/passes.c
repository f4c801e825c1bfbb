/* A pass of `stress` means what it says, and its verdicts are the site's. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(passes);

#define DIGITS "\"constraints\": [\"0 <= n <= 9\"]"
#define ARRAYS "\"constraints\": [\"1 <= a.length <= 10^5\", \"-9 <= a[i] <= 9\"]"
#define TWO_GIVES_FOUR "{\"input\": 2, \"expected\": 4}"
#define SQUARE "int f(int n) { return n * n; }"
#define DOUBLE "int f(int n) { return n + n; }"
#define STRESS "LC_ALL=C.UTF-8 cjudge stress"

static void with_reference(const char *solution, const char *reference, const char *constraints) {
    problem(solution, NULL);
    put("solutions/p/ref.c", reference);
    settings(text("{\"reference\": \"ref\", %s}", constraints));
}

Test(passes, only_checked_answers_get_a_tick) {
    problem(DOUBLE, TWO_GIVES_FOUR);
    settings("{" DIGITS "}");
    sh(0, STRESS);
    expect_has(ran.out, "  ? a  answers not checked");

    put("solutions/p/b.c", DOUBLE);
    sh(0, STRESS);
    expect_lacks(ran.out, "✓");
    expect_has(unwrapped(ran.out), "gave the same to 10 inputs, but may share a fault");

    settings("{\"reference\": \"b\", " DIGITS "}");
    sh(0, STRESS);
    expect_has(ran.out, "✓ a  passed");
    expect_has(ran.out, "all 10 answers were checked against b");
    expect_has(ran.out, "· b  is the reference");
}

Test(passes, a_few_checked_answers_get_no_tick_and_are_not_called_none) {
    problem(DOUBLE, NULL);
    settings("{" DIGITS "}");
    put("testcases/p/reference.py", "def f(n):\n    while n:\n        pass\n    return 0\n");
    sh(0, STRESS);
    expect_has(ran.out, "  ? a  most answers not checked");
    expect_has(ran.out, "1 answer was checked against reference.py");
}

Test(passes, no_format_shows_a_pass_for_what_was_not_checked) {
    problem(DOUBLE, TWO_GIVES_FOUR);
    settings("{" DIGITS "}");
    sh(0, "cjudge stress --format junit");
    expect_has(ran.out, "tests=\"1\" failures=\"0\" errors=\"0\" skipped=\"1\"");
    expect_has(ran.out, "<skipped message=\"answers not checked;");
    sh(0, STRESS " --brief; " STRESS " --format csv; " STRESS " --format markdown");
    expect_has(ran.out, "? p  a  unchecked");
    expect_has(ran.out, "p,a,unchecked,");
    expect_has(ran.out, "| ? unchecked |");

    put("solutions/p/b.c", DOUBLE);
    put("solutions/p/c.c", SQUARE);
    settings("{\"reference\": \"b\", \"expect\": {\"c\": \"WA\"}, " DIGITS "}");
    sh(0, "cjudge stress --format junit");
    expect_has(ran.out, "tests=\"3\" failures=\"0\" errors=\"0\" skipped=\"2\"");
    expect_has(ran.out, "<skipped message=\"is the reference, so it was not checked\"");
    expect_has(ran.out, "<skipped message=\"WA, as expected\"");
    sh(0, STRESS " --format csv");
    expect_has(ran.out, "p,b,reference,");
}

Test(passes, a_check_that_goes_by_the_expected_answer_checks_nothing_alone) {
    problem(DOUBLE, NULL);
    settings("{" DIGITS "}");
    put("testcases/p/checker.c", "bool check(const cJSON *in, const cJSON *want, const cJSON *got, char *why, size_t n)"
                                 "{ return want->valueint == got->valueint; }");
    sh(0, "cjudge stress --format json");
    expect_same(variant("answers_checked"), "false");

    put("testcases/p/checker.c", "bool check(const cJSON *in, const cJSON *want, const cJSON *got, char *why, size_t n)"
                                 "{ (void)want; return got->valueint % 2 == 0; }");
    sh(0, "cjudge stress --format json");
    expect_same(variant("answers_checked"), "true");
}

Test(passes, variants_that_disagree_fail_unless_they_are_the_majority) {
    problem(SQUARE, TWO_GIVES_FOUR);
    put("solutions/p/b.c", DOUBLE);
    settings("{" DIGITS "}");
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.kind"), "disagreement");
    expect_same(at("problems.0.variants.1.finding.input"), "{\"n\":1}");

    put("solutions/p/c.c", SQUARE);
    sh(1, "cjudge stress --format json --save");
    expect_same(variant("ok"), "true");
    expect_same(at("problems.0.variants.1.finding.expected"), "1");
    judge(1, "--variant b");
}

Test(passes, a_reference_that_cannot_be_trusted_is_an_error_in_every_command) {
    static const char *const commands[] = {"stress",
                                           "stress --variant a --format json",
                                           "stress --format junit",
                                           "compare --variant a --no-timing",
                                           "audit --variant a",
                                           "add p 3"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        with_reference(SQUARE, "int f(int n) { return x; }", DIGITS);
        put("testcases/p/cases.json", TWO_GIVES_FOUR);
        sh(2, text("cjudge %s", commands[i]));
        expect_has(ran.err, "solutions/p/ref.c, does not compile");

        put("solutions/p/ref.c", "int f(int n) { return n; }");
        sh(2, text("cjudge %s", commands[i]));
        expect_has(ran.err, "gets WA on testcases/p/cases.json:1: it answers 2, not 4");
    }
}

Test(passes, a_reference_that_crashes_is_named_and_nothing_passes) {
    with_reference(SQUARE, "int f(int n) { if (n == 7) abort(); return n * n; }", DIGITS);
    sh(1, STRESS " --variant a");
    expect_has(ran.out, "✗ ref  RE in the reference");
    expect_lacks(ran.out, "✓");
    expect_has(ran.out, "9 answers were checked against ref");
}

Test(passes, a_slow_reference_is_no_fault_while_it_serves_and_is_asked_all_that_it_can_answer) {
    const char *quadratic = fixture_text("stress/quadratic-count.c");
    with_reference("int f(int *a, int n) { return n; }", quadratic, ARRAYS);
    sh(0, "cjudge stress --save --format json && test ! -e testcases/p/stress.json");
    expect_same(variant("answers_checked"), "true");

    problem("int f(int *a, int n) { return n > 1500 && n < 99999 && a[0] == 9 && a[1] == -9 ? 0 : n; }", NULL);
    sh(1, "cjudge stress --format json");
    expect_same(variant("verdict"), "WA");

    settings(STRINGIZE({"reference": "ref", "constraints": ["a.length == 30000", "-9 <= a[i] <= 9"]}));
    sh(1, "cjudge stress --variant ref --time-limit 100 --format json");
    expect_same(variant("verdict"), "TLE");
}

Test(passes, a_variant_that_is_declared_wrong_is_searched_for_other_failures) {
    with_reference("int f(int n) { if (n == 8) abort(); return 0; }", SQUARE, "\"expect\": {\"a\": \"WA\"}, " DIGITS);
    put("testcases/p/cases.json", TWO_GIVES_FOUR);
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.input"), "{\"n\":8}");

    with_reference("int f(int n) { if (n < 8) abort(); return 0; }", SQUARE, "\"expect\": {\"a\": \"RE\"}, " DIGITS);
    sh(1, "cjudge stress --format json");
    expect_same(variant("verdict"), "WA");
}

Test(passes, what_the_site_refuses_is_ce_with_every_compiler_though_run_judges_it) {
    static const char *const refused[] = {
        "int by(int *a, int *b) { return *a - *b; } int f(int n) { qsort(&n, 1, 4, by); return 4; }",
        "int f(int n) { int *p = 0L + n; return p ? 4 : 0; }",
        "int f(int n) { return g(n); } int g(int n) { return 4; }",
        "int f(int n) { for (int i = 0; i < 99; i++) if (i > n) return 4; }",
        "int g(const char **s) { return 4; } int f(int n) { char *s = 0; return g(&s); }",
    };
    settings("{" DIGITS "}");
    for (size_t i = 0; i < 2 * sizeof refused / sizeof *refused; i++) {
        const char *compiler = i % 2 ? "clang" : "gcc";
        problem(refused[i / 2], TWO_GIVES_FOUR);
        sh(1, text("CC=%s cjudge stress --format json", compiler));
        expect_same(variant("verdict"), "CE");
        sh(0, text("CC=%s cjudge run", compiler));
        expect_has(unwrapped(ran.out), "the site refuses this");
    }
}

Test(passes, scaffolding_is_named_and_its_faults_do_not_count) {
    problem("typedef int bool;\nstruct ListNode { int val; struct ListNode *next; };\n" SQUARE
            "\nint main(void) {\n    return sleep(0);\n}\n",
            TWO_GIVES_FOUR);
    settings("{" DIGITS "}");
    sh(0, "cjudge stress");
    expect_has(unwrapped(ran.out), "leave out `main`, `struct ListNode`, `bool` when you submit");
}

/* Sleeping counts as time, and takes as long on any machine. */
Test(passes, the_time_limit_is_for_the_costliest_inputs_together_unless_the_problem_sets_one) {
    problem("int f(int n) { nanosleep(&(struct timespec){0, 110000000}, NULL); return n; }", NULL);
    settings("{" DIGITS "}");
    sh(1, "cjudge stress --save --format json");
    expect_same(variant("finding.kind"), "slow-suite");
    expect_has(variant("finding.message"), "the site's limit is for all tests together");
    expect_has(unwrapped(ran.err), "`run` limits each case and not their sum");

    sh(0, "rm testcases/p/stress.json");
    settings("{\"time_limit_ms\": 2000, " DIGITS "}");
    sh(0, "cjudge stress");
}

Test(passes, fewer_inputs_count_together_where_each_is_very_large) {
    problem("int f(int *a, int n) { if (n == 100000) nanosleep(&(struct timespec){0, 110000000}, NULL);"
            "  int sum = 0; while (n--) sum += a[n]; return sum; }",
            NULL);
    settings("{" ARRAYS "}");
    sh(0, "cjudge stress");
    expect_has(unwrapped(ran.out), "on the 3 costliest inputs");
}

Test(passes, an_input_that_uses_up_its_steps_still_gets_the_whole_time_limit) {
    problem("int f(int n) { for (volatile int i = 0; i < 9000000; i++) {}"
            "  return nanosleep(&(struct timespec){0, 600000000}, NULL); }",
            NULL);
    settings("{\"time_limit_ms\": 2000, \"constraints\": [\"n == 1\"]}");
    sh(0, "cjudge stress --format json");
    expect_same(variant("inputs"), "1");
    expect_same(variant("left_out"), "0");
}

Test(passes, a_finding_that_cannot_be_stored_is_status_2) {
    problem("int f(int n) { return 9 / n; }", NULL);
    settings("{" DIGITS "}");
    sh(2, "mkdir testcases/p/stress.json; cjudge stress --save");
    expect_has(ran.out, "RE");
    expect_has(ran.err, "stress.json");
}
