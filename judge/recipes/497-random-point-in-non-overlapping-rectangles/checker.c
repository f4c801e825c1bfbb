/* pick may give any point of a rectangle, but each as often as any other. */
#include "calls.h"
#include "promise.h"

/* -1 if the point is in none. */
static int find_rect(struct grid rects, long long x, long long y) {
    for (int i = 0; i < rects.count; i++) {
        const long long *rect = rects.rows[i].at;
        if (x >= rect[0] && x <= rect[2] && y >= rect[1] && y <= rect[3])
            return i;
    }
    return -1;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid rects = grid_input(constructor_arguments(input), 0);
    struct ints points_before = zeros(rects.count + 1);
    for (int i = 0; i < rects.count; i++) {
        const long long *rect = rects.rows[i].at;
        points_before.at[i + 1] = points_before.at[i] + (rect[2] - rect[0] + 1) * (rect[3] - rect[1] + 1);
    }

    struct spread spread = {0};
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        struct ints point = ints_of(call.answer);
        int index = point.count == 2 ? find_rect(rects, point.at[0], point.at[1]) : -1;
        if (index < 0)
            refuse_call(call, "that is no point of a rectangle");

        const long long *rect = rects.rows[index].at;
        long long within = (point.at[0] - rect[0]) * (rect[3] - rect[1] + 1) + point.at[1] - rect[1];
        spread_add(&spread, points_before.at[index] + within, 1, points_before.at[rects.count]);
    }
    require_fair(&spread);
}

static bool keeps_promise(const cJSON *input) {
    struct grid rects = grid_input(constructor_arguments(input), 0);
    for (int i = 0; i < rects.count; i++) {
        for (int j = 0; j < i; j++) {
            const long long *a = rects.rows[i].at;
            const long long *b = rects.rows[j].at;
            if (a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3])
                return false;
        }
    }
    return true;
}
