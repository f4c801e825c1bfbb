/* That no flag, case or setting is passed over in silence. */
#include "support/shell.h"

END_TO_END(nothing_lost);

#define SAME "int f(int n) { return n; }"

Test(nothing_lost, a_repeated_case_flag_runs_all_that_it_names) {
    problem(SAME, STRINGIZE([{"name": "one", "input": 1, "expected": 1}, {"name": "two", "input": 2, "expected": 2}]));
    put("testcases/p/hidden.json", STRINGIZE({"input": 3, "expected": 4}));
    judge(1, "--case hidden.json --case one");
    expect_same(variant("passed"), "1");
    expect_same(variant("failed"), "1");
    judge(0, "--case one --case cases.json");
    expect_same(variant("passed"), "2");

    put("solutions/q/a.c", SAME);
    put("testcases/q/other.json", STRINGIZE({"input": 5, "expected": 5}));
    sh(0, "cjudge --case one --case other.json");
    expect_has(ran.out, "2 passed");
}

Test(nothing_lost, a_case_flag_that_names_nothing_is_an_error_beside_one_that_does) {
    problem(SAME, STRINGIZE({"name": "one", "input": 1, "expected": 1}));
    judge(2, "--case absent --case one");
    expect_has(ran.err, "no case matches 'absent'");
    expect_same(at("ok"), "false");
    sh(2, "cjudge debug p --case absent --case one -- -batch");
    expect_has(ran.err, "no case matches 'absent'");
}

Test(nothing_lost, a_flag_of_one_value_refuses_a_second) {
    problem(SAME, STRINGIZE({"input": 1, "expected": 1}));
    sh(2, "cjudge --cases a.json --cases=b.json");
    expect_has(ran.err, "--cases is given twice, as 'a.json' and as 'b.json'");
    sh(2, "cjudge add p --input 2 --input 3");
    expect_has(ran.err, "--input is given twice");
    sh(2, "cjudge --time-limit 100 --time-limit 200");
    sh(0, "cjudge -j1 -j 1 --verbose --verbose");
}

Test(nothing_lost, large_and_saved_cases_do_not_use_up_the_timeouts) {
    problem("int f(char *s) { for (volatile int slow = *s != 'q'; slow;); return 0; }",
            STRINGIZE([{"input": "q", "expected": 0}, {"input": "qq", "expected": 0}]));
    put_lines("testcases/p/audit.jsonl", STRINGIZE({"input": "s", "expected": 0}), 3);
    put_lines("testcases/p/big.jsonl", text("{\"input\": \"%0500d\", \"expected\": 0}", 0), 3);
    judge(1, "--time-limit 100");
    expect_same(variant("passed"), "2");
    expect_same(variant("cases.2.file"), "testcases/p/audit.jsonl");
}

Test(nothing_lost, a_long_number_is_read_whole_with_or_without_a_comment_in_its_file) {
    const char *cases = text("[{\"input\": [25%070d], \"expected\": 2.5e71}]", 0);
    problem("double f(double x) { return x; }", cases);
    judge(0, "");
    put("testcases/p/cases.json", text("// a remark\n%s", cases));
    judge(0, "");
    put("testcases/p/cases.json", text("[{\"input\": [1%0400d], \"expected\": 1}]", 0));
    sh(2, "cjudge");
    expect_has(ran.err, "too large for any C type");
}

#define SETTINGS "testcases/p/problem.json"
#define PANEL "Wrong Answer\nInput: n = 50\nOutput: 1\nExpected: 50\n"
#define NO_BREAK "\u00a0"

Test(nothing_lost, add_edits_settings_however_they_are_spaced) {
    static const char *const files[] = {
        "{\"constraints\": [\"n <= 9\"" NO_BREAK "," NO_BREAK "\"0 <= n <= 99\"]}",
        "{\"constraints\": [\"0 <= n <= 99\"" NO_BREAK "," NO_BREAK "\"n <= 9\"" NO_BREAK "]}",
        "{\"constraints\": [\"0 <= n <= 99\"\u200b/* , */\f, \"n <= 9\"" NO_BREAK ",],}",
        "{\"constraints\": [\r  \"n <= 9\" // low, or not\r  , \"0 <= n <= 99\"\r]}\r",
        "\ufeff```json\n{\"constraints\": [\"0 <= n <= 99\", // wide\n\"n <= 9\"]}\n```\n",
    };
    problem(SAME, NULL);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        settings(files[i]);
        feed(0, "rm -f testcases/p/added.json; cjudge add p", PANEL);
        expect_has(ran.err, "moved `n <= 9`");
        sh(2, "cjudge add p 100 --expected 100");
        expect_has(ran.err, "0 <= n <= 99");
    }
}

Test(nothing_lost, add_keeps_the_encoding_and_the_line_ends_of_settings) {
    problem(SAME, NULL);
    put("plain.json", "{\r\n  \"constraints\": [\r\n    \"n <= 9\",\r\n    \"0 <= n <= 99\"\r\n  ]\r\n}\r\n");
    sh(0, "mkdir -p testcases/p && iconv -t UTF-16 plain.json > " SETTINGS);
    feed(0, "cjudge add p > /dev/null && iconv -f UTF-16 " SETTINGS, PANEL);
    expect_same(ran.out, "{\r\n  \"unread\": [\r\n    \"n <= 9\"\r\n  ],\r\n"
                         "  \"constraints\": [\r\n    \"0 <= n <= 99\"\r\n  ]\r\n}\r\n");
}
