/* Any lower-case string in which each letter occurs an odd number of times will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints letters = sorted(bytes_of(answer->valuestring));
    require_count(letters.count, number_input(input, 0));
    for (int i = 0; i < letters.count; i++) {
        if (letters.at[i] < 'a' || letters.at[i] > 'z')
            refuse("it holds a character that is no lower-case letter");
        if (count_equal(letters, letters.at[i]) % 2 == 0)
            refuse("'%c' occurs an even number of times", (char)letters.at[i]);
    }
}
