#include "report/run/case_text.h"

#include "base/file.h"
#include "base/text.h"
#include "report/shared/call_rows.h"
#include "report/shared/describe.h"
#include "report/shared/rows.h"
#include "json/write.h"

#include <string.h>

enum {
    HEADING_INDENT = 4,
    ROWS_INDENT = 6,
    GAP = 2,
    NAME_BYTES = 72,
    ANSWERS_SHOWN = 3,
    OTHER_ANSWER_BYTES = 40,
    CONFIRMABLE_WEIGHT = 200, /* a heavier case would make too long a command */
};

/* The verdict, the case's name and its place. `verdict` may be NULL. */
static void add_heading(const struct rows *rows, const struct test_case *test_case, const char *verdict) {
    struct buf *out = rows->out;
    size_t column = HEADING_INDENT;
    buf_printf(out, "\n%*s", HEADING_INDENT, "");
    if (verdict) {
        buf_puts(out, verdict);
        buf_repeat(out, " ", GAP);
        column += strlen(verdict) + GAP;
    }

    const char *place = case_place(test_case, rows->arena);
    if (!test_case->name) {
        style_add(out, rows->style, TONE_STRONG, place);
        buf_putc(out, '\n');
        return;
    }

    struct value name = value_string(test_case->name);
    const char *quoted_name = json_brief(&name, NAME_BYTES, rows->arena);
    style_add(out, rows->style, TONE_STRONG, quoted_name);
    column += style_width(rows->style, quoted_name);

    if (column + GAP + style_width(rows->style, place) <= LINE_WIDTH)
        buf_repeat(out, " ", GAP);
    else
        buf_printf(out, "\n%*s", HEADING_INDENT, "");
    style_add(out, rows->style, TONE_PLAIN, place);
    buf_putc(out, '\n');
}

/* The message goes beside the caret if it fits there, or has room to fold there; and else below it. */
static void add_caret(const struct rows *rows, size_t column, const char *message) {
    buf_repeat(rows->out, " ", column);
    style_add(rows->out, rows->style, TONE_BAD, "^");

    if (!*message) {
        buf_putc(rows->out, '\n');
        return;
    }

    size_t message_column = column + strlen("^ ");
    bool fits = message_column + style_width(rows->style, message) <= LINE_WIDTH;
    bool has_room_to_fold = column < LINE_WIDTH / 3;
    if (fits || has_room_to_fold) {
        buf_putc(rows->out, ' ');
        style_add_wrapped(rows->out, rows->style, message, message_column, message_column);
    } else {
        buf_putc(rows->out, '\n');
        rows_add_wrapped(rows, "", message);
    }
}

/* NULL unless there is a place in the answer to point at. */
static const struct difference *located_difference(const struct outcome *outcome) {
    if (!outcome->details)
        return NULL;

    const struct difference *difference = outcome->details->difference;
    if (!difference || !difference->is_located)
        return NULL;
    return difference;
}

/* NULL if the case has none. */
static const struct value *first_answer(const struct test_case *test_case) {
    return test_case->answers.count ? test_case->answers.items : NULL;
}

/* A value is cropped around its difference, if it has one. Returns the column at which that shows, or else 0. */
static size_t add_answer(const struct rows *rows, const char *label, const struct value *value,
                         const struct difference *difference) {
    if (difference)
        return rows_add_value(rows, label, value, difference);
    describe_row(rows, label, value);
    return 0;
}

/* The difference is from the first of the answers. */
static void add_expected(const struct rows *rows, const struct value *answers, const struct difference *difference) {
    size_t count = answers->count;
    if (count > ANSWERS_SHOWN && !rows->is_uncropped)
        count = ANSWERS_SHOWN;

    if (count)
        add_answer(rows, "expected", &answers->items[0], difference);
    for (size_t i = 1; i < count; i++)
        add_answer(rows, "or", &answers->items[i], NULL);
}

