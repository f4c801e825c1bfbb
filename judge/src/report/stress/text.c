#include "base/text.h"
#include "base/clock.h"
#include "report/shared/describe.h"
#include "report/shared/search_words.h"
#include "report/stress/report.h"
#include "report/stress/words.h"

#include <string.h>

enum { ROWS_INDENT = 6, COMPILER_LINES = 8, VALUE_WIDTH = 56 };

static void add_finding(const struct report *report, const struct rows *rows, const struct stress *stress,
                        const struct finding *finding) {
    const struct binding *binding = &stress->judged.binding;
    const struct outcome *outcome = &finding->outcome;
    describe_inputs(rows, &binding->interface, &finding->input);
    if (finding->expected && outcome->has_answer)
        rows_add_list(rows, "expected", describe_value(finding->expected, VALUE_WIDTH, rows->arena));
    if (outcome->has_answer)
        rows_add_list(rows, "got", describe_value(&outcome->answer, VALUE_WIDTH, rows->arena));

    const char *cause = stress_words_cause(finding, rows->arena);
    if (*cause)
        rows_add_wrapped(rows, "cause", cause);
    if (outcome->details && outcome->details->hint)
        rows_add_wrapped(rows, "hint", outcome->details->hint);
    if (finding->stored)
        rows_add_command(rows, "case", case_place(finding->stored, rows->arena));

    const char *unread = search_words_unread(binding, rows->arena);
    if (unread && search_words_was_drawn(finding->stored))
        rows_add_wrapped(rows, "note", unread);
    if (!report->is_saving && !finding->is_declared && !finding->stored)
        rows_add_command(rows, "keep",
                         search_words_keep_command(&report->invocation, "stress", &stress->search, rows->arena));
}

static void add_pass(const struct rows *rows, const struct stress *stress, const struct stressed_variant *variant) {
    const struct record *record = &variant->member->record;
    double slowest_ms = (double)variant->slowest_ns / (double)NS_PER_MS;
    double peak_mb = (double)record->peak_memory_bytes / (double)MEBIBYTE;
    rows_add_wrapped(rows, "shown", stress_words_extent(stress, variant, rows->arena));

    if (record->costliest.kind != VALUE_NULL) {
        rows_add_wrapped(rows, "slowest",
                         arena_printf(rows->arena, "%.1f ms, %.1f%% of the limit, on", slowest_ms,
                                      100 * slowest_ms / (double)stress->limits.time_ms));
        struct rows inner = rows_for(rows->out, rows->style, &stress->judged.binding.interface,
                                     rows->indent + rows->label_width + 2, rows->arena);
        describe_inputs(&inner, &stress->judged.binding.interface, &record->costliest);
    }
    rows_add_wrapped(rows, "memory",
                     arena_printf(rows->arena, "%.1f MiB at most, of %s", peak_mb,
                                  text_numeral(stress->limits.memory_bytes / MEBIBYTE).text));

    string_list gaps = stress_words_gaps(stress, variant, rows->arena);
    VEC_EACH (gap, &gaps)
        rows_add_wrapped(rows, "note", *gap);
}

static const char *qualify(const struct stressed_variant *variant) {
    const struct finding *finding = variant->finding;
    if (finding && finding->is_conditional && !finding->is_declared)
        return ", if the answer fits";
    return (finding || !variant->was_searched) && !stress_has_failed(variant) ? ", as expected" : "";
}

void stress_text_add_variant(struct report *report, const struct stress *stress,
                             const struct stressed_variant *variant) {
    struct buf *out = &report->text;
    struct arena arena = {0};
    bool has_failed = stress_has_failed(variant);
    const char *marks[2][2] = {{"+", "x"}, {"✓", "✗"}};
    enum tone tone = has_failed ? TONE_BAD : TONE_GOOD;
    buf_puts(out, "  ");
    style_add(out, &report->style, tone, marks[report->style.unicode][has_failed]);
    buf_putc(out, ' ');
    style_add(out, &report->style, TONE_PLAIN, variant->member->variant->label);
    buf_puts(out, "  ");
    style_add(out, &report->style, tone, stress_words_verdict(variant));
    buf_printf(out, "%s\n", qualify(variant));

    struct rows rows = rows_for(out, &report->style, &stress->judged.binding.interface, ROWS_INDENT, &arena);
    const char *compiler_said = variant->member->variant->failure;
    if (variant->finding)
        add_finding(report, &rows, stress, variant->finding);
    else if (compiler_said && has_failed)
        style_add_block(out, &report->style, compiler_said, strlen(compiler_said), 0, COMPILER_LINES);
    if (variant->was_searched && !has_failed)
        add_pass(&rows, stress, variant);
    arena_release(&arena);
}

static void add_problem(struct report *report, const struct stress *stress) {
    const struct binding *binding = &stress->judged.binding;
    buf_puts(&report->text, report->totals.problems ? "\n" : "");
    style_add(&report->text, &report->style, TONE_STRONG, binding->entry->name);
    if (errors_any(&binding->errors)) {
        buf_puts(&report->text, ": not judged\n");
        return;
    }

    buf_puts(&report->text, stress->variants.count ? "\n" : ": there is no variant to stress\n");
    VEC_EACH (variant, &stress->variants)
        stress_text_add_variant(report, stress, variant);
}

const struct stress_format stress_text = {.name = "text", .streams = true, .add_problem = add_problem};
