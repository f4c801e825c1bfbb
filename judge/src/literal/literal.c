/* An accept_ function tries one spelling, and leaves the cursor alone if that is not there.
 * A read_ function has settled on a spelling, and reports an error if the text does not keep to it. */
#include "literal/literal.h"

#include "base/text.h"
#include "literal/expression.h"
#include "json/read.h"
#include "json/token.h"

#include <stdlib.h>
#include <string.h>

enum { NESTING_MAX = 96, CUT_STRING_MIN_BYTES = 20 };

/* The bytes that end a string without quotes. */
#define WORD_STOPS CURSOR_SPACES ","
#define LINE_STOPS "\n"
#define ITEM_STOPS ",]})\n"

static bool read_value(struct cursor *cursor, struct type type, const char *stops, int depth, struct value *value);

bool literal_is_cut(const struct cursor *cursor) {
    static const char *const marks[] = {
        "...", "…", "view all", "view more", "show more", "查看全部", "查看更多",
    };
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, CURSOR_SPACES ",");

    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (cursor_at_text(&ahead, marks[i]))
            return true;
    }
    return false;
}

bool literal_refuse_cut(const struct cursor *cursor) {
    errors_at(cursor->errors, cursor->source, cursor_offset(cursor), "the value is truncated here");
    return errors_remedy(cursor->errors, "copy all of it; on a result panel, use its copy button; "
                                         "a string that really ends so goes in as an argument");
}

bool literal_refuse(const struct cursor *cursor, const char *cause, const char *remedy) {
    if (literal_is_cut(cursor))
        return literal_refuse_cut(cursor);

    errors_at(cursor->errors, cursor->source, cursor_offset(cursor), "%s", cause);
    return errors_remedy(cursor->errors, "%s", remedy);
}

/* Moves past an opening quote and returns the quote that will close it, or returns NULL. */
static const char *accept_quote(struct cursor *cursor) {
    static const struct {
        const char *opener;
        const char *closer;
    } quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        if (cursor_accept(cursor, quotes[i].opener))
            return quotes[i].closer;
    }
    return NULL;
}

bool literal_starts(const struct cursor *cursor) {
    if (cursor_at(cursor, "[") || expression_at_range(cursor))
        return true;

    struct cursor ahead = *cursor;
    cursor_accept(&ahead, "-");
    if (cursor_at(&ahead, CURSOR_DIGITS))
        return true;
    return accept_quote(&ahead) != NULL;
}

/* Dots are data in many strings, so only a long one that ends in its only three is taken to be cut. */
static bool string_looks_cut(const struct value *string) {
    if (strstr(string->string, "…"))
        return true;

    const char *first_dot = strchr(string->string, '.');
    return string->count >= CUT_STRING_MIN_BYTES && first_dot && text_equal(first_dot, "...");
}

/* Moves past one byte or escape of a quoted string, and adds it as JSON would spell it. */
static void copy_as_json(struct cursor *cursor, struct buf *json) {
    if (cursor_accept(cursor, "\\'")) {
        buf_putc(json, '\'');
    } else if (cursor_accept(cursor, "\"")) {
        buf_puts(json, "\\\"");
    } else if (cursor_accept(cursor, "\t")) {
        buf_puts(json, "\\t");
    } else if (*cursor->at == '\\' && cursor_remaining(cursor) >= 2) {
        buf_add(json, cursor->at, 2);
        cursor->at += 2;
    } else {
        buf_putc(json, *cursor->at++);
    }
}

/* Adds the rest of a quoted string as a JSON string. Returns false if its line ends before it does. */
static bool copy_quoted(struct cursor *cursor, const char *closer, struct buf *json) {
    buf_putc(json, '"');
    while (cursor->at < cursor->end && *cursor->at != '\n') {
        if (cursor_accept(cursor, closer)) {
            buf_putc(json, '"');
            return true;
        }
        copy_as_json(cursor, json);
    }
    return false;
}

