/* When a recipe applies, and what stands in for one where there is none. */
#include "base/text.h"
#include "bind/recipe_match.h"
#include "support/fixtures.h"
#include "support/shell.h"
#include "verdict/diff.h"

END_TO_END(recipes);

#define EVENS_FIRST "int *sortArrayByParity(int *a, int n, int *size) { *size = n; return a; }"
#define OTHER_ORDER STRINGIZE({"input": [[2,4,1]], "expected": [4,2,1]})
#define NO_CYCLE "bool hasCycle(struct ListNode *head) { return false; }"

static void put_problem(const char *name, const char *solution, const char *cases) {
    put(text("solutions/%s/a.c", name), solution);
    put(text("testcases/%s/cases.json", name), cases);
}

Test(recipes, it_takes_both_the_number_and_the_prototype) {
    put_problem("0905-evens", EVENS_FIRST, OTHER_ORDER);
    sh(0, "cjudge");
    expect_has(ran.out, "recipe 905-sort-array-by-parity: checker");

    put_problem("906-evens", EVENS_FIRST, OTHER_ORDER);
    sh(1, "cjudge run 906");
    put("testcases/906-evens/problem.json", STRINGIZE({"recipe": "905-sort-array-by-parity"}));
    sh(0, "cjudge run 906");
    put("testcases/906-evens/problem.json", STRINGIZE({"recipe": "905-evens"}));
    sh(2, "cjudge run 906");
    expect_has(ran.err, "problem.json:1:12: there is no recipe");

    put("solutions/0905-evens/a.c", "long *sortArrayByParity(long *a, int n, int *size) { *size = n; return a; }");
    sh(1, "cjudge run 905");
    put("solutions/0905-evens/a.c", "int *evensFirst(int *a, int n, int *size) { *size = n; return a; }");
    sh(1, "cjudge run 905");
}

Test(recipes, the_users_own_settings_and_files_win) {
    put_problem("905-evens", EVENS_FIRST, OTHER_ORDER);
    put("testcases/905-evens/problem.json", STRINGIZE({"recipe": false}));
    sh(1, "cjudge");
    expect_same(ran.err, "");

    put("testcases/905-evens/problem.json", STRINGIZE({"compare": "exact"}));
    sh(1, "cjudge");
    expect_has(ran.err, "its recipe's checker is not used");

    put("testcases/905-evens/problem.json", "{}");
    put("testcases/905-evens/checker.c", "bool valid(const cJSON *input) { return true; }");
    sh(1, "cjudge");
    expect_has(ran.err, "checker.c takes its place");

    put_problem("141-cycle", NO_CYCLE, STRINGIZE({"input": {"head": [1], "pos": 0}, "expected": false}));
    sh(1, "cjudge run 141");
    put("testcases/141-cycle/driver.c", "bool drive(struct ListNode *head, int pos) { return hasCycle(head); }");
    sh(0, "cjudge run 141");
}

Test(recipes, cases_that_do_not_fit_it_are_judged_as_they_are) {
    put_problem("141-cycle", NO_CYCLE, STRINGIZE({"input": {"head": [1,2]}, "expected": false}));
    put_problem("26-once", "int removeDuplicates(int *a, int n) { return n; }",
                STRINGIZE({"input": [[1,2]], "expected": 2}));
    sh(0, "cjudge --format json");
    expect_same(at("problems.0.recipe"), "null");
    expect_same(at("problems.1.recipe"), "null");
    expect_has(ran.err, "cases.json:1:1: note: the recipe 141-linked-list-cycle is not used");

    put("testcases/26-once/cases.json", STRINGIZE({"input": [[1,2]], "expected": [1,2]}));
    sh(0, "cjudge run 26");
    expect_has(ran.out, ": prefix");
}

#define WRONG_ORDER STRINGIZE({"input": [[2,4,1]], "expected": [1,2,4]})
#define STANDS_DOWN "note: the recipe 905-sort-array-by-parity is not used, since it refuses this answer"
#define BAD_ANSWER "this answer is wrong, says the recipe 905-sort-array-by-parity"

