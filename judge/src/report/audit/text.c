#include "base/text.h"
#include "audit/gaps.h"
#include "report/audit/report.h"
#include "report/audit/words.h"
#include "report/shared/describe.h"
#include "report/shared/search_words.h"

enum { GAP_INDENT = 4, INPUT_INDENT = 8 };

static const struct {
    const char *missing;
    const char *apart;
} headings[GAP_KIND_COUNT] = {
    [GAP_LINE] = {"lines that no case reaches", "lines that no input was found to reach"},
    [GAP_BRANCH] = {"branches that no case takes", "branches that no input was found to take"},
    [GAP_CHANGE] = {"changes that no case notices",
                    "changes that are possibly equivalent: no input was found to notice them"},
    [GAP_BOUND] = {"bounds that no case touches", "bounds that no input was found to touch"},
    [GAP_VARIANT] = {"wrong variants that no case fails", "slow variants that no input was found to fail"},
};

static void add_gap(struct report *report, const struct audit *audit, const struct gap *gap, struct arena *arena) {
    const char *line = gap->what;
    if (gap->path)
        line = arena_printf(arena, "%s:%zu:%zu: %s", gap->path, gap->line, gap->column, gap->what);
    if (gap->kind == GAP_LINE && gap->end_mark - gap->first_mark > 1)
        line = arena_printf(arena, "%s, nor the next %zu", line, gap->end_mark - gap->first_mark - 1);
    if (gap->kind == GAP_VARIANT && !gap->sample && gap_is_missing_case(gap))
        line = arena_printf(arena, "%s, and no input was found to fail it", line);

    buf_repeat(&report->text, " ", GAP_INDENT);
    style_add(&report->text, &report->style, gap_is_missing_case(gap) ? TONE_PLAIN : TONE_FAINT, line);
    buf_putc(&report->text, '\n');
    if (!gap->sample)
        return;

    const struct interface *interface = &audit->problem.judged.binding.interface;
    struct rows rows = rows_for(&report->text, &report->style, interface, INPUT_INDENT, arena);
    describe_inputs(&rows, interface, &gap->sample->as_case.input);
}

static void add_gaps(struct report *report, const struct audit *audit, bool missing, struct arena *arena) {
    enum gap_kind headed = GAP_KIND_COUNT;
    VEC_EACH (gap, &audit->gaps) {
        if (gap_is_missing_case(gap) != missing)
            continue;

        if (gap->kind != headed) {
            headed = gap->kind;
            buf_puts(&report->text, "  ");
            if (missing)
                style_add(&report->text, &report->style, TONE_BAD, headings[headed].missing);
            else
                style_add(&report->text, &report->style, TONE_FAINT, headings[headed].apart);
            buf_putc(&report->text, '\n');
        }
        add_gap(report, audit, gap, arena);
    }
}

static void add_summary(struct report *report, const struct audit *audit, struct arena *arena) {
    const struct search_result *search = &audit->problem.search;
    struct rows rows = {.out = &report->text, .style = &report->style, .indent = 2, .arena = arena};
    rows_fit_label(&rows, "changes");

    VEC_EACH (audited, &audit->variants)
        rows_add_wrapped(&rows, "changes",
                         arena_printf(arena, "the cases notice %zu of %zu in %s", audited->changes_noticed,
                                      audited->changes_tried, audited->variant->label));

    const char *tried = search_words_inputs(search, search->inputs, arena);
    if (audit->drawn.count < search->inputs)
        tried = arena_printf(arena, "%s, chosen from %s", text_numeral(audit->drawn.count).text, tried);
    rows_add_wrapped(&rows, "tried", tried);

    string_list notes = audit_words_notes(audit, arena);
    VEC_EACH (note, &notes)
        rows_add_wrapped(&rows, "note", *note);

    if (report->is_saving || !audit->proposals.count)
        return;
    size_t count = audit->proposals.count;
    const char *kind = audit_missing_count(audit) ? "" : ", for extreme sizes, answers and shapes";
    rows_add_wrapped(&rows, "propose", arena_printf(arena, "%zu case%s%s", count, text_plural(count), kind));
    const char *command = search_words_keep_command(&report->invocation, "audit", &audit->problem, arena);
    rows_add_command(&rows, "keep", command);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct audit *audit = RECORD_OF(struct audit, result);
    const struct binding *binding = &audit->problem.judged.binding;
    struct buf *out = &report->text;
    buf_puts(out, report->totals.problems ? "\n" : "");
    style_add(out, &report->style, TONE_STRONG, binding->entry->name);
    if (errors_any(&binding->errors)) {
        buf_puts(out, ": not audited\n");
        return;
    }

    size_t missing = audit_missing_count(audit);
    size_t stored = binding->cases.count;
    if (missing)
        buf_printf(out, ": %zu gap%s", missing, text_plural(missing));
    else
        buf_puts(out, ": no gap found");
    buf_printf(out, " in %s case%s\n", text_numeral(stored).text, text_plural(stored));

    struct arena arena = {0};
    add_gaps(report, audit, true, &arena);
    add_gaps(report, audit, false, &arena);
    add_summary(report, audit, &arena);
    arena_release(&arena);
}

const struct report_format audit_text = {.name = "text", .streams = true, .add_problem = add_problem};
