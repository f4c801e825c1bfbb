#include "report/report.h"

#include "base/text.h"
#include "json/write.h"

static void count_variant(struct totals *totals, const struct variant_result *variant) {
    totals->passed += variant->passed;
    *(variant->is_as_expected ? &totals->failed_as_expected : &totals->failed) += variant->failed;
    totals->skipped += variant->verdict == VERDICT_CE ? 0 : variant->skipped;
    totals->unchecked += variant->unchecked;
    totals->not_compiled += variant->verdict == VERDICT_CE && !variant->is_as_expected;
    totals->untested += variant->verdict == VERDICT_UNTESTED;
    totals->did_not_fail += variant->verdict == VERDICT_AC && !variant->is_as_expected;
}

void report_add(struct report *report, const struct problem_result *result, enum exit_status status) {
    report->format->add_problem(report, result);
    report->totals.problems++;
    report->totals.not_judged += errors_any(&result->binding.errors);
    report->totals.status = worse_status(report->totals.status, status);
    VEC_EACH (variant, &result->variants)
        count_variant(&report->totals, variant);
}

void report_enclose(struct report *report, const char *head, const char *tail) {
    struct buf whole = {0};
    buf_printf(&whole, "%s", head);
    buf_add(&whole, report->text.data, report->text.length);
    buf_puts(&whole, tail);
    buf_release(&report->text);
    report->text = whole;
}

void report_add_summary(struct buf *out, const struct totals *totals) {
    const struct {
        size_t count;
        const char *noun, *words;
    } parts[] = {
        {totals->skipped, NULL, "skipped"},
        {totals->unchecked, NULL, "unchecked"},
        {totals->failed_as_expected, NULL, "failed as expected"},
        {totals->not_compiled, "variant", "did not compile"},
        {totals->did_not_fail, "variant", "did not fail as expected"},
        {totals->untested, "variant", "untested"},
        {totals->not_judged, "problem", "not judged"},
    };
    buf_printf(out, "%zu passed, %zu failed", totals->passed, totals->failed);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].count && parts[i].noun)
            buf_printf(out, ", %zu %s%s %s", parts[i].count, parts[i].noun, text_plural(parts[i].count),
                       parts[i].words);
        else if (parts[i].count)
            buf_printf(out, ", %zu %s", parts[i].count, parts[i].words);
    }
}

const char *report_case_message(const struct outcome *outcome, struct arena *arena) {
    struct buf text = {0};
    buf_puts(&text, outcome_message(outcome));
    if (outcome->details && outcome->details->hint)
        buf_join(&text, "\n", outcome->details->hint);
    if (outcome->is_suspect)
        buf_join(&text, "\n", SUSPECT_NOTE);
    return buf_finish(&text, arena);
}

const char *report_error_text(const struct errors *errors, struct arena *arena) {
    struct buf text = {0};
    if (!errors_any(errors))
        return NULL;
    errors_format(errors, "", &text);
    buf_truncate(&text, text.length - 1);
    return buf_finish(&text, arena);
}

static void add_json_word(struct buf *command, const char *prefix, const struct value *value) {
    struct buf word = {0};
    buf_puts(&word, prefix);
    json_write(&word, value);
    buf_putc(command, ' ');
    text_add_shell_word(command, word.data);
    buf_release(&word);
}

const char *report_add_command(const struct invocation *invocation, const struct problem_result *result,
                               const struct value *input, const struct value *answer, struct arena *arena) {
    struct buf command = {0};
    buf_printf(&command, "%s add ", invocation->program);
    text_add_shell_word(&command, workspace_short_name(invocation->workspace, result->binding.entry, arena));
    for (size_t i = 0; i < input->count; i++)
        add_json_word(&command, arena_printf(arena, "%s=", interface_input_name(&result->binding.interface, i)),
                      &input->items[i]);
    if (answer) {
        buf_puts(&command, " --expected");
        add_json_word(&command, "", answer);
    }
    return buf_finish(&command, arena);
}
