/* Many variants or many problems at a glance: --brief, CSV and Markdown, and `stress` over a workspace. */
#include "base/text.h"
#include "support/shell.h"

END_TO_END(tables);

#define RIGHT "int f(int x) { return 2 * x; }\n"
#define WRONG "int f(int x) { return x; }\n"
#define CRASHES_ON_7 "int f(int x) { return 2 * x + 1 / (x - 7) * (x == 7); }\n"
#define STUB "int f(int x) {\n    // to do\n}\n"
#define CASES "[{\"input\": [0], \"expected\": 0}, {\"input\": [4], \"expected\": 8}]"
#define DIGIT "\"constraints\": [\"0 <= x <= 9\"]"
#define CSV_HEADER "problem,variant,verdict,passed,cases,first failure,note\n"

static void put_problem(const char *name, const char *solution, const char *json) {
    put(text("solutions/%s/a.c", name), solution);
    put(text("testcases/%s/cases.json", name), CASES);
    put(text("testcases/%s/problem.json", name), json);
}

static void put_class(void) {
    problem(RIGHT, CASES);
    put("solutions/p/bob.c", WRONG);
    put("solutions/p/cy.c", STUB);
    put("solutions/p/dee.c", "int f(int x) { return 2 * x; }\r\n\r\n");
}

Test(tables, brief_has_a_line_for_each_variant_and_totals_by_verdict) {
    put_class();
    sh(1, "LC_ALL=C cjudge run --brief");
    expect_same(ran.out, "+ p  a    AC           2/2\n"
                         "x p  bob  WA           1/2  x = 4: expected 8, got 4\n"
                         "? p  cy   not started  0/2\n"
                         "+ p  dee  AC           2/2  (same source as a)\n"
                         "\n"
                         "4 variants: 2 AC, 1 WA, 1 not started\n");
    sh(2, "cjudge run --brief --format json");
    expect_has(ran.err, "no brief form");
    sh(2, "cjudge run p --brief --input 4");
    expect_has(ran.err, "--brief cannot go with it");
}

Test(tables, the_columns_of_brief_lines_run_through_all_problems) {
    put_problem("1-a", RIGHT, "{}");
    put_problem("2-longer", STUB, "{}");
    put("solutions/2-longer/barbara.c", RIGHT);
    sh(1, "LC_ALL=C cjudge run --brief");
    expect_has(ran.out, "+ 1-a       a        AC           2/2\n"
                        "? 2-longer  a        not started  0/2\n"
                        "+ 2-longer  barbara  AC           2/2\n");
}

Test(tables, csv_quotes_its_cells_and_disarms_formulas) {
    problem(RIGHT, CASES);
    put("solutions/p/=1+\"x\".c", WRONG);
    put("solutions/p/@b.c", "int f(int x) { return y; }\n");
    put_problem("q", RIGHT, "{\"compare\": 1}");
    sh(2, "cjudge run --brief --output marks.CSV");
    expect_has(ran.err, "not judged");
    expect_has(ran.err, "\n4 variants: 1 AC, 1 WA, 1 CE, 1 not judged\n");

    const char *table = get("marks.CSV");
    expect_has(table, CSV_HEADER "p,\"'=1+\"\"x\"\"\",WA,1,2,\"x = 4: expected 8, got 4\",\n");
    expect_has(table, "\np,'@b,CE,0,2,");
    expect_has(table, "\np,a,AC,2,2,,\nq,a,not judged,,,,");
}

Test(tables, markdown_keeps_names_from_being_read_as_markup) {
    problem(RIGHT, CASES);
    put("solutions/p/b|<i>.c", WRONG);
    sh(1, "cjudge run --output table.md");
    expect_has(get("table.md"), "|\n| p | a | ✓ AC | 2 | 2 |  |  |\n| p | b\\|&lt;i&gt; | ✗ WA | 1 | 2 | x = 4");
    expect_has(get("table.md"), "|\n\n2 variants: 1 AC, 1 WA\n");
}

Test(tables, the_extension_of_another_format_is_never_silently_given_text) {
    problem(RIGHT, CASES);
    sh(2, "cjudge run --output marks.xlsx");
    expect_has(ran.err, "run cannot write a .xlsx file");
    sh(2, "cjudge audit --output marks.csv");
    sh(0, "test ! -e marks.xlsx && test ! -e marks.csv && cjudge run --output marks.xlsx --format csv");
    sh(0, "cjudge run --output marks.numbers");
    expect_has(ran.err, "marks.numbers gets plain text");
}

Test(tables, a_stub_is_not_started_even_where_doing_nothing_would_pass) {
    put("solutions/p/a.c", "void sort(int* a, int aSize) {\n\n}\n");
    put("testcases/p/cases.json", "[{\"input\": [[1]], \"expected\": [1]}]");
    settings("{\"constraints\": [\"1 <= a.length <= 2\", \"0 <= a[i] <= 1\"]}");
    sh(1, "cjudge run --allow-untested");
    expect_has(ran.out, "a  not started\n\n0 passed, 0 failed, 1 variant not started\n");
    sh(1, "cjudge run --format junit");
    expect_has(ran.out, "<failure type=\"not started\"");
    sh(1, "cjudge stress --format json");
    expect_same(variant("verdict"), "not started");
    expect_same(variant("ok"), "false");
}

