#include "paste/literal.h"

#include "base/text.h"
#include "json/read.h"
#include "json/token.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NESTING_MAX = 16, CUT_STRING_MIN_BYTES = 20 };
#define SPACES " \t\r\n"

bool cursor_at(const struct cursor *cursor, const char *bytes) {
    return cursor->at < cursor->end && text_has(bytes, *cursor->at);
}

void cursor_skip(struct cursor *cursor, const char *bytes) {
    while (cursor_at(cursor, bytes))
        cursor->at++;
}

static bool looking_at(const struct cursor *cursor, const char *text) {
    return (size_t)(cursor->end - cursor->at) >= strlen(text) && strncasecmp(cursor->at, text, strlen(text)) == 0;
}

bool cursor_accept(struct cursor *cursor, const char *text) {
    bool found = looking_at(cursor, text);
    cursor->at += found ? strlen(text) : 0;
    return found;
}

bool literal_is_cut(const struct cursor *cursor) {
    static const char *const marks[] = {"...", "…", "view all", "view more", "show more", "查看全部", "查看更多"};
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, SPACES ",");
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (looking_at(&ahead, marks[i]))
            return true;
    return false;
}

static bool refuse_cut(const struct cursor *cursor) {
    errors_at(cursor->errors, cursor->source, (size_t)(cursor->at - cursor->source->text),
              "the value is truncated here");
    return errors_remedy(
        cursor->errors,
        "copy all of it; on a result panel, use its copy button; a string that really ends so goes in as an argument");
}

bool literal_refuse(const struct cursor *cursor, const char *cause, const char *remedy) {
    if (literal_is_cut(cursor))
        return refuse_cut(cursor);
    errors_at(cursor->errors, cursor->source, (size_t)(cursor->at - cursor->source->text), "%s", cause);
    return errors_remedy(cursor->errors, "%s", remedy);
}

static const char *accept_quote(struct cursor *cursor) {
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (cursor_accept(cursor, pairs[i][0]))
            return pairs[i][1];
    return NULL;
}

bool literal_starts(const struct cursor *cursor) {
    struct cursor ahead = *cursor;
    cursor_accept(&ahead, "-");
    return cursor_at(&ahead, "0123456789") || cursor_at(cursor, "[") || accept_quote(&ahead);
}

/* Dots are data in many strings, so only a long one that ends in its only three is taken to be cut. */
static bool string_looks_cut(const struct value *string) {
    const char *dots = strchr(string->string, '.');
    return strstr(string->string, "…") || (string->count >= CUT_STRING_MIN_BYTES && dots && text_equal(dots, "..."));
}

static bool read_quoted(struct cursor *cursor, const char *closer, struct value *value) {
    struct buf json = {0};
    struct cursor start = *cursor;
    bool closed = false;
    buf_putc(&json, '"');
    while (cursor->at < cursor->end && *cursor->at != '\n' && !(closed = cursor_accept(cursor, closer))) {
        if (cursor_accept(cursor, "\\'")) {
            buf_putc(&json, '\'');
        } else if (cursor_at(cursor, "\"\t")) {
            buf_puts(&json, *cursor->at++ == '"' ? "\\\"" : "\\t");
        } else {
            size_t length = *cursor->at == '\\' && cursor->end - cursor->at > 1 ? 2 : 1;
            buf_add(&json, cursor->at, length);
            cursor->at += length;
        }
    }
    buf_putc(&json, '"');
    bool sound = closed && json_read_text(json.data, value, cursor->arena);
    buf_release(&json);
    if (!closed || (sound && cursor->is_page && string_looks_cut(value)))
        return refuse_cut(cursor);
    return sound ||
           literal_refuse(&start, "this string has a bad escape, or is not UTF-8", "write \\\\ for a backslash");
}

static bool accept_word(struct cursor *cursor, const char *word) {
    struct cursor after = *cursor;
    if (!cursor_accept(&after, word) || (after.at < after.end && text_is_word(*after.at)))
        return false;
    *cursor = after;
    return true;
}