Test(recipes, one_that_applied_by_itself_stands_down_if_it_refuses_a_stored_answer) {
    put_problem("905-evens", EVENS_FIRST, WRONG_ORDER);
    sh(1, "cjudge --format json");
    expect_same(at("problems.0.recipe"), "null");
    expect_same(variant("verdict"), "WA");
    expect_has(ran.err, "cases.json:1:34: " STANDS_DOWN);

    put("testcases/905-evens/cases.json", STRINGIZE({"input": [[2,4,1]], "expected_any": [[4,2,1], [1,2,4]]}));
    put("testcases/905-evens/other.json", STRINGIZE({"input": [[6,8,1]], "expected": [8,6,1]}));
    sh(1, "cjudge run --case other.json");
    expect_has(ran.err, STANDS_DOWN);
}

Test(recipes, a_named_or_copied_one_reports_an_answer_that_it_refuses_in_every_command) {
    put_problem("905-evens", EVENS_FIRST, WRONG_ORDER);
    put("testcases/905-evens/problem.json", STRINGIZE({"recipe": "905-sort-array-by-parity"}));
    const char *const commands[] = {"run",     "stress",      "audit",
                                    "compare", "add 905 [2]", "recipe 905 --copy && cjudge run"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        sh(2, text("cjudge %s", commands[i]));
        expect_has(ran.err, "cases.json:1:34: " BAD_ANSWER);
    }
}

Test(recipes, an_answer_that_is_being_added_counts_as_a_stored_one) {
    put_problem("905-evens", EVENS_FIRST, OTHER_ORDER);
    put("testcases/905-evens/problem.json", STRINGIZE({"recipe": "905-sort-array-by-parity"}));
    sh(2, "cjudge add 905 [2,1] --expected [1,2]");
    expect_has(ran.err, BAD_ANSWER);
    sh(0, "rm testcases/905-evens/problem.json; test ! -e testcases/905-evens/added.json");

    sh(1, "cjudge add 905 [2,1] --expected [1,2]");
    expect_has(ran.err, STANDS_DOWN);
    expect_has(get("testcases/905-evens/added.json"), "expected");
}

Test(recipes, a_wrong_answer_that_the_variants_agree_on_is_not_stored) {
    put_problem("905-evens", EVENS_FIRST, OTHER_ORDER);
    put("solutions/905-evens/b.c", EVENS_FIRST);
    sh(1, "cjudge add 905 [1,2]");
    expect_lacks(get("testcases/905-evens/added.json"), "expected");
    sh(1, "cjudge run");
    expect_lacks(ran.err, STANDS_DOWN);
}

Test(recipes, a_tree_may_be_serialized_as_raw_bytes) {
    put_problem("297-bytes", fixture_text("recipes/tree-as-bytes.c"), STRINGIZE({"input": [[0,null,65]]}));
    sh(0, "cjudge run");
}

Test(recipes, a_range_too_wide_for_a_fine_test_of_chance_still_gets_a_coarse_one) {
    const char *source = fixture_text("recipes/verdicts/710-random-pick-with-blacklist.c");
    put("solutions/710-pick/fair.c", text("#define WRONG 0\n%s", source));
    put("solutions/710-pick/narrow.c", text("#define WRONG 3\n%s", source));
    sh(0, "mkdir testcases/710-pick; cjudge recipe 710 --copy");
    sh(0, "sed -i 's/\\[10,/[1000000000,/' testcases/710-pick/spread.json");
    sh(1, "cjudge run --format json");
    expect_same(variant("verdict"), "AC");
    expect_has(at("problems.0.variants.1.message"), "a whole range of outcomes hardly ever comes up");
}

Test(recipes, a_promise_never_refuses_a_stored_case_and_a_senseless_one_is_no_verdict) {
    put_problem("169-most", "int majorityElement(int *a, int n) { return *a; }",
                STRINGIZE({"input": [[1,2]], "expected": 1}));
    sh(0, "cjudge add 169 '[3,4]' --expected 3 && cjudge run 169");

    put_problem("141-cycle", NO_CYCLE, STRINGIZE({"input": {"head": [1], "pos": 5}, "expected": false}));
    sh(2, "cjudge run 141");
    expect_has(ran.err, "the driver cannot use the inputs [[1],5]");
}