Test(tables, a_comment_or_a_main_does_not_start_a_stub) {
    put("solutions/p/commented.c", "// not {}\nvoid sort(int* a, int aSize) { /* to do */ }\n");
    put("solutions/p/meant.c", "// It is sorted.\nvoid sort(int* a, int aSize) {  }\n");
    put("solutions/p/with-main.c", "void sort(int* a, int aSize) {\n}\nint main(void) { return 0; }\n");
    put("testcases/p/cases.json", "[{\"input\": [[1]], \"expected\": [1]}]");
    sh(0, "cjudge run --format csv | cut -d, -f2,3");
    expect_same(ran.out, "variant,verdict\ncommented,not started\nmeant,AC\nwith-main,not started\n");
}

Test(tables, no_command_shows_what_a_stub_happens_to_return) {
    problem(CRASHES_ON_7, "{\"input\": [7], \"expected\": 14}");
    put("solutions/p/cy.c", STUB);
    settings("{" DIGIT "}");
    sh(1, "cjudge run");
    expect_lacks(ran.out, "cy: ");
    sh(1, "cjudge run p --variant cy --input 0");
    cr_expect(text_ends_with(ran.out, "? cy  not started\n"), "%s", ran.out);
    sh(1, "cjudge compare --no-timing");
    expect_has(ran.out, "cy is not ranked: it is not started");
    sh(2, "cjudge debug p --variant cy -- -batch");
    expect_has(ran.err, "cy.c is not started");
}

Test(tables, a_report_on_one_variant_names_no_other) {
    put("solutions/p/model.c", RIGHT);
    put("solutions/p/ann.c", RIGHT);
    put("solutions/p/zed.c", RIGHT);
    put("solutions/p/fay/hw.c", RIGHT);
    put("testcases/p/cases.json", CASES);
    settings("{\"reference\": \"model\", " DIGIT "}");
    sh(0, "cjudge run");
    expect_has(ran.out, "same source as ann");

    sh(0,
       "for c in run stress; do for f in text json junit csv; do cjudge $c --variant zed --format $f; done; done 2>&1");
    expect_has(ran.out, "against the reference");
    expect_lacks(ran.out, "model");
    expect_lacks(ran.out, "ann");
    expect_lacks(ran.out, "fay");
}

Test(tables, one_variants_own_name_for_a_parameter_stops_nobody) {
    problem("int f(int number) { return 2 * number; }", CASES);
    put("solutions/p/b.c", RIGHT);
    settings("{" DIGIT "}");
    sh(0, "cjudge run && cjudge run --variant a");
}

Test(tables, a_variant_that_is_judged_on_another_function_is_noted) {
    put_class();
    put("solutions/p/eve.c", "int g(int x) { return 2 * x; }");
    settings("{\"reference\": \"a\", " DIGIT "}");
    sh(0, "cjudge run --brief | grep eve; cjudge stress --brief | grep eve");
    expect_has(ran.out, "2/2  (it has g, and no f)\n");
    expect_has(ran.out, "passed       (it has g, and no f)\n");
    sh(0, "cjudge stress --variant eve");
    expect_has(ran.out, "it has g, and no f");
}

Test(tables, points_and_hidden_are_said_to_have_no_effect) {
    problem(RIGHT, "[{\"input\": [1], \"expected\": 2, \"points\": 5},\n"
                   "{\"hidden\": true, \"cases\": [{\"input\": [2], \"expected\": 4, \"points\": 1}]}]");
    sh(0, "cjudge run 2>&1 | grep -o 'json:[0-9]\\|\"[a-z]*\" has no effect'");
    expect_same(ran.out, "json:1\n\"points\" has no effect\njson:2\n\"hidden\" has no effect\n");
}

Test(tables, stress_goes_past_every_problem_in_order_and_passes_only_what_it_checked) {
    put_problem("1-bare", RIGHT, "{}");
    put_problem("2-crash", CRASHES_ON_7, "{" DIGIT "}");
    put_problem("3-doubt", CRASHES_ON_7, "{" DIGIT ", \"unread\": [\"x is a lucky number\"]}");
    put_problem("4-alone", RIGHT, "{" DIGIT "}");
    put_problem("5-right", RIGHT, "{\"reference\": \"b\", " DIGIT "}");
    put("solutions/5-right/b.c", "int f(int x) { return x + x; }\n");

    sh(2, "cjudge stress -j 4 --output all.csv");
    expect_has(ran.err, "\n6 variants: 1 passed, ");
    sh(0, "cut -d, -f1-3 all.csv");
    expect_same(ran.out, "problem,variant,verdict\n1-bare,a,not judged\n2-crash,a,RE\n3-doubt,a,doubtful RE\n"
                         "4-alone,a,unchecked\n5-right,a,passed\n5-right,b,reference\n");

    sh(1, "cjudge stress --brief --shard 2/2");
    expect_has(ran.out, "RE           x = 7: ");
    expect_has(ran.out, "\n\n2 variants: 1 RE, 1 unchecked\n");
}
