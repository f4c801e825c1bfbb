/* The last index can be reached. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints jumps = ints_input(input, 0);
    long long reach = 0;
    for (int i = 0; i <= reach && i < jumps.count; i++)
        reach = greater(reach, i + jumps.at[i]);
    return reach >= jumps.count - 1;
}
