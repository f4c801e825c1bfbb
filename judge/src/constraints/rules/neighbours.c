/* Rules about graphs written as adjacency lists, in which row i lists the nodes that node i leads to. No row lists its
 * own node, or a node twice. */
#include "constraints/rules/graph.h"
#include "constraints/rules/items.h"
#include "value/value_set.h"

/* Returns false if it had to leave out a neighbour that is no node, a loop or a repeat. */
static bool read_rows(const struct rule_site *site, struct graph *graph, struct value_set *edges) {
    bool is_whole = true;
    *graph = (struct graph){.node_count = site->value->count};
    for (size_t node = 0; node < graph->node_count; node++) {
        const struct value *row = &site->value->items[node];
        for (size_t i = 0; i < row->count; i++) {
            struct edge edge = {.from = node, .to = (size_t)row->items[i].integer};
            struct value key = value_unsigned(graph_edge_key(edge, true));
            if (edge.to < graph->node_count && edge.to != node && value_set_add(edges, &key, site->arena))
                VEC_PUSH(site->arena, &graph->edges, edge);
            else
                is_whole = false;
        }
    }
    return is_whole;
}

static struct value reverse_key(struct edge edge) {
    return value_unsigned(graph_edge_key((struct edge){.from = edge.to, .to = edge.from}, true));
}

static bool rows_keep_traits(const struct rule_site *site) {
    unsigned traits = site->rule->kind->traits;
    struct graph graph;
    struct value_set edges = {0};
    if (!read_rows(site, &graph, &edges))
        return false;

    VEC_EACH (edge, &graph.edges)
        if (traits & TRAIT_UNDIRECTED && !value_set_has(&edges, (struct value[]){reverse_key(*edge)}))
            return false;
    if (traits & TRAIT_CONNECTED && graph_count_parts(&graph, site->arena) > 1)
        return false;
    return !(traits & TRAIT_ACYCLIC) || graph_is_acyclic(&graph, site->arena);
}

static void connect(struct graph *graph, struct value_set *edges, const struct mender *mender, struct arena *arena) {
    struct components parts = components_make(graph->node_count, arena);
    VEC_EACH (edge, &graph->edges)
        components_join(&parts, edge->from, edge->to);

    for (size_t node = 1; node < graph->node_count; node++) {
        struct edge edge = {.from = random_up_to(mender->random, node - 1), .to = node};
        if (components_join(&parts, edge.from, edge.to)) {
            value_set_add(edges, (struct value[]){value_unsigned(graph_edge_key(edge, true))}, arena);
            VEC_PUSH(arena, &graph->edges, edge);
        }
    }
}

static void mend_rows(const struct rule_site *site, const struct mender *mender) {
    unsigned traits = site->rule->traits;
    struct graph graph;
    struct value_set edges = {0};
    read_rows(site, &graph, &edges);
    if (traits & TRAIT_CONNECTED)
        connect(&graph, &edges, mender, site->arena);

    /* An edge that a row has no room for is left out. */
    long double room = mender->domain(mender, place_with(site->place, 0), MEASURE_LENGTH).range.most;
    value_list *rows = ARENA_NEW(site->arena, value_list, graph.node_count);
    bool is_undirected = traits & TRAIT_UNDIRECTED;
    VEC_EACH (edge, &graph.edges) {
        bool is_turned = traits & (TRAIT_ACYCLIC | TRAIT_UNDIRECTED) && edge->from > edge->to;
        if (is_turned && value_set_has(&edges, (struct value[]){reverse_key(*edge)}))
            continue;

        size_t from = is_turned ? edge->to : edge->from;
        size_t to = is_turned ? edge->from : edge->to;
        if ((long double)rows[from].count >= room || (is_undirected && (long double)rows[to].count >= room))
            continue;
        VEC_PUSH(site->arena, &rows[from], value_unsigned(to));
        if (is_undirected)
            VEC_PUSH(site->arena, &rows[to], value_unsigned(from));
    }
    for (size_t node = 0; node < graph.node_count; node++)
        site->value->items[node] = value_array(rows[node].items, rows[node].count);
}

#define OF_ROWS                                                                                                        \
    .applies_to = type_is_integer_grid, .needs = "an array of arrays", .holds = rows_keep_traits, .mend = mend_rows,   \
    .mend_order = MEND_GRAPH

const struct rule_kind rules_of_neighbours[] = {
    {.phrase = "is an adjacency list", OF_ROWS, .cause = "has a loop, a repeated edge, or an edge to no node"},
    {.phrase = "is an undirected adjacency list",
     OF_ROWS,
     .cause = "does not list each edge once at both its ends",
     .traits = TRAIT_UNDIRECTED},
    {.phrase = "is an acyclic adjacency list",
     OF_ROWS,
     .cause = "is not a graph without cycles",
     .traits = TRAIT_ACYCLIC},
    {.phrase = "is a connected adjacency list",
     OF_ROWS,
     .cause = "is not a connected graph",
     .traits = TRAIT_CONNECTED},
    {0},
};
