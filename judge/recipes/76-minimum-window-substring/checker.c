/* The shortest window is the only one of its length. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints text = bytes_of(text_input(input, 0));
    struct ints wanted = bytes_of(text_input(input, 1));
    struct ints lacking = zeros(UCHAR_MAX + 1);
    for (int i = 0; i < wanted.count; i++)
        lacking.at[wanted.at[i]]++;

    struct ints shortest = {.count = INT_MAX};
    bool is_tied = false;
    int lacking_count = wanted.count;
    for (int start = 0, end = 0; end < text.count; end++) {
        if (lacking.at[text.at[end]]-- > 0)
            lacking_count--;
        if (lacking_count)
            continue;

        while (lacking.at[text.at[start]] < 0)
            lacking.at[text.at[start++]]++;
        struct ints window = {.count = end + 1 - start, .at = text.at + start};
        if (window.count < shortest.count) {
            shortest = window;
            is_tied = false;
        } else if (window.count == shortest.count && !is_tied) {
            is_tied = !are_equal(window, shortest);
        }
    }
    return !is_tied;
}
