#include "support/shell.h"

END_TO_END(run);

#define TWICE "int twice(int n) { return 2 * n; }\n"
#define TWICE_CASES "[{\"name\": \"one\", \"input\": [1], \"expected\": 2},\n{\"input\": [3], \"expected\": 6}]"

Test(run, a_passing_run_is_a_line_for_each_variant_and_a_total) {
    problem(TWICE, TWICE_CASES);
    sh(0, "cjudge");
    expect_same(ran.out, "p   int twice(int n)\n  ✓ a  AC  2/2\n\n2 passed, 0 failed\n");
    expect_same(ran.err, "");
    sh(0, "LANG=C cjudge");
    expect_has(ran.out, "  + a  AC");
    sh(0, "cjudge --color always");
    expect_has(ran.out, "\033[32mAC\033[0m");
}

Test(run, a_wrong_answer_shows_everything_in_one_place) {
    problem(TWICE, TWICE_CASES);
    put("solutions/p/b.c", "int twice(int n) { printf(\"n is %d\\n\", n); return n + 1; }\n");
    sh(1, "cjudge run --variant a --variant b");
    expect_has(
        ran.out,
        "  ✗ b  WA  1/2\n\n    testcases/p/cases.json:2\n      n         3\n      expected  6\n      actual    4\n"
        "                ^ expected 6, got 4\n      others    a: 6\n      printed   n is 3\n"
        "      again     cjudge run p --variant b --case cases.json:2\n");
    sh(1, "cjudge run p --variant b --case cases.json:2");
    expect_has(ran.out, "0 passed, 1 failed");
    sh(0, "cjudge run solutions/p/b.c --case one");
}

Test(run, cases_on_one_line_are_told_apart_and_many_failures_are_cropped) {
    problem(TWICE, "[{\"input\":1,\"expected\":0},{\"input\":2,\"expected\":0},{\"input\":3,\"expected\":0},{\"input\":"
                   "4,\"expected\":0}]");
    sh(1, "cjudge");
    expect_has(ran.out, "and 1 more failed");
    expect_has(ran.out, "--case cases.json:1:27\n");
    judge(1, "--case cases.json:1:27");
    expect_same(variant("cases.0.input"), "{\"n\":2}");
    expect_same(variant("failed"), "1");
}

Test(run, nothing_to_judge_is_never_a_pass) {
    sh(2, "cjudge");
    expect_has(ran.err, "cjudge new");
    problem(TWICE, NULL);
    judge(2, "");
    expect_same(variant("verdict"), "UNTESTED");
    judge(0, "--allow-untested");
    put("testcases/p/cases.json", "{\"input\": 1, \"unchecked\": true}");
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
        put(text("testcases/%s/deep/er/C.JSONL", names[i]), "{\"input\": 1, \"expected\": 2}\n");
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
    expect_has(ran.out, "1812-square\n  signature  int twice(int n)\n  variants   a\n  cases      3 in 2 files\n");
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
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        sh(2, text("cjudge %s", slips[i][0]));
        expect_has(ran.err, slips[i][1]);
    }
    sh(2, "cd .. && cjudge");
    expect_has(ran.err, "cjudge new");
}

Test(run, a_compile_error_points_into_the_users_file_and_spares_the_others) {
    problem("\xef\xbb\xbf// a comment\r\nint twice(int n) {\r\n    return 2 * m;\r\n}\r\n", TWICE_CASES);
    put("solutions/p/b.c", TWICE);
    put("solutions/p/c.c", "int helper(int);\nint twice(int n) {\n    return helper(n);\n}\n");
    put("solutions/p/d.c", "/* nothing yet */\n");
    judge(1, "");
    expect_has(variant("message"), "solutions/p/a.c:3:16: error");
    expect_same(at("problems.0.variants.1.verdict"), "AC");
    expect_has(at("problems.0.variants.2.message"), "c.c:3:1: error: `helper` is used but never defined");
    expect_same(at("problems.0.variants.3.verdict"), "CE");
}

