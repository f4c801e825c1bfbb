/* What spares the user a chore: no PROBLEM inside its folder, more kinds of paste, and reports that say a thing once.
 */
#include "support/shell.h"

END_TO_END(daily);

#define SUM "int sum(int a, int b) { return a + b; }"
#define LENGTH "int length(char *s) { return strlen(s); }"
#define SQRT_PAGE "Example 1:\nInput: x = 4\nOutput: 2\n\nint mySqrt(int x) {\n}\n"

static void put_three_problems(void) {
    put("solutions/1-sum/a.c", SUM);
    put("testcases/1-sum/cases.json", STRINGIZE({"input": [1, 2], "expected": 3}));
    put("solutions/5-length/a.c", LENGTH);
    put("testcases/5-length/cases.json", STRINGIZE({"input": "ab", "expected": 2}));
    put("solutions/7-twice/a.c", "int twice(int n) { return 2 * n; }");
    put("testcases/7-twice/cases.json", STRINGIZE({"input": 1, "expected": 2}));
    put("testcases/7-twice/problem.json", STRINGIZE({"constraints": ["1 <= n <= 9"]}));
}

Test(daily, inside_its_folder_a_problem_need_not_be_named) {
    put_three_problems();
    sh(0, "cd solutions/7-twice && cjudge add 40 --expected 80; cjudge add 4 --expected 8");
    expect_has(ran.out, "stored testcases/7-twice/added.json");
    feed(0, "cd testcases/7-twice && cjudge add", "Input: n = 3\nOutput: 6\n");
    sh(0, "cd solutions/7-twice && cjudge run .");
    expect_has(ran.out, "3 passed");
    sh(0, "cd solutions/7-twice && cjudge run");
    expect_has(ran.out, "5 passed");
    sh(0, "cd solutions/7-twice && cjudge stress && cjudge inputs --count 1");
    expect_lacks(ran.out, "1-sum");
    sh(0, "cd solutions/7-twice && cjudge debug -- -batch -ex 'print n'");
    expect_has(ran.out, "$1 = 4");
    sh(2, "cjudge add");
    expect_has(ran.err, "add needs a problem");
}

Test(daily, a_first_word_that_names_a_problem_is_a_value_only_if_that_problem_gets_no_case) {
    put_three_problems();
    sh(0, "cd solutions/7-twice && cjudge add 5 --expected 10 < /dev/null");
    expect_has(ran.out, "stored testcases/7-twice/");
    sh(0, "cd solutions/1-sum && cjudge add 1 5 --expected 6");
    expect_has(get("testcases/1-sum/added.json"), STRINGIZE({"a": 1, "b": 5}));

    feed(0, "cd solutions/7-twice && cjudge add 5", "Input: s = \"abc\"\nOutput: 3\n");
    expect_has(ran.out, "stored testcases/5-length/");
    sh(0, "cd solutions/1-sum && cjudge add 5 9 --expected 1");
    expect_has(ran.out, "stored testcases/5-length/");
    expect_has(ran.err, "5 is taken for the problem 5-length");
    sh(0, "cd solutions/1-sum && cjudge add . 5 9 --expected 14");
    expect_has(ran.out, "stored testcases/1-sum/");
}

Test(daily, a_string_is_an_expression_only_if_it_starts_with_a_quote) {
    problem(LENGTH, NULL);
    sh(0, "cjudge add p '\"ab\"*500' --expected 1000");
    sh(0, "cjudge add p 'range(3)' --expected 8 && cjudge add p --input 'range(10)' --expected 9");
    sh(0, "cjudge add p '[0]*3' --expected 5 && cjudge add p 'a*3' --expected 3");
    sh(0, "cjudge add p '\"a\"+b' --expected 5 && cjudge add p '\"\\\"a\\\"*30\"' --expected 6");
    sh(0, "cjudge add p --input 's = \"x\"*7' --expected 7");
    sh(0, "cjudge add p '\"a\"*(10**2-1)+\"b\"' --expected 10**2");
    expect_same(ran.err, "");
    sh(0, "cjudge add p '3*\"a\"' --expected 5");
    expect_has(ran.err, "is taken as it stands, quotes and all");
    sh(2, "cjudge add p '\"ab\"*9999999'");
    expect_has(ran.err, "more than 5,000,000");
}

