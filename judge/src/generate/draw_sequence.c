/* Draws arrays, lists and trees. */
#include "generate/draw.h"

#include "problem/case_index.h"
#include "value/tree.h"

#include <math.h>

enum { UNIQUE_ATTEMPTS = 24, DENSE_RANGE_FACTOR = 4, PERCENT = 100, TIMED_WIDTH = 4, SMALL_SIZE = 8 };

/* A small input may take its whole size at every level, or few interesting grids would come up. */
static bool is_small_and_mixed(const struct drawing *drawing, size_t size) {
    return drawing->drawer->plan.flavour == FLAVOUR_MIXED && size <= SMALL_SIZE &&
           drawing->drawer->plan.size <= SMALL_SIZE;
}

/* How many items the outer level may take, when each is itself a sequence or a string. */
static size_t outer_size(const struct drawing *drawing, const struct rule *rule, struct type item, size_t size) {
    if (!type_is_pointer(item))
        return size;
    const struct rule *inner = rule_for_item(rule, 0);
    struct range widths = draw_range(drawing, inner->min_count, inner->max_count);
    long double width = ceill(sqrtl((long double)size));
    if (widths.has_most && widths.most >= 1 && !bound_dependencies(inner->max_count))
        width = fminl(width, widths.most);
    /* For timing, a list of words or rows grows by their number; only a grid grows both ways. */
    if (drawing->drawer->plan.flavour == FLAVOUR_UNIFORM && !rule->rectangular && !bound_dependencies(inner->max_count))
        width = fminl(width, fmaxl(TIMED_WIDTH, widths.has_least ? widths.least : 0));
    return is_small_and_mixed(drawing, size) ? size : (size_t)ceill((long double)size / fmaxl(width, 1));
}

static bool holds_plain_integers(const struct rule *rule, struct type item) {
    return !item.depth && type_family(item) == FAMILY_INTEGER && !rule->position_count &&
           !rule_for_item(rule, 0)->choices;
}

/* Where most of a range must be used, as in a permutation, guessing unused values would take too long. */
static bool deal_integers(const struct drawing *drawing, const struct rule *rule, struct type item,
                          struct value *items) {
    struct drawer *drawer = drawing->drawer;
    struct range range = draw_integer_range(drawing, rule_for_item(rule, 0), item.element);
    long double span = range.most - range.least + 1;
    if (span < items->count || span > DENSE_RANGE_FACTOR * (long double)items->count)
        return false;
    size_t count = (size_t)span, *deck = arena_alloc(drawer->arena, count * sizeof *deck);
    for (size_t i = 0; i < count; i++)
        deck[i] = i;
    for (size_t i = 0; i < items->count; i++) {
        size_t other = i + chooser_pick(&drawer->chooser, count - 1 - i);
        items->items[i] = value_whole(range.least + (long double)deck[other]);
        deck[other] = deck[i];
    }
    return true;
}

/* A repeat is drawn again, soon from the whole range. When listing, it only ends this branch. */
static bool draw_item(const struct drawing *drawing, const struct rule *rule, struct type item, long width, size_t size,
                      struct case_index *seen, struct value *value) {
    struct drawer *drawer = drawing->drawer;
    struct draw_plan plan = drawer->plan;
    bool drawn = false;
    for (int attempt = 0; !drawn && attempt < (drawer->chooser.is_exhaustive ? 1 : UNIQUE_ATTEMPTS); attempt++) {
        if (attempt)
            drawer->plan = (struct draw_plan){plan.flavour == FLAVOUR_UNIFORM ? plan.flavour : FLAVOUR_MIXED, plan.size,
                                              (plan.spread % (UINT64_C(1) << 32) + plan.size + 1) << attempt};
        drawn = draw_value(drawing, rule, item, width, size + (size_t)attempt / 4, value);
        if (drawn && seen)
            drawn = !case_index_add(
                seen, arena_copy(drawer->arena, &(struct test_case){.input = *value}, sizeof(struct test_case)),
                drawer->arena);
    }
    drawer->plan = plan;
    return drawn;
}

