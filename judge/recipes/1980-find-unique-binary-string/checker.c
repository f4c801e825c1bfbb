/* Any binary string of that length which is not in the list will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct texts taken = texts_input(input, 0);
    const char *text = answer->valuestring;
    require_count(length_of(text), taken.count);
    if (text[strspn(text, "01")])
        refuse("it holds a character other than 0 and 1");

    for (int i = 0; i < taken.count; i++)
        if (strcmp(text, taken.at[i]) == 0)
            refuse("it is in the list, at %d", i);
}
