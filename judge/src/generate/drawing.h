/* One call's inputs while they are being drawn. */
#pragma once

#include "generate/maker.h"

/* The series of one level of one input, which last through all the calls of a class. */
struct level_series {
    struct series columns[TUPLE_MAX];
    struct pairs pairs;
};

/* What has gone into a sum so far. */
struct running_sum {
    long double total, count;
};

struct drawing {
    struct input_maker *maker;
    const struct draw_plan *plan;
    struct scope scope;
    struct range *ranges;         /* by quantity */
    struct range *saved;          /* room to keep a copy of them */
    struct running_sum *sums;     /* by quantity */
    struct level_series **series; /* by the level's first quantity; made on first use */

    const struct value *sketch; /* of this call's arguments, or NULL */
    size_t size;                /* of each of its inputs */
    enum aspect aspect;
    struct position call;               /* among a class's calls; `count` is 0 for a function or a constructor */
    const struct call_history *history; /* of the calls before it, or NULL */
    size_t items_left;                  /* before the input is too large */
    struct arena *arena;
};

static inline const struct level *drawing_level(const struct drawing *drawing, const struct place *place,
                                                enum measure measure) {
    return &drawing->maker->constraints->methods[drawing->scope.method].levels[place->input][place->depth][measure];
}

static inline const struct quantity *drawing_quantity(const struct drawing *drawing, size_t id) {
    return &drawing->maker->constraints->quantities.items[id];
}

/* What a sum, a count or the like comes to, in the inputs as they are now. */
long double drawing_measure(struct drawing *drawing, size_t quantity);
/* The series for one column of that level, made now if need be. */
const struct series *drawing_series(struct drawing *drawing, const struct place *place, enum measure measure,
                                    size_t column, const struct position *position, struct range range);
const struct pairs *drawing_pairs(struct drawing *drawing, const struct place *place);
/* Makes the domain of a value finite: by its type, and by default bounds unless `is_sketched`. */
struct domain drawing_close(struct drawing *drawing, struct domain domain, struct type type, int input,
                            bool is_sketched);
/* Gives a whole number a fraction, as the inputs of type double have, and keeps it within the range. */
long double drawing_add_fraction(struct drawing *drawing, long double whole, struct range range);
/* The odometer's next number of the domain. */
long double drawing_list(struct drawing *drawing, const struct domain *domain);
