#include "paste/examples/example.h"

#include "base/text.h"

#include <string.h>

#define INPUT_SEPARATORS CURSOR_SPACES ",;"
#define NO_LENGTH SIZE_MAX

/* The inputs of an example that have been read so far. */
struct inputs {
    const struct interface *interface;
    size_t wanted;      /* how many there should be */
    uint32_t taken;     /* a bit for each position that is filled, or is named further on */
    value_list members; /* key, value, key, value, ... */
};

struct type example_input_type(const struct interface *interface, size_t position) {
    if (!interface || position >= interface_input_count(interface))
        return TYPE_UNKNOWN;
    if (!interface->is_class)
        return interface->methods.items[0].inputs[position].type;

    /* A class takes the names of the methods to call, and then their arguments, of many types. */
    if (position == 0)
        return (struct type){.element = ELEMENT_STRING, .depth = 1};
    return TYPE_UNKNOWN;
}

struct type example_answer_type(const struct interface *interface) {
    if (!interface || interface->is_class)
        return TYPE_UNKNOWN;
    return method_answer_type(&interface->methods.items[0]);
}

/* name = word ("=" | ":")
 * Returns the length of the word. If there is no name, returns 0 and leaves the cursor alone. */
static size_t accept_name(struct cursor *cursor) {
    struct cursor ahead = *cursor;
    while (ahead.at < ahead.end && text_is_word(*ahead.at))
        ahead.at++;
    size_t length = (size_t)(ahead.at - cursor->at);
    if (length == 0 || text_is_digit(*cursor->at))
        return 0;

    cursor_skip(&ahead, " \t");
    if (!cursor_at(&ahead, "=:"))
        return 0;
    ahead.at++;
    cursor_skip(&ahead, CURSOR_SPACES);

    *cursor = ahead;
    return length;
}

bool example_starts_input(struct cursor cursor) {
    cursor_skip(&cursor, CURSOR_SPACES);
    if (literal_starts(&cursor))
        return true;
    if (!accept_name(&cursor))
        return false;

    /* A bare word counts after "name =", but after "name:" it is likely to be prose. */
    bool follows_equals_sign = cursor.at[-1] == '=' || cursor.at[-2] == '=';
    return follows_equals_sign || literal_starts(&cursor);
}

/* separator = (space | "," | ";")+ ("and" | "+")? */
static void skip_separator(struct cursor *cursor) {
    cursor_skip(cursor, INPUT_SEPARATORS);
    if (cursor_accept(cursor, "and ") || cursor_accept(cursor, "+ "))
        cursor_skip(cursor, CURSOR_SPACES);
}

static bool starts_remark(const struct cursor *cursor) {
    return cursor_at(cursor, "(#") || cursor_at_text(cursor, "//") || cursor_at_text(cursor, "（");
}

/* Whatever stands between a value and the end of its line could have been part of it, unless it is plainly prose. */
static bool check_line_end(struct cursor cursor) {
    if (literal_is_cut(&cursor))
        return literal_refuse_cut(&cursor);

    cursor_skip(&cursor, ".,;*");
    bool has_space = cursor_at(&cursor, " \t\r");
    cursor_skip(&cursor, " \t\r");

    if (cursor.at == cursor.end || *cursor.at == '\n' || cursor_at_text(&cursor, "。"))
        return true;
    if (cursor.is_page && has_space && starts_remark(&cursor))
        return true;
    return literal_refuse(&cursor, "there is text after the value", "remove it, or put a string in double quotes");
}

/* Older pages follow a tree's array with a picture of it: a number, and branches on the line below. */
static bool is_drawing(struct cursor cursor) {
    const char *line_end = memchr(cursor.at, '\n', cursor_remaining(&cursor));
    if (!line_end)
        return false;

    cursor_accept(&cursor, "-");
    const char *below = line_end + 1;
    below += strspn(below, " \t");
    return text_is_digit(*cursor.at) && text_has("/\\", *below);
}

static size_t input_count(const struct inputs *inputs) {
    return inputs->members.count / 2;
}

