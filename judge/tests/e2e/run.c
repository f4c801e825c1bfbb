#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(run);

#define TWICE "int twice(int n) { return 2 * n; }"
#define TWICE_CASES fixture_text("run/twice.json")

Test(run, a_passing_run_is_a_line_for_each_variant_and_a_total) {
    problem(TWICE, TWICE_CASES);
    sh(0, "cjudge");
    expect_same(ran.out, fixture_text("run/passing-report.txt"));
    expect_same(ran.err, "");
    sh(0, "LANG=C cjudge");
    expect_has(ran.out, "  + a  AC");
    sh(0, "cjudge --color always");
    expect_has(ran.out, "\033[32mAC\033[0m");
}

Test(run, a_wrong_answer_shows_everything_in_one_place) {
    problem(TWICE, TWICE_CASES);
    put("solutions/p/b.c", fixture_text("run/prints-and-adds-one.c"));
    sh(1, "cjudge run --variant a --variant b");
    expect_has(ran.out, fixture_text("run/wrong-answer-report.txt"));
    sh(1, "cjudge run p --variant b --case cases.json:2");
    expect_has(ran.out, "0 passed, 1 failed");
    sh(0, "cjudge run solutions/p/b.c --case one");
}

Test(run, cases_on_one_line_are_told_apart_and_many_failures_are_cropped) {
    problem(TWICE, fixture_text("run/four-on-one-line.json"));
    sh(1, "cjudge");
    expect_has(ran.out, "and 1 more failed");
    expect_has(ran.out, "--case cases.json:1:27\n");
    judge(1, "--case cases.json:1:27");
    expect_same(variant("cases.0.input"), STRINGIZE({"n":2}));
    expect_same(variant("failed"), "1");
}

Test(run, nothing_to_judge_is_never_a_pass) {
    sh(2, "cjudge");
    expect_has(ran.err, "cjudge new");
    problem(TWICE, NULL);
    judge(2, "");
    expect_same(variant("verdict"), "UNTESTED");
    judge(0, "--allow-untested");
    put("testcases/p/cases.json", STRINGIZE({"input": 1, "unchecked": true}));
    judge(2, "");
    expect_same(variant("unchecked"), "1");
    expect_same(variant("passed"), "0");
    put("testcases/p/cases.json", TWICE_CASES);
    sh(2, "cjudge --case nothing");
    sh(2, "cjudge --case cases.json:9");
    sh(2, "cjudge --variant b");
    put("testcases/lonely/cases.json", TWICE_CASES);
    sh(2, "cjudge");
    expect_has(ran.err, "lonely has no variants");
    expect_has(ran.out, "2 passed");
}

Test(run, problems_are_selected_by_name_number_part_or_path) {
    static const char *const names[] = {"0001-two-sum", "1812-square", "167-two-sum-ii"};
    for (int i = 0; i < 3; i++) {
        put(text("solutions/%s/a.c", names[i]), TWICE);
        put(text("testcases/%s/deep/er/C.JSONL", names[i]), STRINGIZE({"input": 1, "expected": 2}));
    }
    put("testcases/1812.json", TWICE_CASES);
    put("testcases/1812-square/.hidden.json", "junk");
    put("testcases/1812-square/cases.json~", "junk");
    sh(0, "cjudge run 1 squ --format json");
    expect_same(at("problems.0.name"), "0001-two-sum");
    expect_same(at("problems.1.variants.0.passed"), "3");
    sh(0, "cd solutions/167-two-sum-ii && cjudge run . --format json");
    expect_same(at("problems.0.name"), "167-two-sum-ii");
    sh(2, "cjudge run two-sum");
    expect_has(ran.err, "0001-two-sum, 167-two-sum-ii");
    put("testcases/1821.json", TWICE_CASES);
    sh(2, "cjudge");
    expect_has(ran.err, "testcases/1821.json");
    sh(2, "cjudge list");
    expect_has(ran.out, fixture_text("run/listing.txt"));
}

