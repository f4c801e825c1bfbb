/* The driver has refused any node but the right one, which leaves a NULL in place of it. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    if (number_input(input, 0) != 0 && strcmp(answer->valuestring, "No intersection") == 0)
        refuse("it returns NULL, but the lists meet at index %lld of listA", number_input(input, 3));
}
