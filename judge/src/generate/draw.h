/* Makes inputs from constraints. */
#pragma once

#include "constraints/constraints.h"
#include "generate/chooser.h"

enum flavour {
    FLAVOUR_MIXED,   /* any sizes up to the plan's, and values that favour the boundaries */
    FLAVOUR_LEAST,   /* the smallest sizes and values */
    FLAVOUR_LOW,     /* the plan's size, and the smallest values */
    FLAVOUR_HIGH,    /* the plan's size, and the largest values */
    FLAVOUR_UNIFORM, /* the plan's size, and evenly spread values, as for timing */
};

/* What a random input should be like. The constraints come first where they differ. */
struct draw_plan {
    enum flavour flavour;
    size_t size;               /* items in an input */
    uint64_t spread;           /* how far values stray from zero, which decides how often they repeat */
    unsigned boundary_eighths; /* how many numbers in eight are at or next to a bound, or to zero */
};

struct drawer {
    const struct constraints *constraints;
    struct chooser chooser;
    struct draw_plan plan;
    const string_list *methods; /* of a class, those to call */
    uint64_t step_limit;        /* of the chooser, past which a draw gives up; 0 for none */
    uint32_t open_inputs;       /* a bit for each input that had to be given a default bound */
    bool is_endless;            /* the domain cannot be listed */
    struct arena *arena;        /* for the inputs */
};

/* Returns false if these decisions lead to no valid input. Otherwise `input` satisfies the constraints. */
bool draw_input(struct drawer *drawer, struct value *input);

/* The rest is shared by draw.c, draw_scalar.c and draw_sequence.c. */

/* The input being drawn, and what its bounds can refer to. */
struct drawing {
    struct drawer *drawer;
    struct scope scope;
    struct scope extremes[2]; /* the same, with inputs that are yet to come at their least and at their most */
    struct value *own;        /* the input's place in the scope */
    uint32_t bit;
};

struct range {
    long double least, most;
    bool has_least, has_most; /* false where the rule gives none */
};

struct range draw_range(const struct drawing *drawing, const struct bound *least, const struct bound *most);
void draw_note_open(const struct drawing *drawing);
/* `count` is the length that a sequence or string must have, or -1. `size` is the items that it may take. */
bool draw_value(const struct drawing *drawing, const struct rule *rule, struct type type, long count, size_t size,
                struct value *value);
/* A length within the range, or -1 if there is none. */
long draw_length(const struct drawing *drawing, struct range range, size_t size);
/* The closed range of an integer; empty if `least` is above `most`. */
struct range draw_integer_range(const struct drawing *drawing, const struct rule *rule, enum element element);
bool draw_scalar(const struct drawing *drawing, const struct rule *rule, struct type type, long count, size_t size,
                 struct value *value);
bool draw_sequence(const struct drawing *drawing, const struct rule *rule, struct type type, long count, size_t size,
                   struct value *value);
