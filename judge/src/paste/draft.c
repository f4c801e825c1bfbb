#include "paste/draft.h"

#include "base/text.h"
#include "paste/example.h"
#include "json/read.h"
#include "json/relax.h"

#include <string.h>

static struct cursor cursor_over(const struct drafting *drafting, const struct source *source, struct span span,
                                 bool is_page) {
    return (struct cursor){source, span.start, span.end, is_page, false, drafting->arena, drafting->errors};
}

static struct cursor cursor_over_text(const struct drafting *drafting, const char *name, const char *text) {
    const struct source *source = source_from_text(name, text, strlen(text), drafting->arena);
    return cursor_over(drafting, source, (struct span){text, text + source->size}, false);
}

static bool add_example(const struct drafting *drafting, struct cursor input, struct cursor answer) {
    cursor_skip(&input, " \t\n");
    struct test_case draft = {
        .source = input.source, .offset = (uint32_t)(input.at - input.source->text), .answers = value_array(NULL, 0)};
    if (!example_read_input(&input, drafting->interface, &draft.input) ||
        (answer.at && !example_read_answer(&answer, drafting->interface, &draft)))
        return false;
    VEC_PUSH(drafting->arena, drafting->drafts, draft);
    return true;
}

static void add_examples(const struct drafting *drafting, const struct page *page, bool needs_answer) {
    VEC_EACH (orphan, &page->orphans) {
        struct cursor output = cursor_over(drafting, page->source, *orphan, true);
        cursor_skip(&output, " \t\n");
        literal_refuse(&output, "this output has no input before it", "start the example with \"Input:\"");
    }
    VEC_EACH (example, &page->examples)
        if (example->answer.start || !needs_answer)
            add_example(drafting, cursor_over(drafting, page->source, example->input, true),
                        cursor_over(drafting, page->source, example->answer, true));
}

static bool is_json_cases(const struct source *paste, struct arena *arena) {
    const char *text = json_relax(paste, arena);
    text += strspn(text, " \t\r\n[");
    return *text == '{' && text_has("\"'", text[1 + strspn(text + 1, " \t\r\n")]);
}

void draft_from_paste(const struct drafting *drafting, const struct source *paste) {
    if (is_json_cases(paste, drafting->arena)) {
        cases_read(paste, CASES_EITHER, drafting->drafts, drafting->arena, drafting->errors);
        return;
    }
    struct page page = page_read(paste, drafting->arena);
    add_examples(drafting, &page, false);
    if (page.examples.count || page.orphans.count)
        return;
    /* LeetCode's box of test cases has values and no labels. */
    struct cursor whole = cursor_over(drafting, page.source,
                                      (struct span){page.source->text, page.source->text + page.source->size}, true);
    if (example_starts_input(whole)) {
        add_example(drafting, whole, (struct cursor){0});
        return;
    }
    errors_add(drafting->errors, "there is no example in the pasted text");
    errors_remedy(drafting->errors,
                  "paste lines such as \"Input: n = 3\" and \"Output: 6\", a result panel, or JSON cases");
}

void draft_from_document(const struct drafting *drafting, const struct source *document) {
    struct page page = page_read(document, drafting->arena);
    add_examples(drafting, &page, true);
}

/* The shell has done the quoting already, so a string is taken as it is, unless it is a whole JSON string. */
static bool read_word(const struct drafting *drafting, struct cursor cursor, struct type type, struct value *value) {
    uint32_t offset = (uint32_t)(cursor.at - cursor.source->text);
    if (type.depth || (type.element != ELEMENT_STRING && type.element != ELEMENT_CHAR)) {
        cursor_skip(&cursor, " \t\n");
        if (!literal_read(&cursor, type, BARE_LINE, value))
            return false;
        cursor_skip(&cursor, " \t\r\n");
        return cursor.at == cursor.end || literal_refuse(&cursor, "there is text after the value",
                                                         "give each value as one word, in quotes if need be");
    }
    const char *word = arena_text(drafting->arena, cursor.at, (size_t)(cursor.end - cursor.at));
    if (*word != '"' || !json_read_text(word, value, drafting->arena))
        *value = value_string(word);
    value->offset = offset;
    return utf8_is_valid(word, strlen(word)) ||
           literal_refuse(&cursor, "this is not UTF-8", "a case file can hold only UTF-8");
}

