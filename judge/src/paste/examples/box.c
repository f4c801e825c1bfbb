#include "paste/examples/box.h"

#include "base/text.h"
#include "paste/examples/example.h"
#include "paste/plain.h"

#include <string.h>

#define COMMENT_START "@lcpr case=start"
#define COMMENT_END "@lcpr case=end"

bool box_starts_value(struct cursor cursor) {
    cursor_skip(&cursor, CURSOR_SPACES);
    return example_starts_input(cursor) || cursor_at_text(&cursor, "true") || cursor_at_text(&cursor, "false") ||
           cursor_at_text(&cursor, "null");
}

static bool has_later_value(struct cursor cursor) {
    for (; cursor.at < cursor.end; cursor.at++)
        if (*cursor.at == '\n' && box_starts_value(cursor))
            return true;
    return false;
}

/* Moves past up to `wanted` values, and says how many. Returns false if one cannot be read. */
static bool skip_values(struct cursor *cursor, size_t wanted, size_t *count) {
    cursor->expanded = 0;
    for (*count = 0; *count < wanted && box_starts_value(*cursor); ++*count) {
        cursor_skip(cursor, CURSOR_SPACES);
        if (!example_skip_input(cursor))
            return false;
        cursor_skip(cursor, " \t,;");
    }
    return true;
}

static bool ends_line(const struct cursor *cursor) {
    return cursor->at == cursor->end || *cursor->at == '\n';
}

/* Whether the first values are a whole case on lines of their own, and more values come after it. */
static bool has_several_cases(struct cursor text, size_t input_count) {
    struct errors ignored = {0};
    text.errors = &ignored;
    size_t count;
    bool is_read = skip_values(&text, input_count, &count);
    errors_release(&ignored);
    return is_read && count > 0 && count == input_count && ends_line(&text) && has_later_value(text);
}

static void refuse_box(const struct cursor *start, const struct cursor *stop, size_t count, size_t input_count) {
    struct cursor next = *stop;
    cursor_skip(&next, CURSOR_SPACES);
    if (next.at < next.end)
        errors_at(start->errors, start->source, cursor_offset(&next), "a value on a line of its own should be here");
    else
        errors_at(start->errors, start->source, cursor_offset(start), "the last case has %zu of its %zu values", count,
                  input_count);
    errors_remedy(start->errors, "each case is %zu line%s, with no answer; none of them is stored", input_count,
                  text_plural(input_count));
}

cursor_list box_split(struct cursor text, size_t input_count) {
    cursor_list cases = {0};
    if (!has_several_cases(text, input_count)) {
        VEC_PUSH(text.arena, &cases, text);
        return cases;
    }

    for (cursor_skip(&text, CURSOR_SPACES); text.at < text.end; cursor_skip(&text, CURSOR_SPACES)) {
        struct cursor one = text;
        size_t count;
        if (!skip_values(&text, input_count, &count))
            return (cursor_list){0};
        if (count < input_count || !ends_line(&text)) {
            refuse_box(&one, &text, count, input_count);
            return (cursor_list){0};
        }

        one.end = text.at;
        one.expanded = 0;
        VEC_PUSH(text.arena, &cases, one);
    }
    return cases;
}

/* The plugin parts values by the two characters \n. Each pair becomes a comma and a space, so no place moves. */
static void part_values(char *at, const char *end) {
    struct string_finder strings = {.line = at, .end = end};
    while (at < end) {
        size_t string_length = (size_t)(plain_skip_string(&strings, at) - at);
        if (!string_length && text_starts_with(at, "\\n")) {
            at[0] = ',';
            at[1] = ' ';
        }
        at += string_length ? string_length : 1;
    }
}

cursor_list box_find_in_comments(struct cursor text) {
    cursor_list cases = {0};
    if (!strstr(text.at, COMMENT_START))
        return cases;

    char *copy = arena_text(text.arena, text.source->text, text.source->size);
    text.source = source_from_text(text.source->path, copy, text.source->size, text.arena);
    for (char *start = strstr(copy, COMMENT_START); start; start = strstr(start, COMMENT_START)) {
        start += strlen(COMMENT_START);
        text.at = start;
        text.end = strstr(start, "@lcpr");
        if (!text.end || !text_starts_with(text.end, COMMENT_END)) {
            errors_at(text.errors, text.source, cursor_offset(&text), "this case has no \"" COMMENT_END "\"");
            continue;
        }

        part_values(start, text.end);
        if (start + strspn(start, CURSOR_SPACES ",") < text.end)
            VEC_PUSH(text.arena, &cases, text);
    }
    return cases;
}
