/* What is done differently for very many cases must come to the same verdicts. */
#include "support/shell.h"

END_TO_END(large);

/* Case N has the input N, and expects it back. */
static void put_many_cases(const char *solution) {
    problem(solution, NULL);
    sh(0, "mkdir -p testcases/p; seq 40000 | sed 's/.*/{\"input\": &, \"expected\": &}/' > testcases/p/many.jsonl");
}

static void expect_same_for_any_jobs(int status) {
    sh(status, "cjudge -j1");
    const char *serial = text("%s%s", ran.out, ran.err);
    sh(status, "cjudge -j4");
    expect_same(text("%s%s", ran.out, ran.err), serial);
}

Test(large, shared_cases_are_all_run_and_a_failure_among_them_is_found) {
    put_many_cases("int f(int n) { return n; }");
    expect_same_for_any_jobs(0);
    expect_has(ran.out, "40000 passed");

    put("solutions/p/a.c", "int f(int n) { return n == 40000 ? 0 : n; }");
    expect_same_for_any_jobs(1);
    expect_has(ran.out, "39999 passed, 1 failed");
    put("solutions/p/a.c", "int f(int n) { volatile int part = n % 1000; return n + 0 * (n / part); }");
    expect_same_for_any_jobs(1);
    expect_has(ran.out, "30000 skipped");
}

Test(large, a_variant_with_state_sees_every_case_in_one_process) {
    put_many_cases("int calls; int f(int n) { return ++calls < 39000 ? n : 0; }");
    sh(1, "cjudge -j4");
    expect_has(ran.out, "38999 passed");
    put("solutions/p/a.c",
        "int f(int n) { return n == 5 ? setenv(\"A\", \"\", 1) + n : n == 39000 && getenv(\"A\") ? 0 : n; }");
    sh(1, "cjudge -j4");
}

Test(large, faults_in_many_cases_come_in_order) {
    put_many_cases("int f(int n) { return n; }");
    sh(0, "sed -i '7s/: 7,/: true,/; 39990s/: 39990,/: [],/' testcases/p/many.jsonl");
    expect_same_for_any_jobs(2);
    expect_has(strstr(ran.err, "many.jsonl:7:"), "many.jsonl:39990:");
    sh(0, "sed -i '/00,/s/: [0-9]*,/: true,/' testcases/p/many.jsonl");
    expect_same_for_any_jobs(2);
}

Test(large, leaks_end_a_process_once_they_pass_the_limit) {
    problem("int f(int mb) { char *volatile leak = malloc(mb << 20); (void)leak; printf(\"%d\", getpid()); return 0; }",
            STRINGIZE([{"input": 60, "expected": 0}, {"input": 9, "expected": 0}, {"input": 1, "expected": 0}]));
    sh(0, "sed -i '1i #include <unistd.h>' solutions/p/a.c");
    judge(0, "--memory-limit 64");
    expect_same(variant("cases.0.output"), variant("cases.1.output"));
    cr_assert(strcmp(variant("cases.1.output"), variant("cases.2.output")) != 0);
}

Test(large, leaks_do_not_hide_a_global_that_is_never_reset) {
    problem("static int best;\n"
            "int f(int n) { char *volatile leak = malloc(40 << 20); (void)leak; return best = n > best ? n : best; }",
            STRINGIZE([{"input": 1, "expected": 1}, {"input": 9, "expected": 9}, {"input": 3, "expected": 3}]));
    sh(1, "cjudge --memory-limit 64");
}

Test(large, a_line_added_to_json_lines_is_judged_where_it_stands) {
    put_many_cases("int f(int n) { return n; }");
    sh(1, "cjudge add p 0 --expected 1 --to many.jsonl");
    expect_has(ran.out, "stored testcases/p/many.jsonl:40001\n");
    sh(2, "cjudge add p 20000 --expected 1 --to many.jsonl");
    expect_has(ran.err, "contradicts testcases/p/many.jsonl:20000");

    put("testcases/p/whole.jsonl", "[\n{\"input\": -1, \"expected\": -1}\n]\n");
    sh(2, "cjudge add p -2 --expected -2 --to whole.jsonl");
    expect_has(ran.err, "so it is unchanged");
}

Test(large, a_file_that_changes_while_the_answer_is_sought_is_read_again) {
    problem("int f(int n) {\n"
            "    FILE *file = fopen(\"testcases/p/more.jsonl\", \"w\");\n"
            "    fputs(\"{\\\"input\\\": 2, \\\"expected\\\": 2}\\n\", file);\n"
            "    return fclose(file) + n;\n"
            "}\n",
            NULL);
    put("testcases/p/more.jsonl", "{\"input\": 1, \"expected\": 1}\n");
    settings("{\"reference\": \"a\"}");
    sh(0, "cjudge add p 2 --to more.jsonl --no-sandbox");
    expect_has(ran.err, "skipped: the case is already at testcases/p/more.jsonl:1");
}
