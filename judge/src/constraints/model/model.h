/* What the trees of constraints become: for each method, relations between numbers, and rules
 * about structure. The arena owns it. */
#pragma once

#include "constraints/model/domain.h"
#include "constraints/model/path.h"
#include "value/value.h"

#define NO_QUANTITY SIZE_MAX
enum { RULE_KEYS_MAX = 4, METHODS_TOLD_APART = 64 };

typedef VEC(size_t) quantity_list;

enum comparator { IS_LESS, IS_AT_MOST, IS_EQUAL, IS_UNEQUAL };

struct inequality {
    struct formula *left, *right;
    enum comparator comparator;
    bool subject_is_right; /* a message is about that side, as for a minimum */
};

/* A clause, which is true if one of its inequalities is. */
typedef VEC(struct inequality) disjunction;
typedef VEC(disjunction) disjunction_list;

/* What an item must pass in order to be counted: all the clauses. */
struct item_test {
    disjunction_list clauses;
    const char *text;
};

/* Something that can be measured, such as `k`, `nums.length`, `edges[i][0]` or `sum(nums)`. */
struct quantity {
    struct path path;
    enum measure measure;
    bool is_whole;
    bool is_single;               /* it has one value in an input, rather than one for each item */
    size_t holder;                /* the length of what holds it; NO_QUANTITY for an input itself */
    size_t gathered;              /* what a sum, a count or the like is taken over */
    const struct item_test *test; /* of a count of items */
    uint64_t methods;             /* whose calls are counted, a bit for each */
    const number_set *set;        /* the values to draw it from, or NULL */
    quantity_list wider;          /* others that cover it, as `s[i]` does `s[0]` */
};

/* It must hold for every value of its indexes at which its conditions do. */
struct relation {
    struct inequality claim;
    VEC(struct inequality) conditions;
    size_t line;
    const char *text; /* the line, where a message must quote it because the claim alone would mislead */
    VEC(struct formula *) reads;
    /* The path that has all the indexes of a side, or of the whole; NULL where there are none. */
    const struct path *full_path, *left_path, *right_path;
    bool reads_one_value; /* at a time, and not its index */
    bool is_separable;    /* the sides share no index, so each can be gone through by itself */
    bool is_general;      /* it speaks of every item alike, so it bounds their quantities as a whole */
};

/* A promise about the structure of each value that `path` reaches. Which operands it has is up to its kind. */
struct rule {
    const struct rule_kind *kind;
    struct path path;
    size_t line;
    size_t length;   /* the quantity that is their length, or NO_QUANTITY */
    unsigned traits; /* those of all the rules on the same values */

    long keys[RULE_KEYS_MAX];
    size_t key_count;
    struct formula *number, *second_number;
    struct path other;
    number_set set;
    value_list choices;
    const struct pattern *pattern;
    struct value string;
    const char *text; /* of its operands, as written */
};

/* A relation that has to be consulted for each item that one of its reads reaches. */
struct item_relation {
    const struct relation *relation;
    const struct formula *read;
};

/* All that bears on the values, or on the lengths, at one depth of one input. */
struct level {
    quantity_list quantities;
    VEC(struct item_relation) relations;
    bool has_gaps;      /* a number within the range may still be refused, as by != */
    quantity_list sums; /* the quantities that add them up */
};

struct method_model {
    VEC(struct relation) relations;
    VEC(struct rule) rules; /* the innermost first, and then in the order in which to mend them */
    quantity_list quantities;
    struct level levels[INPUTS_MAX + 1][PATH_DEPTH_MAX + 1][MEASURE_LENGTH + 1];
};

enum call_rule_kind {
    CALLS_NEED,  /* an earlier call of one of the others, which has not been undone */
    CALLS_UNDO,  /* one such call each */
    CALLS_AVOID, /* there must be no such call */
    CALLS_CLEAR, /* all such calls are undone, and are no longer counted */
    CALLS_RISE,  /* an argument, from each call that has it to the next */
    CALLS_NEVER_FALL,
    CALLS_NEVER_REPEAT,
};

struct call_rule {
    enum call_rule_kind kind;
    uint64_t methods, others; /* a bit for each */
    const char *argument;
    /* Unless they are empty, only an earlier call with the same values of these arguments counts. */
    string_list keys, other_keys;
    size_t line;
};

struct constraints {
    const struct interface *interface;
    bool is_given;
    string_list lines; /* as written; empty for the object form */
    VEC(struct quantity) quantities;
    struct method_model *methods;
    VEC(struct call_rule) call_rules;
    const struct constraints *usual; /* the same with the lines that start with `usually`; NULL if there are none */
};

/* What is true wherever the inequality is false. */
static inline struct inequality inequality_deny(struct inequality denied) {
    static const enum comparator opposites[] = {
        [IS_LESS] = IS_AT_MOST, [IS_AT_MOST] = IS_LESS, [IS_EQUAL] = IS_UNEQUAL, [IS_UNEQUAL] = IS_EQUAL};
    return (struct inequality){.left = denied.right,
                               .right = denied.left,
                               .comparator = opposites[denied.comparator],
                               .subject_is_right = !denied.subject_is_right};
}

/* The bit of a method in a set of them. */
static inline uint64_t method_bit(size_t method) {
    return method < METHODS_TOLD_APART ? UINT64_C(1) << method : 0;
}
