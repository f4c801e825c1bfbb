/* Changing an input: the result is valid, and each kind of edit is made. */
#include "search/inputs/mutate.h"
#include "support/constrained.h"
#include "support/parse.h"
#include "json/write.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(mutate, .timeout = 120);

enum { CHANGES = 20000, SHOWN_BYTES = 200 };

static struct arena arena;

#define ARRAY "int f(int* a, int aSize)"
#define STACK "Stack* stackCreate() {} void stackPush(Stack* obj, int x) {} int stackPop(Stack* obj) {}"

struct start {
    const char *code, *lines, *input, *donor;
    const char *source; /* of the solution; may be NULL */
};

/* All that single changes make of one input. */
static struct value_set changes_of(struct start start) {
    const struct constraints *constraints = constraints_of(start.code, start.lines);
    struct input_maker maker;
    cr_assert(maker_open(&maker, constraints, &(case_list){0}, true, 1) == MAKER_READY);
    if (start.source)
        dictionary_add_source(&maker.dictionary, start.source, strlen(start.source));

    struct value input = parse(start.input);
    struct value donor = parse(start.donor ? start.donor : start.input);
    const struct value originals[] = {value_copy(&input, &arena), value_copy(&donor, &arena)};
    struct value_set changed = {0};
    for (int i = 0; i < CHANGES; i++) {
        struct value mutated;
        if (!mutate_input(&maker, &input, &donor, &mutated, &arena))
            continue;
        if (!constraints_allow(constraints, &mutated, NULL))
            cr_assert_fail("%s: %s", start.lines, json_brief(&mutated, SHOWN_BYTES, &arena));
        value_set_add(&changed, &mutated, &arena);
    }

    cr_assert(value_equal(&input, &originals[0]) && value_equal(&donor, &originals[1]), "an original was changed");
    maker_release(&maker);
    return changed;
}

static void expect_among(const struct value_set *changed, const char *input, const char *edit) {
    struct value wanted = parse(input);
    cr_expect(value_set_has(changed, &wanted), "no change %s: %s", edit, input);
}

/* The numbers are too many and too far apart for any of these to be drawn by chance. */
Test(mutate, numbers_are_changed_by_how_they_stand_to_each_other) {
    struct value_set changed = changes_of((struct start){
        .code = "int f(int a, int b, int c)",
        .lines = "-10^9 <= a, b, c <= 10^9",
        .input = "[1234567,20304050,777000111]",
        .source = "#define KEY 424242 /* 535353 */\nint x646464;",
    });
    expect_among(&changed, "[1234568,20304050,777000111]", "steps by one");
    expect_among(&changed, "[1234567,20304050,1234567]", "copies another");
    expect_among(&changed, "[1234567,20304050,1234566]", "borders on another");
    expect_among(&changed, "[1234567,20304050,21538617]", "adds two others");
    expect_among(&changed, "[1234567,20304050,-1234567]", "negates another");
    expect_among(&changed, "[1234567,20304050,424242]", "takes a number of the source");
    expect_among(&changed, "[1234568,19879808,777000111]", "keeps a hash");

    struct value of_a_comment = parse("[1234567,20304050,535353]");
    struct value of_a_name = parse("[1234567,20304050,646464]");
    cr_expect(!value_set_has(&changed, &of_a_comment) && !value_set_has(&changed, &of_a_name));
}

Test(mutate, stretches_of_an_array_are_edited) {
    struct value_set changed = changes_of((struct start){
        .code = ARRAY,
        .lines = "a.length <= 20; 0 <= a[i] <= 10^9",
        .input = "[[1010,2022,3035,4047,5051]]",
        .donor = "[[8088,9099]]",
    });
    expect_among(&changed, "[[1010,5051]]", "deletes");
    expect_among(&changed, "[[1010,2022,3035,2022,3035,2022,3035,2022,3035,4047,5051]]", "repeats");
    expect_among(&changed, "[[5051,4047,3035,2022,1010]]", "reverses");
    expect_among(&changed, "[[1010,2022,8088,9099,3035,4047,5051]]", "inserts the donor's");
    expect_among(&changed, "[[1010,2022,3035,4047,5051,8088,9099]]", "appends the donor's");
}

Test(mutate, a_string_takes_words_from_the_source) {
    struct value_set changed = changes_of((struct start){
        .code = "int f(char* s)",
        .lines = "s.length <= 20; s in {'a'..'z'}",
        .input = "['xyz']",
        .source = "strstr(s, \"walrus\")",
    });
    expect_among(&changed, "['xyzwalrus']", "appends the word");
    expect_among(&changed, "['walwalrus']", "makes a false start");
}

Test(mutate, a_tree_is_cut_turned_and_grown) {
    struct value_set changed = changes_of((struct start){
        .code = "int f(struct TreeNode* t)",
        .lines = "1 <= t.length <= 9; 0 <= t[i] <= 10^9",
        .input = "[[1010,2022,3035,4047]]",
    });
    expect_among(&changed, "[[1010,null,3035]]", "cuts a side");
    expect_among(&changed, "[[1010,3035,2022,null,null,4047]]", "swaps the sides");
    expect_among(&changed, "[[1010,2022,3035,4047,null,1010]]", "adds a node");
}

Test(mutate, calls_keep_their_arguments_and_their_rules) {
    struct value_set changed = changes_of((struct start){
        .code = STACK,
        .lines = "calls.length <= 9; 0 <= x <= 10^9; pop needs push; pop undoes push",
        .input = "[['Stack','push','pop','push'],[[],[1010],[],[2022]]]",
    });
    expect_among(&changed, "[['Stack','push'],[[],[2022]]]", "deletes calls");
    expect_among(&changed, "[['Stack','push','pop','push','pop','push'],[[],[1010],[],[1010],[],[2022]]]", "repeats");
}

Test(mutate, structure_is_mended_after_a_change) {
    struct value_set changed = changes_of((struct start){
        .code = "int f(int n, int** a, int aSize, int* aColSize)",
        .lines = "2 <= n <= 9; a.length == n - 1; a[i] = [u, v]; 0 <= u, v < n; a is a tree",
        .input = "[5,[[0,1],[1,2],[1,3],[3,4]]]",
    });
    cr_expect(changed.count > CHANGES / 20, "only %zu different trees", changed.count);
}
