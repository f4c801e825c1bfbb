#include "search/inputs/plans.h"

#include "base/memory.h"

enum { BOUNDARY_SIZES = 4 };

bool plans_boundary(size_t index, struct draw_plan *plan) {
    static const struct draw_plan kinds[] = {
        {.style = {SHAPE_CONSTANT, ANCHOR_ZERO}, .scalars = SCALARS_LOW},
        {.style = {SHAPE_CONSTANT, ANCHOR_LOW}, .scalars = SCALARS_HIGH},
        {.style = {SHAPE_CONSTANT, ANCHOR_HIGH}, .scalars = SCALARS_HIGH},
        {.style = {SHAPE_CONSTANT, ANCHOR_HIGH}, .scalars = SCALARS_LOW},
        {.style = {SHAPE_ALTERNATING, ANCHOR_LOW, WIDTH_WHOLE}, .scalars = SCALARS_FAR_APART},
        {.style = {SHAPE_ALTERNATING, ANCHOR_HIGH, WIDTH_WHOLE}, .scalars = SCALARS_MIDDLE},
    };
    *plan = kinds[index % COUNT_OF(kinds)];
    plan->size = index / COUNT_OF(kinds);
    plan->is_exact = true;
    return plan->size < BOUNDARY_SIZES;
}

