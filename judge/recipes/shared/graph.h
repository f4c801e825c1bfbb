/* Directed graphs, for checkers. */
#pragma once

#include "check.h"

struct graph {
    struct ints newest_edge; /* by node, from 1; 0 for none */
    struct ints older_edge;  /* by edge, the one before it from the same node */
    struct ints target;
    struct ints in_degree;
    int edge_count;
};

static inline struct graph graph_new(long long node_count, long long most_edges) {
    return (struct graph){
        .newest_edge = zeros(node_count),
        .older_edge = zeros(most_edges + 1),
        .target = zeros(most_edges + 1),
        .in_degree = zeros(node_count),
    };
}

static inline void add_edge(struct graph *graph, long long from, long long to) {
    int edge = ++graph->edge_count;
    graph->older_edge.at[edge] = graph->newest_edge.at[from];
    graph->newest_edge.at[from] = edge;
    graph->target.at[edge] = to;
    graph->in_degree.at[to]++;
}

/* Takes away nodes that nothing leads to, for as long as there are any. It uses up the in-degrees. */
static inline bool is_acyclic(struct graph graph) {
    struct ints taken = zeros(graph.in_degree.count);
    int count = 0;
    for (int node = 0; node < taken.count; node++)
        if (graph.in_degree.at[node] == 0)
            taken.at[count++] = node;

    for (int i = 0; i < count; i++) {
        for (long long edge = graph.newest_edge.at[taken.at[i]]; edge; edge = graph.older_edge.at[edge]) {
            long long target = graph.target.at[edge];
            graph.in_degree.at[target]--;
            if (graph.in_degree.at[target] == 0)
                taken.at[count++] = target;
        }
    }
    return count == taken.count;
}

static inline bool pairs_are_acyclic(long long node_count, struct grid pairs) {
    struct graph graph = graph_new(node_count, pairs.count);
    for (int i = 0; i < pairs.count; i++)
        add_edge(&graph, pairs.rows[i].at[0], pairs.rows[i].at[1]);
    return is_acyclic(graph);
}