Test(daily, a_plus_between_spaces_still_parts_two_inputs) {
    problem("int f(int *a, int aSize, int *b, int bSize) { return 10 * aSize + bSize; }", NULL);
    feed(0, "cjudge add p", "Input: [1,2] + [3]\nOutput: 21\nInput: a = [1]*3+[2], b = range(5)\nOutput: 45\n");
    expect_has(ran.out, "2 passed");
    sh(0,
       "cjudge add p --input 'a = [1]*2 + [2], b = []' --expected 30 && cjudge add p 'b = [1]' 'a = []' --expected 1");
}

Test(daily, a_test_box_holds_several_cases) {
    problem("int count(int *a, int aSize, bool b, int c) { return aSize + b + c; }\n"
            "static int four(int *a, int aSize, bool b, int c, int *d, int dSize, bool e, int f) { return 0; }",
            NULL);
    feed(0, "cjudge add p", "[1,\n 2]\ntrue\n-5\n\n[]\nfalse\n7\n");
    const char *stored = get("testcases/p/added.json");
    expect_has(stored, STRINGIZE({"a": [1,2], "b": true, "c": -5}));
    expect_has(stored, STRINGIZE({"a": [], "b": false, "c": 7}));
}

Test(daily, a_test_box_with_a_line_missing_or_to_spare_is_refused_whole) {
    problem(SUM, NULL);
    feed(2, "cjudge add p", "1\n2\n3\n4\n5\n");
    expect_has(ran.err, "<stdin>:5:1: the last case has 1 of its 2 values");
    feed(2, "cjudge add p", "1\n2\noops\n3\n4\n");
    expect_has(ran.err, "<stdin>:3:1: a value on a line of its own should be here");
    sh(1, "test -e testcases/p/added.json");
}

Test(daily, an_editors_comments_hold_cases) {
    problem("int f(char *s, int n) { return strlen(s) + n; }", NULL);
    feed(0, "cjudge add p",
         "int f(char *s, int n) { }\n/*\n// @lcpr case=start\n// \"a\\nb\"\\n14\\n\n// @lcpr case=end\n\n"
         "// @lcpr case=start\n// \"\"\\n-1\\n\n// @lcpr case=end\n */\n");
    expect_has(get("testcases/p/added.json"), STRINGIZE({"s": "a\nb", "n": 14}));
    expect_has(get("testcases/p/added.json"), STRINGIZE({"s": "", "n": -1}));
}

Test(daily, json_rows_may_give_their_values_as_text) {
    problem("char *head(char *s, int n) { s[n] = 0; return s; }", NULL);
    feed(0, "cjudge add p",
         STRINGIZE([{"input": "s = \"0110\", n = 2", "output": "01"}, {"input": "\"abc\"\n1", "output": "\"a\""}]));
    expect_has(ran.out, "2 passed");
    feed(2, "cjudge add p", "\n" STRINGIZE({"input": "s = \"a\", n = x", "output": "a"}));
    expect_has(ran.err, "<stdin>:2:11: in this text, at character 14: a number should be here");
}

Test(daily, a_stored_input_that_looks_like_text_keeps_its_meaning_with_a_warning) {
    problem(LENGTH, STRINGIZE({"input": "s = \"0110\"", "expected": 10}));
    sh(0, "cjudge");
    expect_has(ran.err, "cases.json:1:11: warning: this input looks like values written as text");

    problem(LENGTH, STRINGIZE([{"input": ["s = \"0110\""], "expected": 10}, {"input": "a = b", "expected": 5}]));
    sh(0, "cjudge");
    expect_same(ran.err, "");
    feed(0, "cjudge add p", STRINGIZE({"input": "x = 1", "expected": 5}));
}

Test(daily, new_takes_the_name_from_the_page) {
    feed(0, "cjudge new", "Description\n69. Sqrt(x)\nSolved\nEasy\n" SQRT_PAGE);
    expect_has(get("testcases/69-sqrt-x/problem.json"), STRINGIZE("title": "Sqrt(x)",));
    feed(0, "cjudge new", "# [0070. Two Words](https://example.com/)\n" SQRT_PAGE);
    feed(0, "cjudge new", "/*\n * [71] In a Comment\n */\n" SQRT_PAGE);
    feed(0, "cjudge new", "<h2><a href=\"x\">72. In Tags</a></h2><h3>Easy</h3><hr><p>Find it.</p>\n" SQRT_PAGE);
    feed(0, "cjudge new", "# LeetCode 73: With a Colon\n" SQRT_PAGE);
    sh(0, "cjudge list --names");
    expect_same(ran.out, "69-sqrt-x\n70-two-words\n71-in-a-comment\n72-in-tags\n73-with-a-colon\n");

    feed(2, "cjudge new", "Do these:\n1. Choose an index\n2. Take its root\n" SQRT_PAGE);
    expect_has(ran.err, "the paste has no title");
}

