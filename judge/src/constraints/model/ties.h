/* What quantities say of each other by their very nature, as a sum does of its items and of their number. */
#pragma once

#include "constraints/model/model.h"

struct ties {
    const struct constraints *constraints;
    const struct range *ranges; /* which `narrow` changes */
    void (*narrow)(void *context, size_t quantity, struct range allowed);
    void *context;
};

/* Narrows the quantity and those that it is tied to. */
void ties_narrow(const struct ties *ties, size_t id);
/* How many values of the quantity an input may have. */
struct range ties_count(const struct constraints *constraints, const struct range *ranges, size_t quantity);
