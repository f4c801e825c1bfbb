/* Rules about where the edges of a list lead, and about rows that name edges of another list. */
#include "constraints/rules/edges.h"
#include "constraints/rules/items.h"
#include "value/value_set.h"

#define NONE SIZE_MAX

/* A search from one node. Edge e leaves its two ends as the links 2e and 2e + 1. */
struct search {
    struct graph graph;
    size_t *first_link, *next_link; /* by node, and by link */
    bool *is_reached;               /* by node */
    VEC(size_t) taken;              /* the links that reached a node, in order */
    size_t reached_count;
};

static size_t node_at(const struct search *search, size_t link) {
    const struct edge *edge = &search->graph.edges.items[link / 2];
    return link % 2 ? edge->to : edge->from;
}

static struct value *label_at(const struct rule_site *site, size_t link) {
    return &site->value->items[link / 2].items[link % 2];
}

/* NONE if no edge touches the node with that label. */
static size_t find_node(const struct rule_site *site, const struct search *search, long double label) {
    for (size_t link = 0; link < 2 * search->graph.edges.count; link++)
        if (scope_number(label_at(site, link)) == label)
            return node_at(search, link);
    return NONE;
}

static struct search start_search(const struct rule_site *site) {
    struct search search = {.graph = edges_read(site)};
    search.first_link = ARENA_NEW(site->arena, size_t, search.graph.node_count);
    search.next_link = ARENA_NEW(site->arena, size_t, 2 * search.graph.edges.count);
    search.is_reached = ARENA_NEW(site->arena, bool, search.graph.node_count);
    for (size_t node = 0; node < search.graph.node_count; node++)
        search.first_link[node] = NONE;
    for (size_t link = 0; link < 2 * search.graph.edges.count; link++) {
        search.next_link[link] = search.first_link[node_at(&search, link)];
        search.first_link[node_at(&search, link)] = link;
    }
    return search;
}

/* Which ends of an edge it may be left by. */
enum ways { FORWARDS = 1, BACKWARDS = 2, BOTH_WAYS = FORWARDS | BACKWARDS };

static bool goes(enum ways ways, size_t link) {
    return ways & (link % 2 ? BACKWARDS : FORWARDS);
}

static void spread_from(struct search *search, size_t node, enum ways ways, struct arena *arena) {
    size_t next = search->taken.count;
    search->is_reached[node] = true;
    search->reached_count++;
    while (node != NONE) {
        for (size_t link = search->first_link[node]; link != NONE; link = search->next_link[link]) {
            size_t other = node_at(search, link ^ 1);
            if (!goes(ways, link) || search->is_reached[other])
                continue;
            search->is_reached[other] = true;
            search->reached_count++;
            VEC_PUSH(arena, &search->taken, link);
        }
        node = next < search->taken.count ? node_at(search, search->taken.items[next++] ^ 1) : NONE;
    }
}

/* From the node that the rule names first. */
static struct search search_from_start(const struct rule_site *site, enum ways ways) {
    struct search search = start_search(site);
    size_t start = find_node(site, &search, scope_evaluate(site->scope, site->rule->number));
    if (start != NONE)
        spread_from(&search, start, ways, site->arena);
    return search;
}

static enum ways ways_of(const struct rule *rule) {
    if (rule->kind->traits & TRAIT_UNDIRECTED)
        return BOTH_WAYS;
    return rule->kind->traits & TRAIT_BACKWARDS ? BACKWARDS : FORWARDS;
}

static bool has_path(const struct rule_site *site) {
    long double goal = scope_evaluate(site->scope, site->rule->second_number);
    if (!edges_have_ends(site->value))
        return false;
    if (goal == scope_evaluate(site->scope, site->rule->number))
        return true;

    struct search search = search_from_start(site, ways_of(site->rule));
    size_t node = find_node(site, &search, goal);
    return node != NONE && search.is_reached[node];
}

static void turn_edge(const struct rule_site *site, size_t edge) {
    struct value *ends = site->value->items[edge].items;
    struct value from = ends[0];
    ends[0] = ends[1];
    ends[1] = from;
}

/* The edge that reached the furthest node leads to the goal instead. No other node was reached through it. */
static void make_path(const struct rule_site *site, const struct mender *mender) {
    long double start = scope_evaluate(site->scope, site->rule->number);
    long double goal = scope_evaluate(site->scope, site->rule->second_number);
    if (!site->value->count || !edges_have_ends(site->value) || !(fabsl(start) + fabsl(goal) < 0x1p62L))
        return;

    struct search search = search_from_start(site, ways_of(site->rule));
    size_t link = search.taken.count ? search.taken.items[search.taken.count - 1] : 0;
    if (!search.taken.count)
        *label_at(site, link) = value_whole(start);
    *label_at(site, link ^ 1) = value_whole(goal);
    if (!mender->allows(mender, place_with(site->place, link / 2)))
        turn_edge(site, link / 2);
}

static bool reaches_all(const struct rule_site *site) {
    if (!edges_have_ends(site->value))
        return false;
    struct search search = search_from_start(site, ways_of(site->rule));
    return search.reached_count == search.graph.node_count;
}

