#include "paste/sections.h"

#include "base/text.h"
#include "paste/examples/stub.h"
#include "paste/plain.h"
#include "paste/words.h"

#include <string.h>

/* What the site and editors' plugins put below a page, and how the stubs of other languages start. */
#define AFTER_THE_PAGE                                                                                                 \
    "related topics|similar questions|acceptance rate|discussion (|copyright "                                         \
    "©|👍|👎|相关标签|相关话题|相关企业|相似题目|通过次数|"                                   \
    "leetcode submit region|@lc|@lcpr|@leetcode|class solution|definition for"

enum { LINE_BYTES_MAX = 2000, LINES_MAX = 200, SENTENCES_MAX = 200 };

enum section { IN_STATEMENT, IN_EXAMPLES, IN_CONSTRAINTS, IN_OTHER };

/* Returns the length of the text that it stands for, or 0 if no superscript starts here. */
static size_t add_superscript(struct buf *out, const char *at) {
    const char *end = text_starts_with(at, "<sup>") ? strchr(at + 1, '<') : NULL;
    if (!end || !text_starts_with(end, "</sup>"))
        return 0;

    const char *raised = at + strlen("<sup>");
    int length = (int)(end - raised);
    bool is_ordinal = words_at(raised, "th|st|nd|rd") || strspn(raised, " ") == (size_t)length;
    bool is_one_word = length == 1 || strspn(raised, "0123456789 ") == (size_t)length;
    if (is_ordinal || text_starts_with(raised, "&nbsp;<"))
        buf_printf(out, "%.*s", length, raised);
    else
        buf_printf(out, is_one_word ? "^%.*s" : "^(%.*s)", length, raised);
    return (size_t)(end - at) + strlen("</sup>");
}

/* Markdown may hold these tags too, where the rest of the page is not taken for HTML. */
static const struct source *with_inline_tags_read(const struct source *page, struct arena *arena) {
    struct buf out = {0};
    for (const char *at = page->text; *at;) {
        size_t length = add_superscript(&out, at);
        if (!length && *at == '<')
            length = words_at(at, "<sub>|</sub>|<code>|</code>");
        const char *comment_end = text_starts_with(at, "<!--") ? strstr(at, "-->") : NULL;
        if (comment_end)
            length = (size_t)(comment_end - at) + strlen("-->");
        if (words_at(at, "<li>|<li "))
            buf_putc(&out, '\n');

        if (length)
            at += length;
        else
            buf_putc(&out, *at++);
    }

    size_t size = out.length;
    return source_from_text(page->path, buf_finish(&out, arena), size, arena);
}

/* heading = words number? (":" | end of line). Returns where the line goes on, or NULL. */
static const char *after_heading(const char *line, const char *words) {
    line += strspn(line, "_");
    size_t length = words_at(line, words);
    const char *rest = line + length + strspn(line + length, " _0123456789");
    if (!length || (*rest && *rest != ':'))
        return NULL;
    return rest + strspn(rest, ":_ ");
}

/* Moves the line past a heading, and returns the section that it opens. Older pages call their constraints notes. */
static enum section read_heading(const char **line, enum section section, bool has_constraints) {
    const char *rest = after_heading(*line, "constraints|constraint|提示|限制|约束|数据范围");
    if (!rest && section == IN_EXAMPLES && !has_constraints)
        rest = after_heading(*line, "note|notes|注意|说明");
    if (rest) {
        *line = rest;
        return IN_CONSTRAINTS;
    }

    if (after_heading(*line, "example|examples|input|示例|输入"))
        return IN_EXAMPLES;
    if (words_at(*line, AFTER_THE_PAGE) && section != IN_STATEMENT)
        return IN_OTHER;
    if (section == IN_EXAMPLES && after_heading(*line, "code"))
        return IN_OTHER;
    if (section != IN_CONSTRAINTS)
        return section;

    bool ends_list =
        words_at(*line, "follow up|follow-up|followup|进阶|seen this question|note: this|note that this") ||
        after_heading(*line, "note|notes|accepted|topics|companies|hint|hints|solution|solutions|approach|"
                             "explanation|discussion|code|题解|解法");
    return ends_list ? IN_OTHER : section;
}

