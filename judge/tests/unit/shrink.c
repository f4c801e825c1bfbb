/* Shrinking an input against a test that stands for a solution's fault. */
#include "search/shrink/shrink.h"
#include "literal/patterns.h"
#include "search/shrink/simplify.h"
#include "signature/calls.h"
#include "support/constrained.h"
#include "support/parse.h"
#include "json/write.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(shrink, .timeout = 60);

enum { ENOUGH_TRIALS = 5000, SHOWN_BYTES = 200 };

static struct arena arena;

#define ARRAY "int f(int* a, int aSize)"
#define ARRAY_AND_K "int f(int* a, int aSize, int k)"
#define NUMBERS "1 <= a.length <= 99; -9999 <= a[i] <= 9999"
#define STACK "Stack* stackCreate() {} void stackPush(Stack* obj, int x) {} int stackPop(Stack* obj) {}"

struct row {
    const char *code, *lines;
    bool (*fails)(const struct value *input);
    const char *input, *smallest;
};

struct trials {
    const struct row *row;
    const struct constraints *constraints;
    size_t count;
};

static bool holds_between(const struct value *value, int64_t least, int64_t most) {
    if (value->kind != VALUE_ARRAY)
        return value_is_number(value) && least <= value->integer && value->integer <= most;
    for (size_t i = 0; i < value->count; i++)
        if (holds_between(&value->items[i], least, most))
            return true;
    return false;
}

static bool always(const struct value *input) {
    (void)input;
    return true;
}

static bool has_a_large_number(const struct value *input) {
    return holds_between(input, 1234, INT64_MAX);
}

static bool has_a_negative_number(const struct value *input) {
    return holds_between(input, INT64_MIN, -1);
}

static bool has_a_repeat_above_9(const struct value *input) {
    const struct value *array = input->items;
    for (size_t i = 0; i < array->count; i++)
        for (size_t j = 0; j < i; j++)
            if (array->items[i].integer == array->items[j].integer && array->items[i].integer > 9)
                return true;
    return false;
}

/* The array can lose items only after k has been lowered, so one round of shrinking is not enough. */
static bool is_longer_than_k_by_two(const struct value *input) {
    return input->items[0].count >= (size_t)input->items[1].integer + 2 && has_a_large_number(input);
}

static bool has_qu(const struct value *input) {
    return memmem(input->items[0].string, input->items[0].count, "qu", strlen("qu")) != NULL;
}

static bool pops(const struct value *input) {
    return strstr(json_brief(input, SHOWN_BYTES, &arena), "pop") != NULL;
}

static const struct row table[] = {
    {ARRAY, NUMBERS, has_a_large_number, "[[5,-80,7777,3,9000,1]]", "[[1234]]"},
    {ARRAY, NUMBERS, has_a_negative_number, "[[5,-80,7777]]", "[[-1]]"},
    {ARRAY, NUMBERS, has_a_repeat_above_9, "[[1,707,3,4,707,6]]", "[[10,10]]"},
    {ARRAY, "3 <= a.length <= 99; 5 <= a[i] <= 999; a is sorted; a is distinct", always, "[[9,80,81,700]]",
     "[[5,6,7]]"},
    {ARRAY_AND_K, NUMBERS "; 0 <= k <= 99", is_longer_than_k_by_two, "[[5000,1,1,1,1,1,1,1],6]", "[[1234,0],0]"},
    {"int f(char* s)", "s.length <= 99; s in {'a'..'z'}", has_qu, "['earthquake']", "['qu']"},
    {"int f(int** a, int aSize, int* aColSize)",
     "1 <= a.length, a[i].length <= 9; a is rectangular; 0 <= a[i][j] <= 9999", has_a_large_number,
     "[[[1,2,3],[4,5555,6],[7,8,9]]]", "[[[1234]]]"},
    {"int f(struct TreeNode* t)", "1 <= t.length <= 99; 0 <= t[i] <= 9999", has_a_large_number,
     "[[1,2,3,null,4,5,null,8000]]", "[[1234]]"},
    {STACK, "calls.length <= 99; 1 <= x <= 99; pop needs push; pop undoes push", pops,
     "[['Stack','push','push','pop','push','pop'],[[],[7],[8],[],[9],[]]]", "[['Stack','push','pop'],[[],[1],[]]]"},
};

static bool still_fails(void *context, const struct value *input) {
    struct trials *trials = context;
    cr_assert(constraints_allow(trials->constraints, input, NULL), "tried %s", json_brief(input, SHOWN_BYTES, &arena));
    trials->count++;
    return trials->row->fails(input);
}

static struct shrunk shrink(const struct row *row, size_t trials_max) {
    struct trials trials = {.row = row, .constraints = constraints_of(row->code, row->lines)};
    struct input_maker maker;
    cr_assert(maker_open(&maker, trials.constraints, &(case_list){0}, true, 1) == MAKER_READY);

