/* The driver has refused any node but the right one, which leaves a NULL in place of it. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const char *words = cJSON_GetStringValue(answer);
    bool is_null = cJSON_IsNull(answer) || (words && strcmp(words, "No intersection") == 0);
    if (number_input(input, 0) != 0 && is_null)
        refuse("it returns NULL, but the lists meet at index %lld of listA", number_input(input, 3));
}