Test(recipes, copied_files_can_be_edited_and_the_settings_stay) {
    put_problem("863-near",
                "int *distanceK(struct TreeNode *r, struct TreeNode *t, int k, int *n) { static int a[] = {3, 2}; *n = "
                "2; return a; }",
                STRINGIZE({"input": [[1,2,3], 1, 1], "expected": [2,3]}));
    sh(0, "cjudge recipe 863 --copy && cjudge run");
    expect_has(ran.out, "created testcases/863-near/drive_nodes.h");
    expect_has(ran.out, "binary-tree: any-order\n");

    sh(1, "sed -i 's/return distanceK/judge_fail(\"edited\"); &/' testcases/863-near/driver.c; cjudge recipe 863 "
          "--copy && cjudge run");
    expect_has(ran.out, "edited");
}

Test(recipes, new_stores_answers_in_words_and_values_of_any_shape) {
    feed(0, "cjudge new 142-start",
         "struct ListNode *detectCycle(struct ListNode *head) { return NULL; }\nInput: head = [5], pos = -1\nOutput: "
         "no cycle\n");
    expect_has(get("testcases/142-start/examples.json"), "\"expected\": \"no cycle\"");
    sh(0, "cjudge run");
    sh(1, "cjudge stress --format json");
    expect_same(variant("finding.message"), "the cycle starts at index 0");

    feed(0, "cjudge new 138-copy",
         "struct Node *copyRandomList(struct Node *head) { return head; }\nInput: head = [[4,null]]\nOutput: "
         "[[4,null]]\n");
    sh(1, "cjudge run 138");
    expect_has(ran.out, "shares a node with the original");
}

Test(recipes, a_solution_may_spell_out_the_struct_and_use_the_drivers_names) {
    put_problem(
        "559-depth",
        "struct Node { struct Node **children; int numChildren, val; };\n"
        "static int drive_words = 2;\nint maxDepth(struct Node *root) { return root->children[0]->val + drive_words; }",
        STRINGIZE({"input": {"root": [1,null,7]}, "expected": 9}));
    sh(0, "cjudge");
}

Test(recipes, narrower_constraints_than_its_generator_knows_are_drawn_from) {
    put_problem("1-sum", "int *twoSum(int *a, int n, int target, int *size) { *size = 0; return a; }", "[]");
    put("testcases/1-sum/problem.json",
        STRINGIZE({"constraints": ["2 <= a.length <= 99", "500 <= a[i] <= 502", "target == 1002"]}));
    sh(0, "cjudge inputs 1 --count 1");
    expect_has(ran.out, "1002");
}

Test(recipes, each_order_that_one_frees_is_one_that_its_answer_has) {
    struct arena arena = {0};
    string_list names = recipe_names(&arena);
    VEC_EACH (name, &names) {
        const struct recipe *recipe = recipe_named(*name, &arena);
        cr_assert(recipe && recipe->prototype && *recipe_describe_parts(recipe, &arena), "%s", *name);
        if (recipe->order == ORDER_EXACT)
            continue;
        struct type type = method_answer_type(recipe_interface(recipe, &arena).methods.items);
        cr_expect(diff_effective_order(recipe->order, type) == recipe->order, "%s", *name);
    }
    arena_release(&arena);
}

Test(recipes, without_one_new_starts_a_checker_that_accepts_nothing_new) {
    feed(0, "cjudge new p", "Return any even number above n.\nInput: n = 1\nOutput: 2\nint f(int n) { return 4; }\n");
    expect_has(ran.out, "warning: the text allows several answers");
    sh(1, "cjudge");
    expect_has(ran.err, "checker.c is not written yet");
    put("solutions/p/solution.c", "int f(int n) { return 2; }");
    sh(0, "cjudge");
}