static void add_sentences(string_list *sentences, const char *text, struct arena *arena) {
    const char *start = text;
    for (const char *at = text; *at && sentences->count < SENTENCES_MAX; at++) {
        bool is_full_stop = *at == '.' && at[1] == ' ' && !(at - text >= 2 && at[-2] == '.');
        if (*at != '\n' && !is_full_stop)
            continue;

        const char *sentence = words_between(start, at, arena);
        if (*sentence && strlen(sentence) <= LINE_BYTES_MAX)
            VEC_PUSH(arena, sentences, sentence);
        start = at + 1;
    }
}

static const char *without_bullet(const char *line) {
    line += words_at(line, "•|·|◦");
    size_t digits = strspn(line, "0123456789");
    return digits && text_starts_with(line + digits, ". ") ? line + digits + 1 : line;
}

/* Some copies put a superscript on a line of its own, and what follows it on the next. Returns whether the line has
 * been joined to the one before it. */
static bool join_to_power(string_list *constraints, const char *line, struct arena *arena) {
    if (!constraints->count)
        return false;

    const char **last = &constraints->items[constraints->count - 1];
    const char *digits = *last + strlen(*last);
    while (digits > *last && text_is_digit(digits[-1]))
        digits--;

    size_t length = strspn(line, "0123456789");
    bool follows_base = text_equal(digits, "10") || text_equal(digits, "2");
    bool follows_exponent = *digits && digits > *last && digits[-1] == '^';
    if (follows_base && !follows_exponent && length && length <= 2 && !line[length])
        *last = arena_printf(arena, "%s^%s", *last, line);
    else if (follows_exponent && (words_at(line, "<|>|=|≤|,|]|)|+|- 1|calls")))
        *last = arena_printf(arena, "%s %s", *last, line);
    else
        return false;
    return true;
}

/* Returns the section that follows. The JetBrains plugin may put the topics on the line of the last constraint. */
static enum section add_constraint(string_list *constraints, const char *line, struct arena *arena) {
    line = without_bullet(line);
    const char *topics = strstr(line, "Related Topics");
    const char *end = topics ? topics : line + strnlen(line, LINE_BYTES_MAX);
    line = words_between(line, end, arena);
    if (*line && !join_to_power(constraints, line, arena) && constraints->count < LINES_MAX)
        VEC_PUSH(arena, constraints, line);
    return topics ? IN_OTHER : IN_CONSTRAINTS;
}

struct sections sections_read(const struct source *page, struct arena *arena) {
    bool has_markup = strstr(page->text, "<code>") || strstr(page->text, "<li>") || strstr(page->text, "<sup>");
    page = with_inline_tags_read(stub_as_heading(page, arena), arena);
    char *text = arena_string(arena, page_plain_text(page, arena)->text);
    bool has_constraints = strcasestr(text, "constraints:") || strstr(text, "提示:");
    struct sections sections = {0};
    struct buf statement = {0};
    enum section section = IN_STATEMENT;

    for (const char *line = strsep(&text, "\n"); line; line = strsep(&text, "\n")) {
        section = read_heading(&line, section, has_constraints);

        /* In a comment, a sentence may run over several lines. */
        bool runs_on = statement.length > 1 && *line >= 'a' && !text_has(".:", statement.data[statement.length - 2]);
        if (section == IN_STATEMENT && runs_on)
            statement.data[statement.length - 1] = ' ';
        if (section == IN_STATEMENT)
            buf_printf(&statement, "%s\n", line);

        if (section == IN_CONSTRAINTS)
            section = add_constraint(&sections.constraints, line, arena);
    }

    add_sentences(&sections.statement, buf_string(&statement), arena);
    buf_release(&statement);
    sections.keeps_powers = has_markup;
    VEC_EACH (line, &sections.constraints)
        sections.keeps_powers |=
            strstr(*line, "10^") || strstr(*line, "2^") || strstr(*line, "⁴") || strstr(*line, "⁵");
    return sections;
}