static bool has_input(const struct inputs *inputs, const struct value *key) {
    for (size_t i = 0; i < inputs->members.count; i += 2) {
        if (value_equal(&inputs->members.items[i], key))
            return true;
    }
    return false;
}

/* Takes the position of the input that `key` names, or else the first free one.
 * An empty key becomes the name of the input there. */
static size_t take_position(struct inputs *inputs, struct value *key) {
    const struct interface *interface = inputs->interface;
    size_t position = (size_t)__builtin_ctz(~inputs->taken);

    if (interface && key->count > 0) {
        int named = interface_find_input(interface, key->string);
        if (named >= 0)
            position = (size_t)named;
    } else if (interface && position < interface_input_count(interface)) {
        *key = value_string(interface_input_name(interface, position));
    }

    inputs->taken |= 1U << position;
    return position;
}

/* The positions that the text gives by name, which a value without one must leave free even if it comes first. */
static uint32_t named_positions(struct cursor cursor, const struct interface *interface) {
    struct errors ignored = {0};
    struct value untyped = {0};
    cursor.errors = &ignored;
    example_read_input(&cursor, NULL, &untyped);
    errors_release(&ignored);

    uint32_t named = 0;
    for (size_t i = 0; i < untyped.count; i++) {
        int position = interface_find_input(interface, value_key(&untyped, i)->string);
        if (position >= 0)
            named |= 1U << position;
    }
    return named;
}

/* Inputs beyond those wanted are read too, if they plainly are inputs, so that validation can name them. */
static bool has_next_input(const struct cursor *cursor, const struct inputs *inputs) {
    if (input_count(inputs) > INPUTS_MAX || cursor->at >= cursor->end)
        return false;
    if (input_count(inputs) < inputs->wanted)
        return true;
    return example_starts_input(*cursor) && !is_drawing(*cursor);
}

/* input = name? value */
static bool read_one_input(struct cursor *cursor, struct inputs *inputs) {
    const char *name = cursor->at;
    size_t name_length = accept_name(cursor);
    struct value key = value_text(arena_text(cursor->arena, name, name_length), name_length);
    if (name_length > 0 && has_input(inputs, &key)) {
        cursor->at = name;
        return literal_refuse(cursor, "this input is given twice", "start each example with \"Input:\"");
    }

    size_t position = take_position(inputs, &key);
    struct type type = example_input_type(inputs->interface, position);
    bool is_only_input = inputs->interface && inputs->wanted == 1;
    struct value value;
    if (!literal_read(cursor, type, is_only_input ? BARE_LINE : BARE_WORD, &value))
        return false;

    VEC_PUSH(cursor->arena, &inputs->members, key);
    VEC_PUSH(cursor->arena, &inputs->members, value);
    return true;
}

bool example_skip_input(struct cursor *cursor) {
    struct value ignored;
    accept_name(cursor);
    return literal_read(cursor, TYPE_UNKNOWN, BARE_WORD, &ignored);
}

/* inputs = (input separator)* */
bool example_read_input(struct cursor *cursor, const struct interface *interface, struct value *input) {
    uint32_t offset = cursor_offset(cursor);
    struct inputs inputs = {.interface = interface, .wanted = 1};
    if (interface) {
        inputs.wanted = interface_input_count(interface);
        inputs.taken = named_positions(*cursor, interface);
    }

    struct cursor last_value_end = *cursor;
    while (has_next_input(cursor, &inputs)) {
        if (!read_one_input(cursor, &inputs))
            return false;
        last_value_end = *cursor;

        if (!cursor_at(cursor, INPUT_SEPARATORS) || literal_is_cut(cursor))
            break;
        skip_separator(cursor);
    }

    *input = value_object(inputs.members.items, input_count(&inputs));
    input->offset = offset;
    if (input_count(&inputs) == 0)
        return true;
    return check_line_end(last_value_end);
}

/* prefix-form = length "," name? "["
 *             | "return" length "," words "[" */