static bool draw_items(const struct drawing *drawing, const struct rule *rule, struct type item, size_t size,
                       struct value *items) {
    struct drawer *drawer = drawing->drawer;
    bool is_listing = drawer->chooser.is_exhaustive;
    bool is_dealt =
        rule->unique && !is_listing && holds_plain_integers(rule, item) && deal_integers(drawing, rule, item, items);
    struct case_index seen = {0};
    for (size_t i = 0; i < items->count && !is_dealt; i++) {
        long width = rule->rectangular && i && !type_is_tree(item) ? (long)items->items[0].count : -1;
        if (!draw_item(drawing, rule_for_item(rule, i), item, width, size, rule->unique ? &seen : NULL,
                       &items->items[i]))
            return false;
        if (is_listing && rule->sorted && i && value_compare(&items->items[i - 1], &items->items[i]) > 0)
            return false;
    }
    if (rule->sorted)
        value_sort(items->items, items->count);
    return true;
}

/* Decides each link in level order. A link is forced only when it is the last chance to place the nodes left, so
 * every shape arises in exactly one way. */
static tree draw_shape(struct drawer *drawer, size_t count) {
    static const uint64_t densities[] = {30, 50, 70, 90, 100};
    struct chooser *chooser = &drawer->chooser;
    uint64_t density = chooser->is_exhaustive ? 0
                       : drawer->plan.flavour == FLAVOUR_UNIFORM
                           ? densities[3]
                           : densities[chooser_pick(chooser, COUNT_OF(densities) - 1)];
    tree nodes = {0};
    for (size_t link = 0; nodes.count < count; link++) {
        bool is_forced = link == 2 * nodes.count;
        if (!is_forced &&
            (chooser->is_exhaustive ? chooser_pick(chooser, 1) : chooser_pick(chooser, PERCENT - 1) >= density))
            continue;
        if (link)
            nodes.items[(link - 1) / 2].children[(link - 1) % 2] = nodes.count;
        VEC_PUSH(drawer->arena, &nodes, (struct tree_node){.children = {TREE_NONE, TREE_NONE}});
    }
    return nodes;
}

/* The items go from left to right, so that `sorted` gives a search tree. */
static struct value hang_on_tree(struct drawer *drawer, const struct value *items) {
    tree nodes = draw_shape(drawer, items->count);
    const size_t *order = tree_in_order(&nodes, drawer->arena);
    for (size_t i = 0; i < nodes.count; i++)
        nodes.items[order[i]].value = items->items[i];
    return tree_to_value(&nodes, nodes.count ? 0 : TREE_NONE, drawer->arena);
}

static struct range lengths_of(const struct drawing *drawing, const struct rule *rule, struct type item) {
    struct range lengths = draw_range(drawing, rule->min_count, rule->max_count);
    const struct rule *inner = rule_for_item(rule, 0);
    if (!rule->unique || !holds_plain_integers(rule, item) || (rule_dependencies(inner) & drawing->bit))
        return lengths;
    struct range values = draw_integer_range(drawing, inner, item.element);
    long double distinct = fmaxl(values.most - values.least + 1, 0);
    if (lengths.has_most ? distinct < lengths.most : distinct <= PERCENT)
        lengths = (struct range){lengths.least, distinct, lengths.has_least, true};
    return lengths;
}

bool draw_sequence(const struct drawing *drawing, const struct rule *rule, struct type type, long count, size_t size,
                   struct value *value) {
    struct type item = type_item(type);
    if (count < 0 &&
        (count = draw_length(drawing, lengths_of(drawing, rule, item), outer_size(drawing, rule, item, size))) < 0)
        return false;
    if (drawing->own->kind == VALUE_NULL)
        *drawing->own = value_array(NULL, (size_t)count); /* its items' bounds may name its length */
    size_t each = count ? (size + (size_t)count - 1) / (size_t)count : size;
    *value = value_new_array(drawing->drawer->arena, (size_t)count);
    if (is_small_and_mixed(drawing, size))
        each = size;
    if (!draw_items(drawing, rule, item, each, value))
        return false;
    if (type_is_tree(type))
        *value = hang_on_tree(drawing->drawer, value);
    return true;
}
