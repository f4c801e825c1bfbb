/* Any placing of the parentheses that gives the least value will do. */
#include "check.h"

/* The number that those digits spell, or 1 if there are none. */
static long long factor(const char *digits, int start, int end) {
    long long number = 0;
    for (int i = start; i < end; i++)
        number = 10 * number + digits[i] - '0';
    return start < end ? number : 1;
}

static void examine(const cJSON *input, const cJSON *answer) {
    const char *sum = text_input(input, 0);
    int length = length_of(sum);
    int plus = (int)strcspn(sum, "+");
    size_t size = strlen(sum) + sizeof "()";
    char *placed = scratch((long long)size, 1);

    long long least = LLONG_MAX;
    long long own = -1;
    for (int open = 0; open < plus; open++) {
        for (int close = plus + 2; close <= length; close++) {
            long long inside = factor(sum, open, plus) + factor(sum, plus + 1, close);
            long long value = factor(sum, 0, open) * inside * factor(sum, close, length);
            least = lesser(least, value);

            snprintf(placed, size, "%.*s(%.*s)%s", open, sum, close - open, sum + open, sum + close);
            if (strcmp(placed, answer->valuestring) == 0)
                own = value;
        }
    }

    if (own < 0)
        refuse("it is not the input with parentheses round the plus");
    if (own != least)
        refuse("its value is %lld, and could be %lld", own, least);
}
