#include "report/report.h"

#include "base/text.h"
#include "json/write.h"

#include <string.h>

static void count_variant(struct totals *totals, const struct variant_result *variant) {
    totals->passed += variant->passed;
    totals->unchecked += variant->unchecked;
    if (variant->is_as_expected)
        totals->failed_as_expected += variant->failed;
    else
        totals->failed += variant->failed;
    if (variant->verdict != VERDICT_CE)
        totals->skipped += variant->skipped;

    if (variant->verdict == VERDICT_UNTESTED)
        totals->untested++;
    if (variant->verdict == VERDICT_NOT_STARTED)
        totals->not_started++;
    if (variant->verdict == VERDICT_CE && !variant->is_as_expected)
        totals->not_compiled++;
    if (variant->verdict == VERDICT_AC && !variant->is_as_expected)
        totals->did_not_fail++;
}

void report_add(struct report *report, const struct problem_result *result, enum exit_status status) {
    report->format->add_problem(report, result);

    struct totals *totals = &report->totals;
    totals->problems++;
    if (errors_any(&result->binding.errors))
        totals->not_judged++;
    totals->status = worse_status(totals->status, status);
    VEC_EACH (variant, &result->variants)
        count_variant(totals, variant);
}

void report_release(struct report *report) {
    buf_release(&report->text);
    arena_release(&report->arena);
}

void report_enclose(struct report *report, const char *head, const char *tail) {
    struct buf whole = {0};
    buf_puts(&whole, head);
    buf_add(&whole, report->text.data, report->text.length);
    buf_puts(&whole, tail);

    buf_release(&report->text);
    report->text = whole;
}

void report_finish_json(struct report *report) {
    if (report->totals.status == EXIT_AS_EXPECTED)
        report_enclose(report, "{\"version\": 1, \"ok\": true, \"problems\": [", "]}\n");
    else
        report_enclose(report, "{\"version\": 1, \"ok\": false, \"problems\": [", "]}\n");
}

/* ", 3 skipped"; nothing for a count of 0. */
static void add_case_count(struct buf *out, size_t count, const char *state) {
    if (count)
        buf_printf(out, ", %zu %s", count, state);
}

/* ", 2 variants untested"; nothing for a count of 0. */
static void add_count_of(struct buf *out, size_t count, const char *noun, const char *state) {
    if (count)
        buf_printf(out, ", %zu %s%s %s", count, noun, text_plural(count), state);
}

void report_add_summary(struct buf *out, const struct totals *totals) {
    buf_printf(out, "%zu passed, %zu failed", totals->passed, totals->failed);
    add_case_count(out, totals->skipped, "skipped");
    add_case_count(out, totals->unchecked, "unchecked");
    add_case_count(out, totals->failed_as_expected, "failed as expected");

    add_count_of(out, totals->not_compiled, "variant", "did not compile");
    add_count_of(out, totals->did_not_fail, "variant", "did not fail as expected");
    add_count_of(out, totals->untested, "variant", "untested");
    add_count_of(out, totals->not_started, "variant", "not started");
    add_count_of(out, totals->not_judged, "problem", "not judged");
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

const char *report_describe_recipe(const struct problem *problem, struct arena *arena) {
    const char *parts = problem->recipe ? recipe_describe_parts(problem->recipe, arena) : "";
    if (!*parts)
        return NULL;
    return arena_printf(arena, "recipe %s: %s", problem->recipe->name, parts);
}

const char *report_error_text(const struct errors *errors, struct arena *arena) {
    if (!errors_any(errors))
        return NULL;

    struct buf text = {0};
    errors_format(errors, "", &text);
    buf_truncate(&text, text.length - strlen("\n"));
    return buf_finish(&text, arena);
}

const char *report_mark(const struct style *style, enum tone tone) {
    if (tone == TONE_GOOD)
        return style->unicode ? "✓" : "+";
    if (tone == TONE_BAD)
        return style->unicode ? "✗" : "x";
    if (tone == TONE_FAINT)
        return style->unicode ? "·" : "-";
    return "?";
}

enum tone report_tone(const struct variant_result *variant) {
    if (variant->verdict == VERDICT_UNTESTED || variant->verdict == VERDICT_NOT_STARTED)
        return TONE_WARNING;
    return variant->is_as_expected ? TONE_GOOD : TONE_BAD;
}

/* Stubs are all alike, which says nothing of their authors. */
static const struct variant *find_twin(const struct binding *binding, const struct variant *variant) {
    if (variant_is_stub(variant))
        return NULL;
    for (const struct variant *other = binding->variants.items; other < variant; other++) {
        if (other->is_selected && variant_has_same_source(variant, other))
            return other;
    }
    return NULL;
}

const char *report_own_function(const struct binding *binding, const struct variant *variant) {
    if (!binding->has_interface || !variant->interface.methods.count)
        return NULL;
    const char *own = variant->interface.methods.items->function->name;
    return text_equal(own, binding->interface.methods.items->function->name) ? NULL : own;
}

const char *report_describe_own_function(const struct binding *binding, const struct variant *variant,
                                         struct arena *arena) {
    const char *own = report_own_function(binding, variant);
    if (!own)
        return NULL;
    return arena_printf(arena, "it has %s, and no %s", own, binding->interface.methods.items->function->name);
}

const char *report_twin_name(const struct binding *binding, const struct variant *variant) {
    const struct variant *twin = find_twin(binding, variant);
    return twin ? twin->name : NULL;
}

const char *report_describe_twin(const struct binding *binding, const struct variant *variant, struct arena *arena) {
    const struct variant *twin = find_twin(binding, variant);
    return twin ? arena_printf(arena, "same source as %s", twin->label) : NULL;
}

/* Adds a space, and then the value as one word of a shell command, as name=value unless `name` is NULL. */
static void add_json_word(struct buf *command, const char *name, const struct value *value) {
    struct buf word = {0};
    if (name)
        buf_printf(&word, "%s=", name);
    json_write(&word, value);

    buf_putc(command, ' ');
    text_add_shell_word(command, word.data);
    buf_release(&word);
}

const char *report_add_command(const struct invocation *invocation, const struct binding *binding,
                               const struct value *input, const struct value *answer, struct arena *arena) {
    struct buf command = {0};
    buf_printf(&command, "%s add ", invocation->program);
    text_add_shell_word(&command, workspace_short_name(invocation->workspace, binding->entry, arena));

    for (size_t i = 0; i < input->count; i++)
        add_json_word(&command, interface_input_name(&binding->interface, i), &input->items[i]);
    if (answer) {
        buf_puts(&command, " --expected");
        add_json_word(&command, NULL, answer);
    }
    return buf_finish(&command, arena);
}