/* In a connected graph, the edges by which a search reaches each node are turned to lead the right way. */
static void open_all(const struct rule_site *site, const struct mender *mender) {
    if (!edges_have_ends(site->value))
        return;

    struct search search = search_from_start(site, BOTH_WAYS);
    if (search.reached_count < search.graph.node_count) {
        edges_rewire(site, mender);
        search = search_from_start(site, BOTH_WAYS);
    }

    /* No edge may lead back to an earlier node in a graph without cycles. */
    size_t *ranks = ARENA_NEW(site->arena, size_t, search.graph.node_count);
    for (size_t i = 0; i < search.taken.count; i++)
        ranks[node_at(&search, search.taken.items[i] ^ 1)] = i + 1;
    for (size_t i = 0; i < search.graph.edges.count; i++) {
        size_t link = 2 * i + (ranks[node_at(&search, 2 * i)] > ranks[node_at(&search, 2 * i + 1)]);
        size_t rank = ranks[node_at(&search, link ^ 1)];
        bool is_needed = rank && rank <= search.taken.count && search.taken.items[rank - 1] == link;
        if ((is_needed || site->rule->traits & TRAIT_ACYCLIC) && !goes(ways_of(site->rule), link))
            turn_edge(site, i);
    }
}

struct known_edges {
    value_list rows;
    struct value_set keys;
    struct arena *arena;
};

static struct value key_of(struct value a, struct value b, struct arena *arena) {
    struct value key = value_new_array(arena, 2);
    key.items[0] = a;
    key.items[1] = b;
    value_sort(key.items, key.count);
    return key;
}

static bool add_known(void *context, struct value *row, const struct place *place) {
    struct known_edges *known = context;
    (void)place;
    if (row->kind == VALUE_ARRAY && row->count >= 2) {
        struct value key = key_of(row->items[0], row->items[1], known->arena);
        value_set_add(&known->keys, &key, known->arena);
        VEC_PUSH(known->arena, &known->rows, *row);
    }
    return true;
}

static struct known_edges find_known(const struct rule_site *site) {
    struct known_edges known = {.arena = site->arena};
    scope_visit(site->scope, &site->rule->other, (struct place){0}, add_known, &known);
    return known;
}

/* A row that is too short for the two parts names no edge, and is passed over. */
static bool names_unknown_edge(const struct rule_site *site, const struct known_edges *known, const struct value *row) {
    const long *keys = site->rule->keys;
    if (keys[0] >= (long)row->count || keys[1] >= (long)row->count)
        return false;
    struct value key = key_of(row->items[keys[0]], row->items[keys[1]], site->arena);
    return !value_set_has(&known->keys, &key);
}

static bool names_known_edges(const struct rule_site *site) {
    struct known_edges known = find_known(site);
    for (size_t i = 0; i < site->value->count; i++)
        if (names_unknown_edge(site, &known, &site->value->items[i]))
            return false;
    return true;
}

/* Rows that must be distinct take the edges in turn, first one way and then the other, and the rest are dropped. */
static void take_known_edges(const struct rule_site *site, const struct mender *mender) {
    struct known_edges known = find_known(site);
    size_t count = known.rows.count;
    bool is_distinct = site->rule->traits & TRAIT_DISTINCT;
    if (is_distinct && site->value->count > 2 * count)
        *site->value = value_array(site->value->items, 2 * count);

    uint64_t seed = random_next(mender->random) >> 1;
    for (size_t i = 0; count && i < site->value->count; i++) {
        struct value *row = &site->value->items[i];
        bool has_parts = site->rule->keys[0] < (long)row->count && site->rule->keys[1] < (long)row->count;
        if (is_distinct ? !has_parts : !names_unknown_edge(site, &known, row))
            continue;

        size_t edge = is_distinct ? (seed + i) % count : random_up_to(mender->random, count - 1);
        bool is_turned = ((seed >> edge % 63) + i / count) % 2;
        row->items[site->rule->keys[0]] = known.rows.items[edge].items[is_turned];
        row->items[site->rule->keys[1]] = known.rows.items[edge].items[!is_turned];
    }
}

#define OF_EDGES .applies_to = type_is_integer_grid, .needs = "a list of edges"
#define PATH OF_EDGES, .holds = has_path, .mend = make_path, .mend_order = MEND_ORDER
#define TO_ALL OF_EDGES, .holds = reaches_all, .mend = open_all, .mend_order = MEND_ORDER

const struct rule_kind rules_of_routes[] = {
    {.phrase = "joins <number> and <number>", PATH, .cause = "has no path between <>", .traits = TRAIT_UNDIRECTED},
    {.phrase = "leads from <number> to all nodes",
     TO_ALL,
     .cause = "has a node that cannot be reached from <>",
     .traits = TRAIT_CONNECTED},
    {.phrase = "leads from all nodes to <number>",
     TO_ALL,
     .cause = "has a node from which <> cannot be reached",
     .traits = TRAIT_CONNECTED | TRAIT_BACKWARDS},
    {.phrase = "leads from <number> to <number>", PATH, .cause = "has no directed path between <>"},
    {.phrase = "names edges of <input> by <keys>",
     OF_EDGES,
     .cause = "names an edge that is not in the other list",
     .holds = names_known_edges,
     .mend = take_known_edges,
     .mend_order = MEND_GRAPH},
    {0},
};
