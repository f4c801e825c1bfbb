/* cjudge new, import and clangd. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(start);

Test(start, new_takes_the_stub_and_the_page_in_either_order_and_never_overwrites) {
    const char *stub = fixture_text("start/stub.txt");
    const char *page = fixture_text("start/page.txt");

    feed(0, "mkdir ../empty; cd ../empty; cjudge new '9. Pick Some'", text("%s%s", page, stub));
    expect_has(ran.out, STRINGIZE("compare": "any-order"));
    expect_has(ran.out, "then:\n  cjudge run 9\n");
    expect_same(get("../empty/solutions/9-pick-some/solution.c"), stub);
    feed(0, "cjudge new p && diff -r testcases/p ../empty/testcases/9-pick-some", text("%s%s", stub, page));
    put("solutions/p/solution.c", "int *pick(int *a, int n, int *size) { *size = n; return a; }");
    feed(2, "cjudge new p", text("%s%s", stub, page));
    judge(0, "");
    feed(2, "cjudge new q", page);
    sh(0, "test ! -e solutions/q");
}

Test(start, new_sees_a_prefix_a_class_and_the_need_for_a_driver) {
    feed(0, "cjudge new a", fixture_text("start/prefix.txt"));
    expect_has(get("testcases/a/problem.json"), STRINGIZE("result": "prefix"));
    feed(0, "cjudge new b && cjudge list b", fixture_text("start/class.txt"));
    expect_has(ran.out, "class Box: get");
    feed(0, "cjudge new p", fixture_text("start/needs-a-driver.txt"));
    expect_has(get("testcases/p/driver.c"), "int drive(int* root, int rootSize, int at)");
    judge(2, "");
    expect_has(ran.err, "driver.c is not written yet");
}

Test(start, import_reads_the_common_layouts_and_a_second_run_changes_nothing) {
    sh(0, "cp -R " FIXTURES "/start/collection ../old");
    sh(0, "cp -r ../old ../copy; cjudge import ../old && diff -r ../old ../copy && echo solutions/*/*");
    expect_has(ran.out, "skipped scratch.c: it has only a main");
    expect_has(ran.out, "imported 7 variants of 5 problems, with 2 examples");
    expect_has(ran.out, "solutions/1-square/solution.c "
                        "solutions/1-times-two/shift.c solutions/1-times-two/solution.c "
                        "solutions/2-add-one/one.h solutions/2-add-one/solution.c "
                        "solutions/3-negate-it/solution.c "
                        "solutions/4-halve/fast.c solutions/4-halve/solution.c");
    fixture_run(0, "start/import-again.sh");
    sh(2, "cjudge");
    sh(0, "cjudge --allow-untested");
    expect_has(ran.out, "4 passed, 0 failed, 3 variants untested");
}

#define LIST_FAULTY FIXTURES "/start/list-what-clangd-faults.sh"

Test(start, clangd_sees_no_false_errors) {
    fixture_copy("start/for-clangd");
    sh(0, "cjudge clangd; " LIST_FAULTY);
    expect_same(ran.out, "solutions/q/wrong.c\n");
    sh(0, "cd " PROJECT "; clangd --check=judge/examples/solutions/1-two-sum/hash_map.c --check-lines=1; " LIST_FAULTY);
    expect_has(ran.err, " 0 errors");
    expect_same(ran.out, "");
}

#define BOUNDED_PAGE "Give x back.\n\nExample 1:\nInput: x = 1\nOutput: 1\n\nConstraints:\n1 <= x <= 45\n"
#define BOUNDED_COMMENT "// Input: x = 1\n// Output: 1\n//\n// Constraints:\n// 1 <= x <= 45"
#define COMMENTED_CODE "int f(int x) {\n    // nothing to work out\n    return x;\n}\n// a closing thought\n"

static void expect_only_the_bound(const char *problem_name) {
    const char *written = get(text("testcases/%s/problem.json", problem_name));
    expect_has(written, "1 <= x <= 45");
    expect_lacks(written, "unread");
}

Test(start, what_follows_the_constraints_is_not_taken_for_one) {
    static const char *const pastes[] = {
        BOUNDED_PAGE "\n" COMMENTED_CODE,
        BOUNDED_PAGE "\n// x is small\n#include <math.h>\n" COMMENTED_CODE,
        BOUNDED_PAGE "Related Topics Math\n" COMMENTED_CODE,
        "/*\n" BOUNDED_PAGE "*/\n// my first try\n" COMMENTED_CODE,
        BOUNDED_COMMENT "\n\n" COMMENTED_CODE,
        BOUNDED_COMMENT " Related Topics Math\n// 👍 3 👎 0\n" COMMENTED_CODE,
        BOUNDED_COMMENT "\n\n// @lc code=start\n" COMMENTED_CODE "// @lc code=end\n",
        BOUNDED_COMMENT "\n\n//leetcode submit region begin(Prohibit modification and deletion)\n" COMMENTED_CODE,
        "// Input: x = 1\r// Output: 1\r// Constraints:\r// 1 <= x <= 45\r\rint f(int x) {\r    return x;\r}\r",
    };
    for (size_t i = 0; i < sizeof pastes / sizeof *pastes; i++) {
        sh(0, "rm -rf solutions/* testcases/*");
        feed(0, "cjudge new a && cjudge run a", pastes[i]);
        expect_only_the_bound("a");

        put("solutions/b/b.c", "int f(int x) { return x; }");
        feed(0, "cjudge add b", pastes[i]);
        expect_only_the_bound("b");

        if (*pastes[i] == '/') {
            put("../old/7-c.c", pastes[i]);
            sh(0, "cjudge import ../old");
            expect_only_the_bound("7-c");
        }
    }
}
