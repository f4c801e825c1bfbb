/* The string is JSON, and the answer must be the same value. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    cJSON *written = cJSON_Parse(text_input(input, 0));
    bool is_same = cJSON_Compare(written, answer, true);
    cJSON_Delete(written);
    if (!is_same)
        refuse("it is not what the string says");
}
