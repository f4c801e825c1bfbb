/* The input says where the cycle starts, however a case words its answer. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long pos = number_input(input, 1);
    const char *index = strpbrk(answer->valuestring, "0123456789");
    if (pos == -1 && index)
        refuse("there is no cycle, so it should return NULL");
    if (pos != -1 && (!index || strtoll(index, NULL, 10) != pos))
        refuse("the cycle starts at index %lld", pos);
}
