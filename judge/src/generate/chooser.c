#include "generate/chooser.h"

uint64_t chooser_pick(struct chooser *chooser, uint64_t most) {
    chooser->steps++;
    if (!chooser->is_exhaustive)
        return random_up_to(&chooser->random, most);
    if (chooser->depth == chooser->decisions.count)
        VEC_PUSH(&chooser->arena, &chooser->decisions, (struct decision){0, most});
    return chooser->decisions.items[chooser->depth++].taken;
}

bool chooser_advance(struct chooser *chooser) {
    struct decision *decisions = chooser->decisions.items;
    size_t count = chooser->depth;
    while (count && decisions[count - 1].taken == decisions[count - 1].most)
        count--;
    if (count)
        decisions[count - 1].taken++;
    chooser->decisions.count = count;
    chooser->depth = 0;
    return count || !chooser->is_exhaustive;
}

void chooser_release(struct chooser *chooser) {
    arena_release(&chooser->arena);
    *chooser = (struct chooser){0};
}
