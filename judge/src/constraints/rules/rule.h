/* A kind of rule about structure. All that it does stands in one row of a table, in one of the files of this folder:
 * how it is written, how it is checked, and how a value is made to keep it. Changing and shrinking an input make a
 * rough value and then have its rules mend it. So does drawing, unless a rule draws the value itself. A new kind
 * therefore needs nothing anywhere else. */
#pragma once

#include "base/random.h"
#include "constraints/model/scope.h"

/* What rules on the same values need to know of each other. */
enum trait {
    TRAIT_DISTINCT = 1 << 0,
    TRAIT_SIMPLE = 1 << 1,
    TRAIT_ACYCLIC = 1 << 2,
    TRAIT_CONNECTED = 1 << 3,
    TRAIT_TREE = 1 << 4,
    TRAIT_ROOTED = 1 << 5,
    TRAIT_BINARY = 1 << 6,
    TRAIT_UNDIRECTED = 1 << 7,
    TRAIT_DOWNWARDS = 1 << 8,
    TRAIT_ONCE = 1 << 9,
    TRAIT_TOUCHING = 1 << 10,
    TRAIT_STAR = 1 << 11,
    TRAIT_FEW_EDGES = 1 << 12,
    TRAIT_BACKWARDS = 1 << 13,
    TRAIT_LEAVES = 1 << 14,
};

/* Rules are mended in this order, so that a later one keeps what an earlier one has made true. */
enum mend_order { MEND_SHAPE, MEND_CONTENT, MEND_GRAPH, MEND_DISTINCT, MEND_ORDER };

/* One value that a rule speaks of. */
struct rule_site {
    const struct rule *rule;
    struct scope *scope;
    struct value *value;
    struct place place;
    struct arena *arena; /* for what a check needs meanwhile, or for the mended value */
};

/* What the one who draws an input tells a rule that mends it. */
struct mender {
    struct random *random;
    /* The whole numbers that a place may hold, or the lengths that it may have, whatever the other items are. */
    struct domain (*domain)(const struct mender *mender, struct place place, enum measure measure);
    /* Whether that item, as it is now, keeps the relations and the rules that speak of it alone. */
    bool (*allows)(const struct mender *mender, struct place item);
    void *context;
};

struct rule_kind {
    /* What follows the subject. <keys>, <number>, <input>, <set>, <value>, <string> and <pattern> stand for operands.
     */
    const char *phrase;
    bool (*applies_to)(struct type type);
    const char *needs; /* that, in words */
    const char *cause; /* what a value that breaks it does; <> stands for the operand as written */
    bool (*holds)(const struct rule_site *site);
    /* Is given a value that breaks the rule, and changes it as little as it can. It may fall short: the finished input
     * is checked. */
    void (*mend)(const struct rule_site *site, const struct mender *mender);
    /* Optional: makes a fresh value with that many items, or nearly. The site's own value is unset. */
    void (*draw)(const struct rule_site *site, const struct mender *mender, size_t length);
    /* Optional: the lengths that such a value can have, given the ranges of all quantities. */
    struct range (*lengths)(const struct rule *rule, const struct constraints *constraints, const struct range *ranges);
    /* Optional: whether an array of numbers or characters that starts with these items could keep the rule. */
    bool (*may_start)(const struct rule *rule, const struct value *items, size_t count, size_t length);
    const char *alphabet; /* optional: all the characters that such a string can have */
    unsigned traits;
    enum mend_order mend_order;
};

/* Each table ends in a row with no phrase. */
extern const struct rule_kind rules_of_values[], rules_of_text[], rules_of_trees[], rules_of_edges[],
    rules_of_neighbours[], rules_of_repeats[], rules_of_order[], rules_of_routes[], rules_of_traversals[],
    rules_of_sums[], rules_of_grids[], rules_of_numerals[], rules_of_matching[], rules_between_inputs[],
    rules_of_trails[];
