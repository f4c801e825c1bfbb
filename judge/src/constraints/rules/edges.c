/* Rules about graphs written as a list of edges, each a row that starts with its two ends. A tree may also be written
 * as an array of parents. */
#include "constraints/rules/graph.h"
#include "constraints/rules/items.h"
#include "constraints/rules/parents.h"
#include "value/value_set.h"

enum { RANDOM_ATTEMPTS = 8, NODES_MAX = 1 << 24, BINARY_DEGREE = 3 };

static bool has_only_edges(const struct value *rows) {
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].count < 2)
            return false;
    return true;
}

/* The nodes are those that the edges touch, numbered by size. */
static struct graph read_graph(const struct rule_site *site) {
    size_t count = 2 * (size_t)site->value->count;
    long double *labels = ARENA_NEW(site->arena, long double, count);
    struct range span = RANGE_EMPTY;
    for (size_t i = 0; i < count; i++) {
        labels[i] = scope_number(&site->value->items[i / 2].items[i % 2]);
        span = range_join(span, range_point(labels[i]));
    }

    struct graph graph = {0};
    size_t *nodes = ARENA_NEW(site->arena, size_t, count);
    if (count && span.most - span.least < (long double)count) { /* as is usual, and quicker than sorting */
        size_t *node_after = ARENA_NEW(site->arena, size_t, count);
        for (size_t i = 0; i < count; i++) {
            size_t *known = &node_after[(size_t)(labels[i] - span.least)];
            if (!*known)
                *known = ++graph.node_count;
            nodes[i] = *known - 1;
        }
    } else {
        const size_t *positions = items_by_size(labels, count, site->arena);
        for (size_t i = 0; i < count; i++) {
            graph.node_count += i == 0 || labels[positions[i]] != labels[positions[i - 1]];
            nodes[positions[i]] = graph.node_count - 1;
        }
    }

    for (size_t i = 0; i < count; i += 2)
        VEC_PUSH(site->arena, &graph.edges, (struct edge){.from = nodes[i], .to = nodes[i + 1]});
    return graph;
}

static bool has_degrees_of_a_tree(const struct graph *graph, unsigned traits, struct arena *arena) {
    size_t *incoming = ARENA_NEW(arena, size_t, graph->node_count);
    size_t *degrees = ARENA_NEW(arena, size_t, graph->node_count);
    VEC_EACH (edge, &graph->edges) {
        incoming[edge->to]++;
        degrees[edge->from]++;
        degrees[edge->to]++;
    }

    for (size_t node = 0; node < graph->node_count; node++)
        if ((traits & TRAIT_ROOTED && incoming[node] > 1) || (traits & TRAIT_BINARY && degrees[node] > BINARY_DEGREE))
            return false;
    return true;
}

static bool keeps_traits(const struct rule_site *site) {
    unsigned traits = site->rule->kind->traits;
    if (site->rule->path.type.depth == 1)
        return parents_form_a_tree(site);
    if (!has_only_edges(site->value))
        return false;

    struct graph graph = read_graph(site);
    if (site->rule->number) {
        long double nodes = scope_evaluate(site->scope, site->rule->number);
        if (nodes > 1 && nodes != (long double)graph.node_count)
            return false;
    }
    if (!graph.edges.count)
        return true;

    if (traits & TRAIT_TREE &&
        (graph.node_count != graph.edges.count + 1 || !has_degrees_of_a_tree(&graph, traits, site->arena)))
        return false;
    if (traits & TRAIT_CONNECTED && graph_count_parts(&graph, site->arena) != 1)
        return false;
    if (traits & TRAIT_SIMPLE && !graph_is_simple(&graph, false, site->arena))
        return false;
    return !(traits & TRAIT_ACYCLIC) || graph_is_acyclic(&graph, site->arena);
}

/* Goes through the rough edges in order. It keeps each that it can, and finds another in place of the rest. */
struct rewiring {
    struct random *random;
    unsigned traits;
    struct graph graph;
    struct components parts;
    struct value_set seen;
    size_t first_apart;   /* every node before it is in one part with node 0 */
    uint64_t pairs_tried; /* in order, once chance has failed */
    struct arena *arena;
};

static size_t random_node(const struct rewiring *rewiring, size_t count) {
    return random_up_to(rewiring->random, count - 1);
}

