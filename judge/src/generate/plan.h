/* What an input should be like. The constraints come first wherever they differ. */
#pragma once

#include "generate/shapes/pairs.h"
#include "generate/shapes/series.h"
#include "generate/shapes/trees.h"

/* No input is drawn with more items and characters than this, in all. */
enum { DRAWN_ITEMS_MAX = 10000000 };

/* How the items of an input with two levels are shared out. */
enum aspect { ASPECT_ANY, ASPECT_TALL, ASPECT_SQUARE, ASPECT_WIDE, ASPECT_COUNT };

/* For inputs that are single numbers. */
enum scalar_style {
    SCALARS_ANY,
    SCALARS_LOW,
    SCALARS_HIGH,
    SCALARS_UNIFORM,
    SCALARS_MIDDLE,
    SCALARS_FAR_APART,
    SCALARS_COUNT
};

enum call_order {
    ORDER_OF_CALLS_ANY,
    CALLS_MIXED,
    CALLS_IN_PHASES,
    CALLS_IN_TURN,
    CALLS_FILL_THEN_CYCLE,
    CALL_ORDER_COUNT
};

/* How a sketch is brought to the plan's size. */
enum scaling {
    SCALING_NONE, /* it keeps its own */
    SCALING_TILE,
    SCALING_STRETCH,
    SCALING_PAD_FRONT,
    SCALING_PAD_BACK,
    SCALING_COUNT,
};

/* Whatever is zero is left to chance. */
struct draw_plan {
    size_t size;      /* the items of each input, or a class's calls */
    bool is_exact;    /* rather than any number up to that */
    bool is_lopsided; /* only the first input that has items gets the size, and the others stay short */
    enum aspect aspect;
    struct series_style style;
    enum pair_shape pairs;
    enum tree_shape tree;
    enum scalar_style scalars;
    enum call_order calls;

    /* A rough input to keep as close to as the constraints let; may be NULL. It has the input's nesting, but a string
     * may be an array of numbers, and any part may be null, to have that drawn afresh. */
    const struct value *sketch;
    enum scaling scaling;
};
