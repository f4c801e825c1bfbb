/* cjudge new, import and clangd. */
#include "support/shell.h"

END_TO_END(start);

#define STUB                                                                                                           \
    "/**\n * Note: it's the caller who frees.\n */\nint* pick(int* nums, int numsSize, int* returnSize) {\n    \n}\n"
#define PAGE                                                                                                           \
    "Pick some (you'll see). You may return the answer in any order.\n\nExample 1:\nInput: nums = [4,7]\nOutput: "     \
    "[7,4]\n"

Test(start, new_takes_the_stub_and_the_page_in_either_order_and_never_overwrites) {
    feed(0, "mkdir ../empty; cd ../empty; cjudge new '9. Pick Some'", PAGE STUB);
    expect_has(ran.out, "\"compare\": \"any-order\"");
    expect_has(ran.out, "then:\n  cjudge run 9\n");
    expect_same(get("../empty/solutions/9-pick-some/solution.c"), STUB);
    feed(0, "cjudge new p && diff -r testcases/p ../empty/testcases/9-pick-some", STUB PAGE);
    put("solutions/p/solution.c", "int *pick(int *a, int n, int *size) { *size = n; return a; }");
    feed(2, "cjudge new p", STUB PAGE);
    judge(0, "");
    feed(2, "cjudge new q", PAGE);
    sh(0, "test ! -e solutions/q");
}

Test(start, new_sees_a_prefix_a_class_and_the_need_for_a_driver) {
    feed(0, "cjudge new a", "int keep(int* nums, int numsSize) {\n}\nInput: nums = [3,3]\nOutput: 1, nums = [3,_]\n");
    expect_has(get("testcases/a/problem.json"), "\"result\": \"prefix\"");
    feed(0, "cjudge new b && cjudge list b",
         "typedef struct {\n\n} Box;\n\nBox* boxCreate() {\n}\n\nint boxGet(Box* obj) {\n}\n\nvoid boxFree(Box* obj) "
         "{\n}\n"
         "Input\n[\"Box\",\"get\"]\n[[],[]]\nOutput\n[null,1]\n");
    expect_has(ran.out, "class Box: get");
    feed(0, "cjudge new p",
         "/**\n * struct Node {\n *     int val;\n * };\n */\nint top(struct Node* root) {\n    return "
         "root->val;\n}\nInput: root = [1,2], at = 0\nOutput: 1\n");
    expect_has(get("testcases/p/driver.c"), "int drive(int* root, int rootSize, int at)");
    judge(2, "");
    expect_has(ran.err, "driver.c is not written yet");
}

Test(start, import_reads_the_common_layouts_and_a_second_run_changes_nothing) {
    put("../old/1.c", "// Input: n = 2\n// Output: 4\nint timesTwo(int n) { return 2 * n; }");
    put("../old/1_shift.c", "int timesTwo(int n) { return n << 1; }");
    put("../old/easy/0002-add-one.c", "#include \"one.h\"\nint addOne(int n) { return n + ONE; }");
    put("../old/easy/one.h", "#define ONE 1\n");
    put("../old/easy/3. Negate It.c",
        "/* Input: a number\n   Output: its negation */\nint negate(int n) { return -n; }");
    put("../old/0001-0100/0004-halve/fast.c", "int halve(int n) { return n >> 1; }");
    put("../old/0001-0100/0004-halve/Solution.c", "int halve(int n) { return n / 2; }");
    put("../old/0001-0100/0004-halve/README.md",
        "<pre>\n<strong>Input:</strong> n = 8\n<strong>Output:</strong> 4\n</pre>");
    put("../old/maths/01-square.c", "int square(int n) { return n * n; }");
    put("../old/scratch.c", "int main(void) { return 0; }");
    sh(0, "cp -r ../old ../copy; cjudge import ../old && diff -r ../old ../copy && echo solutions/*/*");
    expect_has(ran.out, "skipped scratch.c: it has only a main");
    expect_has(ran.out, "imported 7 variants of 5 problems, with 2 examples");
    expect_has(ran.out, "solutions/1-square/solution.c solutions/1-times-two/shift.c solutions/1-times-two/solution.c "
                        "solutions/2-add-one/one.h "
                        "solutions/2-add-one/solution.c solutions/3-negate-it/solution.c solutions/4-halve/fast.c "
                        "solutions/4-halve/solution.c");
    sh(0, "list() { find . -type f -printf '%p %T@\\n' | sort; }; before=$(list); cjudge import ../old && test "
          "\"$before\" = \"$(list)\"");
    sh(2, "cjudge");
    sh(0, "cjudge --allow-untested");
    expect_has(ran.out, "4 passed, 0 failed, 3 variants untested");
}

#define CHECK_ALL                                                                                                      \
    "for f in solutions/*/*.c; do clangd --check=$f --check-lines=1 2>&1 | grep -q ' 0 errors' || echo $f; done"

Test(start, clangd_sees_no_false_errors) {
    problem("bool f(struct ListNode *h) { UT_hash_handle hh; (void)hh; return h->val == INT_MAX && api(); }", NULL);
    put("testcases/p/driver.h", "int api(void);");
    put("solutions/q/own.c",
        "struct TreeNode { int val, height; };\nint f(struct TreeNode *t) { return abs(t->height); }");
    put("solutions/q/wrong.c", "int f(struct TreeNode *t) { return t->height; }");
    sh(0, "cjudge clangd; " CHECK_ALL);
    expect_same(ran.out, "solutions/q/wrong.c\n");
    sh(0, "cd \"$PROJECT\"; clangd --check=judge/examples/solutions/1-two-sum/hash_map.c --check-lines=1; " CHECK_ALL);
    expect_has(ran.err, " 0 errors");
    expect_same(ran.out, "");
}
