/* Any longest palindrome in the string will do. */
#include "check.h"

static long long longest_palindrome(const char *text) {
    int length = length_of(text);
    long long longest = 0;
    for (int centre = 0; centre < 2 * length; centre++) {
        int left = centre / 2;
        int right = left + centre % 2;
        while (left >= 0 && right < length && text[left] == text[right]) {
            left--;
            right++;
        }
        longest = greater(longest, right - left - 1);
    }
    return longest;
}

static void examine(const cJSON *input, const cJSON *answer) {
    const char *text = text_input(input, 0);
    const char *found = answer->valuestring;
    int length = length_of(found);
    if (!strstr(text, found))
        refuse("it is not a part of the input");

    for (int i = 0; i < length / 2; i++)
        if (found[i] != found[length - 1 - i])
            refuse("it is not a palindrome");
    require_count(length, longest_palindrome(text));
}
