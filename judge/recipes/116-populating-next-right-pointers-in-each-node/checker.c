/* The answer is the values level by level, with "#" after each level. The driver has followed every next pointer. */
#include "check.h"

/* Returns the item after it. */
static const cJSON *require_value(const cJSON *item, const cJSON *given) {
    if (!cJSON_IsNumber(item))
        refuse("the node %lld is missing from its level", number_of(given));
    if (number_of(item) != number_of(given))
        refuse("the value of the node %lld has been changed", number_of(given));
    return item->next;
}

static void examine(const cJSON *input, const cJSON *answer) {
    if (!cJSON_IsArray(answer))
        refuse("it is no list");

    const cJSON *given = input->child->child;
    const cJSON *item = answer->child;
    int places = 1;
    while (given && places) {
        int node_count = 0;
        for (int i = 0; i < places && given; i++, given = given->next) {
            if (cJSON_IsNull(given))
                continue;
            item = require_value(item, given);
            node_count++;
        }

        if (node_count && !cJSON_IsString(item))
            refuse("a level does not end where it should");
        if (node_count)
            item = item->next;
        places = 2 * node_count;
    }
    if (item)
        refuse("it goes on after the last level");
}