Test(daily, new_refuses_a_number_that_is_taken) {
    put("solutions/0003-root/a.c", SUM);
    feed(2, "cjudge new 3-other", SQRT_PAGE);
    expect_has(ran.err, "problem 3 exists already, as 0003-root");
    feed(2, "cjudge new", "3. Other\n" SQRT_PAGE);
    feed(0, "cjudge new 3sum", SQRT_PAGE);
}

Test(daily, a_dry_import_says_what_a_real_one_does_and_writes_nothing) {
    put("old/0001-sum.c", SUM);
    put("old/01.08.zero.c", LENGTH);
    sh(0, "cjudge -C fresh import old --dry-run && ! test -e fresh");
    expect_has(ran.out, "0001-sum.c -> solutions/1-sum/solution.c\n");
    expect_has(ran.out, "01.08.zero.c -> solutions/ch01-08-zero/solution.c\n");
    sh(0, "find . | sort > ../before; cjudge import old --dry-run; find . | sort | cmp - ../before");
    sh(0, "cjudge import old && ls solutions/1-sum/solution.c solutions/ch01-08-zero/solution.c");
    sh(0, "cjudge import old --dry-run");
    expect_has(ran.out, "would import 0 variants");
}

Test(daily, import_takes_a_folder_as_one_problem) {
    put("old/tries/1.c", SUM);
    put("old/tries/2-fast.c", "int add(int a, int b) { return b + a; }");
    put("old/tries/README.md", "Input: a = 1, b = 2\nOutput: 3\n");
    sh(0, "cjudge import old/tries --problem 9-sum && cjudge run 9");
    expect_has(ran.out, "2 passed");
    put("old/more/slow.c", "// Input: a = 2, b = 2\n// Output: 4\nint sum(int a, int b) { return a - -b; }");
    sh(2, "cjudge import old/more --problem 9-other");
    expect_has(ran.err, "problem 9 exists already");
    sh(0, "cjudge import old/more --problem 9 && cjudge import --problem old/tries && ls solutions/*");
    expect_has(ran.out, "solutions/9-sum:\n1.c\n2-fast.c\nslow.c\n\nsolutions/tries:\n1.c\n2-fast.c\n");
    expect_has(ran.out, "skipped 9-sum: its examples, as it has an examples.json");
}

Test(daily, import_names_no_folder_after_a_helper) {
    put("old/1.c", "struct TreeNode *flip(struct TreeNode *t) { return t; }\n"
                   "struct TreeNode *newNode(int v) { return NULL; }\n"
                   "struct TreeNode *createTree(int *a, int aSize) { return newNode(*a); }\n"
                   "void inorder(struct TreeNode *t) { printf(\"%d\", t->val); }\n");
    put("old/2.c", "int climb(int n) { return n; }\n"
                   "int checkOne(int n, int m) { return printf(\"%d\", climb(n) == m); }\n");
    put("old/3.c", "static struct TreeNode *grow(int *a) { return NULL; }\n"
                   "struct TreeNode *buildTree(int *a, int aSize) { return grow(a); }\n");
    put("old/4.c", "int *buildArray(int *a, int aSize, int *returnSize) { return a; }\n"
                   "bool arraysEqual(int *a, int *b, int n) { return true; }\n");
    sh(0, "cjudge import old > /dev/null; ls solutions");
    expect_same(ran.out, "1-flip\n2-climb\n3-build-tree\n4-build-array\n");
}