/* The position that the word names with name=, or -1. */
static int named_position(const struct drafting *drafting, const char *word) {
    size_t length = strcspn(word, "=");
    return word[length] ? interface_find_input(drafting->interface, arena_text(drafting->arena, word, length)) : -1;
}

static bool assign_positions(const struct drafting *drafting, const string_list *words, int *positions) {
    size_t count = interface_input_count(drafting->interface);
    uint32_t taken = 0;
    if (words->count != count) {
        struct buf names = {0};
        for (size_t i = 0; i < count; i++)
            buf_join(&names, ", ", interface_input_name(drafting->interface, i));
        errors_add(drafting->errors, "%zu value%s given, but the problem takes %zu", words->count,
                   text_plural(words->count), count);
        return errors_remedy(drafting->errors, "its inputs are: %s; the answer goes after --expected",
                             buf_finish(&names, drafting->arena));
    }
    for (size_t i = 0; i < count; i++) {
        if ((positions[i] = named_position(drafting, words->items[i])) < 0)
            continue;
        if (taken >> positions[i] & 1)
            return errors_add(drafting->errors, "%s is given twice",
                              interface_input_name(drafting->interface, (size_t)positions[i]));
        taken |= 1U << positions[i];
    }
    for (size_t i = 0; i < count; i++)
        if (positions[i] < 0)
            taken |= 1U << (positions[i] = __builtin_ctz(~taken));
    return true;
}

bool draft_from_words(const struct drafting *drafting, const string_list *words) {
    int positions[INPUTS_MAX] = {0};
    if (!assign_positions(drafting, words, positions))
        return false;
    struct buf joined = {0};
    VEC_EACH (word, words)
        buf_printf(&joined, "%s ", *word);
    struct cursor cursor = cursor_over_text(drafting, "<arguments>", buf_finish(&joined, drafting->arena));
    struct value *members = ARENA_NEW(drafting->arena, struct value, 2 * words->count);
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        size_t position = (size_t)positions[i];
        cursor.end = cursor.at + strlen(word);
        cursor.at += named_position(drafting, word) >= 0 ? strcspn(word, "=") + 1 : 0;
        members[2 * position] = value_string(interface_input_name(drafting->interface, position));
        if (!read_word(drafting, cursor, example_input_type(drafting->interface, position), &members[2 * position + 1]))
            return false;
        cursor.at = cursor.end + 1;
    }
    VEC_PUSH(drafting->arena, drafting->drafts,
             (struct test_case){.source = cursor.source, .input = value_object(members, words->count)});
    return true;
}

bool draft_from_line(const struct drafting *drafting, const char *text) {
    struct cursor cursor = cursor_over_text(drafting, "<arguments>", text);
    if (interface_input_count(drafting->interface) == 1 &&
        example_input_type(drafting->interface, 0).element == ELEMENT_STRING && !example_starts_input(cursor))
        return draft_from_words(drafting, &(string_list){&text, 1, 1});
    return add_example(drafting, cursor, (struct cursor){0});
}

bool draft_set_answer(const struct drafting *drafting, struct test_case *draft, const char *text) {
    /* The answer joins the draft's own text, so that a message about either can point at it. */
    const struct source *own = draft->source;
    const char *both = arena_printf(drafting->arena, "%s --expected %s", own->text, text);
    struct cursor cursor = cursor_over_text(drafting, own->path, both);
    cursor.at = cursor.end - strlen(text);
    draft->source = cursor.source;
    draft->is_unchecked = false;
    struct type type = example_answer_type(drafting->interface);
    if (drafting->interface->methods.items->source == RESULT_PREFIX)
        return example_read_answer(&cursor, drafting->interface, draft);
    draft->answers = value_new_array(drafting->arena, 1);
    return read_word(drafting, cursor, type, draft->answers.items);
}

bool draft_shows_prefix(const struct source *paste, struct arena *arena) {
    struct page page = page_read(paste, arena);
    VEC_EACH (example, &page.examples)
        if (example->answer.start &&
            example_is_prefix_form((struct cursor){page.source, example->answer.start, example->answer.end}))
            return true;
    return false;
}
