/* Seeded properties of values: through C and back, through JSON and back, and under the diff. */
#include "base/random.h"
#include "signature/spelling.h"
#include "support/shell.h"
#include "value/transfer.h"
#include "verdict/diff.h"
#include "verdict/explain.h"
#include "json/read.h"
#include "json/token.h"
#include "json/write.h"

#include <math.h>
#include <stdio.h>

END_TO_END(values);

static struct arena arena;
static struct random dice = {2026};

static struct value any_string(void) {
    static const char *const pieces[] = {"a", "\"", "\\", "\n", "é", "😀", "\x7f", " "};
    const char *string = "";
    for (uint64_t length = random_up_to(&dice, 3); length > 0; length--)
        string = text("%s%s", string, pieces[random_up_to(&dice, COUNT_OF(pieces) - 1)]);
    return value_string(string);
}

static struct value any_real(const struct element_info *info) {
    int exponent = (int)random_up_to(&dice, 199) - 100;
    double real = ldexp(random_fraction(&dice) - 0.5, exponent);
    return value_real(info->size == sizeof(float) ? (float)real : real);
}

/* Without a `variety`, one in three is an end of the type's range. */
static struct value any_integer(const struct element_info *info, uint64_t variety) {
    uint64_t span = info->most - (uint64_t)info->least;
    uint64_t above_least;
    if (variety)
        above_least = random_up_to(&dice, variety - 1);
    else if (random_up_to(&dice, 2) == 0)
        above_least = span * random_up_to(&dice, 1);
    else
        above_least = random_up_to(&dice, span);
    return value_whole((long double)info->least + (long double)above_least);
}

static struct value any_scalar(const struct element_info *info, uint64_t variety) {
    switch (info->family) {
    case FAMILY_BOOL:
        return value_bool(random_up_to(&dice, 1));
    case FAMILY_CHAR: {
        char ascii = (char)random_up_to(&dice, 127);
        return value_text(arena_text(&arena, &ascii, 1), 1);
    }
    case FAMILY_STRING:
        return any_string();
    case FAMILY_REAL:
        return any_real(info);
    default:
        return any_integer(info, variety);
    }
}

static struct value any_tree(uint64_t variety) {
    value_list items = {0};
    size_t count = random_up_to(&dice, 9);
    size_t places = 1;
    while (items.count < count && items.count < places) {
        struct value item = {.kind = VALUE_NULL};
        if (random_up_to(&dice, 3) != 0) {
            item = any_integer(element_info(ELEMENT_INT32), variety);
            places += 2;
        }
        VEC_PUSH(&arena, &items, item);
    }

    while (items.count && items.items[items.count - 1].kind == VALUE_NULL)
        items.count--;
    return value_array(items.items, items.count);
}

/* `variety`, if it is not 0, is how many different integers there are. */
static struct value any_value(struct type type, uint64_t variety) {
    if (type_is_tree(type))
        return any_tree(variety);
    if (!type_is_sequence(type))
        return any_scalar(element_info(type.element), variety);

    struct value array = value_new_array(&arena, random_up_to(&dice, 3));
    for (size_t i = 0; i < array.count; i++)
        array.items[i] = any_value(type_item(type), variety);
    return array;
}

static const char *as_json(const struct value *value) {
    struct buf json = {0};
    json_write(&json, value);
    return buf_finish(&json, &arena);
}

enum { DEPTHS = 3, CASES_FOR_A_TYPE = 40 };

/* Writes a problem whose function returns its input. */
static void put_echo_problem(struct type type) {
    static const struct {
        const char *parameters;
        const char *statements;
    } sizes[DEPTHS] = {
        {"", ""},
        {", int xSize, int *returnSize", "*returnSize = xSize;"},
        {", int xSize, int *xColSize, int *returnSize, int **returnColumnSizes",
         "*returnSize = xSize; *returnColumnSizes = xColSize;"},
    };
    const char *c_type = spelling_type(type, &arena);
    const char *name = text("%d-%d", type.element, type.depth);
    put(text("solutions/%s/a.c", name), text("%s f(%s x%s) { %s return x; }", c_type, c_type,
                                             sizes[type.depth].parameters, sizes[type.depth].statements));
    put(text("testcases/%s/problem.json", name), STRINGIZE({"tolerance": 0, "relative_tolerance": 0}));

    struct buf lines = {0};
    for (int i = 0; i < CASES_FOR_A_TYPE; i++) {
        struct value value = any_value(type, 0);
        const char *json = as_json(&value);
        buf_printf(&lines, STRINGIZE({"input": {"x": %s}, "expected": %s}), json, json);
        buf_putc(&lines, '\n');
    }
    put(text("testcases/%s/c.jsonl", name), buf_finish(&lines, &arena));
}

Test(values, any_value_of_any_type_goes_into_c_and_back_unchanged) {
    size_t total = 0;
    for (enum element element = ELEMENT_BOOL; element < ELEMENT_ANY; element++) {
        for (int depth = 0; depth < DEPTHS; depth++) {
            put_echo_problem((struct type){.element = element, .depth = depth});
            total += CASES_FOR_A_TYPE;
        }
    }

    sh(0, "cjudge");
    expect_has(ran.out, text("\n%zu passed, 0 failed\n", total));
}

