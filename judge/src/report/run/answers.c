#include "report/run/answers.h"

#include "report/shared/call_rows.h"
#include "report/shared/describe.h"

#include <string.h>

enum { ROWS_INDENT = 6 };

static void add_first_line(struct report *report, const struct typed_input *typed,
                           const struct variant_result *variant) {
    const struct style *style = &report->style;
    enum verdict verdict = variant->outcomes ? variant->outcomes->verdict : VERDICT_CE;
    const char *mark = "?";
    const char *words = "not checked";
    enum tone tone = TONE_WARNING;
    if (variant->verdict == VERDICT_NOT_STARTED) {
        words = verdict_name(VERDICT_NOT_STARTED);
    } else if (verdict_is_failure(verdict) && variant->is_as_expected) {
        mark = style->unicode ? "✓" : "+";
        words = arena_printf(&report->arena, "%s, as expected", verdict_name(verdict));
        tone = TONE_GOOD;
    } else if (verdict_is_failure(verdict)) {
        mark = style->unicode ? "✗" : "x";
        words = verdict_name(verdict);
        tone = TONE_BAD;
    } else if (variant->variant == typed->reference) {
        words = "is the reference, so it was not checked";
    } else if (verdict == VERDICT_AC) {
        mark = style->unicode ? "✓" : "+";
        words = verdict_name(verdict);
        tone = TONE_GOOD;
    }

    buf_puts(&report->text, "  ");
    style_add(&report->text, style, tone, mark);
    buf_putc(&report->text, ' ');
    style_add(&report->text, style, TONE_PLAIN, variant->variant->label);
    buf_puts(&report->text, "  ");
    style_add(&report->text, style, tone, words);
    buf_putc(&report->text, '\n');
}

static void add_outcome(const struct rows *rows, const struct value *expected, const struct outcome *outcome) {
    const struct details *details = outcome->details;
    if (outcome->has_answer)
        describe_row(rows, "got", &outcome->answer);
    if (*outcome_message(outcome) && !describe_only_repeats(expected, outcome, rows->arena))
        rows_add_wrapped(rows, "cause", outcome_message(outcome));
    if (details && details->hint)
        rows_add_wrapped(rows, "hint", details->hint);
    if (details)
        rows_add_block(rows, "printed", details->printed.string, details->printed.count);
}

void answers_add(struct report *report, const struct typed_input *typed) {
    const struct binding *binding = &typed->judged.binding;
    const struct test_case *test_case = binding->cases.items;
    const struct value *expected = test_case->answers.count ? test_case->answers.items : NULL;
    struct arena arena = {0};
    struct rows rows = rows_for(&report->text, &report->style, &binding->interface, ROWS_INDENT, &arena);
    rows.is_uncropped = report->verbose;

    style_add(&report->text, &report->style, TONE_STRONG, binding->entry->name);
    buf_putc(&report->text, '\n');
    if (binding->interface.is_class && !report->verbose)
        call_rows_add(&rows, &binding->interface, &test_case->input, NULL, NULL);
    else
        describe_inputs(&rows, &binding->interface, &test_case->input);
    if (expected)
        describe_row(&rows, "expected", expected);
    if (typed->answer_source)
        rows_add_command(&rows, "from", typed->answer_source);

    VEC_EACH (variant, &typed->judged.variants) {
        add_first_line(report, typed, variant);
        if (variant->outcomes)
            add_outcome(&rows, expected, variant->outcomes);
        else
            rows_add_block(&rows, "cause", variant->message, strlen(variant->message));
    }
    arena_release(&arena);
}