static bool accept_null(struct cursor *cursor) {
    return accept_word(cursor, "null") || accept_word(cursor, "none") || accept_word(cursor, "nil");
}

/* A leading zero is refused: it could mean binary or octal. */
static bool accept_number(struct cursor *cursor, struct value *value) {
    const char *start = cursor->at + cursor_at(cursor, "+"), *end = json_scan_number(start, cursor->end);
    const char *dot = start + (*start == '-') + strspn(start + (*start == '-'), "0123456789");
    if (!end && dot < cursor->end && *dot == '.') /* a full stop after it, or the dots of a cut */
        end = json_scan_number(start, dot);
    if (!end || (end < cursor->end && text_is_word(*end)))
        return false;
    if (!json_exact_integer(start, end, value) &&
        !json_read_text(arena_text(cursor->arena, start, (size_t)(end - start)), value, cursor->arena))
        return false;
    cursor->at = end;
    return true;
}

/* Older pages write a 32-bit input as its 32 bits. */
static bool accept_bits(struct cursor *cursor, struct type type, struct value *value) {
    enum { BITS = 32 };
    if (type.depth || (type.element != ELEMENT_UINT32 && type.element != ELEMENT_INT32) ||
        cursor->end - cursor->at < BITS || strspn(cursor->at, "01") != BITS || text_is_word(cursor->at[BITS]))
        return false;
    uint32_t bits = (uint32_t)strtoul(cursor->at, NULL, 2);
    *value = value_int(type.element == ELEMENT_INT32 ? (int64_t)(int32_t)bits : (int64_t)bits);
    cursor->at += BITS;
    return true;
}

static bool read_bare(struct cursor *cursor, const char *stops, struct value *value) {
    struct cursor start = *cursor;
    while (cursor->at < cursor->end && !cursor_at(cursor, stops))
        cursor->at++;
    const char *end = cursor->at;
    while (end > start.at && text_is_space(end[-1]))
        end--;
    *value = value_text(arena_text(cursor->arena, start.at, (size_t)(end - start.at)), (size_t)(end - start.at));
    if (cursor->is_page && (text_ends_with(value->string, "...") || string_looks_cut(value)))
        return refuse_cut(cursor);
    if (!utf8_is_valid(value->string, value->count))
        return literal_refuse(&start, "this is not UTF-8", "a case file can hold only UTF-8");
    if (cursor->is_page && (strchr(value->string, ' ') || text_equal(value->string, "null")))
        return literal_refuse(&start, "this may be prose rather than a value", "put a string in double quotes");
    return value->count || literal_refuse(&start, "a value is missing here", "write \"\" for an empty string");
}

static bool read_value(struct cursor *cursor, struct type type, const char *stops, int depth, struct value *value);

/* array = ("[" | "{" | "(") (value ("," value)*)? ","? ("]" | "}" | ")") */
static bool read_array(struct cursor *cursor, struct type type, int depth, struct value *value) {
    const char *closer = *cursor->at == '[' ? "]" : *cursor->at == '{' ? "}" : ")";
    value_list items = {0};
    if (depth == NESTING_MAX)
        return literal_refuse(cursor, "this is nested too deeply", "no C signature takes such a value");
    for (cursor->at++, cursor_skip(cursor, SPACES); !cursor_accept(cursor, closer); cursor_skip(cursor, SPACES)) {
        struct value item = {.offset = (uint32_t)(cursor->at - cursor->source->text)};
        if (cursor->at == cursor->end || (literal_is_cut(cursor) && !cursor_at(cursor, ",")))
            return refuse_cut(cursor);
        bool is_gap =
            (cursor->allows_gap && cursor_accept(cursor, "_")) || (type_is_tree(type) && cursor_accept(cursor, "#"));
        if (!is_gap &&
            !read_value(cursor, type_is_sequence(type) ? type_item(type) : TYPE_UNKNOWN, ",]})\n", depth + 1, &item))
            return false;
        VEC_PUSH(cursor->arena, &items, item);
        cursor_skip(cursor, SPACES);
        if (!cursor_accept(cursor, ",") && !cursor_at(cursor, closer) && cursor->at < cursor->end)
            return literal_refuse(cursor, "a comma or a closing bracket should be here",
                                  "separate the items with commas");
    }
    *value = value_array(items.items, items.count);
    return true;
}

