/* The letters of the largest group will do in any order. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints text = sorted(bytes_of(text_input(input, 0)));
    struct ints group_sizes = zeros(text.count + 1);
    for (int byte = 0; byte <= UCHAR_MAX; byte++)
        group_sizes.at[count_equal(text, byte)]++;

    int frequency = 1;
    for (int i = 1; i < group_sizes.count; i++)
        if (group_sizes.at[i] >= group_sizes.at[frequency])
            frequency = i;

    struct ints letters = bytes_of(answer->valuestring);
    require_count(letters.count, group_sizes.at[frequency]);
    if (most_repeats(letters) > 1)
        refuse("it holds a letter twice");
    for (int i = 0; i < letters.count; i++)
        if (count_equal(text, letters.at[i]) != frequency)
            refuse("the letter at %d does not occur %d times", i, frequency);
}