Test(recipes, without_one_a_stubs_api_goes_in_the_header_and_its_lack_points_to_a_driver) {
    const char *stub =
        "/* The Lock API:\n * int pull(Lock *, int pin);\n */\nint pick(Lock *lock) { return pull(lock, 1); }\n";
    feed(0, "cjudge new p", text("%sInput: pins = [1]\nOutput: 1\n", stub));
    expect_has(get("testcases/p/driver.h"), "typedef struct Lock Lock;\nint pull(Lock *, int pin);\n");

    const char *one_number = STRINGIZE({"input": 1, "expected": 1});
    put_problem("api", "int f(int n) { return isHeavy(n); }", one_number);
    sh(1, "cjudge run api");
    expect_has(ran.out, "if the site supplies it, write testcases/api/driver.c");

    put_problem("node", "struct Node *cloneGraph(struct Node *s) { return s->neighbors[0]; }", one_number);
    sh(1, "cjudge run node");
    expect_has(ran.out, "put \"recipe\": \"133-clone-graph\"");

    put_problem("trip",
                "int twice(int n) { return n; }\nint *encode(int n) { return malloc(twice(n)); }\nint decode(void *p) "
                "{ return twice(1); }",
                one_number);
    sh(2, "cjudge run trip");
    expect_has(ran.err, "only a driver can call");
}

Test(recipes, keeps_input_fails_a_change_to_any_part_of_an_input) {
    const char *grid = STRINGIZE({"input": {"g": [[1],[2,3]]}, "expected": 2});
    problem("int f(int **g, int gSize, int *gColSize) { g[1][1]++; return gSize; }", grid);
    judge(0, "");
    settings(STRINGIZE({"keeps_input": true}));
    judge(1, "");
    expect_has(variant("message"), "changes `g[1]`");

    problem("int f(int **g, int gSize, int *gColSize) { free(g[0]); return gSize; }", grid);
    judge(1, "");
    problem("int f(int **g, int gSize, int *gColSize) { g[1][1]++; g[1][1]--; return gSize; }", grid);
    judge(0, "");
}

Test(recipes, a_value_of_any_shape_goes_into_a_driver_and_back_unchanged) {
    problem("", STRINGIZE({"input": {"v": [1,[true,null,[]],"#",-2.5]}, "expected": [1,[true,null,[]],"#",-2.5]}));
    put("testcases/p/driver.c", "struct judge_value *drive(struct judge_value *v) { return v; }");
    judge(0, "");
    sh(2, "cjudge stress");
    expect_has(ran.err, "generator.c");
}

Test(recipes, the_macros_of_a_solution_do_not_reach_a_built_in_driver) {
    put("solutions/141-cycle/a.c", "#define pos 5\n#define count(x) 0\n#define judge_bad_case 1\n#define nodes ,\n"
                                   "bool hasCycle(struct ListNode *head) { return pos == 4; }\n");
    put("testcases/141-cycle/cases.json", STRINGIZE({"input": {"head": [1, 2], "pos": 0}, "expected": true}));
    sh(1, "cjudge --format json");
    expect_same(variant("verdict"), "WA");
    expect_lacks(ran.out, "pragma");
}

Test(recipes, stress_checks_the_answers_to_the_largest_inputs) {
    put("solutions/905-by-parity/a.c", "int *sortArrayByParity(int *nums, int numsSize, int *returnSize) {\n"
                                       "    for (int i = 0, evens = 0; i < numsSize && numsSize < 49000; i++) {\n"
                                       "        int number = nums[i];\n"
                                       "        if (number % 2 == 0)\n"
                                       "            nums[i] = nums[evens], nums[evens++] = number;\n"
                                       "    }\n"
                                       "    *returnSize = numsSize;\n"
                                       "    return nums;\n"
                                       "}\n");
    put("testcases/905-by-parity/problem.json",
        STRINGIZE({"constraints": ["1 <= nums.length <= 50000", "0 <= nums[i] <= 1000"]}));
    sh(1, "cjudge stress --format json");
    expect_same(variant("verdict"), "WA");
}
