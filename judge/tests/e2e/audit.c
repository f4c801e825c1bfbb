#include "base/text.h"
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(audit);

#define LINES "\"constraints\": [\"1 <= a.length <= 5000\", \"-9 <= a[i] <= 9\"]"
#define LONG_ARRAYS "\"1 <= a.length <= 5000\", \"0 <= a[i] <= 999\""
#define RISING STRINGIZE({"input": [[1,2]], "expected": 2})

static void put_problem(const char *more_settings) {
    problem(fixture_text("audit/longest-rise.c"), RISING);
    settings(text("{%s" LINES "}", more_settings));
}

Test(audit, it_reports_each_kind_of_gap_with_a_shrunk_input) {
    put_problem("\"expect\": {\"flat\": \"WA\"}, ");
    sh(0, "sed 's/a.i. > a/a[i] >= a/' solutions/p/a.c > solutions/p/flat.c");
    sh(1, "cjudge audit");

    const char *report = unwrapped(ran.out);
    expect_has(report, "lines that no case reaches solutions/p/a.c:10:13: `run = 1;` never runs a [0,0]");
    expect_has(report, "a.c:7:13: `a[i] > a[i - 1]` is never false a [0,0]");
    expect_has(report, "a.c:7:18: `>` to `>=` a [0,0]");
    expect_has(report, "a[i] <= 9 a [9]");
    expect_has(report, "flat is declared WA a [0,0]");
    expect_has(report, "audit p --save");

    const char *apart = strstr(report, "lines that no input was found to reach");
    cr_assert(apart);
    expect_has(apart, "a.c:4:9: `return -1;` never runs");
    expect_has(apart, "a.c:11:17: `>` to `>=`");
}

Test(audit, save_closes_the_gaps_and_a_second_run_adds_nothing) {
    put_problem("\"reference\": \"a\", ");
    sh(0, "cjudge audit --save");
    expect_has(get("testcases/p/audit.json"), "\"name\": \"found by audit: ");
    expect_has(get("testcases/p/audit-large.json"), "a largest input");

    sh(0, "cp -R testcases ../before; cjudge audit --save --format json && diff -r testcases ../before");
    expect_same(at("problems.0.gaps"), "[]");
    expect_has(at("problems.0.unconfirmed"), "a.c:11:17");

    /* Neither slip is among the changes that audit makes. */
    sh(0, "sed 's/int best = 1/if (n > 1000) abort(); int best = 1/' solutions/p/a.c > solutions/p/small.c");
    sh(0, "sed 's/a.i. > a/a[i] != a/' solutions/p/a.c > solutions/p/unequal.c");
    judge(1, "");
    expect_same(at("problems.0.variants.0.verdict"), "AC");
    expect_same(at("problems.0.variants.1.verdict"), "RE");
    expect_same(at("problems.0.variants.2.verdict"), "WA");
}

static void expect_audit_to_catch(const char *right, const char *wrong, const char *lines) {
    problem(right, NULL);
    settings(text("{\"reference\": \"a\", \"constraints\": [%s]}", lines));
    sh(0, "cjudge audit --save");
    put("solutions/p/wrong.c", wrong);
    judge(1, "");
    expect_same(at("problems.0.variants.1.verdict"), "WA");
}

Test(audit, save_stores_the_greatest_inputs_that_have_a_rare_answer) {
    expect_audit_to_catch("bool f(int n) { return !(n & (n - 1)); }",
                          "bool f(int n) { return !(n & (n - 1)) && n != 1 << 29; }", "\"1 <= n <= 2^31 - 1\"");
}

Test(audit, save_stores_the_input_that_has_the_greatest_answer) {
    expect_audit_to_catch("int f(int n) { return n * (2000 - n); }",
                          "int f(int n) { return n == 1000 ? 0 : n * (2000 - n); }", "\"1 <= n <= 1900\"");
}

Test(audit, save_stores_special_shapes_that_no_change_needs) {
    expect_audit_to_catch("int f(int *a, int n) { return n + 1; }",
                          "int f(int *a, int n) { int low = 0; for (int i = 0; i < n; i++) low += a[i] == a[0];"
                          "  return n == 256 && low == n ? 0 : n + 1; }",
                          LONG_ARRAYS);
}

Test(audit, a_lone_variant_is_no_oracle_but_two_that_agree_are) {
    problem("int f(int n) { return n > 4; }", STRINGIZE({"input": 9, "expected": 1}));
    settings("{\"constraints\": [\"1 <= n <= 9\"]}");
    sh(2, "cjudge audit --save");
    expect_has(ran.err, "\"reference\": \"a\"");
    sh(0, "test ! -e testcases/p/audit.json");

    put("solutions/p/b.c", "int f(int n) { return n == 2 || n / 5; }");
    sh(0, "cjudge audit --save");
    expect_has(unwrapped(ran.out), "fail or disagree on 1 input");
    expect_has(get("testcases/p/audit.json"), STRINGIZE({"n": 4}, "expected": 0));
    judge(0, "");
}

Test(audit, an_endless_loop_in_a_change_is_cut_short_and_noticed) {
    problem("int f(int n) {\n int c = 0;\n while (n)\n n /= 2, c = 1;\n return c;\n}",
            STRINGIZE({"input": 1, "expected": 1}));
    settings("{\"time_limit_ms\": 86400000, \"constraints\": [\"n == 1\"]}");
    sh(0, "cjudge audit --format json");
    expect_lacks(ran.out, "dropped");
    expect_has(at("problems.0.unconfirmed"), "`2` to `3`");
    expect_lacks(at("problems.0.unconfirmed"), "`2` to `1`");
}

Test(audit, logic_in_macros_and_local_headers_is_changed) {
    problem("#include \"sign.h\"\n#define UNUSED(n) (n > 1)\n#define BIG(n) \\\n    (n > 6)\n"
            "int f(int n) {\n    return BIG(n) ? sign(n) : 0;\n}\n",
            STRINGIZE([{"input": 9, "expected": 1}, {"input": 1, "expected": 0}]));
    put("solutions/p/sign.h", "#pragma once\n#include \"sign.h\"\nstatic int sign(int n) {\n    return n > 8;\n}\n");
    settings("{\"constraints\": [\"1 <= n <= 9\"]}");
    sh(1, "cjudge audit");
    expect_has(ran.out, "solutions/p/a.c:4:8: `>` to `>=`");
    expect_has(ran.out, "solutions/p/sign.h:4:14: `>` to `>=`");
    expect_lacks(ran.out, "a.c:2:");
}

Test(audit, code_that_cannot_be_changed_is_not_audited) {
    problem("int f(int n) { return n; }", STRINGIZE({"input": 1, "expected": 1}));
    settings("{\"constraints\": [\"n == 1\"]}");
    sh(2, "cjudge audit");
    expect_has(ran.err, "could not audit");
}

Test(audit, it_needs_a_right_variant_and_constraints) {
    problem("int f(int n) { return 0; }", STRINGIZE({"input": 1, "expected": 1}));
    sh(2, "cjudge audit");
    expect_has(ran.err, "no right variant");

    problem("int f(int n) { return n; }", NULL);
    sh(2, "cjudge audit");
    expect_has(ran.err, "has no constraints");
}

Test(audit, the_shipped_problems_have_no_gap) {
    sh(0, CJUDGE_IN_PROJECT "audit");
    expect_has(ran.out, "1812-square-is-white: no gap found");
}
