/* A repository that is checked where it is: `import --link`, and `import --pages`. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(repositories);

#define EXAMPLE "// Input: n = 4\n// Output: 8\n"
#define RIGHT EXAMPLE "int twice(int n) { return 2 * n; }\n"
#define WRONG EXAMPLE "int twice(int n) { return n; }\n"
#define WITH_HEADER EXAMPLE "#include \"factor.h\"\nint twice(int n) { return FACTOR * n; }\n"
#define PAGES FIXTURES "/page-collection"
#define ENDS                                                                                                           \
    "int* bothEnds(int* nums, int numsSize, int* returnSize) {\n"                                                      \
    "    static int ends[2];\n"                                                                                        \
    "    ends[0] = nums[numsSize - 1], ends[1] = nums[0], *returnSize = 2;\n"                                          \
    "    return ends;\n"                                                                                               \
    "}\n"

Test(repositories, links_survive_a_move_and_follow_edits) {
    put("../repo/1. Twice.c", RIGHT);
    sh(0, "cd ../repo && cjudge import --link . && readlink solutions/1-twice/solution.c");
    expect_has(ran.out, "\n../../1. Twice.c\n");
    sh(0, "mv ../repo ../clone && rm -r ../clone/.cjudge && cjudge -C ../clone run");
    put("../clone/1. Twice.c", WRONG);
    sh(1, "cjudge -C ../clone run");

    put("../clone/2. Again.c", RIGHT);
    put("../clone/testcases/1-twice/checker.c", "bool valid(const cJSON* input) { return true; }\n");
    sh(0, "cd ../clone && cjudge import --link . && echo solutions/*/*");
    expect_has(ran.out, "linked 1 variant of 1 problem");
    expect_has(ran.out, "\nsolutions/1-twice/solution.c solutions/2-again/solution.c\n");
}

Test(repositories, each_link_finds_the_headers_beside_its_own_file) {
    put("../class/ann/hw.c", WITH_HEADER);
    put("../class/ann/factor.h", "#define FACTOR 2\n");
    put("../class/bob/hw.c", WITH_HEADER);
    put("../class/bob/factor.h", "#define FACTOR 3\n");
    sh(1, "cjudge import --link ../class && cjudge run --format csv");
    expect_has(ran.out, "hw,ann,AC,1,1,,\nhw,bob,WA");
    put("../class/bob/factor.h", "#define FACTOR (1 + 1)\n");
    sh(0, "cjudge run");
}

Test(repositories, a_link_replaces_a_copy_only_if_nothing_is_lost) {
    put("../old/1-a.c", RIGHT);
    put("../old/2-b.c", RIGHT);
    sh(0, "cjudge import ../old");
    put("solutions/2-b/solution.c", WRONG);
    sh(2, "cjudge import --link ../old");
    sh(0, "test -L solutions/1-a/solution.c && test ! -L solutions/2-b/solution.c");
    sh(0, "cjudge import --link --update ../old && test -L solutions/2-b/solution.c");
    expect_same(get(".cjudge/replaced/solutions/2-b/solution.c"), WRONG);
}

Test(repositories, nothing_is_written_through_a_link_and_a_broken_one_is_mended) {
    put("../old/1-a.c", RIGHT);
    put("../other/1-a.c", WRONG);
    sh(0, "cjudge import --link ../old && rm .cjudge/origins && cjudge import --update ../other");
    expect_same(get("../old/1-a.c"), RIGHT);

    sh(2, "mv ../old ../moved && cjudge run");
    sh(0, "cjudge import ../moved && cjudge run --variant solution && test ! -e ../old");
}