static void add_answers(const struct rows *rows, const struct test_case *test_case, const struct outcome *outcome) {
    const struct difference *difference = located_difference(outcome);
    add_expected(rows, &test_case->answers, difference);

    size_t column = 0;
    if (outcome->has_answer)
        column = add_answer(rows, "got", &outcome->answer, difference);

    const char *message =
        describe_only_repeats(first_answer(test_case), outcome, rows->arena) ? "" : outcome_message(outcome);
    bool can_point = difference && column && !rows->is_uncropped;
    if (can_point && (*message || difference->depth))
        add_caret(rows, column, message);
    else if (*message && verdict_is_failure(outcome->verdict))
        rows_add_wrapped(rows, "cause", message);
}

static void add_input_and_answers(const struct rows *rows, const struct interface *interface,
                                  const struct test_case *test_case, const struct outcome *outcome) {
    const struct value *expected = test_case->has_any ? NULL : first_answer(test_case);
    if (!interface->is_class || rows->is_uncropped)
        describe_inputs(rows, interface, &test_case->input);
    else if (call_rows_add(rows, interface, &test_case->input, expected, outcome))
        return;
    add_answers(rows, test_case, outcome);
}

static const char *brief_answer(const struct outcome *outcome, struct arena *arena) {
    if (!outcome->has_answer)
        return verdict_name(outcome->verdict);

    const char *answer = json_brief(&outcome->answer, OTHER_ANSWER_BYTES, arena);
    if (outcome->verdict == VERDICT_AC && strlen(answer) >= OTHER_ANSWER_BYTES)
        return "as expected";
    return answer;
}

/* What the other variants made of the same case. */
static void add_others(const struct rows *rows, const struct problem_result *result,
                       const struct variant_result *variant, size_t index) {
    if (variant->outcomes[index].is_suspect) {
        rows_add_wrapped(rows, "suspect", SUSPECT_NOTE);
        return;
    }

    struct buf others = {0};
    VEC_EACH (other, &result->variants) {
        bool ran_case = other->outcomes && other->outcomes[index].verdict != VERDICT_SKIPPED;
        if (other == variant || !ran_case)
            continue;

        const char *answer = brief_answer(&other->outcomes[index], rows->arena);
        buf_join(&others, ",  ", arena_printf(rows->arena, "%s: %s", other->variant->label, answer));
    }

    if (others.length)
        rows_add_list(rows, "others", others.data);
    buf_release(&others);
}

/* The file's name alone, unless another of the files has that name too. */
static const char *shortest_path(const string_list *files, const char *path) {
    VEC_EACH (other, files) {
        if (!text_equal(*other, path) && text_equal(path_name(*other), path_name(path)))
            return path;
    }
    return path_name(path);
}

static bool on_same_line(const struct test_case *a, const struct test_case *b) {
    return a->source == b->source && case_line(a) == case_line(b);
}

/* Cases are in the order of their files, so only a neighbour can be on the same line. */
static bool shares_line(const case_list *cases, size_t index) {
    const struct test_case *test_case = &cases->items[index];
    if (index > 0 && on_same_line(&cases->items[index - 1], test_case))
        return true;
    return index + 1 < cases->count && on_same_line(&cases->items[index + 1], test_case);
}

/* The shortest FILE:LINE[:COLUMN] that selects this case and no other. */
static const char *case_selector(const string_list *files, const case_list *cases, size_t index, struct arena *arena) {
    const struct test_case *test_case = &cases->items[index];
    const char *file = shortest_path(files, test_case->source->path);
    if (shares_line(cases, index))
        return arena_printf(arena, "%s:%zu:%zu", file, case_line(test_case), case_column(test_case));
    return arena_printf(arena, "%s:%zu", file, case_line(test_case));
}

/* Each flag comes after a space. `selector` may be NULL. */
static const char *again_flags(const struct invocation *invocation, const char *selector, struct arena *arena) {
    struct buf flags = {0};
    if (selector) {
        buf_puts(&flags, " --case ");
        text_add_shell_word(&flags, selector);
    }
    buf_puts(&flags, invocation->flags);
    return buf_finish(&flags, arena);
}

