/* What is said of the order of a class's calls. One history serves both to check calls and to draw them. */
#pragma once

#include "constraints/model/model.h"
#include "value/value_set.h"

/* What one rule remembers of the calls so far. */
struct call_memory {
    size_t standing;    /* calls of its `others` that have not been undone */
    long double latest; /* of its argument */
    struct value_set seen;
};

struct call_history {
    const struct constraints *constraints;
    struct call_memory *memories; /* by rule */
    struct arena *arena;
};

struct call_history call_history_start(const struct constraints *constraints, struct arena *arena);
/* The rule that keeps this method from being called now, or NULL. */
const struct call_rule *call_history_bars(const struct call_history *history, size_t method);
/* Whether that input of the method must rise, or never fall. */
bool call_history_orders(const struct call_history *history, size_t method, size_t input);
/* The values that a whole-numbered input of the method may now have. */
struct range call_history_range(const struct call_history *history, size_t method, size_t input);
/* The rule that these arguments would break, or NULL. */
const struct call_rule *call_history_refuses(const struct call_history *history, size_t method,
                                             const struct value *arguments);
/* Adds a call, whose arguments it borrows. */
void call_history_add(struct call_history *history, size_t method, const struct value *arguments);

struct call_fault {
    const struct call_rule *rule; /* NULL if there is no fault */
    size_t call;
    const char *cause;
};

struct call_fault call_rules_check(const struct constraints *constraints, const struct value *input);
