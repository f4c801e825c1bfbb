/* Rules about graphs written as a list of edges, each a row that starts with its two ends. A tree may also be written
 * as an array of parents. */
#include "constraints/rules/edges.h"

#include "constraints/rules/items.h"
#include "constraints/rules/parents.h"
#include "value/value_set.h"

enum { RANDOM_ATTEMPTS = 8, NODES_MAX = 1 << 24, BINARY_DEGREE = 3 };

bool edges_have_ends(const struct value *rows) {
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].count < 2)
            return false;
    return true;
}

struct graph edges_read(const struct rule_site *site) {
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

static size_t greatest_degree(const struct graph *graph, struct arena *arena) {
    size_t *degrees = ARENA_NEW(arena, size_t, graph->node_count);
    VEC_EACH (edge, &graph->edges) {
        degrees[edge->from]++;
        degrees[edge->to]++;
    }

    size_t greatest = 0;
    for (size_t node = 0; node < graph->node_count; node++)
        if (degrees[node] > greatest)
            greatest = degrees[node];
    return greatest;
}

/* The most edges that the rules on this graph allow at a node. */
static long double degree_limit(const struct rule_site *site) {
    long double limit = INFINITY;
    VEC_EACH (rule, &site->scope->constraints->methods[site->rule->path.method].rules)
        if (rule->kind->traits & TRAIT_FEW_EDGES && path_same(&rule->path, &site->rule->path))
            limit = fminl(limit, scope_evaluate(site->scope, rule->number));
    return limit;
}

static bool has_degrees_of_a_tree(const struct graph *graph, unsigned traits, struct arena *arena) {
    size_t *incoming = ARENA_NEW(arena, size_t, graph->node_count);
    VEC_EACH (edge, &graph->edges)
        if (traits & TRAIT_ROOTED && ++incoming[edge->to] > 1)
            return false;
    if (traits & TRAIT_STAR && greatest_degree(graph, arena) != graph->edges.count)
        return false;
    return !(traits & TRAIT_BINARY) || greatest_degree(graph, arena) <= BINARY_DEGREE;
}

static bool keeps_traits(const struct rule_site *site) {
    unsigned traits = site->rule->kind->traits;
    if (site->rule->path.type.depth == 1)
        return parents_form_a_tree(site);
    if (!edges_have_ends(site->value))
        return false;

    struct graph graph = edges_read(site);
    if (traits & TRAIT_FEW_EDGES)
        return (long double)greatest_degree(&graph, site->arena) <= degree_limit(site);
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
    size_t *degrees;
    long double degree_limit;
    size_t first_apart;   /* every node before it is in one part with node 0 */
    uint64_t pairs_tried; /* in order, once chance has failed */
    struct arena *arena;
};

static size_t random_node(const struct rewiring *rewiring, size_t count) {
    return random_up_to(rewiring->random, count - 1);
}

static bool is_full(const struct rewiring *rewiring, size_t node) {
    return (long double)rewiring->degrees[node] >= rewiring->degree_limit;
}

static bool take_edge(struct rewiring *rewiring, struct edge edge, bool must_join) {
    bool joins = components_leader(&rewiring->parts, edge.from) != components_leader(&rewiring->parts, edge.to);
    if (edge.from == edge.to || (must_join && !joins) || is_full(rewiring, edge.from) || is_full(rewiring, edge.to))
        return false;

    struct value key = value_unsigned(graph_edge_key(edge, false));
    bool may_repeat = rewiring->traits & TRAIT_TREE || !(rewiring->traits & (TRAIT_SIMPLE | TRAIT_DISTINCT));
    if (!may_repeat && !value_set_add(&rewiring->seen, &key, rewiring->arena))
        return false;

    components_join(&rewiring->parts, edge.from, edge.to);
    rewiring->degrees[edge.from]++;
    rewiring->degrees[edge.to]++;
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
        struct edge edge = {.from = rewiring->pairs_tried / nodes, .to = rewiring->pairs_tried % nodes};
        if (edge.to < edge.from)
            rewiring->pairs_tried += edge.from - edge.to;
        else
            rewiring->pairs_tried += is_full(rewiring, edge.from) ? nodes - edge.to : 1;
        if (take_edge(rewiring, edge, false))
            return true;
    }
    return false;
}

/* Joining parts as they come could leave no node with room, so they are all joined first, in a path of random order. */
static void start_with_path(struct rewiring *rewiring) {
    size_t count = rewiring->graph.node_count;
    size_t *order = ARENA_NEW(rewiring->arena, size_t, count);
    for (size_t node = 0; node < count; node++) {
        size_t other = random_node(rewiring, node + 1);
        order[node] = order[other];
        order[other] = node;
    }
    for (size_t i = 1; i < count; i++)
        take_edge(rewiring, (struct edge){.from = order[i - 1], .to = order[i]}, true);
}

/* The first edge's start is the centre. */
static void make_star(struct rewiring *rewiring) {
    struct edge *edges = rewiring->graph.edges.items;
    size_t centre = edges->from;
    for (size_t i = 0; i < rewiring->graph.edges.count; i++) {
        size_t other = i < centre ? i : i + 1;
        bool leads_out = random_up_to(rewiring->random, 1);
        edges[i] = leads_out ? (struct edge){.from = centre, .to = other} : (struct edge){.from = other, .to = centre};
    }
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
    if (traits & TRAIT_STAR && graph->edges.count)
        make_star(rewiring);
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

void edges_rewire(const struct rule_site *site, const struct mender *mender) {
    if (site->rule->path.type.depth == 1) {
        parents_mend(site, mender);
        return;
    }

    struct place row = place_with(site->place, 0);
    struct range labels = range_join(mender->domain(mender, place_with(row, 0), MEASURE_VALUE).range,
                                     mender->domain(mender, place_with(row, 1), MEASURE_VALUE).range);
    if (!edges_have_ends(site->value) || range_is_empty(labels))
        return;

    size_t nodes = count_nodes(site, labels);
    size_t count = site->value->count;
    struct rewiring rewiring = {.random = mender->random,
                                .traits = site->rule->traits,
                                .graph.node_count = nodes,
                                .parts = components_make(nodes, site->arena),
                                .degrees = ARENA_NEW(site->arena, size_t, nodes),
                                .degree_limit = degree_limit(site),
                                .arena = site->arena};
    if (rewiring.traits & TRAIT_CONNECTED && isfinite(rewiring.degree_limit))
        start_with_path(&rewiring);
    for (size_t i = rewiring.graph.edges.count; i < count; i++) {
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

    bool limits_degrees = rule->kind->traits & TRAIT_FEW_EDGES;
    if (limits_degrees && rule->number->operation == FORMULA_NUMBER)
        counts.most = number_min(counts.most, nodes * rule->number->number / 2);
    if (!limits_degrees && rule->number && rule->number->operation == FORMULA_READ)
        counts.least = ranges[rule->number->quantity].least - 1;
    return counts;
}

static bool type_is_edges_or_parents(struct type type) {
    return type.depth && type_family(type) == FAMILY_INTEGER;
}

#define GRAPH .holds = keeps_traits, .mend = edges_rewire, .lengths = edge_counts, .mend_order = MEND_GRAPH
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
    {.phrase = "has at most <number> edges at a node",
     OF_EDGES,
     .cause = "has more than <> edges at a node",
     .traits = TRAIT_FEW_EDGES},
    {.phrase = "is a star", OF_EDGES, .cause = "is not a star", .traits = TRAIT_TREE | TRAIT_CONNECTED | TRAIT_STAR},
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