static bool take_edge(struct rewiring *rewiring, struct edge edge, bool must_join) {
    bool joins = components_leader(&rewiring->parts, edge.from) != components_leader(&rewiring->parts, edge.to);
    if (edge.from == edge.to || (must_join && !joins))
        return false;

    struct value key = value_unsigned(graph_edge_key(edge, false));
    bool may_repeat = rewiring->traits & TRAIT_TREE || !(rewiring->traits & (TRAIT_SIMPLE | TRAIT_DISTINCT));
    if (!may_repeat && !value_set_add(&rewiring->seen, &key, rewiring->arena))
        return false;

    components_join(&rewiring->parts, edge.from, edge.to);
    VEC_PUSH(rewiring->arena, &rewiring->graph.edges, edge);
    return true;
}

static struct edge joining_edge(struct rewiring *rewiring, size_t from) {
    const struct components *parts = &rewiring->parts;
    while (components_leader(parts, rewiring->first_apart) == components_leader(parts, 0))
        rewiring->first_apart++;
    if (components_leader(parts, from) == components_leader(parts, 0))
        return (struct edge){.from = from, .to = rewiring->first_apart};
    return (struct edge){.from = from, .to = random_node(rewiring, rewiring->first_apart)};
}

static bool take_another_edge(struct rewiring *rewiring, size_t from, bool must_join) {
    uint64_t nodes = rewiring->graph.node_count;
    if (must_join)
        return rewiring->parts.count > 1 && take_edge(rewiring, joining_edge(rewiring, from), true);

    for (int attempt = 0; attempt < RANDOM_ATTEMPTS; attempt++) {
        struct edge edge = {.from = attempt ? random_node(rewiring, nodes) : from};
        edge.to = random_node(rewiring, nodes);
        if (take_edge(rewiring, edge, false))
            return true;
    }
    while (rewiring->pairs_tried < nodes * nodes) {
        uint64_t pair = rewiring->pairs_tried++;
        if (take_edge(rewiring, (struct edge){.from = pair / nodes, .to = pair % nodes}, false))
            return true;
    }
    return false;
}

/* Every edge leads from the earlier to the later node of one order. */
static void remove_cycles(struct rewiring *rewiring) {
    uint64_t scrambler = random_up_to(rewiring->random, 1) ? random_next(rewiring->random) | 1 : 1;
    VEC_EACH (edge, &rewiring->graph.edges)
        if (edge->from * scrambler > edge->to * scrambler)
            *edge = (struct edge){.from = edge->to, .to = edge->from};
}

static void direct_edges(struct rewiring *rewiring) {
    struct graph *graph = &rewiring->graph;
    unsigned traits = rewiring->traits;
    if (traits & TRAIT_BINARY && !has_degrees_of_a_tree(graph, TRAIT_BINARY, rewiring->arena)) {
        for (size_t i = 0; i < graph->edges.count; i++)
            graph->edges.items[i] = (struct edge){.from = i / 2, .to = i + 1};
    }
    if (traits & TRAIT_ROOTED && rewiring->parts.count == 1)
        graph_point_away_from_root(graph, rewiring->arena);
    else if (traits & TRAIT_ACYCLIC && !graph_is_acyclic(graph, rewiring->arena))
        remove_cycles(rewiring);
}

/* An edge is turned round if the formulas ask for that, as `a < b` does. */
static void write_edges(const struct rule_site *site, const struct mender *mender, const struct graph *graph,
                        long double first_label) {
    *site->value = value_array(site->value->items, graph->edges.count);
    for (size_t i = 0; i < graph->edges.count; i++) {
        struct value *ends = site->value->items[i].items;
        struct value from = value_whole(first_label + (long double)graph->edges.items[i].from);
        struct value to = value_whole(first_label + (long double)graph->edges.items[i].to);
        ends[0] = from;
        ends[1] = to;
        if (!mender->allows(mender, place_with(site->place, i))) {
            ends[0] = to;
            ends[1] = from;
        }
    }
}

static size_t count_nodes(const struct rule_site *site, struct range labels) {
    long double nodes = number_min(labels.most - labels.least + 1, NODES_MAX);
    if (site->rule->traits & TRAIT_CONNECTED)
        nodes = number_min(nodes, site->value->count + 1U);
    return (size_t)nodes;
}