Test(run, expect_allows_one_way_of_failing) {
    problem("int twice(int n) { if (n == 7) abort(); return 2; }", TWICE_CASES);
    settings("{\"expect\": {\"a\": \"WA\"}}");
    judge(0, "");
    put("testcases/p/more.json", "{\"input\": 7, \"expected\": 14}");
    judge(1, "");
    problem(TWICE, NULL);
    judge(1, "");
    expect_has(variant("message"), "expects WA");
    settings("{\"expect\": {\"a\": \"TLE\"}}");
    judge(0, "");
}

Test(run, the_report_is_the_same_for_any_number_of_jobs_and_shards_cover_each_problem_once) {
    for (int i = 1; i <= 7; i++) {
        put(text("solutions/%d-p/a.c", i), TWICE);
        put(text("testcases/%d-p/cases.json", i), text("{\"input\": %d, \"expected\": 4}", i));
    }
    sh(1, "cjudge -j1");
    const char *serial = ran.out;
    sh(1, "cjudge -j 8");
    expect_same(ran.out, serial);
    sh(0, "for k in 1 2 3; do cjudge --shard $k/3; done | grep -o '^[0-9]*-p' | sort | xargs");
    expect_same(ran.out, "1-p 2-p 3-p 4-p 5-p 6-p 7-p\n");
}

Test(run, junit_is_valid_whatever_the_bytes) {
    problem("int twice(int n) { printf(\"<\\x01\\xff]]>&\"); return 2; }",
            "[{\"name\": \"<\\\"\\u0002&\", \"input\": 1, \"expected\": 2}, {\"input\": 2, \"expected\": 4}]");
    put("solutions/p/b.c", "int twice(int n) { <&");
    sh(1, "cjudge --format junit --output ../r.xml");
    expect_same(ran.out, "");
    sh(0, "xmllint --xpath 'concat(count(//testsuite[1]/testcase), count(//failure), count(//error))' ../r.xml");
    expect_same(ran.out, "211\n");
}

Test(run, watch_judges_what_each_save_changes) {
    problem(TWICE, TWICE_CASES);
    put("solutions/p/b.c", TWICE);
    sh(0, "cjudge --watch > ../log 2>&1 & judge=$!\n"
          "trap 'kill $judge' EXIT\n"
          "await() { for i in $(seq 1200); do grep -q \"$1\" ../log && return; sleep .05; done; cat ../log; exit 1; }\n"
          "await '^4 passed'\n"
          "echo 'int twice(int n) { return 2; }' > solutions/p/.b.tmp; mv solutions/p/.b.tmp solutions/p/b.c\n"
          "await '^1 passed, 1 failed'\n"
          "mkdir -p solutions/q testcases/q; echo '{\"input\": 5, \"expected\": 5}' > testcases/q/c.json\n"
          "echo 'int f(int n) { puts(\"first\"); for (;;); }' > solutions/q/a.c; sleep .5\n"
          "echo 'int f(int n) { return n; }' > solutions/q/a.c\n"
          "await '^1 passed, 0 failed'\n"
          "grep -c '^p ' ../log");
    expect_same(ran.out, "2\n");
}

Test(run, debug_stops_in_the_function_and_then_at_the_fault) {
    problem("int last(int *nums, int numsSize) {\n    int index = numsSize == 3 ? 3 : numsSize - 1;\n    return "
            "nums[index];\n}\n",
            "[{\"input\": [[4]], \"expected\": 4}, {\"input\": [[7,8,9]], \"expected\": 9}]");
    sh(0, "cjudge debug p -- -batch -ex 'print *nums@numsSize' -ex continue -ex backtrace");
    expect_has(ran.out, "numsSize=3) at solutions/p/a.c:2");
    expect_has(ran.out, "$1 = {7, 8, 9}");
    expect_has(ran.out, "SIGABRT");
    expect_has(ran.out, "at solutions/p/a.c:3");
    problem("int total;\nint f(int n) {\n    return total += n;\n}\n",
            "[{\"input\": 5, \"expected\": 5}, {\"input\": 1, \"expected\": 1}]");
    sh(0, "cjudge debug p -- -batch -ex 'print total'");
    expect_has(ran.out, "$1 = 5");
    sh(0, "cjudge -C \"$PROJECT/judge/examples\" debug 278 -- -batch -ex 'print n'");
    expect_has(ran.out, "firstBadVersion (n=9)");
}
