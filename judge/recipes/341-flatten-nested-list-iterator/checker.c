/* The integers must come in the order in which they are written. */
#include "check.h"

/* Returns the item of the answer that comes after those of the list. */
static const cJSON *follow(const cJSON *list, const cJSON *given) {
    for (const cJSON *item = list->child; item; item = item->next) {
        if (cJSON_IsArray(item)) {
            given = follow(item, given);
            continue;
        }

        if (!given)
            refuse("it ends before %lld", number_of(item));
        if (number_of(given) != number_of(item))
            refuse("it gives %lld in place of %lld", number_of(given), number_of(item));
        given = given->next;
    }
    return given;
}

static void examine(const cJSON *input, const cJSON *answer) {
    follow(input->child, answer->child);
}
