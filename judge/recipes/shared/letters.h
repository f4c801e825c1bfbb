/* Strings of the first few letters with no three alike in a row, for checkers. */
#pragma once

#include "check.h"

/* Returns how often each letter occurs. */
static inline struct ints require_no_triple(const char *text, int letter_count) {
    struct ints counts = zeros(letter_count);
    for (int i = 0; text[i]; i++) {
        if (text[i] < 'a' || text[i] >= 'a' + letter_count)
            refuse("the character at %d is not a letter that may be used", i);
        if (i >= 2 && text[i] == text[i - 1] && text[i] == text[i - 2])
            refuse("it has three of '%c' in a row", text[i]);
        counts.at[text[i] - 'a']++;
    }
    return counts;
}
