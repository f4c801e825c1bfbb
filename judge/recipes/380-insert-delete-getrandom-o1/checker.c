/* getRandom may give any item, but each as often as any other. */
#include "bag.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_bag(input, answer, 1);
}

static bool keeps_promise(const cJSON *input) {
    return is_never_drawn_empty(input, 1);
}
