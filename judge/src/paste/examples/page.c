/* Labels such as "Input:" split the text into sections, and each input starts an example. */
#include "paste/examples/page.h"

#include "base/text.h"
#include "paste/plain.h"

#include <string.h>
#include <strings.h>

enum { LOWER_CASE_BIT = 0x20 };

enum section {
    SECTION_PROSE,
    SECTION_INPUT,
    SECTION_OUTPUT,
    SECTION_EXPECTED,
    SECTION_STDOUT,
    SECTION_VERDICT,
};

struct label {
    enum section section;
    bool has_colon;
    const char *start;
    const char *end;
};

struct splitter {
    struct page page;
    struct arena *arena;

    const char *last_expected; /* where the last "期望结果:" is, or else the start of the text */

    /* The section that is open. */
    enum section section;
    const char *section_start;
    bool label_has_colon;
    bool label_says_return; /* "Returns:" is common in prose, so it needs no input before it */

    /* The example so far. */
    struct span input;
    struct span output;
    struct span expected;
    bool is_panel; /* so Output is what the user's solution gave */
};

/* Longer labels come before those that start them. */
static const struct {
    const char *text;
    enum section section;
} labels[] = {
    {"last executed input", SECTION_INPUT},
    {"last case", SECTION_INPUT},
    {"your input", SECTION_INPUT},
    {"sample input", SECTION_INPUT},
    {"input", SECTION_INPUT},
    {"最后执行的输入", SECTION_INPUT},
    {"测试用例", SECTION_INPUT},
    {"输入", SECTION_INPUT},
    {"輸入", SECTION_INPUT},
    {"expected output", SECTION_EXPECTED},
    {"expected answer", SECTION_EXPECTED},
    {"expected", SECTION_EXPECTED},
    {"期望结果", SECTION_EXPECTED},
    {"预期结果", SECTION_EXPECTED},
    {"预期输出", SECTION_EXPECTED},
    {"预期", SECTION_EXPECTED},
    {"your answer", SECTION_OUTPUT},
    {"your output", SECTION_OUTPUT},
    {"sample output", SECTION_OUTPUT},
    {"output", SECTION_OUTPUT},
    {"ouput", SECTION_OUTPUT},
    {"returns", SECTION_OUTPUT},
    {"return", SECTION_OUTPUT},
    {"测试结果", SECTION_OUTPUT},
    {"输出", SECTION_OUTPUT},
    {"輸出", SECTION_OUTPUT},
    {"your stdout", SECTION_STDOUT},
    {"stdout", SECTION_STDOUT},
    {"标准输出", SECTION_STDOUT},
    {"wrong answer", SECTION_VERDICT},
    {"解答错误", SECTION_VERDICT},
    {"解答失败", SECTION_VERDICT},
    {"运行成功", SECTION_VERDICT},
    {"运行失败", SECTION_VERDICT},
    {"explanation", SECTION_PROSE},
    {"example", SECTION_PROSE},
    {"constraints", SECTION_PROSE},
    {"notes", SECTION_PROSE},
    {"note", SECTION_PROSE},
    {"follow-up", SECTION_PROSE},
    {"follow up", SECTION_PROSE},
    {"case", SECTION_PROSE},
    {"解释", SECTION_PROSE},
    {"示例", SECTION_PROSE},
    {"提示", SECTION_PROSE},
    {"说明", SECTION_PROSE},
};