static bool accept_arrow(struct cursor *cursor) {
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, " ");
    if (!cursor_accept(&ahead, "->") && !cursor_accept(&ahead, "→"))
        return false;
    cursor_skip(&ahead, " ");
    *cursor = ahead;
    return true;
}

/* chain = "("? number ("->" number)* ("->" "NULL")? ")"? */
static bool accept_chain(struct cursor *cursor, struct value *value) {
    struct cursor ahead = *cursor;
    value_list items = {0};
    bool in_parentheses = cursor_accept(&ahead, "("), has_arrow = false;
    for (struct value item; accept_number(&ahead, &item);) {
        item.offset = (uint32_t)(cursor->at - cursor->source->text);
        VEC_PUSH(cursor->arena, &items, item);
        bool goes_on = accept_arrow(&ahead);
        has_arrow |= goes_on;
        if (goes_on && !accept_null(&ahead))
            continue;
        if (!has_arrow || (in_parentheses && !cursor_accept(&ahead, ")")))
            return false;
        *cursor = ahead;
        *value = value_array(items.items, items.count);
        return true;
    }
    return false;
}

static bool read_unplaced(struct cursor *cursor, struct type type, const char *stops, int depth, struct value *value) {
    bool is_unknown = type.element == ELEMENT_VOID;
    bool is_text = !type.depth && (type.element == ELEMENT_STRING || type.element == ELEMENT_CHAR);
    const char *closer = accept_quote(cursor);
    *value = (struct value){0};
    if (closer)
        return read_quoted(cursor, closer, value);
    if (is_text && !(depth && cursor_at(cursor, "[")) && !(cursor->is_page && cursor_at(cursor, "[")))
        return (depth && accept_word(cursor, "null")) || read_bare(cursor, stops, value);
    if ((is_unknown || (type.element == ELEMENT_LIST && !type.depth)) && accept_chain(cursor, value))
        return true;
    if (cursor_at(cursor, "[{("))
        return read_array(cursor, type, depth, value);
    if (accept_bits(cursor, type, value) || accept_null(cursor))
        return true;
    if (accept_number(cursor, value)) {
        if (cursor->is_page && type_equal(type, (struct type){ELEMENT_LIST, 0})) /* a chain with no arrow */
            *value = value_array(arena_copy(cursor->arena, value, sizeof *value), 1);
        return true;
    }
    bool is_true = accept_word(cursor, "true");
    if (is_true || accept_word(cursor, "false")) {
        *value = value_bool(is_true);
        return true;
    }
    if (is_unknown && !literal_is_cut(cursor))
        return read_bare(cursor, stops, value);
    if (cursor_at(cursor, "0"))
        return literal_refuse(cursor, "a number cannot start with 0", "write it in decimal, without leading zeros");
    return literal_refuse(cursor,
                          type_is_sequence(type)         ? "an array should be here"
                          : type.element == ELEMENT_BOOL ? "true or false should be here"
                                                         : "a number should be here",
                          "write the value as the problem's examples do");
}

static bool read_value(struct cursor *cursor, struct type type, const char *stops, int depth, struct value *value) {
    uint32_t offset = (uint32_t)(cursor->at - cursor->source->text);
    bool sound = read_unplaced(cursor, type, stops, depth, value);
    value->offset = offset;
    return sound;
}

bool literal_read(struct cursor *cursor, struct type type, enum bare_extent extent, struct value *value) {
    return read_value(cursor, type, extent == BARE_LINE ? "\n" : SPACES ",", 0, value);
}
