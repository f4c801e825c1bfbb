/* The whole numbers that one place of an input may hold, counted off by rank from the least. */
#pragma once

#include "base/memory.h"
#include "constraints/model/range.h"

#include <stdint.h>

/* Ranges of whole numbers, ascending and apart. */
typedef VEC(struct range) number_set;

struct domain {
    struct range range;    /* finite, with whole ends that are in the set */
    const number_set *set; /* NULL if every number of the range will do */
};

void number_set_add(number_set *set, struct range range, struct arena *arena);
bool number_set_has(const number_set *set, long double number);
/* The range narrowed to end on numbers of the set. */
struct range number_set_narrow(const number_set *set, struct range range);

/* These need a domain that is not empty. */
uint64_t domain_last_rank(const struct domain *domain);
long double domain_at(const struct domain *domain, uint64_t rank);
/* The rank of the first number at or above this one, or else the last. */
uint64_t domain_rank(const struct domain *domain, long double number);
bool domain_has(const struct domain *domain, long double number);