/* The cursor is past the opening quote. The string is respelled so that the JSON reader can decode its escapes. */
static bool read_quoted(struct cursor *cursor, const char *closer, struct value *value) {
    struct cursor start = *cursor;
    struct buf json = {0};
    bool is_closed = copy_quoted(cursor, closer, &json);
    bool is_decoded = is_closed && json_read_text(json.data, value, cursor->arena);
    buf_release(&json);

    if (!is_closed)
        return literal_refuse_cut(cursor);
    if (!is_decoded)
        return literal_refuse(&start, "this string has a bad escape, or is not UTF-8", "write \\\\ for a backslash");
    if (cursor->is_page && string_looks_cut(value))
        return literal_refuse_cut(cursor);
    return true;
}

/* A string without quotes: up to the first of `stops`, less any spaces at its end. */
static bool read_bare(struct cursor *cursor, struct type type, const char *stops, struct value *value) {
    struct cursor start = *cursor;
    while (cursor->at < cursor->end && !cursor_at(cursor, stops))
        cursor->at++;

    size_t length = (size_t)(cursor->at - start.at);
    while (length > 0 && text_is_space(start.at[length - 1]))
        length--;
    const char *text = arena_text(cursor->arena, start.at, length);
    *value = value_text(text, length);

    if (cursor->is_page && (text_ends_with(text, "...") || string_looks_cut(value)))
        return literal_refuse_cut(cursor);
    if (!utf8_is_valid(text, value->count))
        return literal_refuse(&start, "this is not UTF-8", "a case file can hold only UTF-8");
    if (cursor->is_page && type.element != ELEMENT_ANY && (strchr(text, ' ') || text_equal(text, "null")))
        return literal_refuse(&start, "this may be prose rather than a value", "put a string in double quotes");
    if (value->count == 0)
        return literal_refuse(&start, "a value is missing here", "write \"\" for an empty string");
    return true;
}

/* Only a whole word: "nil" does not match the start of "nile". */
static bool accept_word(struct cursor *cursor, const char *word) {
    struct cursor after = *cursor;
    if (!cursor_accept(&after, word))
        return false;
    if (after.at < after.end && text_is_word(*after.at))
        return false;

    *cursor = after;
    return true;
}

/* null = "null" | "none" | "nil" */
static bool accept_null(struct cursor *cursor) {
    return accept_word(cursor, "null") || accept_word(cursor, "none") || accept_word(cursor, "nil");
}

/* bool = "true" | "false" */
static bool accept_bool(struct cursor *cursor, struct value *value) {
    if (accept_word(cursor, "true"))
        *value = value_bool(true);
    else if (accept_word(cursor, "false"))
        *value = value_bool(false);
    else
        return false;
    return true;
}

/* The end of the JSON number at `start`, or NULL. */
static const char *find_number_end(const char *start, const char *limit) {
    const char *end = json_scan_number(start, limit);
    if (end)
        return end;

    /* JSON refuses "12.", but here that dot is a full stop, or the first dot of a cut. */
    const char *digits = start;
    if (*digits == '-')
        digits++;
    const char *dot = digits + strspn(digits, CURSOR_DIGITS);
    if (dot < limit && *dot == '.')
        return json_scan_number(start, dot);
    return NULL;
}

/* number = "+"? json-number
 * As in JSON, a leading zero is refused: it could mean binary or octal. */
static bool accept_number(struct cursor *cursor, struct value *value) {
    const char *start = cursor->at;
    if (cursor_at(cursor, "+"))
        start++;

    const char *end = find_number_end(start, cursor->end);
    if (!end)
        return false;
    if (end < cursor->end && text_is_word(*end))
        return false;

    if (!json_exact_integer(start, end, value)) {
        const char *text = arena_text(cursor->arena, start, (size_t)(end - start));
        if (!json_read_text(text, value, cursor->arena))
            return false;
    }
    cursor->at = end;
    return true;
}

