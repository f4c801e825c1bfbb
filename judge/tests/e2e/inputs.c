/* Constraints as a user meets them: from a page into problem.json, and from there into inputs. */
#include "support/shell.h"

END_TO_END(inputs);

#define SUM "int f(int *a, int aSize) { int sum = 0; while (aSize--) sum += a[aSize]; return sum; }"
#define PAGE "Input: a = [1,2]\nOutput: 3\n\nConstraints:\n1 <= a.length <= 103\n1 <= a[i] <= 50\nThe moon is full.\n"

Test(inputs, new_reads_the_constraints_and_inputs_draws_from_them_with_an_empty_stub) {
    feed(0, "cjudge new p", PAGE "int f(int* a, int aSize) {\n}\n");
    expect_has(ran.out, "read 103 as 10^3");
    expect_has(ran.out, "\"unread\", so drawn inputs may break them:\n  The moon is full\n");

    sh(0, "cjudge inputs p --count 1 --size max | tr -cd , | wc -c");
    expect_same(ran.out, "999\n");
    expect_has(ran.err, "may break what is unread: The moon is full");
    sh(0, "cjudge inputs p --count 3 --size 7 | tr -cd , | wc -c");
    expect_same(ran.out, "18\n");
    sh(0, "cjudge inputs p --seed 5 > a; cjudge inputs p --seed 5 | cmp - a && ! cjudge inputs p | cmp -s - a");
}

Test(inputs, add_stores_them_with_the_answers_that_the_variants_agree_on) {
    problem(SUM, NULL);
    put("solutions/p/b.c", SUM);
    feed(0, "cjudge add p", PAGE);
    sh(0, "cjudge inputs p --count 20 | cjudge add p --to drawn.json");
    expect_has(ran.out, "40 passed, 0 failed");
}

Test(inputs, a_result_panel_outranks_a_line_and_the_file_keeps_its_comments) {
    problem(SUM, NULL);
    settings("{ // mine\n  \"constraints\": [\n    \"1 <= a.length <= 9\", // short\n    \"a[i] <= 50\"\n  ]\n}\n");
    sh(2, "cjudge add p '[51]' --expected 51");
    expect_has(ran.err, "the line `a[i] <= 50`");

    feed(0, "cjudge add p", "Wrong Answer\nInput\na =\n[51]\nOutput\n0\nExpected\n51\n");
    expect_has(ran.err, "moved `a[i] <= 50` to \"unread\"");
    expect_same(get("testcases/p/problem.json"), "{\n  \"unread\": [\n    \"a[i] <= 50\"\n  ], // mine\n"
                                                 "  \"constraints\": [\n    \"1 <= a.length <= 9\" // short\n  ]\n}\n");
    expect_has(get("testcases/p/added.json"), "[51]");
}

Test(inputs, import_reads_the_constraints_in_a_comment) {
    put("old/7.c", "/*\n" PAGE "*/\n" SUM);
    sh(0, "cjudge import old >/dev/null; cat testcases/7*/problem.json");
    expect_has(ran.out, "\"1 <= a.length <= 10^3\"");
    expect_has(ran.out, "The moon is full");
}

Test(inputs, constraints_that_give_no_input_are_an_error) {
    static const char *const table[][2] = {
        {"\"5 <= a.length\", \"a.length <= 4\"", "no valid input can meet"},
        {"\"a.length == 9\", \"0 <= a[i] <= 1\", \"a is distinct\"", "no valid input"},
        {"\"a.length >= 10^9\"", "more than 10,000,000 items"},
        {"\"a.length <= 5\", \"1 <= b\"", "problem.json:1:41: there is no input `b`"},
        {"", "has no constraints"},
    };
    problem(SUM, NULL);
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        settings(text("{\"constraints\": [%s]}", table[i][0]));
        sh(2, "cjudge inputs p");
        expect_has(ran.err, table[i][1]);
    }
}

Test(inputs, check_names_the_line_that_each_case_breaks_and_stores_nothing) {
    feed(0, "cjudge new p", PAGE SUM);
    sh(0, "cp -r testcases before; cjudge inputs p | cjudge inputs p --check");
    expect_has(ran.out, "checked 10 inputs: nothing that could be checked is broken");
    expect_has(ran.err, "not checked, since it is unread: The moon is full");
    sh(0, "cjudge inputs p --check < testcases/p/examples.json");

    feed(1, "cjudge inputs p --check",
         "{\"input\": {\"a\": [1]}}\n{\"input\": {\"a\": [51]}}\n{\"input\": {\"a\": []}}\n");
    expect_has(ran.out, ":2: a[0] is 51, above the maximum, 50\n    it breaks `1 <= a[i] <= 50` of problem.json");
    expect_has(ran.out, ":3: ");
    expect_has(ran.out, "checked 3 inputs: 2 not valid");
    sh(0, "diff -r testcases before");
}

Test(inputs, check_asks_the_catalogue_and_valid) {
    put("solutions/13-roman/a.c", "int romanToInt(char *s) { return 0; }");
    put("testcases/13-roman/problem.json", STRINGIZE({"constraints": ["1 <= s.length <= 15"]}));
    feed(1, "cjudge inputs 13 --check", STRINGIZE({"input": ["IIII"]}));
    expect_has(ran.out, "of the catalogue");

    put("testcases/13-roman/checker.c",
        "bool valid(const cJSON *input) { return input->child->valuestring[0] != 'X'; }");
    feed(1, "cjudge inputs 13 --check", STRINGIZE({"input": ["XI"]}));
    expect_has(ran.out, "`valid`");
    feed(0, "cjudge inputs 13 --check", STRINGIZE({"input": ["IX"]}));
    expect_same(ran.out, "checked 1 input: valid\n");
}

Test(inputs, check_passes_nothing_that_it_could_not_check) {
    problem(SUM, NULL);
    feed(2, "cjudge inputs p --check", STRINGIZE({"input": {"a": [1]}}));
    expect_has(ran.err, "no constraints");

    settings(STRINGIZE({"constraints": ["a.length <= 9"]}));
    feed(2, "cjudge inputs p --check", "");
    feed(2, "cjudge inputs p --check", STRINGIZE({"input": {"a": ["x"]}}));
    expect_has(ran.err, ":1:18: ");
}
