#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(binding);

Test(binding, variants_are_called_by_position_whatever_their_names) {
    problem("int f(int x, int y) { return x - y; }", STRINGIZE({"input": {"right": 1, "left": 5}, "expected": 4}));
    put("solutions/p/b.c", "int f(int left, int right) { return left - right; }");
    judge(0, "");
    judge(0, "--variant a");
    put("solutions/p/c.c", "int f(int right, int left) { return right - left; }");
    judge(2, "");
    expect_has(ran.err, STRINGIZE("signature"));
    settings(STRINGIZE({"signature": "int f(int left, int right)"}));
    judge(0, "");
}

Test(binding, a_leftover_attempt_is_not_judged_in_place_of_the_solution) {
    fixture_copy("binding/leftover-attempt");
    judge(1, "");
    expect_same(at("problems.0.variants.1.function"), "climb");
}

Test(binding, a_driver_and_a_solution_do_not_share_a_variable_by_its_name) {
    fixture_copy("binding/same-static-name");
    judge(1, "");
    expect_same(variant("verdict"), "WA");
    put("testcases/p/driver.c", "int drive(int n) { return n }");
    judge(2, "");
    expect_has(ran.err, "driver.c:1:");
}

Test(binding, a_checker_decides_and_its_own_faults_are_no_verdict) {
    problem("int f(int n) { return n; }", STRINGIZE([{"input": 2}, {"input": 3}]));
    put("testcases/p/checker.c", fixture_text("binding/checkers/accepts-even.c"));
    judge(1, "");
    expect_same(variant("passed"), "1");
    expect_same(variant("cases.1.message"), "odd");

    static const struct {
        const char *checker;
        const char *error;
    } broken[] = {
        {"reads-a-null.c", "NULL pointer"}, {"does-not-compile.c", "does not compile"},
        {"never-returns.c", "time limit"},  {"defines-nothing.c", "neither"},
        {"makes-a-file.c", "sandbox"},
    };
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        put("testcases/p/checker.c", fixture_text(text("binding/checkers/%s", broken[i].checker)));
        judge(2, "");
        expect_has(at("problems.0.error"), broken[i].error);
    }
}

Test(binding, valid_refuses_a_stored_case_before_any_solution_runs) {
    fixture_copy("binding/invalid-case");
    judge(2, "");
    expect_has(ran.err, "cases.json:1:11: this input is not valid");
}

Test(binding, files_as_people_save_them_give_the_clean_result) {
    fixture_copy("binding/as-people-save-them");
    sh(0, "iconv -f utf-8 -t utf-16 testcases/p/3.jsonl > testcases/p/4.jsonl");
    judge(0, "");
    expect_same(variant("passed"), "7");
    expect_same(variant("cases.4.line"), "3");
}

Test(binding, twenty_faults_are_reported_at_once_and_conflicts_are_warned_of) {
    problem("int f(int n) { return n; }", NULL);
    put_lines("testcases/p/c.jsonl", STRINGIZE({"input": None, "expected": 1}), 25);
    judge(2, "");
    expect_has(ran.err, fixture_text("binding/twentieth-fault.txt"));
    expect_lacks(ran.err, "c.jsonl:21:");
    put("testcases/p/c.jsonl", fixture_text("binding/conflicting.jsonl"));
    judge(1, "");
    expect_has(ran.err, "c.jsonl:2:33: warning: testcases/p/c.jsonl:1 has the same input");
}

Test(binding, long_lists_and_degenerate_trees_run_and_are_cropped_in_the_report) {
    problem("int f(struct ListNode *h) { volatile int one = 1; return h ? f(h->next) + one : 0; }", NULL);
    put("solutions/t/a.c", "struct TreeNode *f(struct TreeNode *t) { return t; }");
    fixture_run(0, "binding/store-long-cases.sh");
    judge(0, "");
    sh(1, "cjudge run t");
    expect_has(ran.out, "[139998]: expected -1, got 70000");
    expect_has(ran.out, "69999,null,70000,null,70001");
    sh(0, "cjudge run t | awk 'length > 80'");
    expect_same(ran.out, "");
}