static void add_make_command(struct buf *out, const char *problem, const char *variant, const char *flags) {
    buf_puts(out, "make judge P=");
    text_add_shell_word(out, problem);
    buf_puts(out, " V=");
    text_add_shell_word(out, variant);
    if (*flags) {
        buf_puts(out, " ARGS=");
        text_add_shell_word(out, flags + strlen(" "));
    }
}

static void add_run_command(struct buf *out, const char *program, const char *problem, const char *variant,
                            const char *flags) {
    buf_printf(out, "%s run ", program);
    text_add_shell_word(out, problem);
    buf_puts(out, " --variant ");
    text_add_shell_word(out, variant);
    buf_puts(out, flags);
}

/* The command that shows the failure again. */
static const char *again_command(const struct invocation *invocation, const struct binding *binding,
                                 const struct variant_result *variant, size_t index, struct arena *arena) {
    /* A case that passes alone can only be seen to fail among the others. */
    const struct details *details = variant->outcomes[index].details;
    const char *selector = NULL;
    if (!details || !details->passes_alone)
        selector = case_selector(&binding->problem.case_files, &binding->cases, index, arena);
    const char *flags = again_flags(invocation, selector, arena);

    const char *problem = workspace_short_name(invocation->workspace, binding->entry, arena);
    bool looks_like_flag = problem[0] == '-';
    if (looks_like_flag)
        problem = binding->problem.solutions_folder;

    struct buf command = {0};
    if (invocation->is_make)
        add_make_command(&command, problem, variant->variant->label, flags);
    else
        add_run_command(&command, invocation->program, problem, variant->variant->label, flags);
    return buf_finish(&command, arena);
}

/* Whether to offer the command that stores this answer as the expected one. */
static bool is_confirmable(const struct test_case *test_case, const struct outcome *outcome) {
    if (outcome->verdict != VERDICT_UNCHECKED)
        return false;
    return value_weight(&test_case->input) + value_weight(&outcome->answer) < CONFIRMABLE_WEIGHT;
}

void case_text_add_values(struct report *report, const struct binding *binding, const struct test_case *test_case,
                          const struct outcome *outcome) {
    struct arena arena = {0};
    struct rows rows = rows_for(&report->text, &report->style, &binding->interface, ROWS_INDENT, &arena);
    add_input_and_answers(&rows, &binding->interface, test_case, outcome);
    arena_release(&arena);
}

void case_text_add(struct report *report, const struct problem_result *result, const struct variant_result *variant,
                   size_t index) {
    const struct binding *binding = &result->binding;
    const struct test_case *test_case = &binding->cases.items[index];
    const struct outcome *outcome = &variant->outcomes[index];
    const struct details *details = outcome->details;
    bool failed = verdict_is_failure(outcome->verdict);

    struct arena arena = {0};
    struct rows rows = rows_for(&report->text, &report->style, &binding->interface, ROWS_INDENT, &arena);
    rows.is_uncropped = report->verbose;

    /* A failure's verdict is not repeated if the variant's own line gives it. */
    const char *verdict = verdict_name(outcome->verdict);
    if (failed && outcome->verdict == variant->verdict)
        verdict = NULL;
    add_heading(&rows, test_case, verdict);
    add_input_and_answers(&rows, &binding->interface, test_case, outcome);

    if (details && details->hint)
        rows_add_wrapped(&rows, "hint", details->hint);
    if (failed)
        add_others(&rows, result, variant, index);
    if (details)
        rows_add_block(&rows, "printed", details->printed.string, details->printed.count);
    if (details && details->report && report->verbose)
        rows_add_block(&rows, "report", details->report, strlen(details->report));

    const struct invocation *invocation = &report->invocation;
    if (failed)
        rows_add_command(&rows, "again", again_command(invocation, binding, variant, index, &arena));
    if (is_confirmable(test_case, outcome)) {
        const char *command = report_add_command(invocation, binding, &test_case->input, &outcome->answer, &arena);
        rows_add_command(&rows, "confirm", command);
    }
    arena_release(&arena);
}