    _Atomic uint64_t steps = 0;
    struct shrink_job job = {
        .maker = &maker,
        .still_fails = still_fails,
        .context = &trials,
        .trials_max = trials_max,
        .steps = &steps,
        .steps_max = UINT64_MAX,
    };
    struct value input = parse(row->input);
    struct shrunk shrunk = shrink_input(&job, &input, &arena);
    cr_expect(trials.count <= trials_max, "%zu trials for %s", trials.count, row->input);
    maker_release(&maker);
    return shrunk;
}

Test(shrink, it_reaches_the_smallest_failing_input_through_valid_ones) {
    for (const struct row *row = table; row < table + COUNT_OF(table); row++) {
        struct shrunk shrunk = shrink(row, ENOUGH_TRIALS);
        struct value smallest = parse(row->smallest);
        cr_expect(value_equal(&shrunk.input, &smallest), "%s became %s", row->input,
                  json_brief(&shrunk.input, SHOWN_BYTES, &arena));
        cr_expect(shrunk.is_smallest, "%s", row->input);
    }
}

Test(shrink, out_of_trials_it_gives_a_failing_input_and_does_not_call_it_smallest) {
    struct shrunk shrunk = shrink(&table[0], 3);
    cr_expect(table[0].fails(&shrunk.input));
    cr_expect(!shrunk.is_smallest);
}

static bool pops_from_25(const struct value *input) {
    const struct value *names = calls_names(input);
    size_t depth = 0;
    for (size_t i = 1; i < names->count; i++) {
        if (strcmp(names->items[i].string, "push") == 0)
            depth++;
        else if (depth-- == 25)
            return true;
    }
    return false;
}

/* Any call that goes alone changes the depth at the end. */
static bool ends_at_depth_25(const struct value *input) {
    const struct value *names = calls_names(input);
    int depth = 0;
    for (size_t i = 1; i < names->count; i++)
        depth += strcmp(names->items[i].string, "push") == 0 ? 1 : -1;
    return depth == 25;
}

/* Pushes and pops in bursts of uneven lengths, after every fourth of which one more item stays. */
static const char *long_script(void) {
    struct buf names = {0};
    struct buf arguments = {0};
    for (size_t burst = 0; burst < 100; burst++) {
        size_t pops = 1 + burst * burst % 7;
        size_t pushes = pops + (burst % 4 == 0);
        buf_repeat(&names, ",'push'", pushes);
        buf_repeat(&arguments, ",[5]", pushes);
        buf_repeat(&names, ",'pop'", pops);
        buf_repeat(&arguments, ",[]", pops);
    }
    return arena_printf(&arena, "[['Stack'%s],[[]%s]]", buf_finish(&names, &arena), buf_finish(&arguments, &arena));
}

Test(shrink, a_push_goes_together_with_its_pop) {
    enum { FEW_TRIALS = 150 };
    struct row row = {STACK, "calls.length <= 999; 1 <= x <= 99; pop needs push; pop undoes push", pops_from_25,
                      long_script(), NULL};
    struct shrunk shrunk = shrink(&row, FEW_TRIALS);
    cr_expect_eq(calls_names(&shrunk.input)->count, 27);

    row.fails = ends_at_depth_25;
    shrunk = shrink(&row, FEW_TRIALS);
    cr_expect_leq(calls_names(&shrunk.input)->count, 28);
}

static bool is_long_and_ends_high(const struct value *input) {
    const struct value *array = input->items;
    return array->count == 1000 && array->items[999].integer > array->items[500].integer;
}

/* No constant, range or alternation keeps these two. */
static bool has_a_nine_before_a_sixteen(const struct value *input) {
    const struct value *numbers = input->items->items;
    return input->items->count == 1000 && numbers[3].integer == 9 && numbers[4].integer == 16;
}

static void expect_simpler(bool (*fails)(const struct value *input)) {
    struct row row = {ARRAY, "1 <= a.length <= 1000; 0 <= a[i] <= 9999", fails, NULL, NULL};
    struct trials trials = {.row = &row, .constraints = constraints_of(row.code, row.lines)};
    struct input_maker maker;
    cr_assert(maker_open(&maker, trials.constraints, &(case_list){0}, true, 1) == MAKER_READY);

    struct value numbers = value_new_array(&arena, 1000);
    for (int64_t i = 0; i < 1000; i++)
        numbers.items[i] = value_int(i * i % 9973);
    struct value input = value_array(&numbers, 1);
    struct shrink_job job = {.maker = &maker, .still_fails = still_fails, .context = &trials, .trials_max = 24};
    cr_assert(simplify_input(&job, &input, &arena));
    cr_expect(row.fails(&input));
    cr_expect_lt(patterns_length(&input, 1000), 60);
    maker_release(&maker);
}

Test(shrink, an_input_that_must_stay_large_gets_values_that_are_short_to_write) {
    expect_simpler(is_long_and_ends_high);
    expect_simpler(has_a_nine_before_a_sixteen);
}
