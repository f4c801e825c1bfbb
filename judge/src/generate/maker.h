/* What is worked out once about a problem's constraints, in order to draw many inputs from them. */
#pragma once

#include "constraints/model/solver.h"
#include "generate/plan.h"
#include "problem/cases.h"

/* Rows of a fixed length up to this are tuples: each counts as one item, and each position is a series of its own. */
enum { TUPLE_MAX = 5 };

/* The order in which one method's single quantities and its inputs are decided. */
struct draw_order {
    quantity_list sizes;   /* numbers that bound a length, such as a graph's n */
    quantity_list lengths; /* of the inputs, each followed by that of its rows if they have only one */
    quantity_list numbers; /* the other inputs that are numbers, */
    quantity_list late;    /* but for those that depend on the items of some input */
    VEC(int) inputs;       /* each after any that it takes its values from */
};

struct input_maker {
    const struct constraints *constraints;
    struct range *ranges;      /* by quantity, before anything is decided */
    struct draw_order *orders; /* by method */
    VEC(size_t) methods;       /* of a class, those to call */
    number_set alphabet;       /* for strings of which nothing is said */
    struct dictionary dictionary;
    struct random random;
    struct odometer *odometer; /* while every input is being listed; otherwise NULL */
    uint32_t open_inputs;      /* a bit for each input of the first method that had to be given a default bound */
    bool has_defaults;         /* any input of any method had */
    bool is_endless;           /* the inputs cannot be listed */
    struct input_maker *usual; /* for the constraints with their usual lines, if any can be met; otherwise NULL */
    struct arena arena;
};

enum maker_state { MAKER_READY, MAKER_IMPOSSIBLE, MAKER_TOO_LARGE };

/* The cases, which are validated, show which methods are real and what characters a string may hold. */
enum maker_state maker_open(struct input_maker *maker, const struct constraints *constraints, const case_list *cases,
                            bool has_signature, uint64_t seed);
void maker_release(struct input_maker *maker);
/* The greatest size that a plan can usefully ask for; 0 if the inputs are all single numbers. */
size_t maker_largest_size(const struct input_maker *maker);
/* The rule that lists the only values that a place may have, or NULL. */
const struct rule *maker_choices(struct scope *scope, const struct place *place);

/* A maker for another thread, with its own random numbers. It knows the dictionary as that is now, and borrows all
 * else, so it is not released. */
struct input_maker *maker_fork(struct input_maker *maker, struct arena *arena);
/* Takes over what a fork has found out about default bounds. */
void maker_join(struct input_maker *maker, const struct input_maker *fork);
/* What it costs to draw and check one item, where that of a plain array is 1. */
unsigned maker_item_cost(const struct input_maker *maker);
