/* flip may give any cell that is still 0, but each as often as any other. */
#include "calls.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long height = number_input(constructor_arguments(input), 0);
    long long width = number_input(constructor_arguments(input), 1);
    struct ints flipped = zeros(cJSON_GetArraySize(answer));
    flipped.count = 0;

    struct spread by_place = {0};
    struct spread by_step = {0}; /* from the last flip, which shows a solution that moves on to the next free cell */
    long long last_rank = 0;
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        if (is_named(call, "reset")) {
            flipped.count = 0;
            continue;
        }

        struct ints place = ints_of(call.answer);
        if (place.count != 2 || place.at[0] < 0 || place.at[0] >= height || place.at[1] < 0 || place.at[1] >= width)
            refuse_call(call, "that is no cell of the matrix");

        long long cell = place.at[0] * width + place.at[1];
        long long free_before = cell;
        for (int i = 0; i < flipped.count; i++) {
            if (flipped.at[i] == cell)
                refuse_call(call, "that cell is 1 already");
            if (flipped.at[i] < cell)
                free_before--;
        }

        long long free_count = height * width - flipped.count;
        spread_add(&by_place, free_before, 1, free_count);
        if (flipped.count)
            spread_add(&by_step, (free_before - last_rank + free_count) % free_count, 1, free_count);
        last_rank = free_before;
        flipped.at[flipped.count++] = cell;
    }
    require_fair(&by_place);
    require_fair(&by_step);
}

static bool keeps_promise(const cJSON *input) {
    long long cell_count =
        number_input(constructor_arguments(input), 0) * number_input(constructor_arguments(input), 1);
    long long flips = 0;
    for (struct call call = first_call(input, input->child); call.name && flips <= cell_count; next_call(&call))
        flips = is_named(call, "reset") ? 0 : flips + 1;
    return flips <= cell_count;
}
