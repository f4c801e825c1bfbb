#include "report/case_text.h"

#include "base/file.h"
#include "base/text.h"
#include "report/window.h"
#include "json/write.h"

#include <string.h>

enum { LABEL_WIDTH_MAX = 20, CASE_INDENT = 4, PRINTED_LINES = 6, OTHER_ANSWER_BYTES = 40 };

void rows_fit_label(struct rows *rows, const char *label) {
    size_t width = style_width(rows->style, label);
    if (width > rows->label_width && width <= LABEL_WIDTH_MAX)
        rows->label_width = width;
}

struct rows rows_for(struct buf *out, const struct style *style, const struct interface *interface, size_t indent,
                     struct arena *arena) {
    struct rows rows = {out, style, indent, strlen("expected"), false, arena};
    for (size_t i = 0; i < interface_input_count(interface); i++)
        rows_fit_label(&rows, interface_input_name(interface, i));
    return rows;
}

static size_t value_column(const struct rows *rows) {
    return rows->indent + rows->label_width + 2;
}

static void rows_label(const struct rows *rows, const char *label) {
    buf_repeat(rows->out, " ", rows->indent);
    style_add_padded(rows->out, rows->style, TONE_FAINT, label, rows->label_width);
    buf_puts(rows->out, "  ");
}

void rows_add_wrapped(const struct rows *rows, const char *label, const char *text) {
    rows_label(rows, label);
    style_add_wrapped(rows->out, rows->style, text, value_column(rows), value_column(rows));
}

void rows_add_command(const struct rows *rows, const char *label, const char *command) {
    rows_label(rows, label);
    style_add(rows->out, rows->style, TONE_PLAIN, command);
    buf_putc(rows->out, '\n');
}

size_t rows_add_value(const struct rows *rows, const char *label, const struct value *value,
                      const struct difference *difference) {
    struct window window =
        window_around(value, difference, rows->is_uncropped ? SIZE_MAX : LINE_WIDTH - value_column(rows), rows->arena);
    rows_add_command(rows, label, window.text);
    return value_column(rows) + style_width(rows->style, window.before_focus);
}

void rows_add_inputs(const struct rows *rows, const struct interface *interface, const struct value *inputs) {
    for (size_t i = 0; i < inputs->count; i++)
        rows_add_value(rows, interface_input_name(interface, i), &inputs->items[i], NULL);
}

static void add_heading(const struct rows *rows, const struct test_case *test_case, const char *verdict) {
    const char *name =
        test_case->name ? json_brief((struct value[]){value_string(test_case->name)}, 72, rows->arena) : NULL;
    const char *place = case_place(test_case, rows->arena);
    buf_printf(rows->out, "\n%*s%s%s", CASE_INDENT, "", verdict ? verdict : "", verdict ? "  " : "");
    if (name) {
        style_add(rows->out, rows->style, TONE_STRONG, name);
        bool fits = CASE_INDENT + (verdict ? strlen(verdict) + 2 : 0) + style_width(rows->style, name) + 2 +
                        style_width(rows->style, place) <=
                    LINE_WIDTH;
        buf_puts(rows->out, fits ? "  " : "\n    ");
    }
    style_add(rows->out, rows->style, name ? TONE_PLAIN : TONE_STRONG, place);
    buf_putc(rows->out, '\n');
}

static void add_caret(const struct rows *rows, size_t column, const char *message) {
    bool fits = column + 2 + style_width(rows->style, message) <= LINE_WIDTH || column < LINE_WIDTH / 3;
    buf_repeat(rows->out, " ", column);
    style_add(rows->out, rows->style, TONE_BAD, "^");
    buf_putc(rows->out, fits ? ' ' : '\n');
    if (fits)
        style_add_wrapped(rows->out, rows->style, message, column + 2, column + 2);
    else
        rows_add_wrapped(rows, "", message);
}

static void add_answers(const struct rows *rows, const struct test_case *test_case, const struct outcome *outcome) {
    const struct difference *difference = outcome->details ? outcome->details->difference : NULL;
    if (difference && !difference->is_located)
        difference = NULL;
    for (size_t i = 0; i < test_case->answers.count && (i < 3 || rows->is_uncropped); i++)
        rows_add_value(rows, i ? "or" : "expected", &test_case->answers.items[i], i ? NULL : difference);
    size_t column = outcome->has_answer ? rows_add_value(rows, "actual", &outcome->answer, difference) : 0;
    if (difference && !rows->is_uncropped)
        add_caret(rows, column, outcome_message(outcome));
    else if (verdict_is_failure(outcome->verdict))
        rows_add_wrapped(rows, "cause", outcome_message(outcome));
}

