/* What the search learns from a solution, and what the commands that search make of several problems. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(searches);

#define DIGITS "\"constraints\": [\"0 <= n <= 9\"]"

Test(searches, only_inputs_that_reach_new_code_lead_to_the_combination) {
    problem(fixture_text("stress/combination-lock.c"), NULL);
    settings("{\"constraints\": [\"0 <= a, b, c, d, e, g, h, k <= 9\"]}");
    for (int seed = 1; seed <= 3; seed++) {
        sh(1, text("cjudge stress --seed %d --format json", seed));
        expect_same(variant("finding.input"), "{\"a\":3,\"b\":7,\"c\":1,\"d\":8,\"e\":2,\"g\":6,\"h\":4,\"k\":5}");
    }
}

Test(searches, the_worst_problem_gives_the_status_wherever_it_stands) {
    problem("int f(int n) { return 9 / n; }", NULL);
    settings("{" DIGITS "}");
    put("solutions/q/a.c", "int f(int n) { return n; }");
    put("testcases/q/problem.json", "{" DIGITS "}");
    sh(0, "cjudge stress q");
    sh(1, "cjudge stress p q");
    sh(1, "cjudge compare --no-timing");

    settings("{\"reference\": \"missing\", " DIGITS "}");
    sh(2, "cjudge stress p q");
}

Test(searches, a_reference_may_be_too_slow_for_a_stored_case) {
    problem("int f(int n) { return n; }", "{\"input\": 7, \"expected\": 7}");
    put("solutions/p/ref.c", "int f(int n) { while (n == 7); return n; }");
    settings("{\"reference\": \"ref\", \"time_limit_ms\": 100, " DIGITS "}");
    sh(0, "cjudge stress --variant a --format json");
    expect_same(variant("answers_checked"), "true");
}
