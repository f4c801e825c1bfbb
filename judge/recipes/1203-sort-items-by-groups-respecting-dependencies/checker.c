/* Any order will do that keeps each group together, and each item after those that it needs. */
#include "graph.h"

static bool can_be_ordered(struct ints groups, long long group_count, struct grid needs) {
    int edge_count = cells_of(needs).count;
    struct graph of_items = graph_new(needs.count, edge_count);
    struct graph of_groups = graph_new(group_count, edge_count);
    for (int item = 0; item < needs.count; item++) {
        for (int i = 0; i < needs.rows[item].count; i++) {
            long long needed = needs.rows[item].at[i];
            add_edge(&of_items, needed, item);
            if (groups.at[needed] != groups.at[item])
                add_edge(&of_groups, groups.at[needed], groups.at[item]);
        }
    }
    return is_acyclic(of_items) && is_acyclic(of_groups);
}

static void examine(const cJSON *input, const cJSON *answer) {
    long long item_count = number_input(input, 0);
    long long group_count = number_input(input, 1);
    struct ints groups = ints_input(input, 2);
    struct grid needs = grid_input(input, 3);
    for (int item = 0; item < groups.count; item++)
        if (groups.at[item] < 0)
            groups.at[item] = group_count++;

    struct ints order = ints_of(answer);
    if (!order.count) {
        require_impossible(can_be_ordered(groups, group_count, needs));
        return;
    }

    require_permutation(order, 0, item_count);
    struct ints positions = positions_in(order);
    struct ints has_begun = zeros(group_count);
    for (int i = 0; i < order.count; i++) {
        long long item = order.at[i];
        if (has_begun.at[groups.at[item]] && groups.at[order.at[i - 1]] != groups.at[item])
            refuse("item %lld stands apart from its group", item);
        has_begun.at[groups.at[item]] = 1;

        for (int j = 0; j < needs.rows[item].count; j++)
            if (positions.at[needs.rows[item].at[j]] >= i)
                refuse("item %lld does not come after %lld", item, needs.rows[item].at[j]);
    }
}
