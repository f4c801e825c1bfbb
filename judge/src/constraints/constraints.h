/* The `constraints` of problem.json, compiled against the problem's interface. The arena owns them. */
#pragma once

#include "base/source.h"
#include "constraints/bound.h"
#include "constraints/pattern.h"

/* What one input, or one level of it, must be. Every part may be absent. */
struct rule {
    const struct value *choices; /* enum */
    const struct bound *minimum, *maximum;
    const struct bound *min_count, *max_count; /* minLength and maxLength, or minItems and maxItems */
    const struct pattern *pattern;
    bool unique, sorted, rectangular;
    const struct rule *items;     /* for all items */
    const struct rule *positions; /* or one rule for each position */
    size_t position_count;
};

struct constraints {
    const struct interface *interface;
    bool is_given;
    struct rule (*rules)[INPUTS_MAX]; /* by method and input */
    struct rule calls;                /* a class's list of calls */
};

/* `all` is the value of the setting, read from `source`; it may be NULL. */
bool constraints_compile(const struct source *source, const struct value *all, const struct interface *interface,
                         struct constraints *constraints, struct arena *arena, struct errors *errors);
/* The rule for item `index` of a sequence. Never NULL. */
const struct rule *rule_for_item(const struct rule *rule, size_t index);
/* The inputs that the rule's bounds name, at any level, a bit for each. */
uint32_t rule_dependencies(const struct rule *rule);
/* All the words of a rule. */
const char *const *constraints_words(size_t *count);

/* constraints/check.c */

/* The first way in which an input breaks the constraints. */
struct violation {
    const struct value *at;
    char path[96];     /* "nums[3]" */
    long double limit; /* the bound that it is beyond, or NaN */
    bool is_length;    /* of the value, rather than the value itself */
    char cause[200];   /* "is above the maximum, 100" */
};

/* `inputs` is the array of a case's inputs by position, which fit their types. `violation` may be NULL. */
bool constraints_allow(const struct constraints *constraints, const struct value *inputs, struct violation *violation);
bool rule_allows(const struct rule *rule, struct type type, const struct value *value, const struct scope *scope);