static void add_others(const struct rows *rows, const struct problem_result *result,
                       const struct variant_result *variant, size_t index) {
    if (variant->outcomes[index].is_suspect) {
        rows_add_wrapped(rows, "suspect", SUSPECT_NOTE);
        return;
    }
    struct buf others = {0};
    VEC_EACH (other, &result->variants) {
        const struct outcome *outcome = other->outcomes ? &other->outcomes[index] : NULL;
        if (other == variant || !outcome || outcome->verdict == VERDICT_SKIPPED)
            continue;
        const char *answer = outcome->has_answer ? json_brief(&outcome->answer, OTHER_ANSWER_BYTES, rows->arena)
                                                 : verdict_name(outcome->verdict);
        if (outcome->verdict == VERDICT_AC && strlen(answer) >= OTHER_ANSWER_BYTES)
            answer = "as expected";
        buf_join(&others, ",  ", arena_printf(rows->arena, "%s: %s", other->variant->label, answer));
    }
    if (others.length) {
        rows_label(rows, "others");
        style_add_list(rows->out, rows->style, others.data, value_column(rows), value_column(rows));
    }
    buf_release(&others);
}

static void add_block(const struct rows *rows, const char *label, const char *text, size_t length) {
    if (!length)
        return;
    rows_label(rows, label);
    style_add_block(rows->out, rows->style, text, length, value_column(rows),
                    rows->is_uncropped ? SIZE_MAX : PRINTED_LINES);
}

/* The shortest FILE:LINE that selects this case and no other. */
static const char *case_selector(const struct problem_result *result, const struct test_case *test_case,
                                 struct arena *arena) {
    const case_list *cases = &result->binding.cases;
    const char *path = test_case->source->path, *file = path_name(path);
    VEC_EACH (other, &result->binding.problem.case_files)
        if (!text_equal(*other, path) && text_equal(path_name(*other), path_name(path)))
            file = path;
    bool shares_line = false;
    for (const struct test_case *other = test_case - (test_case > cases->items);
         other <= test_case + 1 && other < cases->items + cases->count; other++)
        shares_line |=
            other != test_case && other->source == test_case->source && case_line(other) == case_line(test_case);
    const char *place = arena_printf(arena, "%s:%zu", file, case_line(test_case));
    return shares_line ? arena_printf(arena, "%s:%zu", place, case_column(test_case)) : place;
}

/* A case that passes alone can only be seen again among the others. */
static const char *again_command(const struct invocation *invocation, const struct problem_result *result,
                                 const char *variant, const struct test_case *alone, struct arena *arena) {
    struct buf flags = {0}, command = {0};
    if (alone) {
        buf_puts(&flags, " --case ");
        text_add_shell_word(&flags, case_selector(result, alone, arena));
    }
    buf_puts(&flags, invocation->flags);
    buf_printf(&command, invocation->is_make ? "make judge P=" : "%s run ", invocation->program);
    const char *problem = workspace_short_name(invocation->workspace, result->binding.entry, arena);
    text_add_shell_word(&command, *problem == '-' ? result->binding.problem.solutions_folder : problem);
    buf_puts(&command, invocation->is_make ? " V=" : " --variant ");
    text_add_shell_word(&command, variant);
    if (invocation->is_make && flags.length) {
        buf_puts(&command, " ARGS=");
        text_add_shell_word(&command, flags.data + 1);
    } else {
        buf_puts(&command, flags.data);
    }
    buf_release(&flags);
    return buf_finish(&command, arena);
}

void case_text_add(struct report *report, const struct problem_result *result, const struct variant_result *variant,
                   size_t index) {
    struct arena arena = {0};
    const struct test_case *test_case = &result->binding.cases.items[index];
    const struct outcome *outcome = &variant->outcomes[index];
    const struct details *details = outcome->details ? outcome->details : &(const struct details){0};
    struct rows rows = rows_for(&report->text, &report->style, &result->binding.interface, CASE_INDENT + 2, &arena);
    rows.is_uncropped = report->verbose;
    bool failed = verdict_is_failure(outcome->verdict);

    add_heading(&rows, test_case,
                outcome->verdict != variant->verdict || !failed ? verdict_name(outcome->verdict) : NULL);
    rows_add_inputs(&rows, &result->binding.interface, &test_case->input);
    add_answers(&rows, test_case, outcome);
    if (details->hint)
        rows_add_wrapped(&rows, "hint", details->hint);
    if (failed)
        add_others(&rows, result, variant, index);
    add_block(&rows, "printed", details->printed.string, details->printed.count);
    if (report->verbose && details->report)
        add_block(&rows, "report", details->report, strlen(details->report));
    if (failed)
        rows_add_command(&rows, "again",
                         again_command(&report->invocation, result, variant->variant->label,
                                       details->passes_alone ? NULL : test_case, &arena));
    if (outcome->verdict == VERDICT_UNCHECKED && value_weight(&test_case->input) + value_weight(&outcome->answer) < 200)
        rows_add_command(&rows, "confirm",
                         report_add_command(&report->invocation, result, &test_case->input, &outcome->answer, &arena));
    arena_release(&arena);
}
