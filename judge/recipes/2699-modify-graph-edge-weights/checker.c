/* Any weights will do that give the shortest path that length, with the edges in any order. */
#include "check.h"
#include "promise.h"

enum { WEIGHT_MAX = 2000000000 };
#define FAR (LLONG_MAX / 4)

/* By both ends; `free_weight` stands in for -1. */
static struct ints weights_of(long long node_count, struct grid edges, long long free_weight) {
    struct ints weights = filled(node_count * node_count, FAR);
    for (int i = 0; i < edges.count; i++) {
        const long long *edge = edges.rows[i].at;
        long long weight = edge[2] == -1 ? free_weight : edge[2];
        weights.at[edge[0] * node_count + edge[1]] = weight;
        weights.at[edge[1] * node_count + edge[0]] = weight;
    }
    return weights;
}

/* From the source to the destination, by Dijkstra's method. */
static long long distance(const cJSON *input, struct grid edges, long long free_weight) {
    long long count = number_input(input, 0);
    struct ints weights = weights_of(count, edges, free_weight);
    struct ints distances = filled(count, FAR);
    struct ints is_done = zeros(count);
    distances.at[number_input(input, 2)] = 0;

    for (int round = 0; round < count; round++) {
        int nearest = -1;
        for (int node = 0; node < count; node++)
            if (!is_done.at[node] && (nearest < 0 || distances.at[node] < distances.at[nearest]))
                nearest = node;

        is_done.at[nearest] = 1;
        for (int node = 0; node < count; node++)
            distances.at[node] = lesser(distances.at[node], distances.at[nearest] + weights.at[nearest * count + node]);
    }
    return distances.at[number_input(input, 3)];
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid given = grid_input(input, 1);
    struct grid edges = grid_of(answer);
    long long target = number_input(input, 4);
    if (!edges.count) {
        require_impossible(distance(input, given, 1) <= target && distance(input, given, WEIGHT_MAX) >= target);
        return;
    }

    long long node_count = number_input(input, 0);
    require_widths(edges, 3);
    require_rearrangement(edge_keys(edges), edge_keys(given));
    struct ints before = weights_of(node_count, given, -1);
    for (int i = 0; i < edges.count; i++) {
        const long long *edge = edges.rows[i].at;
        long long fixed = before.at[edge[0] * node_count + edge[1]];
        if (fixed == -1 ? edge[2] < 1 || edge[2] > WEIGHT_MAX : edge[2] != fixed)
            refuse("the edge from %lld to %lld cannot have the weight %lld", edge[0], edge[1], edge[2]);
    }

    long long length = distance(input, edges, 0);
    if (length != target)
        refuse("its shortest path has the length %lld", length);
}

static bool keeps_promise(const cJSON *input) {
    struct grid edges = grid_input(input, 1);
    for (int i = 0; i < edges.count; i++)
        if (edges.rows[i].at[2] != -1 && edges.rows[i].at[2] < 1)
            return false;
    return most_repeats(edge_keys(edges)) <= 1;
}
