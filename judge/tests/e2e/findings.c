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

Test(findings, a_large_finding_is_saved_as_an_expression_that_fails_again) {
    problem("int f(int* a, int aSize) { return 1 / (aSize < 5000); }", STRINGIZE({"input": [[1]], "expected": 1}));
    settings(STRINGIZE({"constraints": ["1 <= a.length <= 5000", "0 <= a[i] <= 999999"]}));
    sh(1, "cjudge stress --save");
    expect_has(get("testcases/p/stress.json"), "{\"$expr\": \"[0]*5000\"}");
    sh(1, "cjudge run");
    expect_has(ran.out, "[0]*5000");
}
