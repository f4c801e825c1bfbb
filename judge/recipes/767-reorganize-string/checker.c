/* Any arrangement with no two equal neighbours will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints original = bytes_of(text_input(input, 0));
    struct ints text = bytes_of(answer->valuestring);
    if (!text.count && original.count) {
        require_impossible(most_repeats(original) <= (original.count + 1) / 2);
        return;
    }

    require_rearrangement(text, original);
    require_neighbours_differ(text);
}
