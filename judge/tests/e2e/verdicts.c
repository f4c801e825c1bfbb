/* That a verdict can be trusted: the everyday mistakes of tests/fixtures/verdicts, and what surrounds a verdict. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(verdicts);

#define SAME "int f(int n) { return n; }"
#define ONE_CASE STRINGIZE({"input": 1, "expected": 1})

Test(verdicts, with_gcc) {
    fixtures_judge("verdicts", "gcc");
}

Test(verdicts, with_clang) {
    fixtures_judge("verdicts", "clang");
}

Test(verdicts, with_the_defaults_of_ubuntu) {
    fixtures_judge("verdicts", UBUNTU_GCC);
}

Test(verdicts, add_gives_each_input_a_fresh_state) {
    const char *keeps_a_pointer = fixture_text("surroundings/keeps-a-pointer.c");
    problem(keeps_a_pointer, NULL);
    put("solutions/p/b.c", keeps_a_pointer);
    feed(1, "cjudge add p", STRINGIZE([{"input": ["a"]}, {"input": ["bbb"]}]));
    expect_has(get("testcases/p/added.json"), STRINGIZE("expected": 3));
}

Test(verdicts, an_unwritten_driver_is_not_judged) {
    feed(0, "cjudge new p", fixture_text("surroundings/needs-a-driver.txt"));
    put("solutions/p/solution.c", "int first(int n) { return n; }");
    judge(2, "");
    expect_has(ran.err, "driver.c is not written yet");
}

Test(verdicts, a_driver_and_a_checker_can_read_their_folder_alone) {
    problem(SAME, ONE_CASE);
    put("testcases/p/data", "");
    put("testcases/p/driver.c", fixture_text("surroundings/driver-that-reads.c"));
    put("testcases/p/checker.c", fixture_text("surroundings/checker-that-reads.c"));
    judge(0, "");
}

Test(verdicts, a_bracket_in_a_comment_does_not_move_a_case) {
    problem(SAME, fixture_text("surroundings/bracket-in-a-comment.json"));
    judge(0, "--case cases.json:3");
    judge(1, "--case cases.json:6");
    expect_same(variant("passed"), "0");
}

Test(verdicts, files_that_are_left_out_get_a_note) {
    problem(SAME, ONE_CASE);
    put("solutions/p/old/b.c", SAME);
    put("testcases/p/more.txt", ONE_CASE);
    put("testcases/p.dat", ONE_CASE);
    put("testcases/p/README.md", "input");
    judge(0, "");
    expect_has(ran.err, "old/b.c is not judged");
    expect_has(ran.err, "more.txt is not read");
    expect_has(ran.err, "p.dat is not read");
    expect_lacks(ran.err, "README");
}

Test(verdicts, junit_names_are_unique_and_failures_reach_the_log) {
    problem(SAME, fixture_text("surroundings/repeated-names.json"));
    sh(1, "cjudge --format junit --output ../junit.xml");
    expect_has(ran.err, "77");
    sh(0, "grep -o '<testcase [^>]* time' ../junit.xml | sort -u | wc -l");
    expect_same(ran.out, "4\n");
}

Test(verdicts, control_characters_in_a_name_are_escaped) {
    put("solutions/p/a\nb\033.c", "int f(int n) { return 0; }");
    put("testcases/p/cases.json", ONE_CASE);
    sh(1, "cjudge --variant 'a\\x0ab\\x1b'");
    expect_has(ran.out, "a\\x0ab\\x1b  WA");
}

Test(verdicts, a_limit_of_the_shell_is_named) {
    problem("int f(int n) { volatile char big[20 << 20]; big[0] = n; return big[0]; }", ONE_CASE);
    judge(0, "");
    sh(2, "ulimit -f 100000; cjudge");
    expect_has(ran.err, "ulimit -f");
    sh(1, "ulimit -s 8192; cjudge");
    expect_has(ran.out, "ulimit -s");
}

Test(verdicts, watch_follows_a_linked_variant_and_the_headers_beside_it) {
    put("../elsewhere/a.c", SAME);
    put("testcases/p/cases.json", ONE_CASE);
    fixture_run(0, "surroundings/save-a-linked-variant.sh");
}

Test(verdicts, clangd_works_beside_a_compilation_database) {
    problem("bool f(struct ListNode *h) { return h->val == INT_MAX; }", NULL);
    fixture_run(0, "surroundings/clangd-with-a-database.sh");
}

Test(verdicts, new_frees_no_more_of_the_order_than_the_text_does) {
    static const struct {
        const char *wording;
        const char *mode; /* NULL if none is set */
    } rows[] = {
        {"Return the pairs in any order.", "any-order"},
        {"The order of the output and the order of each triplet does not matter.", "any-order-deep"},
        {"The integers in each list of the answer may be in any order.", "any-order-inner"},
        {"Find all combinations, each in ascending order. Return the answer in any order.", "any-order"},
        {"The order of the output does not matter, but the order of each pair matters.", NULL},
        {"Return them in any order that keeps parents first.", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        feed(0, text("cjudge new %zu-p", i),
             text("%s\n\n%s", rows[i].wording, fixture_text("surroundings/grid-stub.txt")));
        const char *written = get(text("testcases/%zu-p/problem.json", i));
        if (rows[i].mode)
            cr_expect(strstr(written, text(STRINGIZE("%s"), rows[i].mode)), "%s: %s", rows[i].wording, written);
        else
            cr_expect(!strstr(written, "compare"), "%s: %s", rows[i].wording, written);
    }
}