static void check_through_json(const struct value *value) {
    struct value back;
    cr_assert(json_read_text(as_json(value), &back, &arena) && value_equal(value, &back), "%s", as_json(value));
    cr_assert(value_hash(value) == value_hash(&back));
}

static void check_through_the_wire(const struct value *value) {
    unsigned char bytes[4096];
    struct wire_writer writer = {bytes, bytes + sizeof bytes, false};
    transfer_write(&writer, value);

    struct wire_reader whole = {bytes, writer.at, false};
    struct value back = transfer_read(&whole, &arena);
    cr_assert(!whole.bad && whole.at == whole.end && value_equal(value, &back));

    struct wire_reader cut = {bytes, writer.at - 1, false};
    transfer_read(&cut, &arena);
    cr_assert(cut.bad);
}

Test(values, json_and_the_wire_both_give_a_value_back_unchanged) {
    for (int i = 0; i < 5000; i++) {
        struct type type = {.element = ELEMENT_BOOL + i % (ELEMENT_ANY - 1), .depth = i / ELEMENT_ANY % DEPTHS};
        struct value value = any_value(type, 0);
        check_through_json(&value);
        check_through_the_wire(&value);
    }
}

/* The plain definition: each expected item takes some unused actual item that equals it. */
static bool equal_by_definition(const struct value *a, const struct value *b, bool any_order, bool any_inner_order) {
    if (a->kind != VALUE_ARRAY)
        return a->integer == b->integer;
    unsigned used = 0;
    for (unsigned i = 0; i < a->count; i++) {
        for (unsigned j = 0; j < b->count; j++) {
            if (!(used >> j & 1) && (any_order || i == j) &&
                equal_by_definition(&a->items[i], &b->items[j], any_inner_order, false)) {
                used |= 1U << j;
                break;
            }
        }
    }
    return a->count == b->count && used == (1U << a->count) - 1;
}

Test(values, a_diff_is_empty_exactly_when_the_values_are_equal_under_the_mode) {
    size_t equal_count = 0;
    for (int i = 0; i < 40000; i++) {
        struct type type = {ELEMENT_INT32, 1 + i / 4 % 2};
        struct equality equality = {.order = i % 4};
        struct value a = any_value(type, 2);
        struct value b = any_value(type, 2);
        struct details details = {0};
        bool equal = equal_by_definition(&a, &b, equality.order & ORDER_ANY_OUTER, equality.order & ORDER_ANY_INNER);
        explain_difference(&a, &b, type, &equality, -1, &details, &arena);
        if (diff_equal(&a, &b, type, &equality) != equal || equal != !(details.message && *details.message))
            cr_assert_fail("mode %d: %s and %s", i % 4, as_json(&a), as_json(&b));
        if (equal)
            equal_count++;
    }
    cr_assert(equal_count > 1000 && equal_count < 39000);
}

Test(values, rows_that_are_equal_only_within_the_tolerance_still_pair_off) {
    struct value a, b;
    cr_assert(json_read_text("[[1.000001, 5], [1.000002, 3]]", &a, &arena) &&
              json_read_text("[[1.0, 3], [1.000003, 5]]", &b, &arena));
    cr_assert(diff_equal(&a, &b, (struct type){ELEMENT_DOUBLE, 2}, &(struct equality){ORDER_ANY_OUTER, 1e-5, 0}));
    cr_assert(!diff_equal(&a, &b, (struct type){ELEMENT_DOUBLE, 2}, &(struct equality){ORDER_ANY_OUTER, 1e-7, 0}));
}

Test(values, integers_are_exact_however_they_are_written) {
    static const char *const table[][2] = {
        {"3.0", "3"},
        {"1e5", "100000"},
        {"1200e-2", "12"},
        {"-9223372036854775808", "-9223372036854775808"},
        {"18446744073709551615", "18446744073709551615"},
        {"9007199254740993.000", "9007199254740993"},
        {"18446744073709551616", "18446744073709551616.0"},
        {"0.5", "0.5"},
        {"-0", "0"},
        {"0e999", "0"},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        struct value value;
        cr_assert(json_read_text(table[i][0], &value, &arena));
        expect_same(as_json(&value), table[i][1]);
    }
}

Test(values, only_long_numbers_are_hidden_from_a_cjson_that_cannot_read_them) {
    char text[256];
    char wanted[sizeof text];
    snprintf(text, sizeof text, "[-1%070d,\"1%070d\",1%062d]", 0, 0, 0);
    snprintf(wanted, sizeof wanted, "[%-72d,\"1%070d\",1%062d]", 0, 0, 0);
    cr_assert(json_blank_long_numbers(text, strlen(text)));
    cr_assert_str_eq(text, wanted);
    cr_assert(!json_blank_long_numbers(text, strlen(text)));
}
