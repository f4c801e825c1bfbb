/* A set of values, which it borrows. Zeroed, it is empty; the arena owns its storage. */
#pragma once

#include "value/value.h"

struct value_set {
    struct value_set_slot *slots;
    size_t capacity, count;
};

bool value_set_has(const struct value_set *set, const struct value *value);
/* How many values were added before this one; the set's count if it is not there. */
size_t value_set_rank(const struct value_set *set, const struct value *value);
/* Returns false if an equal value is there already. */
bool value_set_add(struct value_set *set, const struct value *value, struct arena *arena);
