#include "cli/shard.h"

#include "base/text.h"
#include "report/console.h"

#include <stdlib.h>

/* shard = index "/" count, with the index from 1 to the count */
static bool parse_shard(const char *text, size_t *index, size_t *count) {
    if (!text_is_digit(text[0]))
        return false;

    char *rest;
    *index = strtoul(text, &rest, 10);
    if (rest[0] != '/' || !text_is_digit(rest[1]))
        return false;

    *count = strtoul(rest + 1, &rest, 10);
    return *rest == '\0' && *index >= 1 && *index <= *count;
}

bool shard_keep(const char *shard, selection *selected, struct errors *errors) {
    if (!shard)
        return true;

    size_t index;
    size_t count;
    if (!parse_shard(shard, &index, &count))
        return errors_add(errors, "--shard needs K/N with K from 1 to N, such as 2/4, not '%s'", shard);

    size_t kept = 0;
    for (size_t i = 0; i < selected->count; i++) {
        if (i % count == index - 1)
            selected->items[kept++] = selected->items[i];
    }
    selected->count = kept;

    if (!kept)
        console_say("note: shard %s is empty: there are fewer problems than shards", shard);
    return true;
}