Test(repositories, a_page_gives_its_description_and_nothing_of_its_solutions) {
    put("../old/9001. Both Ends.c", ENDS);
    put("../old/9002. Twice.c", "int twice(int n) { return 2 * n; }\n");
    put("../old/9003. Lost.c", "int lost(int n) { return n; }\n");
    sh(0, "cjudge import --link ../old --pages " PAGES);
    expect_has(ran.out, "9003-lost: the collection has no page for it\n");
    expect_has(ran.out, "pages gave 2 examples to 2 problems, and constraints to 2\n");

    const char *settings = get("testcases/9001-both-ends/problem.json");
    expect_has(settings, "2 <= nums.length <= 10^4");
    expect_has(settings, "any-order");
    expect_lacks(settings, "77");
    expect_lacks(get("testcases/9002-twice/problem.json"), "77");
    sh(0, "cjudge run 9001 9002");
    expect_has(ran.out, "\n2 passed, 0 failed\n");
}

Test(repositories, pages_add_only_what_a_problem_lacks) {
    put("solutions/9002/a.c", "int twice(int n) { return 2 * n; }\n");
    put("testcases/9002/examples.json", "[{\"input\": [3], \"expected\": 6}]");
    put("testcases/9002/problem.json", "{\n  \"time_limit_ms\": 500 // mine\n}\n");
    sh(0, "cjudge import --dry-run --pages " PAGES);
    expect_has(ran.out, "9002: would read ");
    expect_lacks(get("testcases/9002/problem.json"), "constraints");

    sh(0, "cjudge import --pages " PAGES);
    expect_has(get("testcases/9002/problem.json"), "1 <= n <= 50");
    expect_has(get("testcases/9002/problem.json"), "500 // mine");
    expect_same(get("testcases/9002/examples.json"), "[{\"input\": [3], \"expected\": 6}]");
    sh(0, "cjudge import --pages " PAGES);
    expect_has(ran.out, "0 examples to 0 problems, and constraints to 0\n");
}

Test(repositories, a_report_does_not_replace_an_original) {
    put("mine/9002-twice.c", "int twice(int n) { return 2 * n; }\n");
    sh(2, "cjudge import --link mine && cjudge run --allow-untested --output mine/9002-twice.c");
    expect_has(get("mine/9002-twice.c"), "2 * n");
}

Test(repositories, files_in_a_repositorys_own_solutions_folder_are_not_passed_over_in_silence) {
    put("solutions/easy/9002-twice.c", "int twice(int n) { return 2 * n; }\n");
    sh(2, "cjudge import --link .");
    expect_has(ran.err, "-C checks");

    put("solutions/9003-same.c", "int same(int n) { return n; }\n");
    put("9004-zero.c", "int zero(int n) { return 0; }\n");
    sh(0, "cjudge import --link .");
    expect_has(ran.out, "skipped solutions/9003-same.c: ");
    sh(0, "rm -r solutions/9004-zero; cjudge -C checks import mistyped; cjudge -C checks import --link . && ls "
          "checks/solutions");
    expect_has(ran.out, "\n9002-twice\n9003-same\n9004-zero\n");
}

Test(repositories, a_dead_link_is_explained_and_the_next_import_removes_it) {
    put("mine/9002-twice.c", "int twice(int n) { return 2 * n; }\n");
    put("mine/9002-twice-sum.c", "int twice(int n) { return n + n; }\n");
    put("testcases/9002-twice/cases.json", "{\"input\": 2, \"expected\": 4}");
    sh(0, "cjudge import --link mine && mv mine/9002-twice-sum.c mine/9002-twice-added.c");
    sh(2, "cjudge run");
    expect_has(ran.err, "sum.c: it is a link to ../../mine/9002-twice-sum.c, which is gone");

    sh(0, "mkdir solutions/far && ln -s ../../../unmounted/a.c solutions/far/a.c && cjudge import --link mine");
    expect_has(ran.out, "removed solutions/9002-twice/sum.c: its original is gone\n");
    sh(0, "cjudge run 9002 && test -L solutions/far/a.c");
}

Test(repositories, constraints_follow_a_parameter_that_was_renamed) {
    put("solutions/9002-twice/a.c", "int twice(int half) { return 2 * half; }\n");
    sh(0, "mkdir -p testcases && cjudge import --pages " PAGES);
    expect_has(get("testcases/9002-twice/problem.json"), "1 <= half <= 50");
}

