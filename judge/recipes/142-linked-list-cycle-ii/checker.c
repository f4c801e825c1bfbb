/* The input says where the cycle starts, however a case words its answer. */
#include "check.h"

/* -1 for an answer that names none. */
static long long index_in(const cJSON *answer) {
    if (cJSON_IsNumber(answer))
        return answer->valueint;
    const char *digits = cJSON_IsString(answer) ? strpbrk(answer->valuestring, "0123456789") : NULL;
    return digits ? strtoll(digits, NULL, 10) : -1;
}

static void examine(const cJSON *input, const cJSON *answer) {
    long long pos = number_input(input, 1);
    if (pos == -1 && index_in(answer) != -1)
        refuse("there is no cycle, so it should return NULL");
    if (index_in(answer) != pos)
        refuse("the cycle starts at index %lld", pos);
}
