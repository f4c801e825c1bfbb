/* Any shortest string that holds every password will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long length = number_input(input, 0);
    long long base = number_input(input, 1);
    long long password_count = 1;
    for (int i = 0; i < length; i++)
        password_count *= base;

    struct ints digits = bytes_of(answer->valuestring);
    require_count(digits.count, password_count + length - 1);

    struct ints is_seen = zeros(password_count);
    long long password = 0;
    for (int i = 0; i < digits.count; i++) {
        long long digit = digits.at[i] - '0';
        if (digit < 0 || digit >= base)
            refuse("the character at %d is not a digit below %lld", i, base);
        password = (password * base + digit) % password_count;
        if (i + 1 >= length)
            is_seen.at[password] = 1;
    }
    if (sum_of(is_seen) != password_count)
        refuse("it holds only %lld of the %lld passwords", sum_of(is_seen), password_count);
}
