#include "support/parse.h"

#include "json/read.h"

#include <criterion/criterion.h>
#include <string.h>

static struct arena arena;

struct value parse(const char *json) {
    char *strict = arena_string(&arena, json);
    for (char *quote = strchr(strict, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';

    struct value value;
    cr_assert(json_read_text(strict, &value, &arena), "not JSON: %s", json);
    return value;
}
