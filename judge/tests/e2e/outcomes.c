/* One solution, one case file, one verdict: the types, the habits of real solutions, and the ways of being wrong. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(outcomes);

Test(outcomes, real_solutions_run_unchanged) {
    fixtures_judge_together("outcomes/accepted");
}

Test(outcomes, unusable_results_are_runtime_errors_that_say_why) {
    fixtures_judge_together("outcomes/unusable");
}

Test(outcomes, wrong_answers_say_where_they_differ) {
    fixtures_judge_together("outcomes/wrong");
}

Test(outcomes, no_mode_is_suggested_that_would_merge_permutations) {
    fixture_copy("outcomes/repeated-permutation");
    judge(1, "");
    expect_lacks(ran.out, "any-order");
}

Test(outcomes, bad_cases_are_refused_with_their_place_and_remedy) {
    fixtures_judge_together("outcomes/refused");
}
