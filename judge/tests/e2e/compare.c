#include "support/shell.h"

END_TO_END(compare);

#define FOUND "problems.0.agreement.counterexample."
#define NUMS "\"nums\": {\"minItems\": 1, \"maxItems\": 1000, \"items\": {\"minimum\": -1000, \"maximum\": 1000}}"

static void pair(const char *prototype, const char *right, const char *wrong, const char *constraints) {
    problem(text("%s { %s }", prototype, right), NULL);
    put("solutions/p/b.c", text("%s { %s }", prototype, wrong));
    settings(text("{\"constraints\": {%s}}", constraints));
}

static void compare(int status, const char *flags) {
    sh(status, text("cjudge compare p --format json %s", flags));
}

Test(compare, disagreements_shrink_to_a_smallest_valid_input) {
    static const struct {
        const char *prototype, *right, *wrong, *constraints, *smallest;
    } table[] = {
        {"int f(int *nums, int n)", "int m = *nums; while (n--) m = nums[n] > m ? nums[n] : m; return m;",
         "int m = 0; while (n--) m = nums[n] > m ? nums[n] : m; return m;", NUMS, "{\"nums\":[-1]}"},
        {"int f(int *nums, int n, int k)", "return 0;", "return k >= 3;",
         NUMS ", \"k\": {\"minimum\": 1, \"maximum\": \"len(nums)\"}", "{\"nums\":[0,0,0],\"k\":3}"},
        {"int f(int *nums, int n)", "return 0;", "return n > 1 && nums[0] == nums[1] && nums[0] > 6;", NUMS,
         "{\"nums\":[7,7]}"},
        {"int f(char *s)", "return 0;", "return strstr(s, \"cb\") != NULL;",
         "\"s\": {\"pattern\": \"[a-d]+\", \"maxLength\": 500}", "{\"s\":\"cb\"}"},
        {"int f(struct TreeNode *t)", "return 0;", "return t && t->right && t->right->left;",
         "\"t\": {\"maxItems\": 99, \"items\": {\"minimum\": 1, \"maximum\": 99}}", "{\"t\":[1,null,1,1]}"},
        {"int f(int **g, int n, int *w)", "return 0;", "return n > 1 && *w > 2;",
         "\"g\": {\"maxItems\": 50, \"rectangular\": true, \"items\": {\"maxItems\": 50, \"items\": {\"minimum\": 0, "
         "\"maximum\": 9}}}",
         "{\"g\":[[0,0,0],[0,0,0]]}"},
        {"int f(long long n)", "return 0;", "return n >= 5000000000;",
         "\"n\": {\"minimum\": 0, \"maximum\": \"2^63 - 1\"}", "{\"n\":5000000000}"},
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        pair(table[i].prototype, table[i].right, table[i].wrong, table[i].constraints);
        compare(1, "--no-timing");
        expect_same(at(FOUND "input"), table[i].smallest);
    }
}

Test(compare, a_crash_or_a_hang_is_a_disagreement) {
    pair("int f(int *nums, int n)", "return 0;", "return n > 2 ? nums[n] : 0;", NUMS);
    compare(1, "--no-timing");
    expect_same(at(FOUND "input"), "{\"nums\":[0,0,0]}");
    expect_same(at(FOUND "verdicts"), "{\"b\":\"RE\"}");
    pair("int f(int n)", "return 0;", "while (n == 3); return 0;", "\"n\": {\"minimum\": 0, \"maximum\": 50}");
    compare(1, "--no-timing --time-limit 200");
    expect_same(at(FOUND "verdicts"), "{\"b\":\"TLE\"}");
}

Test(compare, a_slow_brute_force_does_not_spoil_the_run) {
    pair("long f(int n)", "long a = 0, b = 1; while (n--) b += a, a = b - a; return a;",
         "return n < 2 ? n : f(n - 1) + f(n - 2);", "\"n\": {\"minimum\": 0, \"maximum\": 80}");
    sh(0, "cjudge compare --no-timing --time-limit 200");
    expect_has(ran.out, "as far as each got");
    expect_has(ran.out, "b answered");
    expect_has(ran.out, "b gets TLE on");
    expect_has(ran.out, "`stress`");
}

Test(compare, a_hang_on_a_small_input_counts_though_the_variant_is_slow_on_large_ones) {
    pair("long f(long n)", "return n;", "volatile long i = 0; while (n == 3); while (i < n) i++; return i;",
         "\"n\": {\"minimum\": 1, \"maximum\": \"10^12\"}");
    compare(1, "--no-timing --time-limit 200");
    expect_same(at(FOUND "input"), "{\"n\":3}");
}

Test(compare, a_low_count_still_has_the_largest_inputs) {
    pair("int f(int *nums, int n)", "return 0;", "return n == 1000;", NUMS);
    compare(1, "--no-timing --count 20");
    expect_same(at(FOUND "results"), "{\"a\":0,\"b\":1}");
}

Test(compare, it_warns_when_every_answer_is_the_same) {
    pair("bool f(int *nums, int n)", "return false;", "return n < 0;", NUMS);
    compare(0, "--no-timing --count 300");
    expect_has(at("problems.0.agreement.message"), "every answer was false");
}

Test(compare, a_lone_variant_has_no_rank_and_the_costliest_shape_has_its_growth) {
    problem("int f(int *nums, int n) { int k = 0; for (int i = 0; i < n; i++) "
            "for (int j = i; j < n && nums[j] == nums[i]; j++) k++; return k; }",
            NULL);
    settings("{\"constraints\": {" NUMS "}}");
    compare(0, "--count 300");
    expect_same(at("problems.0.timing.0.rank"), "null");
    cr_assert(strtod(at("problems.0.timing.0.worst_exponent"), NULL) > 1.8, "%s", ran.out);
}

