#include "support/shell.h"

END_TO_END(binding);

Test(binding, variants_are_called_by_position_whatever_their_names) {
    problem("int f(int x, int y) { return x - y; }", "{\"input\": {\"right\": 1, \"left\": 5}, \"expected\": 4}");
    put("solutions/p/b.c", "int f(int left, int right) { return left - right; }");
    judge(0, "");
    judge(0, "--variant a");
    put("solutions/p/c.c", "int f(int right, int left) { return right - left; }");
    judge(2, "");
    expect_has(ran.err, "\"signature\"");
    settings("{\"signature\": \"int f(int left, int right)\"}");
    judge(0, "");
}

Test(binding, a_leftover_attempt_is_not_judged_in_place_of_the_solution) {
    problem("int climb(int n) { return n; }", "{\"input\": {\"n\": 2}, \"expected\": 2}");
    put("solutions/p/b.c", "int slow(int n) { return n; }\nint climb(int steps) { return 0; }");
    judge(1, "");
    expect_same(at("problems.0.variants.1.function"), "climb");
}

Test(binding, a_driver_and_a_solution_do_not_share_a_variable_by_its_name) {
    problem("static int secret;\nint guess(void) { return secret; }", "{\"input\": 4, \"expected\": 4}");
    put("testcases/p/driver.c", "static int secret;\nint drive(int n) { secret = n; return guess(); }");
    judge(1, "");
    expect_same(variant("verdict"), "WA");
    put("testcases/p/driver.c", "int drive(int n) { return n }\n");
    judge(2, "");
    expect_has(ran.err, "driver.c:1:");
}

#define CHECK "bool check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t size) "

Test(binding, a_checker_decides_and_its_own_faults_are_no_verdict) {
    problem("int f(int n) { return n; }", "[{\"input\": 2}, {\"input\": 3}]");
    put("testcases/p/checker.c", CHECK "{ snprintf(why, size, \"odd\"); return actual->valueint % 2 == 0; }");
    judge(1, "");
    expect_same(variant("passed"), "1");
    expect_same(variant("cases.1.message"), "odd");
    static const char *const broken[][2] = {{CHECK "{ return expected->valueint; }", "NULL pointer"},
                                            {CHECK "{ oops }", "does not compile"},
                                            {CHECK "{ for (;;); }", "time limit"},
                                            {"int other;", "neither"},
                                            {CHECK "{ return fopen(\"made\", \"w\"); }", "sandbox"}};
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        put("testcases/p/checker.c", broken[i][0]);
        judge(2, "");
        expect_has(at("problems.0.error"), broken[i][1]);
    }
}

Test(binding, valid_refuses_a_stored_case_before_any_solution_runs) {
    problem("int f(int n) { abort(); }", "{\"input\": 3, \"expected\": 3}");
    put("testcases/p/checker.c",
        "bool valid(const cJSON *input) { return cJSON_GetObjectItem(input, \"n\")->valueint < 3; }");
    judge(2, "");
    expect_has(ran.err, "cases.json:1:11: this input is not valid");
}

Test(binding, files_as_people_save_them_give_the_clean_result) {
    problem("int f(char *s) { return strlen(s); }", NULL);
    put("testcases/p/1.json", "\xef\xbb\xbf```json\r\n[ // note\r\n{\"Args\":\xc2\xa0[\"/* a,] */\"], /* x */ "
                              "\"OUTPUT\": 9.0, \"id\": 1,},\r\n]\r\n```\r\n");
    put("testcases/p/2.json", "{\"cases\": [{\"name\": \"group\", \"cases\": [{\"description\": \"d\", \"input\": "
                              "\"\", \"expected\": 0e5}]}]}");
    put("testcases/p/3.jsonl",
        "// none here\n\n{\"input\": \"é\", \"expected\": 2}\n{\"input\": \"a\", \"output\": 7, \"expected\": 1}");
    sh(0, "iconv -f utf-8 -t utf-16 testcases/p/3.jsonl > testcases/p/4.jsonl");
    put("testcases/p/5.jsonl", "[\n{\"input\": \"\",\n\"expected\": 0}\n]\n");
    judge(0, "");
    expect_same(variant("passed"), "7");
    expect_same(variant("cases.4.line"), "3");
}

Test(binding, twenty_faults_are_reported_at_once_and_conflicts_are_warned_of) {
    problem("int f(int n) { return n; }", NULL);
    sh(0, "mkdir -p testcases/p; for i in $(seq 25); do echo '{\"input\": None, \"expected\": 1}'; done > "
          "testcases/p/c.jsonl");
    judge(2, "");
    expect_has(
        ran.err,
        "c.jsonl:20:11: None is not JSON\n    {\"input\": None, \"expected\": 1}\n              ^\n    write null\n");
    expect_lacks(ran.err, "c.jsonl:21:");
    put("testcases/p/c.jsonl", "{\"input\": 1, \"expected\": 1}\n{\"input\": {\"n\": 1}, \"expected\": 2}\n");
    judge(1, "");
    expect_has(ran.err, "c.jsonl:2:33: warning: testcases/p/c.jsonl:1 has the same input");
}

Test(binding, long_lists_and_degenerate_trees_run_and_are_cropped_in_the_report) {
    problem("int f(struct ListNode *h) { volatile int one = 1; return h ? f(h->next) + one : 0; }", NULL);
    put("solutions/t/a.c", "struct TreeNode *f(struct TreeNode *t) { return t; }");
    sh(0, "mkdir -p testcases/p testcases/t\n"
          "echo \"{\\\"input\\\": [[$(seq -s, 100000)]], \\\"expected\\\": 100000}\" > testcases/p/c.json\n"
          "tree=$(seq -s,null, 100000)\n"
          "echo \"{\\\"input\\\": [[$tree]], \\\"expected\\\": [${tree/,70000,/,-1,}]}\" > testcases/t/c.json");
    judge(0, "");
    sh(1, "cjudge run t");
    expect_has(ran.out, "[139998]: expected -1, got 70000");
    expect_has(ran.out, "69999,null,70000,null,70001");
    sh(0, "cjudge run t | awk 'length > 80'");
    expect_same(ran.out, "");
}
