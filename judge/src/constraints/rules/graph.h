/* Graphs on the nodes 0 to node_count - 1, for the rules about them. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

struct edge {
    size_t from, to;
};

struct graph {
    size_t node_count;
    VEC(struct edge) edges;
};

/* Which nodes have been joined so far. */
struct components {
    size_t *leaders;
    size_t count;
};

struct components components_make(size_t node_count, struct arena *arena);
size_t components_leader(const struct components *parts, size_t node);
/* Returns false if the two were in one part already. */
bool components_join(struct components *parts, size_t a, size_t b);

size_t graph_count_parts(const struct graph *graph, struct arena *arena);
/* Whether no path along the edges' directions leads back to its start. */
bool graph_is_acyclic(const struct graph *graph, struct arena *arena);
/* Whether no edge is a loop, and none repeats another; in either direction, unless `is_directed`. */
bool graph_is_simple(const struct graph *graph, bool is_directed, struct arena *arena);
/* Turns the edges of a tree to lead away from node 0. */
void graph_point_away_from_root(struct graph *graph, struct arena *arena);
/* One number for an edge, the same for both directions unless `is_directed`. */
unsigned long long graph_edge_key(struct edge edge, bool is_directed);
