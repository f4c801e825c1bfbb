/* Shrinks by taking out items, characters, rows, columns, nodes and calls. */
#include "search/shrink.h"
#include "value/tree.h"

#include <string.h>

typedef VEC(struct value *) value_refs;

static struct value without(const struct value *value, size_t from, size_t count, struct arena *arena) {
    bool is_text = value->kind == VALUE_STRING;
    size_t size = is_text ? 1 : sizeof *value, kept = value->count - count;
    const char *old = is_text ? value->string : (const char *)value->items;
    char *bytes = arena_zeroed(arena, kept + 1, size);
    memcpy(bytes, old, from * size);
    memcpy(bytes + from * size, old + (from + count) * size, (kept - from) * size);
    return is_text ? value_text(bytes, kept) : value_array((struct value *)(void *)bytes, kept);
}

/* How the sequences that lose the same stretch are found. They are found anew each time, since removals move them. */
struct cut {
    struct value *sequence;   /* may be NULL */
    const value_refs *others; /* may be NULL */
    struct value *grid;       /* whose rows lose it; may be NULL */
    size_t fixed;             /* leading items that must stay */
};

static size_t cut_length(const struct cut *cut) {
    return cut->sequence ? cut->sequence->count : cut->grid && cut->grid->count ? cut->grid->items[0].count : 0;
}

static bool try_cut(struct shrinker *shrinker, const struct cut *cut, size_t from, size_t count) {
    size_t length = cut_length(cut);
    if (cut->sequence)
        shrink_set(shrinker, cut->sequence, without(cut->sequence, from, count, &shrinker->trial));
    for (size_t i = 0; cut->others && i < cut->others->count; i++)
        if (cut->others->items[i]->count == length)
            shrink_set(shrinker, cut->others->items[i], without(cut->others->items[i], from, count, &shrinker->trial));
    for (size_t i = 0; cut->grid && i < cut->grid->count; i++)
        if (cut->grid->items[i].count == length)
            shrink_set(shrinker, &cut->grid->items[i], without(&cut->grid->items[i], from, count, &shrinker->trial));
    return shrink_commit(shrinker);
}

/* Halves, then quarters, and so on down to single items and pairs; pairs, because brackets go two at a time. */
static void cut_stretches(struct shrinker *shrinker, struct cut cut) {
    for (size_t count = cut_length(&cut) - cut.fixed; count; count = count == 3 ? 2 : count / 2)
        for (size_t from = cut.fixed; from + count <= cut_length(&cut) && !shrink_is_late(shrinker);)
            from += try_cut(shrinker, &cut, from, count) ? 0 : count <= 2 ? 1 : count;
}

/* Puts one of the node's children, or nothing, in the node's place. */
static bool try_graft(struct shrinker *shrinker, struct value *value, size_t node, int child) {
    tree nodes = tree_from_value(value, &shrinker->trial);
    size_t heir = child < 2 ? nodes.items[node].children[child] : TREE_NONE;
    if (child < 2 && heir == TREE_NONE)
        return false;
    VEC_EACH (parent, &nodes)
        for (int side = 0; side < 2; side++)
            parent->children[side] = parent->children[side] == node ? heir : parent->children[side];
    shrink_set(shrinker, value, tree_to_value(&nodes, node ? 0 : heir, &shrinker->trial));
    return shrink_commit(shrinker);
}

static void prune_tree(struct shrinker *shrinker, struct value *value, struct type type) {
    for (size_t node = 0; node < bound_length_of(value, type) && !shrink_is_late(shrinker);)
        node += !(try_graft(shrinker, value, node, 2) || try_graft(shrinker, value, node, 0) ||
                  try_graft(shrinker, value, node, 1));
}

static bool can_be_cut(struct type type) {
    return type_is_pointer(type) && !type_is_tree(type);
}

static void shrink_sequence(struct shrinker *shrinker, struct value *value, struct type type) {
    if (type_is_tree(type))
        prune_tree(shrinker, value, type);
    if (!can_be_cut(type))
        return;
    cut_stretches(shrinker, (struct cut){.sequence = value});
    if (type.depth && can_be_cut(type_item(type))) {
        cut_stretches(shrinker, (struct cut){.grid = value});
        cut_stretches(shrinker,
                      (struct cut){.sequence = value, .grid = value}); /* a row with its column, in a square */
    }
    for (size_t i = 0; type.depth && type_is_pointer(type_item(type)) && i < value->count; i++)
        shrink_sequence(shrinker, &value->items[i], type_item(type));
}

void shrink_items(struct shrinker *shrinker) {
    struct arena scratch = {0};
    struct value *inputs = shrinker->input.items, *arguments = inputs + 1;
    bool is_class = shrinker->constraints->interface->is_class;
    if (is_class)
        cut_stretches(shrinker, (struct cut){inputs, &(value_refs){&arguments, 1, 1}, NULL, 1});
    site_list sites = shrink_sites(shrinker, &scratch);
    VEC_EACH (site, &sites) {
        value_refs same_length = {0};
        for (const struct shrink_site *other = site + 1;
             !is_class && can_be_cut(site->type) && other < sites.items + sites.count; other++)
            if (can_be_cut(other->type) && other->value->count == site->value->count)
                VEC_PUSH(&scratch, &same_length, other->value);
        if (same_length.count)
            cut_stretches(shrinker, (struct cut){site->value, &same_length, NULL, 0});
        shrink_sequence(shrinker, site->value, site->type);
    }
    arena_release(&scratch);
}
