#include "paste/example.h"

#include "base/text.h"

#include <string.h>

#define SPACES " \t\r\n"

struct type example_input_type(const struct interface *interface, size_t position) {
    if (!interface || position >= interface_input_count(interface))
        return TYPE_UNKNOWN;
    if (interface->is_class)
        return position ? TYPE_UNKNOWN : (struct type){ELEMENT_STRING, 1};
    return interface->methods.items->inputs[position].type;
}

struct type example_answer_type(const struct interface *interface) {
    return interface && !interface->is_class ? method_answer_type(interface->methods.items) : TYPE_UNKNOWN;
}

/* name = word ("=" | ":"). Returns its length, or 0, and then leaves the cursor alone. */
static size_t accept_name(struct cursor *cursor) {
    struct cursor ahead = *cursor;
    while (ahead.at < ahead.end && text_is_word(*ahead.at))
        ahead.at++;
    size_t length = (size_t)(ahead.at - cursor->at);
    cursor_skip(&ahead, " \t");
    if (!length || text_is_digit(*cursor->at) || !(cursor_accept(&ahead, "=") || cursor_accept(&ahead, ":")))
        return 0;
    cursor_skip(&ahead, SPACES);
    *cursor = ahead;
    return length;
}

bool example_starts_input(struct cursor cursor) {
    cursor_skip(&cursor, SPACES);
    return literal_starts(&cursor) ||
           (accept_name(&cursor) && (literal_starts(&cursor) || memchr(cursor.at - 2, '=', 2)));
}

static void skip_separators(struct cursor *cursor) {
    cursor_skip(cursor, SPACES ",;");
    if (cursor_accept(cursor, "and ") || cursor_accept(cursor, "+ "))
        cursor_skip(cursor, SPACES);
}

/* Whatever stands between a value and the end of its line could have been part of it, unless it is plainly prose. */
static bool check_line_end(struct cursor cursor) {
    if (literal_is_cut(&cursor))
        return literal_refuse(&cursor, "", "");
    cursor_skip(&cursor, ".,;*");
    const char *value_end = cursor.at;
    cursor_skip(&cursor, " \t\r");
    bool is_remark = cursor.at > value_end && cursor.is_page &&
                     (cursor_at(&cursor, "(#") || cursor_accept(&cursor, "//") || cursor_accept(&cursor, "（"));
    return cursor.at == cursor.end || *cursor.at == '\n' || is_remark || cursor_accept(&cursor, "。") ||
           literal_refuse(&cursor, "there is text after the value", "remove it, or put a string in double quotes");
}

/* Older pages follow a tree's array with a picture of it. */
static bool is_drawing(struct cursor cursor) {
    const char *second_line = memchr(cursor.at, '\n', (size_t)(cursor.end - cursor.at));
    return second_line && text_is_digit(cursor.at[*cursor.at == '-']) &&
           text_has("/\\", second_line[1 + strspn(second_line + 1, " \t")]);
}

static bool has_key(const value_list *members, const struct value *key) {
    for (size_t i = 0; i < members->count; i += 2)
        if (key->count && value_equal(&members->items[i], key))
            return true;
    return false;
}

/* An unnamed value takes the first free position, and that input's name. */
static size_t place_value(const struct interface *interface, struct value *key, uint32_t *taken) {
    int named = interface && key->count ? interface_find_input(interface, key->string) : -1;
    size_t position = named >= 0 ? (size_t)named : (size_t)__builtin_ctz(~*taken);
    *taken |= 1U << position;
    if (!key->count && interface && position < interface_input_count(interface))
        *key = value_string(interface_input_name(interface, position));
    return position;
}

/* The positions that the text gives by name, which a value without one must leave free even if it comes first. */
static uint32_t named_positions(struct cursor cursor, const struct interface *interface) {
    struct errors ignored = {0};
    struct value untyped = {0};
    uint32_t named = 0;
    cursor.errors = &ignored;
    example_read_input(&cursor, NULL, &untyped);
    for (size_t i = 0; i < untyped.count; i++) {
        int position = interface_find_input(interface, value_key(&untyped, i)->string);
        named |= position < 0 ? 0 : 1U << position;
    }
    errors_release(&ignored);
    return named;
}

