/* Any arrangement in which letters and digits take turns will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const char *original = text_input(input, 0);
    const char *text = answer->valuestring;
    if (!*text && *original) {
        int lead = 0;
        for (const char *at = original; *at; at++)
            lead += isdigit((unsigned char)*at) ? 1 : -1;
        require_impossible(abs(lead) <= 1);
        return;
    }

    require_rearrangement(bytes_of(text), bytes_of(original));
    for (int i = 0; text[i] && text[i + 1]; i++)
        if (!isdigit((unsigned char)text[i]) == !isdigit((unsigned char)text[i + 1]))
            refuse("the characters at %d and %d are of one kind", i, i + 1);
}