static void rewire(const struct rule_site *site, const struct mender *mender) {
    if (site->rule->path.type.depth == 1) {
        parents_mend(site, mender);
        return;
    }

    struct place row = place_with(site->place, 0);
    struct range labels = range_join(mender->domain(mender, place_with(row, 0), MEASURE_VALUE).range,
                                     mender->domain(mender, place_with(row, 1), MEASURE_VALUE).range);
    if (!has_only_edges(site->value) || range_is_empty(labels))
        return;

    size_t nodes = count_nodes(site, labels);
    size_t count = site->value->count;
    struct rewiring rewiring = {.random = mender->random,
                                .traits = site->rule->traits,
                                .graph.node_count = nodes,
                                .parts = components_make(nodes, site->arena),
                                .arena = site->arena};
    for (size_t i = 0; i < count; i++) {
        const struct value *ends = site->value->items[i].items;
        struct edge edge = {.from = (uint64_t)number_max(scope_number(&ends[0]) - labels.least, 0) % nodes,
                            .to = (uint64_t)number_max(scope_number(&ends[1]) - labels.least, 0) % nodes};
        bool must_join = rewiring.traits & TRAIT_CONNECTED && rewiring.parts.count > count - i;
        if (!take_edge(&rewiring, edge, must_join) && !take_another_edge(&rewiring, edge.from, must_join))
            break;
    }
    direct_edges(&rewiring);
    write_edges(site, mender, &rewiring.graph, labels.least);
}

static struct range edge_counts(const struct rule *rule, const struct constraints *constraints,
                                const struct range *ranges) {
    if (rule->path.type.depth == 1)
        return range_from(1);

    struct path row = path_with_each(rule->path);
    struct range labels = range_join(items_range(constraints, ranges, path_with_position(row, 0), MEASURE_VALUE),
                                     items_range(constraints, ranges, path_with_position(row, 1), MEASURE_VALUE));
    long double nodes = number_max(labels.most - labels.least + 1, 1);
    struct range counts = RANGE_ALL;
    if (rule->traits & TRAIT_TREE)
        counts.most = nodes - 1;
    else if (rule->traits & (TRAIT_SIMPLE | TRAIT_DISTINCT))
        counts.most = nodes * (nodes - 1) / 2;

    if (rule->number && rule->number->operation == FORMULA_READ)
        counts.least = ranges[rule->number->quantity].least - 1;
    return counts;
}

static bool type_is_edges_or_parents(struct type type) {
    return type.depth && type_family(type) == FAMILY_INTEGER;
}

#define GRAPH .holds = keeps_traits, .mend = rewire, .lengths = edge_counts, .mend_order = MEND_GRAPH
#define OF_EDGES GRAPH, .applies_to = type_is_integer_grid, .needs = "a list of edges"
#define OF_EDGES_OR_PARENTS GRAPH, .applies_to = type_is_edges_or_parents, .needs = "a list of edges, or of parents"

const struct rule_kind rules_of_edges[] = {
    {.phrase = "is a simple graph", OF_EDGES, .cause = "has a loop or a repeated edge", .traits = TRAIT_SIMPLE},
    {.phrase = "is acyclic", OF_EDGES, .cause = "has a cycle", .traits = TRAIT_ACYCLIC},
    {.phrase = "is connected", OF_EDGES, .cause = "is not connected", .traits = TRAIT_CONNECTED},
    {.phrase = "is connected over <number> nodes",
     OF_EDGES,
     .cause = "does not connect <> nodes",
     .traits = TRAIT_CONNECTED},
    {.phrase = "is a tree", OF_EDGES_OR_PARENTS, .cause = "is not a tree", .traits = TRAIT_TREE | TRAIT_CONNECTED},
    {.phrase = "is a rooted tree",
     OF_EDGES_OR_PARENTS,
     .cause = "is not a tree whose edges lead from parent to child",
     .traits = TRAIT_TREE | TRAIT_CONNECTED | TRAIT_ROOTED},
    {.phrase = "is a binary tree",
     OF_EDGES_OR_PARENTS,
     .cause = "is not a binary tree",
     .traits = TRAIT_TREE | TRAIT_CONNECTED | TRAIT_BINARY},
    {0},
};