Test(repositories, a_new_name_may_be_one_that_the_page_has_for_something_else) {
    put("pages/9003-first.html", "<p>Input: nums = [4,5]</p>\n<p>Output: 4</p>\n<p>Constraints:</p>\n"
                                 "<p>n == nums.length</p>\n<p>1 &lt;= n &lt;= 50</p>\n");
    put("solutions/9003-first/a.c", "int first(int* n, int size) { return n[0]; }\n");
    sh(0, "mkdir -p testcases && cjudge import --pages pages");
    feed(1, "cjudge inputs 9003 --check", "{\"input\": [[]]}");
}

Test(repositories, an_example_in_another_order_does_not_swap_the_constraints) {
    put("pages/9005-less.txt",
        "Input: high = 70, low = 1\nOutput: 69\nConstraints:\n0 <= low <= 90\n1 <= high <= 99\n");
    put("solutions/9005-less/a.c", "int less(int low, int h) { return h - low; }\n");
    sh(0, "mkdir -p testcases && cjudge import --pages pages && cjudge run");
    expect_has(get("testcases/9005-less/problem.json"), "0 <= low <= 90");
    expect_has(get("testcases/9005-less/problem.json"), "1 <= h <= 99");
}

Test(repositories, constraints_follow_the_renamed_parameters_of_a_class) {
    put("pages/9004-shelf.md", "- `void put(int slot, int weight)` stores a weight.\n"
                               "- `int get(int slot)` returns it.\n\n"
                               "Input\n[\"Shelf\", \"put\", \"get\"]\n[[], [1, 70], [1]]\n"
                               "Output\n[null, null, 70]\n\n"
                               "Constraints:\n\n- `0 <= slot <= 9`\n- `50 <= weight <= 99`\n");
    put("solutions/9004-shelf/a.c", "typedef struct { int weights[10]; } Shelf;\n"
                                    "Shelf* shelfCreate() { return calloc(1, sizeof(Shelf)); }\n"
                                    "void shelfPut(Shelf* obj, int s, int x) { obj->weights[s] = x; }\n"
                                    "int shelfGet(Shelf* obj, int x) { return obj->weights[x]; }\n");
    sh(0, "mkdir -p testcases && cjudge import --pages pages");
    const char *written = get("testcases/9004-shelf/problem.json");
    expect_has(written, "0 <= put.s <= 9");
    expect_has(written, "0 <= get.x <= 9");
    expect_has(written, "50 <= put.x <= 99");
    expect_lacks(written, "unread");
}

Test(repositories, a_title_that_is_cut_short_does_not_lead_to_the_problem_of_that_name) {
    put("pages/9001. Coins/README.md", "Input: n = 2\nOutput: 2\n");
    put("pages/9001. Coins/Solution.py", "def coins(n): return n\n");
    put("pages/9002. Coins II/README.md", "Input: n = 2\nOutput: 4\n");
    put("pages/9002. Coins II/Solution.py", "def coins(n): return 2 * n\n");
    put("solutions/9002-coins/a.c", "int coins(int n) { return n; }\n");
    put("solutions/7-coins/a.c", "int coins(int n) { return n; }\n");
    sh(0, "cjudge import --pages pages && cjudge reference --from pages");
    expect_has(ran.out, "9001. Coins/README.md by its title, though it has another number");
    expect_has(get("testcases/9002-coins/reference.py"), "2 * n");
    sh(1, "cjudge run 9002");
    sh(0, "cjudge run 7");
}

