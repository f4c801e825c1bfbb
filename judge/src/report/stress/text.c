#include "base/text.h"
#include "base/clock.h"
#include "report/shared/call_rows.h"
#include "report/shared/describe.h"
#include "report/shared/search_words.h"
#include "report/stress/report.h"
#include "report/stress/words.h"

#include <string.h>

enum { ROWS_INDENT = 6, COMPILER_LINES = 8, VALUE_WIDTH = 56 };

/* Any less than these says nothing of a solution. */
enum { NOTABLE_MS = 1, NOTABLE_MB = 1, NOTABLE_PERCENT = 1 };

static void add_answers(const struct rows *rows, const struct binding *binding, const struct finding *finding) {
    const struct outcome *outcome = &finding->outcome;
    if (finding->kind != FINDING_DISAGREEMENT) {
        if (finding->expected && outcome->has_answer)
            rows_add_list(rows, "expected", describe_value(finding->expected, VALUE_WIDTH, rows->arena));
        if (outcome->has_answer)
            rows_add_list(rows, "got", describe_value(&outcome->answer, VALUE_WIDTH, rows->arena));
        return;
    }

    for (size_t i = 0; i < binding->variants.count; i++) {
        if (!finding->outcomes[i].has_answer)
            continue;
        const char *answer = describe_value(&finding->outcomes[i].answer, VALUE_WIDTH, rows->arena);
        rows_add_list(rows, "got", arena_printf(rows->arena, "%s from %s", answer, binding->variants.items[i].label));
    }
}

static void add_finding(const struct rows *rows, const struct stress *stress, const struct finding *finding) {
    const struct binding *binding = &stress->problem.judged.binding;
    const struct outcome *outcome = &finding->outcome;
    const struct value *expected = finding->kind == FINDING_DISAGREEMENT ? NULL : finding->expected;
    bool shows_wrong_call = false;
    if (binding->interface.is_class)
        shows_wrong_call = call_rows_add(rows, &binding->interface, &finding->input, expected, outcome);
    else
        describe_inputs(rows, &binding->interface, &finding->input);
    if (!shows_wrong_call)
        add_answers(rows, binding, finding);

    const char *cause = stress_words_cause(finding, rows->arena);
    if (shows_wrong_call || describe_only_repeats(finding->expected, outcome, rows->arena))
        cause = stress_words_circumstances(finding, rows->arena);
    if (*cause)
        rows_add_wrapped(rows, "cause", cause);
    if (outcome->details && outcome->details->hint)
        rows_add_wrapped(rows, "hint", outcome->details->hint);
    if (finding->stored)
        rows_add_command(rows, "case", case_place(finding->stored, rows->arena));
}

static void add_findings(const struct report *report, const struct rows *rows, const struct stress *stress,
                         const struct finding *first) {
    const struct binding *binding = &stress->problem.judged.binding;
    bool is_new = false;
    for (const struct finding *finding = first; finding; finding = finding->next) {
        if (finding != first)
            rows_add_wrapped(
                rows, "also",
                arena_printf(rows->arena, "%s, if this input is valid", verdict_name(finding->outcome.verdict)));
        add_finding(rows, stress, finding);
        is_new |= !finding->is_declared && !finding->stored;
    }

    if (first->is_doubtful) {
        rows_add_wrapped(rows, "in doubt", search_words_quote(&stress->problem.search.doubts, rows->arena));
        rows_add_wrapped(rows, "settle", search_words_settle_advice(binding, rows->arena));
        rows_add_command(rows, "", search_words_valid_line(binding, rows->arena));
    }
    if (!report->is_saving && is_new)
        rows_add_command(rows, "keep",
                         search_words_keep_command(&report->invocation, "stress", &stress->problem, rows->arena));
}

static void add_slowest(const struct rows *rows, const struct stress *stress, const struct variant_record *record) {
    const struct interface *interface = &stress->problem.judged.binding.interface;
    double slowest_ms = (double)record->slowest_ns / (double)NS_PER_MS;
    if (record->costliest.kind == VALUE_NULL || slowest_ms < NOTABLE_MS)
        return;

    double percent = 100 * slowest_ms / (double)stress->problem.search.limits.time_ms;
    const char *share = "";
    if (percent >= NOTABLE_PERCENT)
        share = arena_printf(rows->arena, ", %.0f%% of the limit,", percent);
    rows_add_wrapped(rows, "slowest", arena_printf(rows->arena, "%.1f ms%s on", slowest_ms, share));

    struct rows inner = rows_for(rows->out, rows->style, interface, rows->indent + rows->label_width + 2, rows->arena);
    describe_inputs(&inner, interface, &record->costliest);
}

