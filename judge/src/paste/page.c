#include "paste/page.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

enum section { SECTION_PROSE, SECTION_INPUT, SECTION_OUTPUT, SECTION_EXPECTED, SECTION_STDOUT, SECTION_VERDICT };

struct label {
    enum section section;
    bool has_colon;
    const char *end; /* NULL if there is no label */
};

struct splitter {
    struct page page;
    enum section section;
    const char *section_start;
    bool has_colon, says_output; /* of the section's label; "Returns:" is common in prose */
    bool is_panel;               /* so Output is what the user's solution gave */
    struct span input, output, expected;
    struct arena *arena;
};

/* Longer labels come before those that start them. */
static const struct {
    const char *text;
    enum section section;
} labels[] = {
    {"last executed input", SECTION_INPUT},
    {"your input", SECTION_INPUT},
    {"sample input", SECTION_INPUT},
    {"input", SECTION_INPUT},
    {"最后执行的输入", SECTION_INPUT},
    {"输入", SECTION_INPUT},
    {"輸入", SECTION_INPUT},
    {"expected output", SECTION_EXPECTED},
    {"expected answer", SECTION_EXPECTED},
    {"expected", SECTION_EXPECTED},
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
    {"输出", SECTION_OUTPUT},
    {"輸出", SECTION_OUTPUT},
    {"your stdout", SECTION_STDOUT},
    {"stdout", SECTION_STDOUT},
    {"标准输出", SECTION_STDOUT},
    {"wrong answer", SECTION_VERDICT},
    {"解答错误", SECTION_VERDICT},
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

/* label = word number? (":" | end of line), with any emphasis around it */
static struct label read_label(const char *at) {
    at += strspn(at, "_");
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if ((*at | 0x20) != (*labels[i].text | 0x20) || strncasecmp(at, labels[i].text, strlen(labels[i].text)) != 0)
            continue;
        const char *after = at + strlen(labels[i].text);
        after += strspn(after, labels[i].section == SECTION_PROSE ? " #0123456789_*" : " \t_*");
        if (*after == ':')
            return (struct label){labels[i].section, true, after + 1 + strspn(after + 1, "_*")};
        if (*after == '\n' || labels[i].section == SECTION_VERDICT)
            return (struct label){labels[i].section, false, after};
    }
    return (struct label){0};
}

static bool is_blank(struct span span) {
    return !span.start || span.start + strspn(span.start, " \t\n") >= span.end;
}

static void finish_example(struct splitter *splitter) {
    struct span answer = splitter->expected.start || splitter->is_panel ? splitter->expected : splitter->output;
    if (splitter->input.start) {
        VEC_PUSH(splitter->arena, &splitter->page.examples,
                 (struct page_example){splitter->input, is_blank(answer) ? (struct span){0} : answer});
        splitter->is_panel = false;
    }
    splitter->input = splitter->output = splitter->expected = (struct span){0};
}

static void close_section(struct splitter *splitter, const char *end) {
    struct span span = {splitter->section_start, end};
    bool is_second_output =
        splitter->section == SECTION_OUTPUT && (!splitter->input.start || !is_blank(splitter->output));
    if (is_second_output && splitter->says_output && !is_blank(span) && !splitter->expected.start)
        VEC_PUSH(splitter->arena, &splitter->page.orphans, span);
    /* Only a result panel puts each value on the line after its name, under a label with no colon. */
    if (splitter->section == SECTION_INPUT && !splitter->has_colon)
        splitter->is_panel |= memmem(span.start, (size_t)(span.end - span.start), " =\n", 3) != NULL;
    if (splitter->section == SECTION_INPUT)
        splitter->input = span;
    else if (splitter->section == SECTION_OUTPUT && !is_second_output)
        splitter->output = span;
    else if (splitter->section == SECTION_EXPECTED)
        splitter->expected = span;
}

static void open_section(struct splitter *splitter, const char *label_start, struct label label) {
    bool is_repeated =
        label.section == splitter->section && is_blank((struct span){splitter->section_start, label_start});
    if (!is_repeated)
        close_section(splitter, label_start);
    if (label.section == SECTION_INPUT || label.section == SECTION_VERDICT)
        finish_example(splitter);
    splitter->is_panel |= label.section == SECTION_VERDICT || label.section == SECTION_STDOUT ||
                          strncasecmp(label_start, "your ", 5) == 0;
    splitter->has_colon = label.has_colon;
    splitter->says_output = strncasecmp(label_start, "return", strlen("return")) != 0;
    splitter->section = label.section;
    splitter->section_start = label.end;
}

/* What a solution printed may look like a label, and an explanation may use one's words in passing. */
static bool counts_as_label(const struct splitter *splitter, struct label label, const char *start, bool starts_line) {
    if (!label.end)
        return false;
    if (splitter->section == SECTION_STDOUT)
        return starts_line && (label.section == SECTION_VERDICT ||
                               (label.has_colon == splitter->has_colon && !splitter->expected.start &&
                                (label.section == SECTION_OUTPUT || label.section == SECTION_EXPECTED)));
    bool follows_label = is_blank((struct span){splitter->section_start, start});
    if (label.section == SECTION_EXPECTED && splitter->section == SECTION_PROSE && splitter->output.start &&
        !splitter->is_panel && label.has_colon)
        return false;
    if (starts_line || follows_label)
        return true;
    return label.has_colon && !(*start >= 'a' && *start <= 'z' && label.section == SECTION_PROSE) &&
           (splitter->section != SECTION_PROSE || *start == 'I');
}

struct page page_read(const struct source *source, struct arena *arena) {
    source = page_plain_text(source, arena);
    const char *end = source->text + source->size, *line = source->text;
    struct splitter splitter = {.page.source = source, .section_start = source->text, .arena = arena};
    bool strings_close = true;
    for (const char *at = source->text; at < end;) {
        struct label label = at == line || text_has(" \t,;:]\"", at[-1]) ? read_label(at) : (struct label){0};
        const char *after = strings_close ? page_skip_string(line, at, end) : at;
        strings_close &= after > at || *at != '"';
        if (counts_as_label(&splitter, label, at, at == line)) {
            open_section(&splitter, at, label);
            after = label.end;
        } else if (*at == '\n') {
            line = at + 1;
            strings_close = true;
        }
        at = after > at ? after : at + 1;
    }
    close_section(&splitter, end);
    finish_example(&splitter);
    return splitter.page;
}
