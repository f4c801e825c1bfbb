#include "constraints/rules/graph.h"

#include "value/value_set.h"

#define NO_EDGE SIZE_MAX

struct components components_make(size_t node_count, struct arena *arena) {
    struct components parts = {.leaders = ARENA_NEW(arena, size_t, node_count), .count = node_count};
    for (size_t node = 0; node < node_count; node++)
        parts.leaders[node] = node;
    return parts;
}

size_t components_leader(const struct components *parts, size_t node) {
    while (parts->leaders[node] != node) {
        parts->leaders[node] = parts->leaders[parts->leaders[node]];
        node = parts->leaders[node];
    }
    return node;
}

bool components_join(struct components *parts, size_t a, size_t b) {
    a = components_leader(parts, a);
    b = components_leader(parts, b);
    if (a == b)
        return false;
    parts->leaders[b] = a;
    parts->count--;
    return true;
}

size_t graph_count_parts(const struct graph *graph, struct arena *arena) {
    struct components parts = components_make(graph->node_count, arena);
    VEC_EACH (edge, &graph->edges)
        components_join(&parts, edge->from, edge->to);
    return parts.count;
}

/* Takes away nodes that nothing leads to, for as long as there are any. */
bool graph_is_acyclic(const struct graph *graph, struct arena *arena) {
    size_t *incoming = ARENA_NEW(arena, size_t, graph->node_count);
    size_t *first_edge = ARENA_NEW(arena, size_t, graph->node_count);
    size_t *next_edge = ARENA_NEW(arena, size_t, graph->edges.count);
    for (size_t node = 0; node < graph->node_count; node++)
        first_edge[node] = NO_EDGE;
    for (size_t i = 0; i < graph->edges.count; i++) {
        struct edge edge = graph->edges.items[i];
        incoming[edge.to]++;
        next_edge[i] = first_edge[edge.from];
        first_edge[edge.from] = i;
    }

    size_t *queue = ARENA_NEW(arena, size_t, graph->node_count);
    size_t queued = 0;
    for (size_t node = 0; node < graph->node_count; node++)
        if (!incoming[node])
            queue[queued++] = node;
    for (size_t taken = 0; taken < queued; taken++)
        for (size_t i = first_edge[queue[taken]]; i != NO_EDGE; i = next_edge[i])
            if (--incoming[graph->edges.items[i].to] == 0)
                queue[queued++] = graph->edges.items[i].to;
    return queued == graph->node_count;
}

unsigned long long graph_edge_key(struct edge edge, bool is_directed) {
    if (!is_directed && edge.from > edge.to)
        edge = (struct edge){.from = edge.to, .to = edge.from};
    return (unsigned long long)edge.from << 31 | edge.to;
}

bool graph_is_simple(const struct graph *graph, bool is_directed, struct arena *arena) {
    struct value_set seen = {0};
    VEC_EACH (edge, &graph->edges) {
        struct value key = value_unsigned(graph_edge_key(*edge, is_directed));
        if (edge->from == edge->to || !value_set_add(&seen, &key, arena))
            return false;
    }
    return true;
}

/* Plucks leaves other than the root. The exclusive or of a leaf's edges is the number of its only one. */
void graph_point_away_from_root(struct graph *graph, struct arena *arena) {
    size_t *degrees = ARENA_NEW(arena, size_t, graph->node_count);
    size_t *edges_mixed = ARENA_NEW(arena, size_t, graph->node_count);
    for (size_t i = 0; i < graph->edges.count; i++) {
        struct edge edge = graph->edges.items[i];
        degrees[edge.from]++;
        degrees[edge.to]++;
        edges_mixed[edge.from] ^= i;
        edges_mixed[edge.to] ^= i;
    }

    for (size_t start = 1; start < graph->node_count; start++) {
        for (size_t leaf = start; leaf != 0 && degrees[leaf] == 1;) {
            struct edge *edge = &graph->edges.items[edges_mixed[leaf]];
            size_t parent = edge->from == leaf ? edge->to : edge->from;
            *edge = (struct edge){.from = parent, .to = leaf};
            degrees[leaf] = 0;
            degrees[parent]--;
            edges_mixed[parent] ^= edges_mixed[leaf];
            leaf = parent;
        }
    }
}
