/* Any matrix that holds each number once, and keeps the conditions, will do. */
#include "graph.h"

static void require_conditions(struct grid conditions, struct ints places, const char *relation) {
    for (int i = 0; i < conditions.count; i++) {
        const long long *pair = conditions.rows[i].at;
        if (places.at[pair[0]] >= places.at[pair[1]])
            refuse("%lld is not %s %lld", pair[0], relation, pair[1]);
    }
}

static void examine(const cJSON *input, const cJSON *answer) {
    long long size = number_input(input, 0);
    struct grid row_conditions = grid_input(input, 1);
    struct grid column_conditions = grid_input(input, 2);
    struct grid matrix = grid_of(answer);
    if (!matrix.count) {
        require_impossible(pairs_are_acyclic(size + 1, row_conditions) &&
                           pairs_are_acyclic(size + 1, column_conditions));
        return;
    }

    require_count(matrix.count, size);
    require_widths(matrix, size);
    struct ints cells = cells_of(matrix);
    require_range(cells, 0, size);

    struct ints counts = zeros(size + 1);
    struct ints rows = zeros(size + 1);
    struct ints columns = zeros(size + 1);
    for (int i = 0; i < cells.count; i++) {
        counts.at[cells.at[i]]++;
        rows.at[cells.at[i]] = i / size;
        columns.at[cells.at[i]] = i % size;
    }
    for (int number = 1; number <= size; number++)
        if (counts.at[number] != 1)
            refuse("it holds %d %lld times", number, counts.at[number]);

    require_conditions(row_conditions, rows, "above");
    require_conditions(column_conditions, columns, "to the left of");
}
