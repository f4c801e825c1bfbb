/* Rules that pairs of names, in any order, can be joined into one walk that takes each from its first to its second. */
#include "constraints/rules/items.h"

#include "value/value_set.h"

#include <stdlib.h>

enum { ATTEMPTS = 64 };

struct stop {
    long surplus; /* of the pairs that leave it over those that reach it */
    size_t leader;
};

static int compare_names(const void *a, const void *b) {
    return value_compare(a, b);
}

/* Each once, and sorted. */
static struct value names_in(const struct value *pairs, struct arena *arena) {
    struct value names = value_array(ARENA_NEW(arena, struct value, 2 * (size_t)pairs->count), 0);
    struct value_set seen = {0};
    for (size_t i = 0; i < pairs->count; i++)
        for (size_t side = 0; side < 2; side++)
            if (value_set_add(&seen, &pairs->items[i].items[side], arena))
                names.items[names.count++] = pairs->items[i].items[side];
    value_sort(names.items, names.count);
    return names;
}

/* The count of the names if it is not among them. */
static size_t index_of(const struct value *names, const struct value *name) {
    const struct value *found = bsearch(name, names->items, names->count, sizeof *name, compare_names);
    return found ? (size_t)(found - names->items) : names->count;
}

static size_t find_leader(struct stop *stops, size_t stop) {
    while (stops[stop].leader != stop) {
        stops[stop].leader = stops[stops[stop].leader].leader;
        stop = stops[stop].leader;
    }
    return stop;
}

static bool are_pairs(const struct value *rows) {
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].count < 2)
            return false;
    return true;
}

/* Euler's test: all is connected, and at most one stop is left once more often than it is reached. */
static bool is_trail(const struct rule_site *site) {
    const struct value *pairs = site->value;
    if (!pairs->count || !are_pairs(pairs))
        return !pairs->count;

    struct value names = names_in(pairs, site->arena);
    struct stop *stops = ARENA_NEW(site->arena, struct stop, names.count);
    for (size_t i = 0; i < names.count; i++)
        stops[i].leader = i;
    for (size_t i = 0; i < pairs->count; i++) {
        size_t from = index_of(&names, &pairs->items[i].items[0]);
        size_t to = index_of(&names, &pairs->items[i].items[1]);
        stops[from].surplus++;
        stops[to].surplus--;
        size_t leader = find_leader(stops, to);
        stops[find_leader(stops, from)].leader = leader;
    }

    long starts = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (find_leader(stops, i) != find_leader(stops, 0))
            return false;
        starts += stops[i].surplus > 0 ? stops[i].surplus : 0;
    }
    if (starts > 1 || (site->rule->kind->traits & TRAIT_ACYCLIC && names.count != pairs->count + 1U))
        return false;
    if (site->rule->string.kind == VALUE_NULL)
        return true;

    size_t start = index_of(&names, &site->rule->string);
    return start < names.count && stops[start].surplus == starts;
}

/* The pair's own second name, unless that has been visited. */
static struct value fresh_stop(const struct rule_site *site, const struct mender *mender, size_t index,
                               struct value_set *visited) {
    struct value *stop = &site->value->items[index].items[1];
    struct type type = type_item(type_item(site->rule->path.type));
    for (int attempt = 0; attempt < ATTEMPTS && value_set_has(visited, stop); attempt++)
        items_disturb(site, mender, stop, type, place_with(place_with(site->place, index), 1));
    return *stop;
}

/* Walks through the pairs in their order, and then shuffles them. Each trail returns to its earlier stops at a rate
 * of its own, but never stays where it is. */
static void make_trail(const struct rule_site *site, const struct mender *mender) {
    struct value *pairs = site->value->items;
    size_t count = site->value->count;
    if (!are_pairs(site->value))
        return;

    double returning = site->rule->kind->traits & TRAIT_ACYCLIC ? 0 : random_fraction(mender->random);
    struct value *stops = ARENA_NEW(site->arena, struct value, count + 1);
    struct value_set visited = {0};
    stops[0] = site->rule->string.kind == VALUE_STRING ? site->rule->string : pairs[0].items[0];
    for (size_t i = 0; i < count; i++) {
        value_set_add(&visited, &stops[i], site->arena);
        const struct value *earlier = &stops[random_up_to(mender->random, i)];
        bool returns = random_fraction(mender->random) < returning && !value_equal(earlier, &stops[i]);
        stops[i + 1] = returns ? *earlier : fresh_stop(site, mender, i, &visited);
    }

    for (size_t i = 0; i < count; i++) {
        pairs[i].items[0] = value_copy(&stops[i], site->arena);
        pairs[i].items[1] = value_copy(&stops[i + 1], site->arena);
        size_t other = random_up_to(mender->random, i);
        struct value pair = pairs[i];
        pairs[i] = pairs[other];
        pairs[other] = pair;
    }
}

static bool type_is_table_of_names(struct type type) {
    return type.depth == 2 && type.element == ELEMENT_STRING;
}

const struct rule_kind rules_of_trails[] = {
    {.phrase = "is a trail",
     .applies_to = type_is_table_of_names,
     .needs = "pairs of strings",
     .cause = "cannot be joined into one trail",
     .holds = is_trail,
     .mend = make_trail,
     .mend_order = MEND_GRAPH},
    {.phrase = "is a trail from <string>",
     .applies_to = type_is_table_of_names,
     .needs = "pairs of strings",
     .cause = "cannot be joined into one trail from <>",
     .holds = is_trail,
     .mend = make_trail,
     .mend_order = MEND_GRAPH},
    {.phrase = "is a trail with no loop",
     .applies_to = type_is_table_of_names,
     .needs = "pairs of strings",
     .cause = "cannot be joined into one trail that never returns",
     .holds = is_trail,
     .mend = make_trail,
     .traits = TRAIT_ACYCLIC,
     .mend_order = MEND_GRAPH},
    {0},
};