/* input = (name? value separator)* */
bool example_read_input(struct cursor *cursor, const struct interface *interface, struct value *input) {
    size_t wanted = interface ? interface_input_count(interface) : 1;
    uint32_t offset = (uint32_t)(cursor->at - cursor->source->text),
             taken = interface ? named_positions(*cursor, interface) : 0;
    value_list members = {0};
    struct cursor after = *cursor;
    while (members.count / 2 <= INPUTS_MAX && cursor->at < cursor->end &&
           (members.count / 2 < wanted || (example_starts_input(*cursor) && !is_drawing(*cursor)))) {
        const char *start = cursor->at;
        size_t length = accept_name(cursor);
        struct value key = value_text(arena_text(cursor->arena, start, length), length), value;
        if (has_key(&members, &key)) {
            cursor->at = start;
            return literal_refuse(cursor, "this input is given twice", "start each example with \"Input:\"");
        }
        struct type type = example_input_type(interface, place_value(interface, &key, &taken));
        if (!literal_read(cursor, type, interface && wanted == 1 ? BARE_LINE : BARE_WORD, &value))
            return false;
        VEC_PUSH(cursor->arena, &members, key);
        VEC_PUSH(cursor->arena, &members, value);
        after = *cursor;
        if (!cursor_at(cursor, SPACES ",;") || literal_is_cut(cursor))
            break;
        skip_separators(cursor);
    }
    *input = value_object(members.items, members.count / 2);
    input->offset = offset;
    return !members.count || check_line_end(after);
}

bool example_is_prefix_form(struct cursor cursor) {
    cursor_skip(&cursor, SPACES);
    bool is_sentence = cursor_accept(&cursor, "return ") || cursor_accept(&cursor, "返回");
    cursor_skip(&cursor, " ");
    if (!cursor_at(&cursor, "0123456789"))
        return false;
    cursor_skip(&cursor, "0123456789 ");
    if (!cursor_accept(&cursor, ","))
        return false;
    cursor_skip(&cursor, " ");
    if (is_sentence)
        return memchr(cursor.at, '[', (size_t)(cursor.end - cursor.at));
    accept_name(&cursor);
    return cursor_at(&cursor, "[");
}

/* prefix = (length "," words)? array, of which the first `length` items count, or those before the first _ */
static bool read_prefix(struct cursor *cursor, struct type type, struct value *answer) {
    struct cursor start = *cursor;
    size_t length = SIZE_MAX;
    if (example_is_prefix_form(*cursor)) {
        cursor->at += strcspn(cursor->at, "0123456789");
        for (length = 0; text_is_digit(*cursor->at) && length < VALUE_COUNT_MAX; cursor->at++)
            length = 10 * length + (size_t)(*cursor->at - '0');
        cursor->at += strcspn(cursor->at, "[");
    }
    cursor->allows_gap = true;
    if (!cursor_at(cursor, "["))
        return literal_refuse(cursor, "the items of the prefix are missing", "write them, as in 2, nums = [1,2,_]");
    if (!literal_read(cursor, type, BARE_WORD, answer))
        return false;
    size_t given = 0;
    while (given < answer->count && answer->items[given].kind != VALUE_NULL)
        given++;
    if (length != SIZE_MAX && length > given)
        return literal_refuse(&start, "the length is more than the items given", "write every item of the prefix");
    answer->count = (length < given ? length : given) & VALUE_COUNT_MAX;
    return true;
}

/* answer = name? value ("or" value)* */
bool example_read_answer(struct cursor *cursor, const struct interface *interface, struct test_case *draft) {
    struct type type = example_answer_type(interface);
    bool wants_prefix = interface && interface->methods.items->source == RESULT_PREFIX,
         has_prefix = example_is_prefix_form(*cursor);
    value_list answers = {0};
    cursor_skip(cursor, SPACES);
    if (interface && has_prefix && !wants_prefix)
        return literal_refuse(cursor, "this answer is a prefix of the input",
                              "put \"result\": \"prefix\" in the problem's problem.json");
    for (bool more = true; more;) {
        struct value answer;
        struct cursor named = *cursor;
        if (accept_name(&named) && literal_starts(&named))
            *cursor = named;
        if (!(wants_prefix || has_prefix ? read_prefix(cursor, type, &answer)
                                         : literal_read(cursor, type, BARE_LINE, &answer)))
            return false;
        VEC_PUSH(cursor->arena, &answers, answer);
        struct cursor ahead = *cursor;
        cursor_skip(&ahead, " ,(");
        more = cursor_accept(&ahead, "or ") || cursor_accept(&ahead, "or\n") || cursor_accept(&ahead, "或");
        cursor_skip(&ahead, SPACES);
        *cursor = more ? ahead : *cursor;
    }
    if (answers.count > 1)
        cursor_accept(cursor, ")");
    struct cursor next = *cursor;
    cursor_skip(&next, SPACES);
    if (literal_starts(&next) && !is_drawing(next))
        return literal_refuse(&next, "the example has more than one answer",
                              "keep one, or join right answers with \"or\"");
    draft->answers = value_array(answers.items, answers.count);
    draft->has_any = answers.count > 1;
    return check_line_end(*cursor);
}
