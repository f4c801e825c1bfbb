/* Any arrangement with no two equal neighbours will do. */
#include "check.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_rearrangement(ints_of(answer), ints_input(input, 0));
    require_neighbours_differ(ints_of(answer));
}

static bool keeps_promise(const cJSON *input) {
    struct ints barcodes = ints_input(input, 0);
    return most_repeats(barcodes) <= (barcodes.count + 1) / 2;
}
