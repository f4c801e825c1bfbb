#include "search/unreached.h"

#include "base/text.h"
#include "compile/elf.h"
#include "run/symbols.h"

#include <stdlib.h>
#include <string.h>

static int compare_places(const void *a, const void *b) {
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

/* A line counts as reached if any of its blocks has run. */
bool unreached_lines(const struct member *member, string_list *lines, struct arena *arena) {
    const char *library = member->traced.library;
    offset_list blocks = elf_find_like_calls(library, member->feedback->some_block, arena);
    string_list places = symbols_places_of_calls(library, blocks.items, blocks.count, arena);
    if (!blocks.count || places.count != blocks.count)
        return false;

    string_list reached = {0};
    for (size_t i = 0; i < blocks.count; i++)
        if (places.items[i] && feedback_has_run(member->feedback, blocks.items[i]))
            VEC_PUSH(arena, &reached, places.items[i]);

    VEC_EACH (place, &places)
        if (*place && !text_in(*place, reached.items, reached.count) && !text_in(*place, lines->items, lines->count))
            VEC_PUSH(arena, lines, *place);
    if (lines->count)
        qsort(lines->items, lines->count, sizeof *lines->items, compare_places);
    return true;
}
