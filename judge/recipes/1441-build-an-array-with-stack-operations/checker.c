/* Any operations will do that build the target, and stop once it stands. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints target = ints_input(input, 0);
    struct texts operations = texts_of(answer);
    struct ints stack = zeros(operations.count);
    stack.count = 0;

    long long last_read = 0;
    for (int i = 0; i < operations.count; i++) {
        if (are_equal(stack, target))
            refuse("it goes on after the target is built");

        if (strcmp(operations.at[i], "Push") == 0 && last_read < number_input(input, 1))
            stack.at[stack.count++] = ++last_read;
        else if (strcmp(operations.at[i], "Pop") == 0 && stack.count)
            stack.count--;
        else
            refuse("the operation at %d cannot be done", i);
    }
    if (!are_equal(stack, target))
        refuse("it does not build the target");
}