Test(run, slips_get_the_nearest_right_word) {
    static const char *const slips[][2] = {{"comapre", "compare?"},
                                           {"run --verbos", "--verbose?"},
                                           {"run doubel", "12-double?"},
                                           {"--variant shfit", "shift?"},
                                           {"--format jsno", "json?"},
                                           {"run --seed 1", "cjudge compare"},
                                           {"-j 0", "from 1 to"},
                                           {"--shard 3/2", "K/N"},
                                           {"--output testcases/x.json", "that the judge reads"}};
    put("solutions/12-double/shift.c", TWICE);
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        sh(2, text("cjudge %s", slips[i][0]));
        expect_has(ran.err, slips[i][1]);
    }
    sh(2, "cd .. && cjudge");
    expect_has(ran.err, "cjudge new");
}

Test(run, a_compile_error_points_into_the_users_file_and_spares_the_others) {
    fixture_copy("run/compile-errors");
    judge(1, "");
    expect_has(variant("message"), "solutions/p/a.c:3:16: error");
    expect_same(at("problems.0.variants.1.verdict"), "AC");
    expect_has(at("problems.0.variants.2.message"), "c.c:3:1: error: `helper` is used but never defined");
    expect_same(at("problems.0.variants.3.verdict"), "CE");
}

Test(run, expect_allows_one_way_of_failing) {
    problem("int twice(int n) { if (n == 7) abort(); return 2; }", TWICE_CASES);
    settings(STRINGIZE({"expect": {"a": "WA"}}));
    judge(0, "");
    put("testcases/p/more.json", STRINGIZE({"input": 7, "expected": 14}));
    judge(1, "");
    problem(TWICE, NULL);
    judge(1, "");
    expect_has(variant("message"), "expects WA");
    settings(STRINGIZE({"expect": {"a": "TLE"}}));
    judge(0, "");
}

Test(run, the_report_is_the_same_for_any_number_of_jobs_and_shards_cover_each_problem_once) {
    for (int i = 1; i <= 7; i++) {
        put(text("solutions/%d-p/a.c", i), TWICE);
        put(text("testcases/%d-p/cases.json", i), text(STRINGIZE({"input": %d, "expected": 4}), i));
    }
    sh(1, "cjudge -j1");
    const char *serial = ran.out;
    sh(1, "cjudge -j 8");
    expect_same(ran.out, serial);
    sh(0, "for k in 1 2 3; do cjudge --shard $k/3; done | grep -o '^[0-9]*-p' | sort | xargs");
    expect_same(ran.out, "1-p 2-p 3-p 4-p 5-p 6-p 7-p\n");
}

Test(run, junit_is_valid_whatever_the_bytes) {
    fixture_copy("run/awkward-bytes");
    sh(1, "cjudge --format junit --output ../r.xml");
    expect_same(ran.out, "");
    sh(0, "xmllint --xpath 'concat(count(//testsuite[1]/testcase), count(//failure), count(//error))' ../r.xml");
    expect_same(ran.out, "211\n");
}

Test(run, watch_judges_what_each_save_changes) {
    problem(TWICE, TWICE_CASES);
    put("solutions/p/b.c", TWICE);
    fixture_run(0, "run/save-while-watching.sh");
    expect_same(ran.out, "2\n");
}

Test(run, debug_stops_in_the_function_and_then_at_the_fault) {
    fixture_copy("run/faults-on-line-3");
    sh(0, "cjudge debug p -- -batch -ex 'print *nums@numsSize' -ex continue -ex 'print numsSize'");
    expect_has(ran.out, "numsSize=3) at solutions/p/a.c:2");
    expect_has(ran.out, "$1 = {7, 8, 9}");
    expect_has(ran.out, "SIGABRT");
    expect_has(ran.out, "at solutions/p/a.c:3");
    expect_has(ran.out, "$2 = 3");
    expect_has(ran.err, "nums      [7,8,9]");
    fixture_copy("run/keeps-a-total");
    sh(0, "cjudge debug p -- -batch -ex 'print total'");
    expect_has(ran.out, "$1 = 5");
    sh(0, CJUDGE_IN_EXAMPLES "debug 278 -- -batch -ex 'print n'");
    expect_has(ran.out, "firstBadVersion (n=9)");
}