static bool starts_with_any_case(const char *text, const char *prefix) {
    /* Every label is tried at every word of the page, so most must be ruled out by their first byte. */
    if ((*text | LOWER_CASE_BIT) != (*prefix | LOWER_CASE_BIT))
        return false;
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

/* A class's example may have its values on the line of a label that has no colon, as in `Input ["Box"] [[2]]`. */
static bool needs_no_colon(const char *words, const char *next) {
    if (text_starts_with(words, "Input ") || text_starts_with(words, "Output "))
        return *next == '[';
    return text_starts_with(words, "Explanation ");
}

/* label = words number? (":" | end of line), with any emphasis around it
 * Only prose is numbered, as in "Example 2:". A verdict may have anything after it. */
static bool read_label(const char *start, struct label *label) {
    const char *words = start + strspn(start, "_");
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (!starts_with_any_case(words, labels[i].text))
            continue;

        enum section section = labels[i].section;
        const char *end = words + strlen(labels[i].text);
        if (section == SECTION_PROSE)
            end += strspn(end, " #0123456789_*");
        else
            end += strspn(end, " \t_*");

        bool has_colon = *end == ':';
        if (has_colon)
            end += 1 + strspn(end + 1, "_*");
        else if (*end != '\n' && section != SECTION_VERDICT && !needs_no_colon(words, end))
            continue;

        *label = (struct label){.section = section, .has_colon = has_colon, .start = start, .end = end};
        return true;
    }
    return false;
}

static bool is_blank(struct span span) {
    return !span.start || span.start + strspn(span.start, " \t\n") >= span.end;
}

/* The text of the open section, if it were to end at `end`. */
static struct span section_until(const struct splitter *splitter, const char *end) {
    return (struct span){.start = splitter->section_start, .end = end};
}

static struct span choose_answer(const struct splitter *splitter) {
    struct span answer = splitter->output;
    if (splitter->expected.start || splitter->is_panel)
        answer = splitter->expected;

    if (is_blank(answer))
        return (struct span){0};
    return answer;
}

static void finish_example(struct splitter *splitter) {
    if (splitter->input.start) {
        struct page_example example = {.input = splitter->input, .answer = choose_answer(splitter)};
        VEC_PUSH(splitter->arena, &splitter->page.examples, example);
        splitter->page.has_panel |= splitter->is_panel;
        splitter->is_panel = false;
    }

    splitter->input = (struct span){0};
    splitter->output = (struct span){0};
    splitter->expected = (struct span){0};
}

static void take_input(struct splitter *splitter, struct span input) {
    splitter->input = input;

    /* Only a result panel puts each value on the line after its name, under a label with no colon. */
    size_t length = (size_t)(input.end - input.start);
    if (!splitter->label_has_colon && memmem(input.start, length, " =\n", strlen(" =\n")))
        splitter->is_panel = true;
}

static void take_output(struct splitter *splitter, struct span output) {
    bool input_awaits_output = splitter->input.start && is_blank(splitter->output);
    if (input_awaits_output) {
        splitter->output = output;
        return;
    }

    bool is_harmless = splitter->label_says_return || is_blank(output) || splitter->expected.start;
    if (!is_harmless)
        VEC_PUSH(splitter->arena, &splitter->page.orphans, output);
}

static void close_section(struct splitter *splitter, const char *end) {
    struct span text = section_until(splitter, end);
    if (splitter->section == SECTION_INPUT)
        take_input(splitter, text);
    else if (splitter->section == SECTION_OUTPUT)
        take_output(splitter, text);
    else if (splitter->section == SECTION_EXPECTED)
        splitter->expected = text;
}

static bool is_panel_label(const struct label *label) {
    if (label->section == SECTION_VERDICT || label->section == SECTION_STDOUT)
        return true;
    return starts_with_any_case(label->start, "your ") || starts_with_any_case(label->start, "last ") ||
           text_starts_with(label->start, "测试结果");
}

/* Whether only spaces stand between the last label and this one. */
static bool follows_label(const struct splitter *splitter, const struct label *label) {
    return is_blank(section_until(splitter, label->start));
}

static void open_section(struct splitter *splitter, const struct label *label) {
    bool is_repeated = label->section == splitter->section && follows_label(splitter, label);
    if (!is_repeated)
        close_section(splitter, label->start);
    if (label->section == SECTION_INPUT || label->section == SECTION_VERDICT)
        finish_example(splitter);
    if (is_panel_label(label))
        splitter->is_panel = true;

    splitter->section = label->section;
    splitter->section_start = label->end;
    splitter->label_has_colon = label->has_colon;
    splitter->label_says_return = starts_with_any_case(label->start, "return");
}

