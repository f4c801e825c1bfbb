/* Shrinks by moving numbers towards zero and characters towards the first that is allowed. */
#include "bind/fit.h"
#include "search/shrink.h"

#include <math.h>

/* Moving two at once takes tries by the square, so it is kept for inputs that are small already. */
enum { PAIRED_LEAVES_MAX = 10, SMALL_NUMBER = 4 };

static void list_leaves(struct shrink_site site, site_list *leaves, struct arena *arena) {
    if (site.value->kind != VALUE_NULL && (!type_is_sequence(site.type) || site.rule->choices))
        VEC_PUSH(arena, leaves, site);
    for (size_t i = 0; type_is_sequence(site.type) && !site.rule->choices && i < site.value->count; i++)
        list_leaves((struct shrink_site){&site.value->items[i], type_item(site.type), rule_for_item(site.rule, i)},
                    leaves, arena);
}

/* Which leaves move together with the one being shrunk. */
struct move {
    const struct shrink_site *leaf;
    const site_list *equals;           /* all of these that are equal to it; may be NULL */
    const struct shrink_site *partner; /* by the same step, times `direction`; may be NULL */
    int direction;
};

static bool set_number(struct shrinker *shrinker, const struct shrink_site *leaf, long double number) {
    const struct element_info *info = element_info(leaf->type.element);
    bool is_real = info->family == FAMILY_REAL;
    bool fits = is_real ||
                (number == floorl(number) && number >= (long double)info->least && number <= (long double)info->most);
    if (fits)
        shrink_set(shrinker, leaf->value, is_real ? value_real((double)number) : value_whole(number));
    return fits;
}

static bool try_number(struct shrinker *shrinker, const struct move *move, long double target) {
    long double now = value_number(move->leaf->value);
    if (target == now)
        return false;
    set_number(shrinker, move->leaf, target);
    if (move->partner)
        set_number(shrinker, move->partner, value_number(move->partner->value) + move->direction * (target - now));
    for (size_t i = 0; move->equals && i < move->equals->count; i++)
        if (value_is_number(move->equals->items[i].value) && value_number(move->equals->items[i].value) == now)
            set_number(shrinker, &move->equals->items[i], target);
    return shrink_commit(shrinker);
}

/* Zero and the numbers beside it first, as a fault need not lie in one unbroken range; then steps that halve. */
static void approach_zero(struct shrinker *shrinker, struct move move) {
    const struct value *value = move.leaf->value;
    for (int small = 0; small <= SMALL_NUMBER && small <= fabsl(value_number(value)); small++)
        if (try_number(shrinker, &move, small) || try_number(shrinker, &move, -small))
            return;
    try_number(shrinker, &move, fabsl(value_number(value)));
    try_number(shrinker, &move, truncl(value_number(value)));
    for (long double step = truncl(value_number(value) / 2); fabsl(step) >= 1 && !shrink_is_late(shrinker);)
        if (fabsl(step) > fabsl(value_number(value)) || !try_number(shrinker, &move, value_number(value) - step))
            step = truncl(step / 2);
}

/* `position` is -1 to replace the character everywhere, in every string. */
static bool try_character(struct shrinker *shrinker, const site_list *leaves, const struct shrink_site *leaf,
                          long position, char old, char new) {
    VEC_EACH (other, leaves) {
        if (other->value->kind != VALUE_STRING || (position >= 0 && other != leaf))
            continue;
        char *text = arena_text(&shrinker->trial, other->value->string, other->value->count);
        for (long i = 0; i < other->value->count; i++)
            if (position < 0 ? text[i] == old : i == position)
                text[i] = new;
        shrink_set(shrinker, other->value, value_text(text, other->value->count));
    }
    return shrink_commit(shrinker);
}

static void lower_characters(struct shrinker *shrinker, const site_list *leaves, const struct shrink_site *leaf) {
    const struct pattern *pattern = leaf->rule->pattern;
    uint32_t state = PATTERN_START;
    for (long i = 0; i < leaf->value->count && !shrink_is_late(shrinker); i++) {
        char old = leaf->value->string[i];
        if (old < 0)
            return;
        /* With no pattern to say what is allowed, a letter stays a letter and a digit a digit. */
        char first = (char)(pattern                    ? ' '
                            : old >= 'a' && old <= 'z' ? 'a'
                            : old >= 'A' && old <= 'Z' ? 'A'
                            : old >= '0' && old <= '9' ? '0'
                                                       : old);
        for (char new = first; new < old; new ++)
            if ((!pattern || pattern_step(pattern, state, new) != PATTERN_DEAD) &&
                (try_character(shrinker, leaves, leaf, -1, old, new) ||
                 try_character(shrinker, leaves, leaf, i, old, new)))
                break;
        state = pattern ? pattern_step(pattern, state, leaf->value->string[i]) : state;
    }
}

static void try_choices(struct shrinker *shrinker, const struct shrink_site *leaf) {
    for (size_t i = 0; i < leaf->rule->choices->count; i++) {
        struct value choice = value_copy(&leaf->rule->choices->items[i], &shrinker->trial);
        if (fit_check(&choice, leaf->type, &(struct fit_site){0})) {
            shrink_set(shrinker, leaf->value, choice);
            shrink_commit(shrinker);
        }
    }
}

static bool is_free_number(const struct shrink_site *leaf) {
    return !leaf->rule->choices && value_is_number(leaf->value);
}

static void shrink_leaf(struct shrinker *shrinker, const site_list *leaves, const struct shrink_site *leaf) {
    if (leaf->rule->choices) {
        try_choices(shrinker, leaf);
    } else if (leaf->value->kind == VALUE_STRING) {
        lower_characters(shrinker, leaves, leaf);
    } else if (leaf->value->kind == VALUE_BOOL) {
        shrink_set(shrinker, leaf->value, value_bool(false));
        shrink_commit(shrinker);
    } else {
        approach_zero(shrinker, (struct move){.leaf = leaf, .equals = leaves});
        approach_zero(shrinker, (struct move){.leaf = leaf});
    }
}

void shrink_values(struct shrinker *shrinker) {
    struct arena scratch = {0};
    site_list sites = shrink_sites(shrinker, &scratch), leaves = {0};
    VEC_EACH (site, &sites)
        list_leaves(*site, &leaves, &scratch);
    for (size_t i = 0; i < leaves.count && !shrink_is_late(shrinker); i++)
        shrink_leaf(shrinker, &leaves, &leaves.items[i]);
    /* Numbers that are tied by a sum or a difference can only move together. */
    for (size_t i = 0; leaves.count <= PAIRED_LEAVES_MAX && i < leaves.count * leaves.count; i++) {
        const struct shrink_site *leaf = &leaves.items[i / leaves.count], *partner = &leaves.items[i % leaves.count];
        for (int direction = -1; leaf != partner && is_free_number(leaf) && is_free_number(partner) && direction <= 1;
             direction += 2)
            approach_zero(shrinker, (struct move){leaf, NULL, partner, direction});
    }
    arena_release(&scratch);
}
