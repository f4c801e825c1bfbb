/* Seeded properties of values: through C and back, through JSON and back, and under the diff. */
#include "base/random.h"
#include "signature/spelling.h"
#include "support/shell.h"
#include "value/transfer.h"
#include "verdict/diff.h"
#include "verdict/explain.h"
#include "json/read.h"
#include "json/write.h"

#include <math.h>

END_TO_END(values);

static struct arena arena;
static struct random dice = {2026};

static struct value any_scalar(const struct element_info *info, uint64_t variety) {
    static const char *const pieces[] = {"a", "\"", "\\", "\n", "é", "😀", "\x7f", " "};
    uint64_t span = info->most - (uint64_t)info->least, bits = random_next(&dice);
    const char *string = "";
    double real;
    switch (info->family) {
    case FAMILY_BOOL:
        return value_bool(bits & 1);
    case FAMILY_CHAR:
        return value_text(arena_text(&arena, &(char){(char)(bits % 128)}, 1), 1);
    case FAMILY_STRING:
        for (uint64_t length = bits % 4; length; length--)
            string = text("%s%s", string, pieces[random_up_to(&dice, COUNT_OF(pieces) - 1)]);
        return value_string(string);
    case FAMILY_REAL:
        real = ldexp(random_fraction(&dice) - 0.5, (int)(bits % 200) - 100);
        return value_real(info->size == sizeof(float) ? (float)real : real);
    default:
        return value_whole((long double)info->least + (long double)(variety    ? bits % variety
                                                                    : bits % 3 ? random_up_to(&dice, span)
                                                                               : bits % 2 * span));
    }
}

/* `variety`, if it is not 0, is how many different integers there are. */
static struct value any_value(struct type type, uint64_t variety) {
    if (!type_is_sequence(type))
        return any_scalar(element_info(type.element), variety);
    value_list items = {0};
    for (size_t count = random_up_to(&dice, type_is_tree(type) ? 9 : 3), open = 1;
         items.count < count && (!type_is_tree(type) || items.count < open);) {
        bool is_gap = type_is_tree(type) && random_up_to(&dice, 3) == 0;
        VEC_PUSH(&arena, &items, is_gap ? (struct value){0} : any_value(type_item(type), variety));
        open += is_gap ? 0 : 2;
    }
    while (items.count && items.items[items.count - 1].kind == VALUE_NULL)
        items.count--;
    return value_array(items.items, items.count);
}

static const char *as_json(const struct value *value) {
    struct buf json = {0};
    json_write(&json, value);
    return buf_finish(&json, &arena);
}

Test(values, any_value_of_any_type_goes_into_c_and_back_unchanged) {
    static const char *const sizes[] = {"", ", int xSize, int *returnSize",
                                        ", int xSize, int *xColSize, int *returnSize, int **returnColumnSizes"};
    static const char *const bodies[] = {"", "*returnSize = xSize;",
                                         "*returnSize = xSize; *returnColumnSizes = xColSize;"};
    size_t total = 0;
    for (struct type type = {ELEMENT_BOOL, 0}; type.element < ELEMENT_COUNT;
         type.element += type.depth == 2, type.depth = (type.depth + 1) % 3) {
        const char *c_type = spelling_type(type, &arena), *name = text("%d-%d", type.element, type.depth), *lines = "";
        for (int i = 0; i < 40; i++, total++) {
            const char *json = as_json((struct value[]){any_value(type, 0)});
            lines = text("%s{\"input\": {\"x\": %s}, \"expected\": %s}\n", lines, json, json);
        }
        put(text("solutions/%s/a.c", name),
            text("%s f(%s x%s) { %s return x; }", c_type, c_type, sizes[type.depth], bodies[type.depth]));
        put(text("testcases/%s/c.jsonl", name), lines);
        put(text("testcases/%s/problem.json", name), "{\"tolerance\": 0, \"relative_tolerance\": 0}");
    }
    sh(0, "cjudge");
    expect_has(ran.out, text("\n%zu passed, 0 failed\n", total));
}

Test(values, json_and_the_wire_both_give_a_value_back_unchanged) {
    for (int i = 0; i < 5000; i++) {
        struct value value = any_value((struct type){1 + i % (ELEMENT_COUNT - 1), i / ELEMENT_COUNT % 3}, 0), back;
        cr_assert(json_read_text(as_json(&value), &back, &arena) && value_equal(&value, &back), "%s", as_json(&value));
        cr_assert(value_hash(&value) == value_hash(&back));
        unsigned char bytes[4096];
        struct wire_writer writer = {bytes, bytes + sizeof bytes, false};
        transfer_write(&writer, &value);
        struct wire_reader whole = {bytes, writer.at, false}, cut = {bytes, writer.at - 1, false};
        back = transfer_read(&whole, &arena);
        transfer_read(&cut, &arena);
        cr_assert(!whole.bad && whole.at == whole.end && value_equal(&value, &back) && cut.bad);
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
        struct value a = any_value(type, 2), b = any_value(type, 2);
        struct details details = {0};
        bool equal = equal_by_definition(&a, &b, equality.order & ORDER_ANY_OUTER, equality.order & ORDER_ANY_INNER);
        explain_difference(&a, &b, type, &equality, -1, &details, &arena);
        if (diff_equal(&a, &b, type, &equality) != equal || equal != !(details.message && *details.message))
            cr_assert_fail("mode %d: %s and %s", i % 4, as_json(&a), as_json(&b));
        equal_count += equal;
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
