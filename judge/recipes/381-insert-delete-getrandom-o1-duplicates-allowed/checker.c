/* getRandom may give any item, but each as often as its copies call for. */
#include "bag.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_bag(input, answer, LLONG_MAX);
}

static bool keeps_promise(const cJSON *input) {
    return is_never_drawn_empty(input, LLONG_MAX);
}