/* Older pages write a 32-bit input as its 32 bits. */
static bool accept_bits(struct cursor *cursor, struct type type, struct value *value) {
    enum { BITS = 32 };
    bool is_32_bit = type.element == ELEMENT_UINT32 || type.element == ELEMENT_INT32;
    if (type.depth > 0 || !is_32_bit || cursor->end - cursor->at < BITS)
        return false;
    if (strspn(cursor->at, "01") != BITS || text_is_word(cursor->at[BITS]))
        return false;

    uint32_t bits = (uint32_t)strtoul(cursor->at, NULL, 2);
    if (type.element == ELEMENT_INT32)
        *value = value_int((int32_t)bits);
    else
        *value = value_int(bits);
    cursor->at += BITS;
    return true;
}

/* gap = "_" after a prefix | "#" in a tree */
static bool accept_gap(struct cursor *cursor, struct type array_type) {
    if (cursor->allows_gap && cursor_accept(cursor, "_"))
        return true;
    return type_is_tree(array_type) && cursor_accept(cursor, "#");
}

/* item = gap | value */
static bool read_item(struct cursor *cursor, struct type array_type, int depth, struct value *item) {
    *item = (struct value){.kind = VALUE_NULL, .offset = cursor_offset(cursor)};
    if (cursor->at == cursor->end)
        return literal_refuse_cut(cursor);
    if (literal_is_cut(cursor) && !cursor_at(cursor, ","))
        return literal_refuse_cut(cursor);
    if (accept_gap(cursor, array_type))
        return true;

    struct type type = TYPE_UNKNOWN;
    if (type_is_sequence(array_type))
        type = type_item(array_type);
    return read_value(cursor, type, ITEM_STOPS, depth, item);
}

static const char *closing_bracket(char opener) {
    switch (opener) {
    case '[':
        return "]";
    case '{':
        return "}";
    default:
        return ")";
    }
}

/* array = ("[" | "{" | "(") (item ("," item)* ","?)? ("]" | "}" | ")") */
static bool read_array(struct cursor *cursor, struct type type, int depth, struct value *value) {
    if (depth == NESTING_MAX)
        return literal_refuse(cursor, "this is nested too deeply", "no C signature takes such a value");

    const char *closer = closing_bracket(*cursor->at);
    cursor->at++;
    cursor_skip(cursor, CURSOR_SPACES);

    value_list items = {0};
    while (!cursor_accept(cursor, closer)) {
        struct value item;
        if (!read_item(cursor, type, depth + 1, &item))
            return false;
        VEC_PUSH(cursor->arena, &items, item);

        cursor_skip(cursor, CURSOR_SPACES);
        if (cursor_accept(cursor, ",")) {
            cursor_skip(cursor, CURSOR_SPACES);
        } else if (cursor->at < cursor->end && !cursor_at(cursor, closer)) {
            return literal_refuse(cursor, "a comma or a closing bracket should be here",
                                  "separate the items with commas");
        }
    }

    *value = value_array(items.items, items.count);
    return true;
}

/* arrow = "->" | "→" */
static bool accept_arrow(struct cursor *cursor) {
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, " ");
    if (!cursor_accept(&ahead, "->") && !cursor_accept(&ahead, "→"))
        return false;

    cursor_skip(&ahead, " ");
    *cursor = ahead;
    return true;
}

/* chain = links | "(" links ")"
 * links = (number arrow)+ (number | null) */
static bool accept_chain(struct cursor *cursor, struct value *value) {
    struct cursor ahead = *cursor;
    bool in_parentheses = cursor_accept(&ahead, "(");

    value_list items = {0};
    bool has_arrow = false;
    do {
        struct value item;
        if (!accept_number(&ahead, &item))
            return false;
        item.offset = cursor_offset(cursor);
        VEC_PUSH(cursor->arena, &items, item);

        if (!accept_arrow(&ahead))
            break;
        has_arrow = true;
    } while (!accept_null(&ahead));

    if (!has_arrow)
        return false;
    if (in_parentheses && !cursor_accept(&ahead, ")"))
        return false;

    *cursor = ahead;
    *value = value_array(items.items, items.count);
    return true;
}

bool literal_is_text(struct type type) {
    return type.depth == 0 && (type.element == ELEMENT_STRING || type.element == ELEMENT_CHAR);
}

/* A string without quotes may hold anything, but a bracket on a page or inside an array opens an array. */
static bool starts_bare_text(const struct cursor *cursor, struct type type, int depth) {
    bool opens_array = cursor_at(cursor, "[") && (cursor->is_page || depth > 0);
    return literal_is_text(type) && !opens_array;
}

