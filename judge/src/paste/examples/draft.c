#include "paste/examples/draft.h"

#include "base/text.h"
#include "literal/expression.h"
#include "paste/examples/box.h"
#include "paste/examples/example.h"
#include "paste/examples/page.h"
#include "paste/examples/text_row.h"
#include "paste/lines.h"
#include "paste/plain.h"
#include "problem/text_input.h"
#include "json/read.h"
#include "json/relax.h"
#include "json/write.h"

#include <string.h>

/* Stands for a path in messages about the command line. */
#define ARGUMENTS_PATH "<arguments>"

enum { SHOWN_BYTES = 40 };

static struct cursor cursor_over_page(const struct drafting *drafting, const struct page *page, struct span span) {
    return (struct cursor){
        .source = page->source,
        .at = span.start,
        .end = span.end,
        .is_page = true,
        .arena = drafting->arena,
        .errors = drafting->errors,
    };
}

static struct cursor cursor_over_text(const struct drafting *drafting, const char *path, const char *text) {
    size_t length = strlen(text);
    return (struct cursor){
        .source = source_from_text(path, text, length, drafting->arena),
        .at = text,
        .end = text + length,
        .arena = drafting->arena,
        .errors = drafting->errors,
    };
}

/* `answer` is NULL if the example has none. */
static bool add_example(const struct drafting *drafting, struct cursor *input, struct cursor *answer) {
    cursor_skip(input, " \t\n");
    struct test_case draft = {
        .source = input->source,
        .offset = cursor_offset(input),
        .answers = value_array(NULL, 0),
    };
    if (!example_read_input(input, drafting->interface, &draft.input))
        return false;
    if (answer && !example_read_answer(answer, drafting->interface, &draft))
        return false;

    VEC_PUSH(drafting->arena, drafting->drafts, draft);
    return true;
}

/* A panel may show several cases at once: all their inputs, and then all their answers, one on each line.
 * Returns false, and adds nothing, unless the two come out even. */
static bool add_cases_of_panel(const struct drafting *drafting, struct cursor input, struct cursor answer) {
    struct errors ignored = {0};
    input.errors = &ignored;
    answer.errors = &ignored;
    cursor_list inputs = box_split(input, interface_input_count(drafting->interface));
    cursor_list answers = box_split(answer, 1);
    errors_release(&ignored);
    if (inputs.count < 2 || inputs.count != answers.count)
        return false;

    for (size_t i = 0; i < inputs.count; i++) {
        inputs.items[i].errors = drafting->errors;
        answers.items[i].errors = drafting->errors;
        add_example(drafting, &inputs.items[i], &answers.items[i]);
    }
    return true;
}

static void add_examples(const struct drafting *drafting, const struct page *page, bool needs_answer) {
    VEC_EACH (orphan, &page->orphans) {
        struct cursor output = cursor_over_page(drafting, page, *orphan);
        cursor_skip(&output, " \t\n");
        literal_refuse(&output, "this output has no input before it", "start the example with \"Input:\"");
    }

    VEC_EACH (example, &page->examples) {
        struct cursor input = cursor_over_page(drafting, page, example->input);
        struct cursor answer = cursor_over_page(drafting, page, example->answer);
        bool may_be_several = page->has_panel && drafting->interface && example->answer.start;
        if (may_be_several && add_cases_of_panel(drafting, input, answer))
            continue;

        if (example->answer.start)
            add_example(drafting, &input, &answer);
        else if (!needs_answer)
            add_example(drafting, &input, NULL);
    }
}

static void add_inputs(const struct drafting *drafting, const cursor_list *inputs) {
    VEC_EACH (input, inputs)
        add_example(drafting, input, NULL);
}

/* LeetCode's box of test cases has values and no labels. */
static void add_unlabelled_examples(const struct drafting *drafting, struct cursor whole) {
    if (!box_starts_value(whole)) {
        errors_add(drafting->errors, "there is no example in the pasted text");
        errors_remedy(drafting->errors,
                      "paste lines such as \"Input: n = 3\" and \"Output: 6\", a result panel, or JSON cases");
        return;
    }

    size_t input_count = drafting->interface ? interface_input_count(drafting->interface) : 0;
    cursor_list inputs = box_split(whole, input_count);
    add_inputs(drafting, &inputs);
}

/* json-cases = "["* "{" quote ...
 * The quote of a key tells an object from an array in braces. */
static bool is_json_cases(const struct source *paste, struct arena *arena) {
    const char *at = json_relax(paste, arena);
    at += strspn(at, CURSOR_SPACES "[");
    if (*at != '{')
        return false;

    at++;
    at += strspn(at, CURSOR_SPACES);
    return text_has("\"'", *at);
}

void draft_from_document(const struct drafting *drafting, const struct source *document) {
    struct page page = page_read(document, drafting->arena);
    add_examples(drafting, &page, true);
}

