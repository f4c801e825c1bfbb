/* Any balanced string that comes of removing the fewest brackets will do. */
#include "check.h"

static int count_letters(const char *text) {
    int count = 0;
    for (; *text; text++)
        if (*text != '(' && *text != ')')
            count++;
    return count;
}

static int count_unmatched(const char *text) {
    int open = 0;
    int stray = 0;
    for (; *text; text++) {
        if (*text == '(')
            open++;
        else if (*text == ')' && open)
            open--;
        else if (*text == ')')
            stray++;
    }
    return open + stray;
}

static void examine(const cJSON *input, const cJSON *answer) {
    const char *original = text_input(input, 0);
    const char *text = answer->valuestring;
    if (!is_subsequence(bytes_of(text), bytes_of(original)))
        refuse("it does not come of removing characters from the input");
    if (count_letters(text) != count_letters(original))
        refuse("it has lost a character that is no bracket");
    if (count_unmatched(text))
        refuse("its brackets are not balanced");
    require_count(length_of(text), length_of(original) - count_unmatched(original));
}
