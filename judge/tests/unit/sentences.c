/* The corpus of sentences in fixtures/sentences.txt, whose head gives its form. */
#include "base/buf.h"
#include "base/text.h"
#include "paste/english/translate.h"
#include "paste/words.h"
#include "support/constrained.h"
#include "support/fixtures.h"
#include "support/shell.h"
#include "json/read.h"

#include <criterion/criterion.h>
#include <string.h>

END_TO_END(sentences);

static struct arena arena;

struct corpus {
    const struct interface *interface;
    struct test_case example;
    const char *bound;
    const char *sentence;
    struct translation translation;
    bool may_be_unread;
    size_t checks;
};

static const char *after(const char *line, const char *label) {
    return text_starts_with(line, label) ? line + strlen(label) : NULL;
}

static void finish_sentence(const struct corpus *corpus) {
    if (corpus->sentence && !corpus->may_be_unread)
        cr_expect(!corpus->translation.unread.count, "%s: is unread", corpus->sentence);
}

static void read_sentence(struct corpus *corpus, const char *sentence, const char *statement, const char *list) {
    finish_sentence(corpus);
    const char *page = arena_printf(&arena, "%s\n\nConstraints:\n%s\n", statement, list);
    char *text = arena_string(&arena, page);
    for (char *at = strstr(text, "\\n"); at; at = strstr(at, "\\n")) {
        at[0] = ' ';
        at[1] = '\n';
    }

    const struct source *source = source_from_text("", text, strlen(text), &arena);
    corpus->translation = translate_page(source, corpus->interface, &(case_list){&corpus->example, 1, 1}, &arena);
    corpus->sentence = sentence;
    corpus->may_be_unread = false;
}

static void check(struct corpus *corpus, const char *expectation) {
    struct buf joined = {0};
    VEC_EACH (line, &corpus->translation.lines)
        buf_printf(&joined, "%s\n", *line);
    const char *lines = buf_finish(&joined, &arena);
    const string_list *each = &corpus->translation.lines;

    corpus->checks++;
    corpus->may_be_unread |= *expectation == '?';
    if (*expectation == '?')
        cr_expect(corpus->translation.unread.count, "%s: is not unread, and gives\n%s", corpus->sentence, lines);
    else if (*expectation == '+')
        cr_expect(text_in(expectation + 2, each->items, each->count), "%s: gives\n%s", corpus->sentence, lines);
    else
        cr_expect(!words_find(lines, expectation + 2), "%s: gives\n%s", corpus->sentence, lines);
}

Test(sentences, each_gives_the_lines_that_it_must_and_none_that_it_must_not) {
    struct corpus corpus = {0};
    char *rest = arena_string(&arena, fixture_text("sentences.txt"));
    for (const char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        if (after(line, "code: "))
            corpus.interface = interface_of(after(line, "code: "));
        else if (after(line, "bound: "))
            corpus.bound = after(line, "bound: ");
        else if (after(line, "example: "))
            cr_assert(json_read_text(after(line, "example: "), &corpus.example.input, &arena));
        else if (after(line, "statement: "))
            read_sentence(&corpus, line, after(line, "statement: "), corpus.bound);
        else if (after(line, "list: "))
            read_sentence(&corpus, line, "", after(line, "list: "));
        else if (text_has("+-?", *line))
            check(&corpus, line);
    }
    finish_sentence(&corpus);
    cr_assert(corpus.checks > 100);
}