/* The shell has done the quoting already, so a string is taken as it is, unless it is a whole JSON string. */
static bool read_text_word(const struct cursor *cursor, struct value *value) {
    const char *word = arena_text(cursor->arena, cursor->at, cursor_remaining(cursor));
    bool is_json_string = *word == '"' && json_read_text(word, value, cursor->arena);
    if (!is_json_string)
        *value = value_string(word);
    value->offset = cursor_offset(cursor);

    if (!utf8_is_valid(word, strlen(word)))
        return literal_refuse(cursor, "this is not UTF-8", "a case file can hold only UTF-8");
    return true;
}

/* A string that has quotes of its own may have been meant as something else, such as an expression with a slip in it.
 */
static void note_inner_quotes(const struct drafting *drafting, const struct value *value) {
    if (!drafting->notes || value->kind != VALUE_STRING || strchr(value->string, '"') == strrchr(value->string, '"'))
        return;

    const char *shown = json_brief(value, SHOWN_BYTES, drafting->arena);
    errors_add(drafting->notes, "warning: %s is taken as it stands, quotes and all: a string of %u characters", shown,
               value->count);
}

/* Whether all of the text is quoted strings with at least one "*N" or "+". Any other text may be a string itself. */
static bool is_expression_of_strings(struct cursor cursor) {
    struct string_finder finder = {.line = cursor.at, .end = cursor.end};
    struct value any_string = value_string("");
    const char *first_end = plain_skip_string(&finder, cursor.at);
    do {
        const char *end = plain_skip_string(&finder, cursor.at);
        if (end == cursor.at)
            return false;

        cursor.at = end;
        long double times;
        while (expression_accept_repeat(&cursor, &times))
            continue;
    } while (expression_accept_plus(&cursor, &any_string, true));
    return cursor.at == cursor.end && cursor.at != first_end;
}

/* Reads all that the cursor covers, which is one word of the command line, as one value. */
static bool read_word(struct cursor cursor, struct type type, struct value *value) {
    if (literal_is_text(type) && !is_expression_of_strings(cursor))
        return read_text_word(&cursor, value);

    cursor_skip(&cursor, " \t\n");
    if (!literal_read(&cursor, type, BARE_LINE, value))
        return false;

    cursor_skip(&cursor, CURSOR_SPACES);
    if (cursor.at != cursor.end) {
        return literal_refuse(&cursor, "there is text after the value",
                              "give each value as one word, in quotes if need be");
    }
    return true;
}

static void add_json_cases(const struct drafting *drafting, const struct source *paste) {
    case_list rows = {0};
    cases_read(paste, CASES_EITHER, &rows, drafting->arena, drafting->errors);
    VEC_EACH (row, &rows) {
        if (input_looks_like_text(&row->input, drafting->interface) &&
            !text_row_read(row, drafting->interface, drafting->arena, drafting->errors))
            continue;
        note_inner_quotes(drafting, &row->input);
        VEC_PUSH(drafting->arena, drafting->drafts, *row);
    }
}

void draft_from_paste(const struct drafting *drafting, const struct source *paste) {
    if (is_json_cases(paste, drafting->arena)) {
        add_json_cases(drafting, paste);
        return;
    }

    struct page page = page_read(paste, drafting->arena);
    struct span all = {.start = page.source->text, .end = page.source->text + page.source->size};
    struct cursor whole = cursor_over_page(drafting, &page, all);
    cursor_list in_comments = box_find_in_comments(whole);
    add_examples(drafting, &page, false);
    add_inputs(drafting, &in_comments);
    if (!page.examples.count && !page.orphans.count && !in_comments.count)
        add_unlabelled_examples(drafting, whole);
}

/* The position that the word names with name=, or -1. */
static int named_position(const struct drafting *drafting, const char *word) {
    const char *equals_sign = strchr(word, '=');
    if (!equals_sign)
        return -1;

    size_t length = (size_t)(equals_sign - word);
    int position = interface_find_input(drafting->interface, arena_text(drafting->arena, word, length));
    if (position >= 0 || !length || word[length - 1] != ' ')
        return position;

    /* With a space before the sign, a word for a string is that string. */
    position = interface_find_input(drafting->interface, arena_text(drafting->arena, word, length - 1));
    if (position < 0 || literal_is_text(example_input_type(drafting->interface, (size_t)position)))
        return -1;
    return position;
}

static bool check_word_count(const struct drafting *drafting, size_t given) {
    size_t wanted = interface_input_count(drafting->interface);
    if (given == wanted)
        return true;

    struct buf names = {0};
    for (size_t i = 0; i < wanted; i++)
        buf_join(&names, ", ", interface_input_name(drafting->interface, i));

    errors_add(drafting->errors, "%zu value%s given, but the problem takes %zu", given, text_plural(given), wanted);
    return errors_remedy(drafting->errors, "its inputs are: %s; the answer goes after --expected",
                         buf_finish(&names, drafting->arena));
}

