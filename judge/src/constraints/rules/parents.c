#include "constraints/rules/parents.h"

#include "constraints/rules/graph.h"

#define NO_NODE SIZE_MAX

struct forest {
    struct value *parents;
    size_t count, children_max;
    struct components parts;
    size_t *children; /* how many each node has */
    bool *has_parent;
};

/* Takes in every link that keeps the nodes a forest. */
static struct forest read_forest(const struct rule_site *site, unsigned traits) {
    size_t count = site->value->count;
    struct forest forest = {.parents = site->value->items,
                            .count = count,
                            .children_max = traits & TRAIT_BINARY ? 2 : SIZE_MAX,
                            .parts = components_make(count, site->arena),
                            .children = ARENA_NEW(site->arena, size_t, count),
                            .has_parent = ARENA_NEW(site->arena, bool, count)};
    for (size_t node = 0; node < count; node++) {
        size_t parent = (size_t)forest.parents[node].integer;
        if (parent >= count || forest.children[parent] == forest.children_max ||
            !components_join(&forest.parts, parent, node))
            continue;
        forest.children[parent]++;
        forest.has_parent[node] = true;
    }
    return forest;
}

bool parents_form_a_tree(const struct rule_site *site) {
    struct forest forest = read_forest(site, site->rule->kind->traits);
    for (size_t node = 0; node < forest.count; node++)
        if (!forest.has_parent[node] && forest.parents[node].integer >= 0)
            return false;
    return forest.parts.count == 1;
}

static size_t choose_root(const struct forest *forest) {
    for (size_t node = 0; node < forest->count; node++)
        if (forest->parents[node].integer < 0)
            return node;

    size_t node = 0;
    while (forest->has_parent[node])
        node++;
    return node;
}

/* The top of each other part is hung under a node of the tree so far: the newest, for a deep tree, or any. */
void parents_mend(const struct rule_site *site, const struct mender *mender) {
    struct forest forest = read_forest(site, site->rule->traits);
    if (!forest.count)
        return;
    size_t root = choose_root(&forest);
    forest.parents[root] = value_int(-1);

    /* A part's leader is its top, and its other nodes are chained behind that. */
    size_t *next_in_part = ARENA_NEW(site->arena, size_t, forest.count);
    for (size_t node = 0; node < forest.count; node++)
        next_in_part[node] = NO_NODE;
    for (size_t node = 0; node < forest.count; node++) {
        size_t top = components_leader(&forest.parts, node);
        if (top != node) {
            next_in_part[node] = next_in_part[top];
            next_in_part[top] = node;
        }
    }

    size_t *open = ARENA_NEW(site->arena, size_t, forest.count);
    size_t open_count = 0;
    bool is_deep = random_up_to(mender->random, 2) == 0;
    for (size_t i = 0; i < forest.count; i++) {
        size_t top = (root + i) % forest.count;
        if (forest.has_parent[top])
            continue;

        if (top != root) {
            size_t *parent = &open[is_deep ? open_count - 1 : random_up_to(mender->random, open_count - 1)];
            forest.parents[top] = value_unsigned(*parent);
            if (++forest.children[*parent] == forest.children_max)
                *parent = open[--open_count];
        }
        for (size_t node = top; node != NO_NODE; node = next_in_part[node])
            if (forest.children[node] < forest.children_max)
                open[open_count++] = node;
    }
}