bool example_is_prefix_form(struct cursor cursor) {
    cursor_skip(&cursor, CURSOR_SPACES);
    bool is_sentence = cursor_accept(&cursor, "return ") || cursor_accept(&cursor, "返回");
    cursor_skip(&cursor, " ");

    if (!cursor_at(&cursor, CURSOR_DIGITS))
        return false;
    cursor_skip(&cursor, CURSOR_DIGITS " ");
    if (!cursor_accept(&cursor, ","))
        return false;
    cursor_skip(&cursor, " ");

    if (is_sentence)
        return memchr(cursor.at, '[', cursor_remaining(&cursor)) != NULL;
    accept_name(&cursor);
    return cursor_at(&cursor, "[");
}

/* Reads the length of an answer in prefix form, and moves on to its array. */
static size_t read_prefix_length(struct cursor *cursor) {
    cursor->at += strcspn(cursor->at, CURSOR_DIGITS);

    size_t length = 0;
    while (text_is_digit(*cursor->at) && length < VALUE_COUNT_MAX) {
        length = 10 * length + (size_t)(*cursor->at - '0');
        cursor->at++;
    }

    cursor->at += strcspn(cursor->at, "[");
    return length;
}

/* prefix = (length "," words)? array
 * The first `length` items count; with no length, those before the first gap. */
static bool read_prefix(struct cursor *cursor, struct type type, struct value *answer) {
    struct cursor start = *cursor;
    size_t length = NO_LENGTH;
    if (example_is_prefix_form(*cursor))
        length = read_prefix_length(cursor);

    cursor->allows_gap = true;
    if (!cursor_at(cursor, "["))
        return literal_refuse(cursor, "the items of the prefix are missing", "write them, as in 2, nums = [1,2,_]");
    if (!literal_read(cursor, type, BARE_WORD, answer))
        return false;

    size_t given = 0;
    while (given < answer->count && answer->items[given].kind != VALUE_NULL)
        given++;
    if (length == NO_LENGTH)
        length = given;
    if (length > given)
        return literal_refuse(&start, "the length is more than the items given", "write every item of the prefix");

    answer->count = length & VALUE_COUNT_MAX;
    return true;
}

/* answer = name? (prefix | value) */
static bool read_one_answer(struct cursor *cursor, struct type type, bool is_prefix, struct value *answer) {
    /* Before a bare word, what looks like a name may be the start of the answer itself. */
    struct cursor after_name = *cursor;
    if (accept_name(&after_name) && literal_starts(&after_name))
        *cursor = after_name;

    if (is_prefix)
        return read_prefix(cursor, type, answer);
    return literal_read(cursor, type, BARE_LINE, answer);
}

/* or = ("," | "(")* ("or" | "或") */
static bool accept_or(struct cursor *cursor) {
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, " ,(");
    if (!cursor_accept(&ahead, "or ") && !cursor_accept(&ahead, "or\n") && !cursor_accept(&ahead, "或"))
        return false;

    cursor_skip(&ahead, CURSOR_SPACES);
    *cursor = ahead;
    return true;
}

/* answers = answer ((or answer)+ ")"?)? */
bool example_read_answer(struct cursor *cursor, const struct interface *interface, struct test_case *draft) {
    struct type type = example_answer_type(interface);
    bool wants_prefix = interface && interface->methods.items[0].source == RESULT_PREFIX;
    bool has_prefix = example_is_prefix_form(*cursor);
    cursor_skip(cursor, CURSOR_SPACES);
    if (interface && has_prefix && !wants_prefix) {
        return literal_refuse(cursor, "this answer is a prefix of the input",
                              "put \"result\": \"prefix\" in the problem's problem.json");
    }

    value_list answers = {0};
    do {
        struct value answer;
        if (!read_one_answer(cursor, type, wants_prefix || has_prefix, &answer))
            return false;
        VEC_PUSH(cursor->arena, &answers, answer);
    } while (accept_or(cursor));
    if (answers.count > 1)
        cursor_accept(cursor, ")");

    struct cursor next = *cursor;
    cursor_skip(&next, CURSOR_SPACES);
    if (literal_starts(&next) && !is_drawing(next)) {
        return literal_refuse(&next, "the example has more than one answer",
                              "keep one, or join right answers with \"or\"");
    }

    draft->answers = value_array(answers.items, answers.count);
    draft->has_any = answers.count > 1;
    return check_line_end(*cursor);
}