static void add_costs(const struct rows *rows, const struct stress *stress, const struct variant_record *record) {
    const struct limits *limits = &stress->problem.search.limits;
    double suite_ms = (double)record->suite_ns / (double)NS_PER_MS;
    double peak_mb = (double)record->peak_memory_bytes / (double)MEBIBYTE;

    add_slowest(rows, stress, record);
    if (record->suite_ns)
        rows_add_wrapped(rows, "together",
                         arena_printf(rows->arena, "%.0f ms, %.0f%% of the limit, on the %zu costliest inputs",
                                      suite_ms, 100 * suite_ms / SUITE_LIMIT_MS, record->suite_inputs));
    if (peak_mb >= NOTABLE_MB)
        rows_add_wrapped(rows, "memory",
                         arena_printf(rows->arena, "%.1f MiB at most, of %s", peak_mb,
                                      text_numeral(limits->memory_bytes / MEBIBYTE).text));
}

static void add_summary(const struct report *report, const struct rows *rows, const struct stress *stress,
                        const struct stressed_variant *variant) {
    const char *unread_bound = stress_words_unread_bound(stress, rows->arena);
    if (unread_bound)
        rows_add_wrapped(rows, "bound", unread_bound);
    rows_add_wrapped(rows, "shown", stress_words_extent(stress, variant, rows->arena));
    rows_add_wrapped(rows, "checked", stress_words_answers(stress, variant, rows->arena));
    if (stress_words_lacks_reference(stress, variant))
        rows_add_command(rows, "to check", stress_words_reference_advice(&report->invocation, stress, rows->arena));
    add_costs(rows, stress, variant->record);

    string_list gaps = stress_words_gaps(stress, variant, rows->arena);
    VEC_EACH (gap, &gaps)
        rows_add_wrapped(rows, "note", *gap);
}

static void add_first_line(struct report *report, const struct stress *stress, const struct stressed_variant *variant,
                           struct arena *arena) {
    static const struct {
        const char *symbol, *ascii;
        enum tone tone;
    } marks[] = {
        [STRESS_PASSED] = {"✓", "+", TONE_GOOD},  [STRESS_UNCHECKED] = {"?", "?", TONE_WARNING},
        [STRESS_SERVED] = {"·", "-", TONE_FAINT}, [STRESS_FAILED_AS_EXPECTED] = {"✓", "+", TONE_GOOD},
        [STRESS_FAILED] = {"✗", "x", TONE_BAD},   [STRESS_NOT_STARTED] = {"?", "?", TONE_WARNING},
    };
    struct buf *out = &report->text;
    const struct style *style = &report->style;
    enum tone tone = marks[variant->verdict].tone;

    buf_puts(out, "  ");
    style_add(out, style, tone, style->unicode ? marks[variant->verdict].symbol : marks[variant->verdict].ascii);
    buf_putc(out, ' ');
    style_add(out, style, TONE_PLAIN, variant->variant->label);
    buf_puts(out, "  ");
    style_add(out, style, tone, stress_words_headline(stress, variant, arena));
    buf_putc(out, '\n');
}

void stress_text_add_variant(struct report *report, const struct stress *stress,
                             const struct stressed_variant *variant) {
    struct arena arena = {0};
    struct rows rows =
        rows_for(&report->text, &report->style, &stress->problem.judged.binding.interface, ROWS_INDENT, &arena);
    const char *compile_error = variant->compile_error;
    const char *scaffolding = stress_words_scaffolding(variant, &arena);
    add_first_line(report, stress, variant, &arena);

    if (compile_error && variant->verdict == STRESS_FAILED)
        style_add_block(&report->text, &report->style, compile_error, strlen(compile_error), 0, COMPILER_LINES);
    if (variant->record->finding)
        add_findings(report, &rows, stress, variant->record->finding);
    if (stress_words_has_summary(variant))
        add_summary(report, &rows, stress, variant);
    if (scaffolding)
        rows_add_wrapped(&rows, "submit", scaffolding);
    const char *own_function = report_describe_own_function(&stress->problem.judged.binding, variant->variant, &arena);
    if (own_function)
        rows_add_wrapped(&rows, "note", own_function);
    const char *twin = report_describe_twin(&stress->problem.judged.binding, variant->variant, &arena);
    if (twin)
        rows_add_wrapped(&rows, "note", twin);
    arena_release(&arena);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct stress *stress = RECORD_OF(struct stress, result);
    const struct binding *binding = &stress->problem.judged.binding;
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

const struct report_format stress_text = {.name = "text", .streams = true, .add_problem = add_problem};
