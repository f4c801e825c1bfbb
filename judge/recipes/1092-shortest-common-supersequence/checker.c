/* Any shortest string that has both as subsequences will do. */
#include "check.h"

static long long longest_common(struct ints first, struct ints second) {
    struct ints row = zeros(second.count + 1);
    for (int i = 0; i < first.count; i++) {
        long long diagonal = 0;
        for (int j = 0; j < second.count; j++) {
            long long above = row.at[j + 1];
            row.at[j + 1] = first.at[i] == second.at[j] ? diagonal + 1 : greater(above, row.at[j]);
            diagonal = above;
        }
    }
    return row.at[second.count];
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints first = bytes_of(text_input(input, 0));
    struct ints second = bytes_of(text_input(input, 1));
    struct ints text = bytes_of(answer->valuestring);
    if (!is_subsequence(first, text))
        refuse("the first string is not a subsequence of it");
    if (!is_subsequence(second, text))
        refuse("the second string is not a subsequence of it");
    require_count(text.count, first.count + second.count - longest_common(first, second));
}
