/* Any letters will do for the question marks, if no two neighbours are the same. */
#include "check.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const char *original = text_input(input, 0);
    const char *text = answer->valuestring;
    require_count(length_of(text), length_of(original));
    for (int i = 0; text[i]; i++) {
        if (original[i] != '?' && text[i] != original[i])
            refuse("the character at %d has been changed", i);
        if (text[i] < 'a' || text[i] > 'z')
            refuse("the character at %d is no lower-case letter", i);
    }
    require_neighbours_differ(bytes_of(text));
}

static bool keeps_promise(const cJSON *input) {
    for (const char *at = text_input(input, 0); *at; at++)
        if (*at != '?' && at[0] == at[1])
            return false;
    return true;
}
