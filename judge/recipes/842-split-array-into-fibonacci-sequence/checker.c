/* Any split in which each number is the sum of the two before it will do. */
#include "check.h"

enum { DIGITS_MAX = 10 };

/* NULL unless the digits start with the number, and it fits an int. */
static const char *skip_number(const char *digits, long long number) {
    char spelled[32];
    size_t length = (size_t)snprintf(spelled, sizeof spelled, "%lld", number);
    if (number > INT_MAX || strncmp(digits, spelled, length) != 0)
        return NULL;
    return digits + length;
}

static long long read_number(const char *digits, int length) {
    long long number = 0;
    for (int i = 0; i < length; i++)
        number = 10 * number + digits[i] - '0';
    return number;
}

static bool splits_from(const char *digits, long long first, long long second) {
    int count = 0;
    for (; digits && *digits; count++) {
        digits = skip_number(digits, first);
        second += first;
        first = second - first;
    }
    return digits && count >= 3;
}

static bool can_be_split(const char *digits) {
    for (int first = 1; first <= DIGITS_MAX; first++)
        for (int second = 1; second <= DIGITS_MAX && first + second < length_of(digits); second++)
            if (splits_from(digits, read_number(digits, first), read_number(digits + first, second)))
                return true;
    return false;
}

static void examine(const cJSON *input, const cJSON *answer) {
    const char *digits = text_input(input, 0);
    struct ints numbers = ints_of(answer);
    if (!numbers.count) {
        require_impossible(can_be_split(digits));
        return;
    }

    if (numbers.count < 3)
        refuse("it has fewer than three numbers");
    require_range(numbers, 0, INT_MAX);
    for (int i = 0; i < numbers.count && digits; i++) {
        if (i >= 2 && numbers.at[i] != numbers.at[i - 1] + numbers.at[i - 2])
            refuse("%lld is not the sum of the two numbers before it", numbers.at[i]);
        digits = skip_number(digits, numbers.at[i]);
    }
    if (!digits || *digits)
        refuse("its numbers do not spell the input");
}
