/* Compact JSON values: 16 bytes each, owned by an arena, copied by assignment. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum value_kind {
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_INT,
    VALUE_LARGE, /* an integer above INT64_MAX */
    VALUE_REAL,
    VALUE_STRING,
    VALUE_ARRAY,
    VALUE_OBJECT,
};

#define VALUE_COUNT_MAX 0x0fffffffU

struct value {
    unsigned kind : 4;
    unsigned count : 28; /* bytes of a string, items of an array, members of an object */
    uint32_t offset;     /* of its first byte, in the source that it was read from */
    union {
        bool boolean;
        int64_t integer;
        uint64_t large;
        double real;
        const char *string;  /* terminated, but may hold NULs */
        struct value *items; /* an object's are key, member, key, member, ... */
    };
};

typedef VEC(struct value) value_list;

static inline struct value value_int(int64_t integer) {
    return (struct value){.kind = VALUE_INT, .integer = integer};
}

struct value value_bool(bool boolean);
struct value value_unsigned(uint64_t integer);
struct value value_real(double real);
/* `number` is integral and fits 64 bits, signed or unsigned. */
struct value value_whole(long double number);
/* These four borrow what they are given. */
struct value value_text(const char *bytes, size_t length);
struct value value_string(const char *string);
struct value value_array(struct value *items, size_t count);
struct value value_object(struct value *keys_and_members, size_t count);
/* Some items of an array, or bytes of a string, which it borrows. */
struct value value_slice(const struct value *sequence, size_t start, size_t count);
/* An array of `count` nulls, to be filled in. */
struct value value_new_array(struct arena *arena, size_t count);
struct value value_copy(const struct value *value, struct arena *arena);

bool value_is_integer(const struct value *value);
bool value_is_number(const struct value *value);
/* Exact for every 64-bit integer. */
long double value_number(const struct value *value);
/* "a string", "an array" and so on. */
const char *value_kind_name(const struct value *value);

const struct value *value_key(const struct value *object, size_t index);
struct value *value_member(const struct value *object, size_t index);
/* The member with that key in any letter case; NULL if there is none, or if this is no object. */
struct value *value_find(const struct value *object, const char *key);

/* A total order. Numbers compare by value, whatever their kind; positions do not count. */
int value_compare(const struct value *a, const struct value *b);
bool value_equal(const struct value *a, const struct value *b);
void value_sort(struct value *items, size_t count);
/* Equal values have equal hashes. */
uint64_t value_hash(const struct value *value);
/* The scalars and string bytes in it, plus one for each array. */
size_t value_weight(const struct value *value);