Test(compare, only_correct_variants_are_ranked_and_save_stores_the_counterexample) {
    pair("int f(int n)", "return n;", "return n == 41 ? 0 : n;", "\"n\": {\"minimum\": 0, \"maximum\": 99}");
    put("solutions/p/c.c", "int f(int n) { return n; }");
    compare(1, "--save");
    expect_same(at(FOUND "results"), "{\"a\":41,\"b\":0,\"c\":41}");
    expect_lacks(at("problems.0.timing"), "\"b\"");
    expect_has(at("problems.0.timing"), "\"c\"");
    expect_has(get("testcases/p/added.json"), "{\"n\": 41}, \"expected\": 41");
}

Test(compare, the_same_seed_gives_the_same_run) {
    pair("int f(int *nums, int n)", "return 0;", "return n > 3 && nums[0] % 5 == 4 && nums[n - 1] < nums[1];", NUMS);
    sh(1, "cjudge compare --no-timing --seed 77");
    const char *first = ran.out;
    sh(1, "cjudge compare --no-timing --seed 77 -j1");
    expect_same(ran.out, first);
    expect_has(first, "seed 77");
}

Test(compare, without_constraints_it_says_how_little_was_shown) {
    problem("int f(int n) { return n; }", "{\"input\": 1, \"expected\": 1}");
    compare(0, "--no-timing");
    expect_same(at("problems.0.agreement.mode"), "cases");
    expect_has(at("problems.0.agreement.message"), "a lone variant");
    expect_has(at("problems.0.agreement.message"), "\"constraints\"");
    sh(2, "rm testcases/p/cases.json; cjudge compare");
}

Test(compare, valid_a_generator_and_a_checker_all_have_their_say) {
    pair("int f(int n)", "return 0;", "return n % 2 || n > 500;", "\"n\": {\"minimum\": 0, \"maximum\": 10000000}");
    put("testcases/p/checker.c", "bool valid(const cJSON *input) { return input->child->valueint % 2 == 0; }");
    compare(1, "--no-timing");
    expect_same(at(FOUND "input"), "{\"n\":502}");
    sh(0, "cjudge -C \"$PROJECT/judge/examples\" compare 162 155 --no-timing --count 300");
    expect_has(ran.out, "2 variants agree on 300 generated inputs");
    put("testcases/p/generator.c", "int main(void) { fputs(\"noise\", stderr); puts(\"[\\\"text\\\"]\"); }");
    compare(2, "--no-timing");
    expect_has(ran.err, "generator.c");
    expect_has(ran.err, "needs an integer");
}

/* What is asserted here does not depend on the machine's speed; `make bench` measures that. */
Test(compare, functions_that_change_their_input_allocate_or_remember_are_timed) {
    pair("int f(int *nums, int n)", "if (nums[0] == 9999) abort(); nums[0] = 9999; return n;",
         "char *volatile leak = malloc(100000); return n;", NUMS);
    compare(0, "--count 200");
    expect_has(at("problems.0.timing"), "\"peak_heap_bytes\":1000");
    expect_same(at("problems.0.timing.0.growth.7.size"), "1000");
    expect_same(at("problems.0.timing.1.growth.7.size"), "1000");
    expect_lacks(at("problems.0.timing"), "\"code_bytes\":0");
    pair("int f(int n)", "static int memo[9999]; return n < 2 ? n : memo[n] ? memo[n] : (memo[n] = f(n - 1) + 1);",
         "return n;", "\"n\": {\"minimum\": 9000, \"maximum\": 9010}");
    sh(0, "cjudge compare");
    expect_has(ran.out, "a keeps a memo");
}

#define BROWSER                                                                                                        \
    "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "                 \
    "--disable-component-update "                                                                                      \
    "--disable-sync --user-data-dir=../profile $([ $(id -u) = 0 ] && echo --no-sandbox) "

Test(compare, the_page_loads_in_a_browser_with_names_as_text_and_a_chessboard_map) {
    sh(0, "cp -r \"$PROJECT\"/solutions/1812* solutions/p; cp -r \"$PROJECT\"/testcases/1812* testcases/p");
    put("solutions/p/<img src=x>|*b*.c",
        "bool squareIsWhite(char *c) { return (c[0] + c[1]) % 2 && strcmp(c, \"h3\"); }");
    sh(1, "cjudge compare --format html --output ../page.html");
    sh(0, BROWSER "--dump-dom \"file://$(realpath ../page.html)\"");
    expect_has(ran.out, "<th scope=\"row\">&lt;img src=x&gt;|*b*</th>");
    expect_lacks(ran.out, "<img");
    expect_lacks(ran.out, "http://");
    expect_has(ran.out, "<rect x=\"110\" y=\"309\" width=\"44\" height=\"44\" class=\"false\"><title>\"a1\": false");
    expect_has(ran.out, "<rect x=\"110\" y=\"1\" width=\"44\" height=\"44\" class=\"true\"><title>\"a8\": true");
    expect_has(ran.out, "disagree (1 of 64)");
    sh(1, "cjudge compare --format markdown");
    expect_has(ran.out, "| &lt;img src=x&gt;\\|\\*b\\* | false |");
    expect_has(ran.out, "| rank | variant | ns/call |");
}