/* Each row sets a shape for every kind of input at once, so that all kinds get their hard cases early. */
bool plans_extreme(size_t index, size_t size, struct draw_plan *plan) {
    static const struct {
        struct series_style style;
        enum scalar_style scalars;
        enum aspect aspect;
        enum pair_shape pairs;
        enum tree_shape tree;
        bool is_lopsided;
    } rows[] = {
        {{SHAPE_RISING, ANCHOR_ZERO, WIDTH_ANY}, SCALARS_HIGH, ASPECT_TALL, PAIRS_PATH, TREE_RIGHT_CHAIN},
        {{SHAPE_CONSTANT, ANCHOR_HIGH, 0}, SCALARS_HIGH, ASPECT_SQUARE, PAIRS_WIDEST, TREE_COMPLETE},
        {{SHAPE_CONSTANT, ANCHOR_HIGH, 0}, SCALARS_LOW, ASPECT_WIDE, PAIRS_CLIQUE, TREE_COMPLETE},
        {{SHAPE_CONSTANT, ANCHOR_ZERO, 0}, SCALARS_LOW, ASPECT_SQUARE, PAIRS_STAR, TREE_LEFT_CHAIN},
        {{SHAPE_RANDOM, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_UNIFORM, ASPECT_SQUARE, PAIRS_NONE, TREE_RANDOM},
        {{SHAPE_COUNTING, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_FAR_APART, ASPECT_TALL, PAIRS_NONE, TREE_RANDOM, true},
        {{SHAPE_FALLING, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_MIDDLE, ASPECT_WIDE, PAIRS_NESTED, TREE_ZIGZAG},
        {{SHAPE_CONSTANT, ANCHOR_LOW, 0}, SCALARS_HIGH, ASPECT_TALL, PAIRS_LADDER, TREE_COMB},
        {{SHAPE_RISING, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_FAR_APART, ASPECT_TALL, PAIRS_APART, TREE_TWO_CHAINS},
        {{SHAPE_REPEATS_THEN_RUN, ANCHOR_FROM_ZERO, WIDTH_WHOLE}, SCALARS_MIDDLE, ASPECT_TALL, PAIRS_NONE, TREE_COMB},
        {{SHAPE_CONSTANT, ANCHOR_AMONG_INDEXES, 0}, SCALARS_MIDDLE, ASPECT_TALL, PAIRS_NONE, TREE_RIGHT_CHAIN},
        {{SHAPE_MULTIPLES, ANCHOR_FROM_ZERO, UINT32_MAX / 5}, SCALARS_HIGH, ASPECT_TALL, PAIRS_NONE, TREE_COMPLETE},
        {{SHAPE_CONSTANT, ANCHOR_LOW, 0}, SCALARS_LOW, ASPECT_TALL, PAIRS_STAR, TREE_COMPLETE, true},
        {{SHAPE_ALTERNATING, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_MIDDLE, ASPECT_SQUARE, PAIRS_RANDOM_TREE, TREE_SPARSE},
        {{SHAPE_ODD_LAST, ANCHOR_LOW, 1}, SCALARS_HIGH, ASPECT_SQUARE, PAIRS_PATH, TREE_COMPLETE},
        {{SHAPE_COUNTING_DOWN, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_LOW, ASPECT_TALL, PAIRS_PATH, TREE_LEFT_CHAIN},
        {{SHAPE_HALVES, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_HIGH, ASPECT_WIDE, PAIRS_BINARY_TREE, TREE_COMPLETE},
        {{SHAPE_RANDOM, ANCHOR_HIGH, 1000}, SCALARS_MIDDLE, ASPECT_TALL, PAIRS_RINGS, TREE_RANDOM},
        {{SHAPE_RANDOM, ANCHOR_LOW, 1}, SCALARS_UNIFORM, ASPECT_SQUARE, PAIRS_CLIQUE, TREE_COMPLETE},
        {{SHAPE_VALLEY, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_HIGH, ASPECT_SQUARE, PAIRS_STAR, TREE_TWO_CHAINS},
        {{SHAPE_MOUNTAIN, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_MIDDLE, ASPECT_TALL, PAIRS_NONE, TREE_COMB},
        {{SHAPE_SHUFFLED, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_HIGH, ASPECT_TALL, PAIRS_NONE, TREE_COMPLETE},
        {{SHAPE_HALVES, ANCHOR_HIGH, WIDTH_WHOLE}, SCALARS_LOW, ASPECT_SQUARE, PAIRS_LADDER, TREE_RIGHT_CHAIN},
        {{SHAPE_ODD_FIRST, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_MIDDLE, ASPECT_WIDE, PAIRS_WIDEST, TREE_COMPLETE},
        {{SHAPE_CORRIDOR, ANCHOR_LOW, WIDTH_WHOLE}, SCALARS_FAR_APART, ASPECT_SQUARE, PAIRS_PATH, TREE_ZIGZAG},
    };
    static const enum call_order orders[] = {CALLS_IN_PHASES, CALLS_FILL_THEN_CYCLE, CALLS_MIXED, CALLS_IN_PHASES,
                                             CALLS_FILL_THEN_CYCLE};
    if (index >= COUNT_OF(rows))
        return false;

    *plan = (struct draw_plan){
        .size = size,
        .is_exact = true,
        .style = rows[index].style,
        .scalars = rows[index].scalars,
        .aspect = rows[index].aspect,
        .pairs = rows[index].pairs,
        .tree = rows[index].tree,
        .is_lopsided = rows[index].is_lopsided,
        .calls = orders[index % COUNT_OF(orders)],
    };

    /* The first is the plainest large input that there is: 0, 1, 2 and so on. */
    if (index == 0)
        plan->style = (struct series_style){SHAPE_RISING, ANCHOR_FROM_ZERO, size > 1 ? size - 1 : 1};
    return true;
}

bool plans_subtle(size_t index, struct draw_plan *plan) {
    static const struct {
        size_t draws, size;
        struct series_style style;
        enum aspect aspect;
        enum pair_shape pairs;
    } rows[] = {
        {40, 3, {SHAPE_NEARLY_EVEN, ANCHOR_LOW, WIDTH_WHOLE}},
        {16, 6, {SHAPE_NEARLY_EVEN, ANCHOR_LOW, WIDTH_WHOLE}},
        {32, 4, {SHAPE_REPEATED_DIGITS, ANCHOR_LOW, WIDTH_WHOLE}},
        {48, 15, {SHAPE_REPEATED_DIGITS, ANCHOR_LOW, WIDTH_WHOLE}},
        /* A large graph has more edges than such rings can hold. */
        {6, 20, {SHAPE_RANDOM, ANCHOR_ZERO, WIDTH_WHOLE}, ASPECT_TALL, PAIRS_RINGS},
        /* A count in a byte comes round to 0. */
        {8, 256, {SHAPE_CONSTANT, ANCHOR_ANYWHERE}},
        {2, 512, {SHAPE_HALVES, ANCHOR_ANYWHERE, 1}},
        /* Many items or calls over few keys, so that each key takes part in much. */
        {3, 300, {SHAPE_RANDOM, ANCHOR_LOW, 15}},
        {3, 1000, {SHAPE_RANDOM, ANCHOR_LOW, 30}},
        /* A winding path needs steps in every direction. */
        {16, 225, {SHAPE_MAZE, ANCHOR_LOW, 1}, ASPECT_SQUARE},
        {6, 2048, {SHAPE_THUE_MORSE, ANCHOR_LOW, 1}},
        {16, 841, {SHAPE_MAZE, ANCHOR_LOW, 1}, ASPECT_SQUARE},
    };
    for (size_t row = 0; row < COUNT_OF(rows); index -= rows[row++].draws) {
        if (index >= rows[row].draws)
            continue;
        *plan = (struct draw_plan){.size = rows[row].size,
                                   .is_exact = true,
                                   .aspect = rows[row].aspect ? rows[row].aspect : ASPECT_TALL,
                                   .style = rows[row].style,
                                   .pairs = rows[row].pairs ? rows[row].pairs : PAIRS_NONE,
                                   .calls = CALLS_MIXED};
        return true;
    }
    return false;
}
