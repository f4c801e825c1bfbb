#include "paste/english/meaning.h"

void meaning_add(struct meaning *meaning, const struct node *line, struct arena *arena) {
    VEC_PUSH(arena, &meaning->claims, (claim){0});
    meaning_add_alternative(meaning, line, arena);
}

void meaning_add_alternative(struct meaning *meaning, const struct node *line, struct arena *arena) {
    claim *last = &meaning->claims.items[meaning->claims.count - 1];
    if (!node_list_has(last, line))
        VEC_PUSH(arena, last, line);
}
