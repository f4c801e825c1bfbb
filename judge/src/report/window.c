#include "report/window.h"

#include "base/text.h"
#include "json/write.h"

#include <string.h>

#define ELLIPSIS "..."

/* The length of the value's text before the place that the path leads to. */
static size_t offset_of(const struct value *value, const size_t *path, int depth) {
    if (!depth || (value->kind != VALUE_ARRAY && value->kind != VALUE_STRING))
        return 0;
    size_t index = *path < value->count ? *path : value->count;
    if (value->kind == VALUE_STRING)
        index = utf8_start(value->string, index);
    struct value before =
        value->kind == VALUE_ARRAY ? value_array(value->items, index) : value_text(value->string, index);
    struct buf text = {0};
    json_show(&text, &before, SIZE_MAX);
    size_t offset = text.length - 1; /* less its closing bracket or quote */
    buf_release(&text);
    if (value->kind == VALUE_STRING || index == value->count)
        return offset;
    return offset + (index > 0) + offset_of(&value->items[index], path + 1, depth - 1);
}

struct window window_around(const struct value *value, const struct difference *difference, size_t width,
                            struct arena *arena) {
    size_t focus = difference ? offset_of(value, difference->path, difference->depth) : 0, from = 0, lead = width / 2;
    struct buf whole = {0};
    json_show(&whole, value, width > SIZE_MAX / 2 ? SIZE_MAX : focus + width + 1);
    if (whole.length > width && focus > lead) {
        /* Start at an item if one is near, so that no number loses its first digits. */
        const char *comma = memchr(whole.data + focus - lead, ',', lead / 2);
        from = comma ? (size_t)(comma - whole.data) : utf8_start(whole.data, focus - lead);
    }
    const char *opening = from ? ELLIPSIS : "";
    size_t room = width - strlen(opening), to = whole.length;
    if (to - from > room)
        to = utf8_start(whole.data, from + room - strlen(ELLIPSIS));
    struct window window = {
        arena_printf(arena, "%s%.*s%s", opening, (int)(to - from), whole.data + from,
                     to < whole.length ? ELLIPSIS : ""),
        arena_printf(arena, "%s%.*s", opening, (int)(focus - from), whole.data + from),
    };
    buf_release(&whole);
    return window;
}
