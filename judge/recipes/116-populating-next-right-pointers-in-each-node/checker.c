/* The driver has followed every next pointer, which leaves the values. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const cJSON *given = input->child->child;
    for (const cJSON *item = answer->child; item; item = item->next) {
        while (cJSON_IsNull(given))
            given = given->next;
        if (cJSON_IsString(item))
            continue;

        if (number_of(item) != number_of(given))
            refuse("the value of the node %lld has been changed", number_of(given));
        given = given->next;
    }
}
