/* Characters that the order does not name may stand anywhere. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const char *order = text_input(input, 0);
    const char *text = answer->valuestring;
    require_rearrangement(bytes_of(text), bytes_of(text_input(input, 1)));

    const char *latest = order;
    for (const char *at = text; *at; at++) {
        const char *place = strchr(order, *at);
        if (place && place < latest)
            refuse("'%c' comes after '%c'", *at, *latest);
        if (place)
            latest = place;
    }
}