/* Says what should stand where no spelling matched. Returns false. */
static bool refuse_value(const struct cursor *cursor, struct type type) {
    if (cursor_at(cursor, "0"))
        return literal_refuse(cursor, "a number cannot start with 0", "write it in decimal, without leading zeros");

    const char *remedy = "write the value as the problem's examples do";
    if (type_is_sequence(type))
        return literal_refuse(cursor, "an array should be here", remedy);
    if (type.element == ELEMENT_BOOL)
        return literal_refuse(cursor, "true or false should be here", remedy);
    return literal_refuse(cursor, "a number should be here", remedy);
}

/* spelling = quoted | bare | chain | array | bits | null | number | bool */
static bool read_any_spelling(struct cursor *cursor, struct type type, const char *stops, int depth,
                              struct value *value) {
    bool is_unknown = type.element == ELEMENT_VOID || type.element == ELEMENT_ANY;
    bool is_list = type.element == ELEMENT_LIST && type.depth == 0;
    *value = (struct value){.kind = VALUE_NULL};

    const char *closer = accept_quote(cursor);
    if (closer)
        return read_quoted(cursor, closer, value);
    if (starts_bare_text(cursor, type, depth)) {
        if (depth > 0 && accept_word(cursor, "null"))
            return true;
        return read_bare(cursor, type, stops, value);
    }

    /* Before arrays, since both may start with a parenthesis. */
    if ((is_list || is_unknown) && accept_chain(cursor, value))
        return true;
    if (cursor_at(cursor, "[{("))
        return read_array(cursor, type, depth, value);

    if (accept_bits(cursor, type, value))
        return true;
    if (accept_null(cursor))
        return true;
    if (!cursor->is_page && expression_accept_integer(cursor, value))
        return true;
    if (accept_number(cursor, value)) {
        /* A page writes a list of one node as a chain with no arrow. */
        if (is_list && cursor->is_page)
            *value = value_array(arena_copy(cursor->arena, value, sizeof *value), 1);
        return true;
    }
    if (accept_bool(cursor, value))
        return true;

    if (is_unknown && !literal_is_cut(cursor))
        return read_bare(cursor, type, stops, value);
    return refuse_value(cursor, type);
}

/* term = (range | spelling) ("*" count)* */
static bool read_term(struct cursor *cursor, struct type type, const char *stops, int depth, struct value *value) {
    uint32_t offset = cursor_offset(cursor);
    bool is_range = !literal_is_text(type) && expression_at_range(cursor);
    bool is_read =
        is_range ? expression_read_range(cursor, value) : read_any_spelling(cursor, type, stops, depth, value);
    is_read = is_read && expression_read_repeats(cursor, value);
    value->offset = offset;
    return is_read;
}

/* value = term ("+" term)*
 * `depth` counts the arrays around it. Between two inputs of a line, " + " only parts them, unless it
 * follows an expression. */
static bool read_value(struct cursor *cursor, struct type type, const char *stops, int depth, struct value *value) {
    size_t expanded = cursor->expanded;
    if (!read_term(cursor, type, stops, depth, value))
        return false;

    bool allows_spaces = !text_has(stops, ' ') || cursor->expanded > expanded;
    if (!expression_accept_plus(cursor, value, allows_spaces))
        return true;

    value_list terms = {0};
    VEC_PUSH(cursor->arena, &terms, *value);
    do {
        if (!read_term(cursor, type, stops, depth, value))
            return false;
        VEC_PUSH(cursor->arena, &terms, *value);
    } while (expression_accept_plus(cursor, value, allows_spaces));

    bool is_joined = expression_join(cursor, &terms, value);
    value->offset = terms.items[0].offset;
    return is_joined;
}

bool literal_read(struct cursor *cursor, struct type type, enum bare_extent extent, struct value *value) {
    const char *stops = extent == BARE_LINE ? LINE_STOPS : WORD_STOPS;
    return read_value(cursor, type, stops, 0, value);
}
