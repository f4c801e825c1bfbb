/* Characters that are equally common may come in any order, each in one run. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints text = bytes_of(answer->valuestring);
    require_rearrangement(text, bytes_of(text_input(input, 0)));

    struct ints counts = zeros(UCHAR_MAX + 1);
    for (int i = 0; i < text.count; i++)
        counts.at[text.at[i]]++;

    long long last_count = text.count;
    for (long long start = 0; start < text.count; start += last_count) {
        long long count = counts.at[text.at[start]];
        if (count > last_count)
            refuse("the character at %lld is commoner than the one before it", start);
        for (long long i = start; i < start + count; i++)
            if (text.at[i] != text.at[start])
                refuse("the copies of the character at %lld do not stand together", start);
        last_count = count;
    }
}
