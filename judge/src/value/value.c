#include "value/value.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

_Static_assert(LDBL_MANT_DIG >= 64, "long double must hold every 64-bit integer");

struct value value_bool(bool boolean) {
    return (struct value){.kind = VALUE_BOOL, .boolean = boolean};
}

struct value value_unsigned(uint64_t integer) {
    return (struct value){.kind = integer > INT64_MAX ? VALUE_LARGE : VALUE_INT, .large = integer};
}

struct value value_real(double real) {
    return (struct value){.kind = VALUE_REAL, .real = real};
}

struct value value_whole(long double number) {
    return number < 0 ? value_int((int64_t)number) : value_unsigned((uint64_t)number);
}

struct value value_text(const char *bytes, size_t length) {
    return (struct value){.kind = VALUE_STRING, .count = length & VALUE_COUNT_MAX, .string = bytes};
}

struct value value_string(const char *string) {
    return value_text(string, strlen(string));
}

struct value value_array(struct value *items, size_t count) {
    return (struct value){.kind = VALUE_ARRAY, .count = count & VALUE_COUNT_MAX, .items = items};
}

struct value value_object(struct value *keys_and_members, size_t count) {
    return (struct value){.kind = VALUE_OBJECT, .count = count & VALUE_COUNT_MAX, .items = keys_and_members};
}

struct value value_slice(const struct value *sequence, size_t start, size_t count) {
    if (sequence->kind == VALUE_STRING)
        return value_text(sequence->string + start, count);
    return value_array(count ? sequence->items + start : NULL, count);
}

struct value value_new_array(struct arena *arena, size_t count) {
    return value_array(ARENA_NEW(arena, struct value, count), count);
}

static size_t child_count(const struct value *value) {
    if (value->kind == VALUE_OBJECT)
        return 2 * (size_t)value->count;
    return value->kind == VALUE_ARRAY ? value->count : 0;
}

struct value value_copy(const struct value *value, struct arena *arena) {
    struct value copy = *value;
    if (value->kind == VALUE_STRING)
        copy.string = arena_text(arena, value->string, value->count);
    if (child_count(value))
        copy.items = arena_alloc(arena, child_count(value) * sizeof copy);
    for (size_t i = 0; i < child_count(value); i++)
        copy.items[i] = value_copy(&value->items[i], arena);
    return copy;
}

bool value_is_integer(const struct value *value) {
    return value->kind == VALUE_INT || value->kind == VALUE_LARGE;
}

bool value_is_number(const struct value *value) {
    return value_is_integer(value) || value->kind == VALUE_REAL;
}

long double value_number(const struct value *value) {
    if (value->kind == VALUE_INT)
        return (long double)value->integer;
    if (value->kind == VALUE_LARGE)
        return (long double)value->large;
    return (long double)value->real;
}

const char *value_kind_name(const struct value *value) {
    static const char *const names[] = {
        [VALUE_NULL] = "null",      [VALUE_BOOL] = "a boolean",   [VALUE_INT] = "a number",
        [VALUE_LARGE] = "a number", [VALUE_REAL] = "a number",    [VALUE_STRING] = "a string",
        [VALUE_ARRAY] = "an array", [VALUE_OBJECT] = "an object",
    };
    return names[value->kind];
}

const struct value *value_key(const struct value *object, size_t index) {
    return &object->items[2 * index];
}

struct value *value_member(const struct value *object, size_t index) {
    return &object->items[2 * index + 1];
}

struct value *value_find(const struct value *object, const char *key) {
    if (object->kind != VALUE_OBJECT)
        return NULL;

    for (size_t i = 0; i < object->count; i++)
        if (strcasecmp(value_key(object, i)->string, key) == 0)
            return value_member(object, i);
    return NULL;
}

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_numbers(const struct value *a, const struct value *b) {
    if (a->kind == VALUE_INT && b->kind == VALUE_INT)
        return ORDER(a->integer, b->integer);

    long double x = value_number(a);
    long double y = value_number(b);
    if (isnan(x) || isnan(y))
        return ORDER(isnan(x) != 0, isnan(y) != 0); /* NaN sorts last, and equals itself */
    return ORDER(x, y);
}

int value_compare(const struct value *a, const struct value *b) {
    if (a->kind == VALUE_INT && b->kind == VALUE_INT)
        return ORDER(a->integer, b->integer);
    if (value_is_number(a) && value_is_number(b))
        return compare_numbers(a, b);
    if (a->kind != b->kind)
        return ORDER(a->kind, b->kind);
    if (a->kind == VALUE_BOOL)
        return ORDER(a->boolean, b->boolean);

    int order = 0;
    if (a->kind == VALUE_STRING)
        order = memcmp(a->string, b->string, a->count < b->count ? a->count : b->count);
    for (size_t i = 0; !order && i < child_count(a) && i < child_count(b); i++)
        order = value_compare(&a->items[i], &b->items[i]);
    return order ? order : ORDER(a->count, b->count);
}

bool value_equal(const struct value *a, const struct value *b) {
    return a->count == b->count && value_compare(a, b) == 0;
}

static int compare_items(const void *a, const void *b) {
    return value_compare(a, b);
}

void value_sort(struct value *items, size_t count) {
    if (count > 1)
        qsort(items, count, sizeof *items, compare_items);
}

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 29);
}

uint64_t value_hash(const struct value *value) {
    uint64_t hash = value->count + 1U;
    if (value->kind == VALUE_BOOL)
        return value->boolean;
    if (value_is_number(value)) {
        double nearest = (double)value_number(value) + 0.0; /* the sum turns -0 into 0 */
        memcpy(&hash, &nearest, sizeof hash);
        return isnan(nearest) ? 0 : mix(hash >> 32, hash);
    }

    for (size_t i = 0; value->kind == VALUE_STRING && i < value->count; i++)
        hash = mix(hash, (unsigned char)value->string[i]);
    for (size_t i = 0; i < child_count(value); i++)
        hash = mix(hash, value_hash(&value->items[i]));
    return hash;
}

size_t value_weight(const struct value *value) {
    size_t weight = value->kind == VALUE_STRING ? value->count + 1U : 1;
    size_t count = child_count(value);
    for (size_t i = 0; i < count; i++)
        weight += value->items[i].kind < VALUE_STRING ? 1 : value_weight(&value->items[i]);
    return weight;
}
