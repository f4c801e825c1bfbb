/* Values that are worth trying, because the solution or its cases mention them. The arena owns them. */
#pragma once

#include "base/random.h"
#include "constraints/model/range.h"
#include "value/value_set.h"

struct dictionary {
    VEC(long double) numbers;
    value_list strings;
    struct value_set known;
    struct arena arena;
};

/* Both pass over what is there already, and what comes after the dictionary is full. */
void dictionary_add_number(struct dictionary *dictionary, long double number);
void dictionary_add_string(struct dictionary *dictionary, const char *bytes, size_t length);
/* Adds the numbers, characters and strings that a C file spells out. */
void dictionary_add_source(struct dictionary *dictionary, const char *text, size_t size);
/* Adds the short strings in a value. */
void dictionary_add_value(struct dictionary *dictionary, const struct value *value);
void dictionary_release(struct dictionary *dictionary);

/* A number of the finite range at which solutions tend to go wrong: at or beside a bound, zero, a power, or one from
 * the dictionary. */
long double dictionary_pick(const struct dictionary *dictionary, struct range range, struct random *random);
