#include "generate/shapes/pairs.h"

#include "generate/dice.h"

#include <math.h>

/* A shape that was asked for is more often left plain, since that is what makes it costly. */
struct pairs pairs_make(enum pair_shape shape, struct random *random) {
    static const unsigned turned_shares[] = {0, 0, 4, 8};
    uint64_t odds = shape == PAIRS_ANY ? 2 : 4;
    if (shape == PAIRS_ANY)
        shape = dice_one_in(random, 3) ? PAIRS_PATH + dice_index(random, PAIRS_COUNT - PAIRS_PATH) : PAIRS_NONE;

    struct pairs pairs = {.shape = shape, .seed = random_next(random)};
    pairs.is_relabelled = shape < PAIRS_APART && dice_one_in(random, odds);
    pairs.is_reordered = dice_one_in(random, odds);
    pairs.is_backwards = dice_one_in(random, 3);
    pairs.turned_eighths = shape < PAIRS_APART ? turned_shares[dice_index(random, 4)] : 0;
    return pairs;
}

static struct pair plain_pair(const struct pairs *pairs, uint64_t index, uint64_t count, uint64_t nodes) {
    uint64_t stride = nodes / (2 * count) ? nodes / (2 * count) : 1;
    uint64_t ring = 3 + pairs->seed % 3;
    uint64_t later = (uint64_t)((1 + sqrt(1 + 8 * (double)index)) / 2);
    switch (pairs->shape) {
    case PAIRS_PATH:
        return (struct pair){{index, index + 1}};
    case PAIRS_STAR:
        return (struct pair){{0, index + 1}};
    case PAIRS_RANDOM_TREE:
        return (struct pair){{dice_noise(pairs->seed, index) % (index + 1), index + 1}};
    case PAIRS_BINARY_TREE:
        return (struct pair){{index / 2, index + 1}};
    case PAIRS_CLIQUE:
        return (struct pair){{index - later * (later - 1) / 2, later}};
    case PAIRS_RINGS:
        return (struct pair){{index, index - index % ring + (index + 1) % ring}};
    case PAIRS_LADDER:
        return (struct pair){{index / 2, index / 2 + 1 + index % 2}};
    case PAIRS_APART:
        return (struct pair){{2 * index * stride, (2 * index + 1) * stride}};
    case PAIRS_NESTED:
        return (struct pair){{index * stride % (nodes / 2 + 1), nodes - 1 - index * stride % (nodes / 2 + 1)}};
    default:
        return (struct pair){{0, nodes - 1}};
    }
}

struct pair pairs_at(const struct pairs *pairs, size_t index, size_t count, uint64_t nodes) {
    if (pairs->is_reordered)
        index = dice_shuffled(pairs->seed, index, count);
    else if (pairs->is_backwards)
        index = count - 1 - index;

    struct pair pair = plain_pair(pairs, index, count, nodes);
    for (int end = 0; end < 2; end++) {
        pair.ends[end] %= nodes;
        if (pairs->is_relabelled)
            pair.ends[end] = dice_shuffled(pairs->seed >> 2, pair.ends[end], nodes);
    }

    if (dice_noise(~pairs->seed, index) % 8 < pairs->turned_eighths)
        return (struct pair){{pair.ends[1], pair.ends[0]}};
    return pair;
}
