#include "search/shrink/shrink_items.h"

#include "constraints/rules/items.h"
#include "search/inputs/parts.h"
#include "search/inputs/thin.h"
#include "search/shrink/shrink_calls.h"
#include "value/tree.h"

/* What is taken out along with some items of one part. */
enum cut_scope {
    CUT_ALONE,
    CUT_WITH_PEERS,  /* the same items of every input that is as long */
    CUT_AS_COLUMNS,  /* the same items of every row */
    CUT_WITH_LABELS, /* for a graph: the numbers above the highest that has gone move down to close the gap */
    CUT_SCOPE_COUNT,
};

struct cut {
    size_t part, start, count;
    enum cut_scope scope;
};

static bool goes_along(const struct part *part, const struct part *target, size_t length, enum cut_scope scope) {
    if (part->value->count != length || type_is_tree(part->type))
        return false;
    if (scope == CUT_WITH_PEERS)
        return !part->is_row && !target->is_row;
    return scope == CUT_AS_COLUMNS && part->is_row && target->is_row;
}

static void close_gap_in_labels(struct shrinker *shrinker, const struct value *sketch, const struct value *removed) {
    const struct value *row = removed->items;
    if (row->kind != VALUE_ARRAY || row->count < 2 || !value_is_integer(&row->items[0]) ||
        !value_is_integer(&row->items[1]))
        return;

    long double kept = number_min(value_number(&row->items[0]), value_number(&row->items[1]));
    long double gone = number_max(value_number(&row->items[0]), value_number(&row->items[1]));
    cell_list cells = cells_of(shrinker->interface, sketch, &shrinker->scratch);
    VEC_EACH (cell, &cells) {
        if (!cell_is_character(*cell) && cell_get(*cell) >= gone)
            cell_set(*cell, cell_get(*cell) == gone ? kept : cell_get(*cell) - 1);
    }
}

/* Returns the part's length before the cut, or 0 if there is no such part or the scope does not apply to it. */
static size_t try_cut(struct shrinker *shrinker, struct cut cut, bool *is_taken) {
    struct value sketch = shrinker_sketch(shrinker);
    part_list parts = parts_of(shrinker->interface, &sketch, &shrinker->scratch);
    *is_taken = false;
    if (cut.part >= parts.count)
        return 0;

    const struct part *target = &parts.items[cut.part];
    size_t length = target->value->count;
    if (cut.start + cut.count > length)
        return length;

    struct value removed = value_slice(target->value, cut.start, cut.count);
    size_t companions = 0;
    for (size_t i = parts.count; i-- > 0;) {
        bool is_companion = i != cut.part && goes_along(&parts.items[i], target, length, cut.scope);
        if (is_companion || i == cut.part)
            sequence_splice(parts.items[i].value, cut.start, cut.count, NULL, &shrinker->scratch);
        companions += is_companion;
    }

    if (cut.scope == CUT_WITH_LABELS && (cut.count != 1 || target->type.depth != 2))
        return 0;
    if (cut.scope == CUT_WITH_LABELS)
        close_gap_in_labels(shrinker, &sketch, &removed);
    else if (cut.scope != CUT_ALONE && !companions)
        return 0;
    *is_taken = shrinker_offer(shrinker, &sketch);
    return length;
}

/* Halves first, then quarters, and so on down to single items, each time from the end. */
static void cut_part(struct shrinker *shrinker, size_t part, size_t length, enum cut_scope scope) {
    for (size_t count = scope == CUT_WITH_LABELS ? 1 : length; count; count = shrinker_next_count(count)) {
        for (size_t end = length; end >= count && !shrinker_is_spent(shrinker); end -= count) {
            if (!shrinker_is_worth_a_trial(end, count, length))
                continue;

            bool is_taken;
            length = try_cut(shrinker, (struct cut){part, end - count, count, scope}, &is_taken);
            if (!length)
                return;
            length -= is_taken ? count : 0;
        }
    }
}

enum tree_edit { TREE_KEEP_SUBTREE, TREE_CUT_OFF, TREE_LIFT_LEFT, TREE_LIFT_RIGHT, TREE_EDIT_COUNT };

/* Sets `node_count`, and returns whether the edit was taken. */
static bool try_tree_edit(struct shrinker *shrinker, size_t part, size_t node, enum tree_edit edit,
                          size_t *node_count) {
    struct value sketch = shrinker_sketch(shrinker);
    struct value *level_order = parts_of(shrinker->interface, &sketch, &shrinker->scratch).items[part].value;
    tree nodes = tree_from_value(level_order, &shrinker->scratch);
    *node_count = nodes.count;
    if (node >= nodes.count)
        return false;

    size_t replacement = TREE_NONE;
    if (edit == TREE_LIFT_LEFT || edit == TREE_LIFT_RIGHT)
        replacement = nodes.items[node].children[edit - TREE_LIFT_LEFT];
    VEC_EACH (parent, &nodes)
        for (size_t side = 0; side < 2; side++)
            if (parent->children[side] == node)
                parent->children[side] = replacement;

    size_t root = node == 0 ? replacement : 0;
    *level_order = tree_to_value(&nodes, edit == TREE_KEEP_SUBTREE ? node : root, &shrinker->scratch);
    return shrinker_offer(shrinker, &sketch);
}

static void prune_tree(struct shrinker *shrinker, size_t part) {
    size_t node_count = 1;
    for (size_t node = 0; node < node_count && !shrinker_is_spent(shrinker); node++)
        for (enum tree_edit edit = 0; edit < TREE_EDIT_COUNT; edit++)
            try_tree_edit(shrinker, part, node, edit, &node_count);
}

/* Halving everything at once gets a large input down in few trials. */
static void halve(struct shrinker *shrinker) {
    for (enum thinning thinning = 0; thinning < THINNING_COUNT;) {
        struct value sketch = shrinker_sketch(shrinker);
        struct value half;
        bool is_taken = thin_input(shrinker->job->maker, &sketch, 2, thinning, &half, &shrinker->scratch) &&
                        shrinker_offer(shrinker, &half);
        thinning = is_taken ? 0 : thinning + 1;
    }
}

void shrink_items(struct shrinker *shrinker) {
    halve(shrinker);
    if (shrinker->interface->is_class)
        shrink_calls(shrinker);

    enum { PARTS_TRIED = 64 };
    for (size_t index = 0; index < PARTS_TRIED && !shrinker_is_spent(shrinker); index++) {
        struct value sketch = shrinker_sketch(shrinker);
        part_list parts = parts_of(shrinker->interface, &sketch, &shrinker->scratch);
        if (index >= parts.count)
            return;

        size_t length = parts.items[index].value->count;
        bool is_first_row = parts.items[index].is_row && !parts.items[index - 1].is_row;
        if (type_is_tree(parts.items[index].type)) {
            prune_tree(shrinker, index);
            continue;
        }
        for (enum cut_scope scope = CUT_SCOPE_COUNT; scope-- > 0;)
            if (scope != CUT_AS_COLUMNS || is_first_row)
                cut_part(shrinker, index, length, scope);
    }
}