/* What a solution printed may look like a label, so only one that the panel would have next can end it. */
static bool ends_stdout(const struct splitter *splitter, const struct label *label) {
    if (label->section == SECTION_VERDICT)
        return true;
    if (label->section == SECTION_INPUT)
        return splitter->expected.start && starts_with_any_case(label->start, "your input");

    bool is_answer = label->section == SECTION_OUTPUT || label->section == SECTION_EXPECTED;
    bool has_same_style = label->has_colon == splitter->label_has_colon;
    return is_answer && has_same_style && !splitter->expected.start;
}

/* An explanation that says "Expected:" does not replace the output that its example has already. */
static bool is_expected_in_explanation(const struct splitter *splitter, const struct label *label) {
    bool in_explanation = splitter->section == SECTION_PROSE && splitter->output.start && !splitter->is_panel;
    return in_explanation && label->section == SECTION_EXPECTED && label->has_colon;
}

/* A whole example may be on one line, but prose may also use the words of a label in passing. */
static bool counts_inside_line(const struct splitter *splitter, const struct label *label) {
    char initial = *label->start;
    if (!label->has_colon)
        return splitter->section != SECTION_PROSE && needs_no_colon(label->start, label->end);

    /* Only "Input:" and "Your input:", with their capitals, interrupt prose. */
    if (splitter->section == SECTION_PROSE)
        return initial == 'I' || text_starts_with(label->start, "Your input");

    bool is_lower_case = initial >= 'a' && initial <= 'z';
    return label->section != SECTION_PROSE || !is_lower_case;
}

static bool starts_case_of_panel(const struct splitter *splitter, const struct label *label) {
    return label->has_colon && (splitter->section == SECTION_VERDICT || label->start < splitter->last_expected);
}

static bool counts_as_label(const struct splitter *splitter, const struct label *label, bool starts_line) {
    /* Outside a result panel, these words head a list of examples that have labels of their own. */
    if (text_starts_with(label->start, "测试用例") && !starts_case_of_panel(splitter, label))
        return false;
    /* An editor's log may put the time before a verdict. */
    if (label->section == SECTION_VERDICT && label->has_colon)
        return true;
    if (splitter->section == SECTION_STDOUT)
        return starts_line && ends_stdout(splitter, label);
    if (is_expected_in_explanation(splitter, label))
        return false;
    if (starts_line || follows_label(splitter, label))
        return true;
    return counts_inside_line(splitter, label);
}

/* Whether a new section starts at `at`. If so, sets `label`. */
static bool find_label(const struct splitter *splitter, const char *line, const char *at, struct label *label) {
    bool starts_line = at == line;
    if (!starts_line && !text_has(" \t,;:]\"", at[-1]))
        return false;
    if (!read_label(at, label))
        return false;
    return counts_as_label(splitter, label, starts_line);
}

/* Returns the text itself if the words are not in it. */
static const char *find_last(const char *text, const char *words) {
    const char *last = text;
    for (const char *at = strstr(text, words); at; at = strstr(at + 1, words))
        last = at;
    return last;
}

struct page page_read(const struct source *source, struct arena *arena) {
    const struct source *plain = page_plain_text(source, arena);
    const char *at = plain->text;
    const char *end = plain->text + plain->size;
    struct splitter splitter = {.page.source = plain, .arena = arena, .section_start = at};
    splitter.last_expected = find_last(at, "期望结果:");
    struct string_finder strings = {.line = at, .end = end};

    while (at < end) {
        const char *string_end = plain_skip_string(&strings, at);
        struct label label;
        if (string_end > at) {
            at = string_end;
        } else if (find_label(&splitter, strings.line, at, &label)) {
            open_section(&splitter, &label);
            at = label.end;
        } else if (*at == '\n') {
            at++;
            strings = (struct string_finder){.line = at, .end = end};
        } else {
            at++;
        }
    }

    close_section(&splitter, end);
    finish_example(&splitter);
    return splitter.page;
}
