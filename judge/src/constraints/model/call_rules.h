/* What is said of the order of a class's calls. One history serves both to check calls and to draw them. */
#pragma once

#include "base/random.h"
#include "constraints/model/model.h"
#include "value/value_set.h"

/* What one rule remembers of the calls so far. */
struct call_memory {
    size_t standing;       /* calls of its `others` that have not been undone */
    long double latest;    /* of its argument */
    struct value_set seen; /* its arguments, or the keys of its `others` */

    value_list keys;       /* those that have not been undone */
    VEC(size_t) positions; /* by rank in `seen`: where the key is among them, or SIZE_MAX */
};

/* What a rule of some method takes from an input of the constructor. It is gathered once, for all the calls. */
struct constructor_source {
    bool is_gathered;
    struct value items;
    struct value_set members;
};

struct call_history {
    const struct constraints *constraints;
    struct call_memory *memories;        /* by rule */
    size_t *counts;                      /* by method, since it was last cleared */
    struct constructor_source **sources; /* by method, and by its rule */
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
/* How many calls of those methods there will have been, once `next` is called. */
size_t call_history_count(const struct call_history *history, uint64_t methods, size_t next);
/* Sets the arguments that must repeat those of an earlier call, from any such call. Returns whether there are any. */
bool call_history_suggest(const struct call_history *history, size_t method, struct value *arguments,
                          struct random *random);
/* Adds a call, whose arguments it borrows. */
void call_history_add(struct call_history *history, size_t method, const struct value *arguments);

/* What a call that breaks the rule does. */
const char *call_rule_cause(const struct call_rule *rule);
