/* The string is JSON, and the answer must be the same value. A deeply nested answer comes as text. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const char *text = text_input(input, 0);
    cJSON *written = cJSON_IsString(answer) ? cJSON_CreateString(text) : cJSON_Parse(text);
    bool is_same = cJSON_Compare(written, answer, true);
    cJSON_Delete(written);
    if (!is_same)
        refuse("it is not what the string says");
}