/* Finds the input that each word gives. Those with names go first; the others fill what is left, in order. */
static bool assign_positions(const struct drafting *drafting, const string_list *words, int *positions) {
    uint32_t taken = 0;
    for (size_t i = 0; i < words->count; i++) {
        positions[i] = named_position(drafting, words->items[i]);
        if (positions[i] < 0)
            continue;

        uint32_t bit = 1U << positions[i];
        if (taken & bit) {
            const char *name = interface_input_name(drafting->interface, (size_t)positions[i]);
            return errors_add(drafting->errors, "%s is given twice", name);
        }
        taken |= bit;
    }

    for (size_t i = 0; i < words->count; i++) {
        if (positions[i] < 0) {
            positions[i] = __builtin_ctz(~taken);
            taken |= 1U << positions[i];
        }
    }
    return true;
}

bool draft_from_words(const struct drafting *drafting, const string_list *words) {
    int positions[INPUTS_MAX] = {0};
    if (!check_word_count(drafting, words->count))
        return false;
    if (!assign_positions(drafting, words, positions))
        return false;

    /* The words become one line, so that a message can quote it and point at one of them. */
    struct buf line = {0};
    VEC_EACH (word, words)
        buf_printf(&line, "%s ", *word);
    struct cursor cursor = cursor_over_text(drafting, ARGUMENTS_PATH, buf_finish(&line, drafting->arena));

    struct value *members = ARENA_NEW(drafting->arena, struct value, 2 * words->count);
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        cursor.end = cursor.at + strlen(word);
        if (named_position(drafting, word) >= 0)
            cursor.at += strcspn(word, "=") + 1;

        size_t position = (size_t)positions[i];
        struct type type = example_input_type(drafting->interface, position);
        members[2 * position] = value_string(interface_input_name(drafting->interface, position));
        if (!read_word(cursor, type, &members[2 * position + 1]))
            return false;
        if (members[2 * position + 1].count == cursor_remaining(&cursor))
            note_inner_quotes(drafting, &members[2 * position + 1]);
        cursor.at = cursor.end + 1;
    }

    struct test_case draft = {.source = cursor.source, .input = value_object(members, words->count)};
    VEC_PUSH(drafting->arena, drafting->drafts, draft);
    return true;
}

bool draft_from_line(const struct drafting *drafting, const char *text) {
    struct cursor cursor = cursor_over_text(drafting, ARGUMENTS_PATH, text);
    bool takes_one_string = interface_input_count(drafting->interface) == 1 &&
                            example_input_type(drafting->interface, 0).element == ELEMENT_STRING;

    if (takes_one_string && (expression_at_range(&cursor) || !example_starts_input(cursor))) {
        string_list one_word = {.items = &text, .count = 1, .capacity = 1};
        return draft_from_words(drafting, &one_word);
    }
    return add_example(drafting, &cursor, NULL);
}

bool draft_set_answer(const struct drafting *drafting, struct test_case *draft, const char *text) {
    /* The answer joins the draft's own text, so that a message about either can point at it. */
    const char *joined = arena_printf(drafting->arena, "%s --expected %s", draft->source->text, text);
    struct cursor cursor = cursor_over_text(drafting, draft->source->path, joined);
    cursor.at = cursor.end - strlen(text);
    draft->source = cursor.source;
    draft->is_unchecked = false;

    if (drafting->interface->methods.items[0].source == RESULT_PREFIX)
        return example_read_answer(&cursor, drafting->interface, draft);

    draft->answers = value_new_array(drafting->arena, 1);
    if (!read_word(cursor, example_answer_type(drafting->interface), draft->answers.items))
        return false;
    if (draft->answers.items->count == strlen(text))
        note_inner_quotes(drafting, draft->answers.items);
    return true;
}

bool draft_shows_prefix(const struct source *paste, struct arena *arena) {
    struct page page = page_read(paste, arena);
    VEC_EACH (example, &page.examples) {
        struct cursor answer = {.source = page.source, .at = example->answer.start, .end = example->answer.end};
        if (example->answer.start && example_is_prefix_form(answer))
            return true;
    }
    return false;
}

bool draft_is_box(const struct source *paste) {
    struct arena arena = {0};
    paste = lines_with_feeds(paste, &arena);
    struct cursor text = {.source = paste, .at = paste->text, .end = paste->text + paste->size};
    cursor_skip(&text, CURSOR_SPACES);
    const char *line_end = text.at + strcspn(text.at, "\n");
    bool has_more_lines = line_end + strspn(line_end, CURSOR_SPACES) < text.end;
    bool is_box = has_more_lines && literal_starts(&text) && !is_json_cases(paste, &arena) &&
                  !page_read(paste, &arena).examples.count;
    arena_release(&arena);
    return is_box;
}