Test(repositories, a_page_that_does_not_fit_gets_one_line_and_a_known_problem_none) {
    put("pages/278.txt", "Input: n = 5, bad = 4\nOutput: 4\nInput: n = 1, bad = 1\nOutput: 1\n");
    put("solutions/278-bad/a.c", "long firstBadVersion(long n) { return n; }\n");
    put("pages/1108.txt", "Input: address = \"1.2.3.4\"\nOutput: \"1[.]2[.]3[.]4\"\n");
    put("solutions/1108-ip/a.c", "char *defangIPaddr(char *address) { return address; }\n");
    sh(0, "cjudge import --pages pages | grep '^[0-9]' | sed 's|skipped .*/|skipped |'");
    expect_same(ran.out, "278-bad: skipped 278.txt:1: no example fits firstBadVersion: the built-in recipe "
                         "278-first-bad-version is made for it, but its types differ; declare it as "
                         "int firstBadVersion(int n)\n");
}

Test(repositories, only_what_a_reader_sees_of_the_problem_is_read) {
    put("pages/9001.htm", "<html><script>let shown = 'Input: n = 5 Output: 11';</script>\n"
                          "<pre><b>Input:</b> n = 4\n<b>Output:</b> 8</pre><!-- <pre>Input: n = 7\nOutput: 15</pre> -->"
                          "<p>Constraints:</p><ul><li>0 &lt;= n</li><li>n &lt;= 45</li></ul><footer>3.4M</footer>");
    put("pages/9002.md", "## Constraints\n- `0 <= n <= 45`\n## Example 1\nInput: n = 4\nOutput: 8\n"
                         "### Explanation\nIt doubles.\n## Example 2\nInput: n = 1\nOutput: 2\n"
                         "# What I tried\nInput: n = 7\nOutput: 15\n");
    put("solutions/9001-a/a.c", "int twice(int n) { return 2 * n; }\n");
    put("solutions/9002-b/a.c", "int twice(int n) { return 2 * n; }\n");
    sh(0, "sed -i -z 's/\\n/\\r/g' pages/9002.md && cjudge import --pages pages && cjudge run");
    expect_has(ran.out, "\n3 passed, 0 failed\n");
    sh(0, "cjudge stress | grep -c 'all 46 possible inputs'");
    expect_same(ran.out, "2\n");
}

Test(repositories, a_class_finds_its_page_by_its_number_and_its_name) {
    const char *page = "`Shelf()` starts one.\nInput\n[\"Shelf\", \"get\"]\n[[], []]\nOutput\n[null, 0]\n";
    const char *code = "typedef struct { int unused; } Shelf;\n"
                       "Shelf* shelfCreate() { return calloc(1, sizeof(Shelf)); }\n"
                       "int shelfGet(Shelf* obj) { return 0; }\n";
    put("pages/9001. Design a Shelf.md", page);
    put("solutions/9001/a.c", code);
    put("pages/9002. Design a Shelf.md", page);
    put("solutions/9002-mine/a.c", code);
    sh(0, "cjudge import --pages pages && cjudge run");
}

Test(repositories, a_bound_that_a_stored_case_breaks_is_named) {
    put("pages/9001.md", "Input: n = 4\nOutput: 8\nConstraints:\n0 <= n <= 30\n");
    put("solutions/9001-a/a.c", "int twice(int n) { return 2 * n; }\n");
    put("testcases/9001-a/mine.json", "{\"input\": 40, \"expected\": 80}");
    sh(0, "cjudge import --pages pages");
    expect_has(ran.out, "\"0 <= n <= 30\" is left in \"unread\"");
}

Test(repositories, the_page_of_another_problem_is_not_taken) {
    put("solutions/9002-halve/a.c", "int halve(int n) { return n / 2; }\n");
    put("solutions/9001-both-ends/a.c", "int bothEnds(char* s, int k) { return k; }\n");
    sh(0, "cjudge import --pages " PAGES " && find testcases -type f | wc -l");
    expect_has(ran.out, "9001-both-ends: skipped ");
    expect_has(ran.out, "no page was read for 2 problems");
    expect_has(ran.out, "--brief\n0\n");

    sh(2, "cjudge import --pages solutions");
    expect_has(ran.err, "there is no page in");
}
