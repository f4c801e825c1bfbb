#include "report/shared/window.h"

#include "base/text.h"
#include "json/write.h"

#include <string.h>

#define ELLIPSIS "..."

/* The length of an array or string as JSON, less its closing bracket or quote. */
static size_t unclosed_length(struct value value) {
    struct buf text = {0};
    json_show(&text, &value, SIZE_MAX);
    size_t length = text.length - 1;
    buf_release(&text);
    return length;
}

/* The length of the value's text before the place that the path leads to. */
static size_t offset_of(const struct value *value, const size_t *path, int depth) {
    if (depth == 0 || (value->kind != VALUE_ARRAY && value->kind != VALUE_STRING))
        return 0;

    /* The path leads past the end of a value that is too short. */
    size_t index = path[0];
    if (index > value->count)
        index = value->count;

    if (value->kind == VALUE_STRING)
        return unclosed_length(value_text(value->string, utf8_start(value->string, index)));

    size_t offset = unclosed_length(value_array(value->items, index));
    if (index == value->count)
        return offset;
    if (index > 0)
        offset += strlen(",");
    return offset + offset_of(&value->items[index], path + 1, depth - 1);
}

/* Where a window must start to have the focus near its middle. */
static size_t window_start(const struct buf *json, size_t focus, size_t width) {
    size_t lead = width / 2;
    if (json->length <= width || focus <= lead)
        return 0;

    /* Start at an item if one is near, so that no number loses its first digits. */
    size_t start = focus - lead;
    const char *comma = memchr(json->data + start, ',', lead / 2);
    if (comma)
        return (size_t)(comma - json->data);
    return utf8_start(json->data, start);
}

struct window window_around(const struct value *value, const struct difference *difference, size_t width,
                            struct arena *arena) {
    size_t focus = 0;
    if (difference)
        focus = offset_of(value, difference->path, difference->depth);

    /* One byte more than any window can reach shows whether the value goes on. The sum must not overflow. */
    size_t limit = SIZE_MAX;
    if (width <= SIZE_MAX / 2)
        limit = focus + width + 1;
    struct buf json = {0};
    json_show(&json, value, limit);

    size_t from = window_start(&json, focus, width);
    const char *opening = from > 0 ? ELLIPSIS : "";

    size_t room = width - strlen(opening);
    size_t to = json.length;
    if (to - from > room)
        to = utf8_start(json.data, from + room - strlen(ELLIPSIS));
    const char *closing = to < json.length ? ELLIPSIS : "";

    const char *shown = json.data + from;
    struct window window = {
        .text = arena_printf(arena, "%s%.*s%s", opening, (int)(to - from), shown, closing),
        .before_focus = arena_printf(arena, "%s%.*s", opening, (int)(focus - from), shown),
    };
    buf_release(&json);
    return window;
}
