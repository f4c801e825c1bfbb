/* When two answers count as the same. The edges are powers of two, which a double holds exactly. */
#include "verdict/diff.h"
#include "base/random.h"
#include "support/parse.h"

#include <criterion/criterion.h>
#include <math.h>

TestSuite(diff, .timeout = 60);

static const struct type ints = {.element = ELEMENT_INT32, .depth = 1};
static const struct type int_rows = {.element = ELEMENT_INT32, .depth = 2};
static const struct type real_rows = {.element = ELEMENT_DOUBLE, .depth = 2};

static struct arena arena;

Test(diff, either_tolerance_is_enough_and_includes_its_edge) {
    static const struct {
        const char *name;
        double expected, actual;
        double tolerance, relative_tolerance;
        bool is_equal;
    } rows[] = {
        {"at the upper edge", 1, 1.25, 0.25, 0, true},
        {"just above it", 1, 1.25 + 0x1p-52, 0.25, 0, false},
        {"at the lower edge", 1, 0.75, 0.25, 0, true},
        {"just below it", 1, 0.75 - 0x1p-53, 0.25, 0, false},
        {"across zero", -0.125, 0.125, 0.25, 0, true},
        {"at the relative edge", 1024, 1280, 0, 0.25, true},
        {"just past the relative edge", 1024, 1280 + 0x1p-42, 0, 0.25, false},
        {"relative to a negative number", -1024, -1280, 0, 0.25, true},
        {"relative to the expected, which is larger", 1024, 768, 0, 0.25, true},
        {"relative to the expected, which is smaller", 768, 1024, 0, 0.25, false},
        {"nothing is relatively near zero", 0, 0x1p-1000, 0, 0.25, false},
        {"the tolerances do not add up", 1, 1.5, 0.25, 0.25, false},
        {"no tolerance", 1, 1 + 0x1p-52, 0, 0, false},
        {"the two zeros", 0.0, -0.0, 0, 0, true},
        {"NaN for a number", 0, NAN, 1e300, 1e300, false},
        {"NaN for NaN", NAN, NAN, 1e300, 1e300, false},
        {"infinity for a number", 1e308, INFINITY, 1e300, 1, false},
        {"a number for infinity", INFINITY, 1e308, 0, 0.25, false},
        {"infinity for itself", INFINITY, INFINITY, 0, 0, true},
        {"infinity for its opposite", INFINITY, -INFINITY, 0, 0.25, false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct value expected = value_real(rows[i].expected);
        struct value actual = value_real(rows[i].actual);
        struct equality equality = {.tolerance = rows[i].tolerance, .relative_tolerance = rows[i].relative_tolerance};
        bool is_equal = diff_equal(&expected, &actual, (struct type){.element = ELEMENT_DOUBLE}, &equality);
        cr_expect(is_equal == rows[i].is_equal, "%s", rows[i].name);
    }
}

enum {
    NEVER,
    EXACT = 1 << ORDER_EXACT,
    OUTER = 1 << ORDER_ANY_OUTER,
    INNER = 1 << ORDER_ANY_INNER,
    DEEP = 1 << ORDER_ANY_DEEP,
    ALWAYS = EXACT | OUTER | INNER | DEEP,
};

struct pair {
    const char *name;
    struct type type;
    const char *expected, *actual;
    unsigned equal_under; /* a set of modes */
};

static void check_in_every_mode(const struct pair *pair, double tolerance) {
    struct value expected = parse(pair->expected);
    struct value actual = parse(pair->actual);
    for (enum order order = ORDER_EXACT; order <= ORDER_ANY_DEEP; order++) {
        struct equality equality = {.order = order, .tolerance = tolerance};
        bool is_wanted = pair->equal_under & (1U << order);
        cr_expect(diff_equal(&expected, &actual, pair->type, &equality) == is_wanted, "%s, under %s", pair->name,
                  settings_order_name(order));
    }
}

Test(diff, a_mode_frees_its_own_levels_and_counts_repeats) {
    const struct pair rows[] = {
        {"nothing", ints, "[]", "[]", ALWAYS},
        {"items swapped", ints, "[1,2]", "[2,1]", OUTER | DEEP},
        {"an item missing", ints, "[1,2]", "[1]", NEVER},
        {"an item twice", ints, "[1,2]", "[1,2,2]", NEVER},
        {"repeats moved", ints, "[1,1,2]", "[1,2,1]", OUTER | DEEP},
        {"another item repeated", ints, "[1,1,2]", "[1,2,2]", NEVER},
        {"integers get no tolerance", ints, "[1]", "[2]", NEVER},
        {"null for no items", ints, "[]", "null", NEVER},
        {"rows swapped", int_rows, "[[1,2],[3,4]]", "[[3,4],[1,2]]", OUTER | DEEP},
        {"cells swapped", int_rows, "[[1,2],[3,4]]", "[[2,1],[3,4]]", INNER | DEEP},
        {"both swapped", int_rows, "[[1,4],[2,3]]", "[[3,2],[4,1]]", DEEP},
        {"cells moved between rows", int_rows, "[[1,2],[3,4]]", "[[1,3],[2,4]]", NEVER},
        {"another row repeated", int_rows, "[[1],[1],[2]]", "[[1],[2],[2]]", NEVER},
        {"an empty row moved", int_rows, "[[],[1]]", "[[1],[]]", OUTER | DEEP},
        {"an empty row for none", int_rows, "[]", "[[]]", NEVER},
        {"strings swapped", {ELEMENT_STRING, 1}, "['a','b']", "['b','a']", OUTER | DEEP},
        {"letters swapped", {ELEMENT_STRING, 1}, "['ab']", "['ba']", NEVER},
        {"a list reversed", {ELEMENT_LIST, 0}, "[1,2]", "[2,1]", OUTER | DEEP},
        {"a list in an array reversed", {ELEMENT_LIST, 1}, "[[1,2]]", "[[2,1]]", INNER | DEEP},
        {"the same tree", {ELEMENT_TREE, 0}, "[1,null,2]", "[1,null,2]", ALWAYS},
        {"a tree mirrored", {ELEMENT_TREE, 0}, "[1,2,3]", "[1,3,2]", NEVER},
        {"trees swapped", {ELEMENT_TREE, 1}, "[[1,2],[3]]", "[[3],[1,2]]", OUTER | DEEP},
        {"a tree in an array mirrored", {ELEMENT_TREE, 1}, "[[1,2,3]]", "[[1,3,2]]", NEVER},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        check_in_every_mode(&rows[i], 1);
}

Test(diff, each_row_needs_a_close_row_of_its_own) {
    const struct pair rows[] = {
        {"close rows that sort apart", real_rows, "[[0.5,10.5],[0.75,20.5]]", "[[0.5,20.5],[0.75,10.5]]", OUTER | DEEP},
        {"at the edge", real_rows, "[[0.5,10.5],[1.5,20.5]]", "[[0.5,20.5],[1.5,10.5]]", OUTER | DEEP},
        {"past the edge", real_rows, "[[0.5,10.5],[1.75,20.5]]", "[[0.5,20.5],[1.75,10.5]]", NEVER},
        {"two rows close to one", real_rows, "[[0.5,10.5],[0.75,10.5]]", "[[0.5,10.5],[0.75,20.5]]", NEVER},
        {"closeness does not chain", real_rows, "[[0.5],[1.5]]", "[[1.5],[2.75]]", NEVER},
        {"a first choice is given up", real_rows, "[[9.5,1.5,9.5],[9.75,0.5,9.75]]", "[[9.5,0.5,9.5],[9.75,2.5,9.75]]",
         OUTER | DEEP},
        {"ragged rows", real_rows, "[[0.5],[],[0.75,9.5]]", "[[0.5,9.5],[0.75],[]]", OUTER | DEEP},
        {"rows of other lengths", real_rows, "[[0.5],[0.5,0.5,0.5]]", "[[0.5,0.5],[0.5,0.5]]", NEVER},
        {"a row missing", real_rows, "[[0.5],[0.5]]", "[[0.5]]", NEVER},
        {"null for an empty row", real_rows, "[[]]", "[null]", NEVER},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        check_in_every_mode(&rows[i], 1);
}

enum { MANY_ROWS = 5000 };

static const struct equality loosely = {.order = ORDER_ANY_OUTER, .tolerance = 1e-5};

/* Row i is (i * x_step, i * y_step), each off by under half the tolerance. The rows are shuffled. */
static struct value noisy_rows(double x_step, double y_step, struct random *dice) {
    struct value rows = value_new_array(&arena, MANY_ROWS);
    for (size_t i = 0; i < MANY_ROWS; i++) {
        struct value row = value_new_array(&arena, 2);
        row.items[0] = value_real((double)i * x_step + random_fraction(dice) * loosely.tolerance / 2);
        row.items[1] = value_real((double)i * y_step + random_fraction(dice) * loosely.tolerance / 2);

        size_t place = random_up_to(dice, i);
        rows.items[i] = rows.items[place];
        rows.items[place] = row;
    }
    return rows;
}

Test(diff, thousands_of_rows_pair_off_unless_one_is_wrong) {
    static const struct {
        const char *name;
        double x_step, y_step;
    } rows[] = {
        {"all apart", 1, 1},
        {"apart only in the second column", 0, 1},
        {"each close to the next in the first column", 1e-6, 1},
        {"all close to each other", 0, 0},
    };
    struct random dice = {2026};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct value expected = noisy_rows(rows[i].x_step, rows[i].y_step, &dice);
        struct value actual = noisy_rows(rows[i].x_step, rows[i].y_step, &dice);
        cr_expect(diff_equal(&expected, &actual, real_rows, &loosely), "%s", rows[i].name);

        actual.items[MANY_ROWS / 2].items[1].real += 2 * loosely.tolerance;
        cr_expect(!diff_equal(&expected, &actual, real_rows, &loosely), "%s, with one cell wrong", rows[i].name);
    }
}
