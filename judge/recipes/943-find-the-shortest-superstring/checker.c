/* Any shortest string that holds every word will do. */
#include "check.h"
#include "promise.h"

static struct texts without_contained(struct texts words) {
    struct texts kept = {.at = scratch(words.count, sizeof *kept.at)};
    for (int i = 0; i < words.count; i++) {
        bool is_contained = false;
        for (int j = 0; j < words.count; j++)
            if (strcmp(words.at[i], words.at[j]) == 0 ? j < i : strstr(words.at[j], words.at[i]) != NULL)
                is_contained = true;
        if (!is_contained)
            kept.at[kept.count++] = words.at[i];
    }
    return kept;
}

/* The characters that `next` adds when it follows `last`. */
static int added_length(const char *last, const char *next) {
    while (strncmp(last, next, strlen(last)) != 0)
        last++;
    return length_of(next) - length_of(last);
}

/* Finds the least length for each set of words and each last word. */
static long long shortest_length(struct texts words) {
    long long count = words.count;
    struct ints added = zeros(count * count);
    struct ints least = filled(count << count, INT_MAX);
    for (int last = 0; last < count; last++) {
        least.at[(count << last) + last] = length_of(words.at[last]);
        for (int next = 0; next < count; next++)
            added.at[last * count + next] = added_length(words.at[last], words.at[next]);
    }

    for (long long state = 0; state < least.count; state++) {
        long long set = state / count;
        for (int next = 0; next < count && least.at[state] < INT_MAX; next++) {
            long long *longer = &least.at[(set | 1 << next) * count + next];
            if (!(set >> next & 1))
                *longer = lesser(*longer, least.at[state] + added.at[state % count * count + next]);
        }
    }

    long long shortest = count ? INT_MAX : 0;
    for (long long state = least.count - count; state < least.count; state++)
        shortest = lesser(shortest, least.at[state]);
    return shortest;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct texts words = texts_input(input, 0);
    for (int i = 0; i < words.count; i++)
        if (!strstr(answer->valuestring, words.at[i]))
            refuse("it does not hold \"%s\"", words.at[i]);
    require_count(length_of(answer->valuestring), shortest_length(without_contained(words)));
}

static bool keeps_promise(const cJSON *input) {
    struct texts words = texts_input(input, 0);
    return without_contained(words).count == words.count;
}
