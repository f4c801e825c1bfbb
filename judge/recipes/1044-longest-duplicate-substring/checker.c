/* Any longest substring that occurs twice will do. */
#include "check.h"

enum { HASH_MODULUS = 2147483629, HASH_BASE = 1000003 };

/* Sorts the substrings by a rolling hash, and compares those that share one. */
static bool has_repeat(const char *text, int length) {
    struct ints bytes = bytes_of(text);
    struct ints keys = zeros(greater(bytes.count - length + 1, 0));
    long long leaving = 1;
    long long hash = 0;
    for (int i = 0; i < bytes.count; i++) {
        hash = (hash * HASH_BASE + bytes.at[i]) % HASH_MODULUS;
        if (i < length)
            leaving = leaving * HASH_BASE % HASH_MODULUS;
        else
            hash = (hash + (HASH_MODULUS - leaving) * bytes.at[i - length]) % HASH_MODULUS;
        if (i + 1 >= length)
            keys.at[i + 1 - length] = pair_key(hash, i + 1 - length);
    }

    keys = sorted(keys);
    for (int i = 0; i < keys.count; i++)
        for (int j = i + 1; j < keys.count && keys.at[j] >> 32 == keys.at[i] >> 32; j++)
            if (memcmp(text + (uint32_t)keys.at[i], text + (uint32_t)keys.at[j], (size_t)length) == 0)
                return true;
    return false;
}

static void examine(const cJSON *input, const cJSON *answer) {
    const char *text = text_input(input, 0);
    const char *found = answer->valuestring;
    const char *first = strstr(text, found);
    if (*found && (!first || !strstr(first + 1, found)))
        refuse("it does not occur twice");
    if (has_repeat(text, length_of(found) + 1))
        refuse("a longer substring occurs twice");
}