Test(daily, import_reads_markdown_as_it_is_shown) {
    put("old/2_length/Solution.c", LENGTH);
    put("old/2_length/readme.md", "**Input:** s = \"a\\*\\_\\[\"\n\n**Output:** 4\n\n"
                                  "**Input:** s = \"a\\\\nb\\\\\\\\\"\n\n**Output:** 4\n\n"
                                  "```\nInput: s = \"\\\\n\"\nOutput: 2\n```\n");
    put("old/3_box/Solution.c", "typedef struct { int n; } Box;\n"
                                "Box *boxCreate(int n) { Box *b = malloc(sizeof *b); b->n = n; return b; }\n"
                                "int boxGet(Box *obj) { return obj->n; }\n");
    put("old/3_box/readme.md", "**Input** [\"Box\", \"get\"] [[2], []] **Output** [null, 2] **Explanation** a box\n");
    sh(0, "cjudge import old && cjudge");
    expect_has(ran.out, "4 passed");
}

Test(daily, a_small_grid_is_shown_as_a_grid) {
    problem("void f(int **grid, int gridSize, int *gridColSize, int **edges, int edgesSize, int *edgesColSize) {}",
            STRINGIZE({"input": [[[1,20,3],[-4,5,6]], [[0,1],[1,2]]], "expected": [[1,20,3],[-4,0,6]]}));
    sh(1, "cjudge");
    expect_has(ran.out, "      grid      [[ 1,20,3],\n                 [-4, 5,6]]\n      edges     [[0,1],[1,2]]\n");
    expect_has(ran.out, "      cause     [1][1]: expected 0, got 5\n");
}

Test(daily, a_report_says_a_thing_once) {
    problem("bool f(int n) { return false; }", STRINGIZE({"name": "odd one", "input": 1, "expected": true}));
    put("solutions/p/b.c", "bool f(int n) { return n < 0; }");
    sh(1, "cjudge");
    expect_has(ran.out, "      expected  true\n      got       false\n      suspect ");
    expect_lacks(strstr(ran.out, "odd one") + 1, "odd one");
    expect_has(ran.out, "0 passed, 2 failed");
}

Test(daily, the_extension_gives_the_format_unless_one_is_named) {
    problem(SUM, STRINGIZE({"input": [1, 2], "expected": 3}));
    sh(0, "for f in r.json r.XML r.txt; do cjudge --output $f; done; cjudge --output t.json --format text");
    expect_has(get("r.json"), "\"version\"");
    expect_has(get("r.XML"), "<testsuite");
    expect_same(get("r.txt"), get("t.json"));
}

Test(daily, a_case_flag_may_name_a_whole_file) {
    problem(SUM, STRINGIZE({"input": [1, 2], "expected": 4}));
    put("testcases/p/more.json", STRINGIZE([{"input": [1, 1], "expected": 2}, {"input": [2, 2], "expected": 4}]));
    sh(0, "cjudge --case more.json && cd solutions/p && cjudge --case ../../testcases/p/more.json");
    expect_has(ran.out, "2 passed");
    sh(2, "cjudge --case ore.json");
}

Test(daily, completions_know_what_follows_a_flag) {
    static const char *const shells[] = {"bash", "zsh", "fish"};
    put_three_problems();
    put("solutions/5-length/by_strlen.c", LENGTH);
    put("solutions/1-sum/by_carry.c", SUM);
    put("testcases/5-length/edges.json", STRINGIZE({"name": "empty", "input": "", "expected": 0}));
    for (size_t i = 0; i < sizeof shells / sizeof *shells; i++) {
        const char *complete = text(FIXTURES "/product/complete.sh %s", shells[i]);
        sh(0, text("%s run 5 --variant by", complete));
        expect_has(ran.out, "by_strlen");
        expect_lacks(ran.out, "by_carry");
        sh(0, text("%s run 5 --case e", complete));
        expect_has(ran.out, "edges.json\nempty");
        sh(0, text("%s add 5 --to e", complete));
        expect_has(ran.out, "edges.json");
        expect_lacks(ran.out, "empty");
        sh(0, text("%s stress --seed 7", complete));
        expect_lacks(ran.out, "7-twice");
    }
}

Test(daily, watch_clears_a_terminal_before_each_later_round) {
    problem(SUM, STRINGIZE({"input": [1, 2], "expected": 3}));
    sh(0, FIXTURES "/run/watch-at-a-terminal.sh");
    expect_has(strstr(ran.out, "1 passed"), "\033[H\033[2J");
    expect_has(strstr(ran.out, "\033[2J"), "1 failed");
}
