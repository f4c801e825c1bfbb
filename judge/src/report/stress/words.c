#include "report/stress/words.h"

#include "base/text.h"
#include "bind/promises.h"
#include "paste/english/promises.h"
#include "report/shared/search_words.h"

enum { UNREACHED_SHOWN = 12 };

const char *stress_words_verdict(const struct stressed_variant *variant) {
    if (variant->compile_error)
        return verdict_name(VERDICT_CE);
    if (variant->is_stub)
        return verdict_name(VERDICT_NOT_STARTED);
    if (variant->record->finding)
        return verdict_name(variant->record->finding->outcome.verdict);
    return "passed";
}

const char *stress_words_unread_bound(const struct stress *stress, struct arena *arena) {
    const struct problem *problem = &stress->problem.judged.binding.problem;
    string_list doubts = binding_doubts(&stress->problem.judged.binding, arena);
    const char *bound = promises_find_bound(&doubts);
    if (!bound || !stress->problem.search.open_bounds)
        return NULL;
    return arena_printf(arena,
                        "\"%s\" was not read, so the search stayed small; write it as a line of \"constraints\" in "
                        "%s/" SETTINGS_FILE,
                        bound, problem->testcases_folder);
}

static const char *qualify_failure(const struct stressed_variant *variant) {
    const struct finding *finding = variant->record->finding;
    if (variant->verdict == STRESS_FAILED_AS_EXPECTED)
        return ", as expected";
    if (!finding)
        return "";
    if (finding->is_doubtful)
        return ", if this input is valid";
    if (finding->is_conditional)
        return ", if the answer fits";
    if (finding->kind == FINDING_DISAGREEMENT)
        return finding->expected ? ", if the other variants are right" : " in this variant or another: they disagree";
    return variant->only_serves ? " in the reference" : "";
}

const char *stress_words_headline(const struct stress *stress, const struct stressed_variant *variant,
                                  struct arena *arena) {
    const char *but = stress_words_unread_bound(stress, arena) ? ", but a bound was not read" : "";
    if (variant->verdict == STRESS_PASSED)
        return arena_printf(arena, "passed%s", but);
    if (variant->verdict == STRESS_SERVED)
        return "is the reference, so it was not checked";
    if (variant->verdict != STRESS_UNCHECKED)
        return arena_printf(arena, "%s%s", stress_words_verdict(variant), qualify_failure(variant));

    if (stress->reference_failure)
        return "answers not all checked, since the reference fails";
    if (stress_dropped_most(stress))
        return "no failure found, but most inputs were not valid";
    const char *most = variant->record->checked ? "most " : "";
    return arena_printf(arena, "%sanswers not checked; no crash or timeout found%s", most, but);
}

const char *stress_words_circumstances(const struct finding *finding, struct arena *arena) {
    struct buf cause = {0};
    if (finding->kind == FINDING_DISAGREEMENT)
        buf_join(&cause, "; ", "the variants disagree, and no reference says which is right");
    if (finding->exponent >= 1)
        buf_join(&cause, "; ", arena_printf(arena, "time grows as n^%.1f", finding->exponent));
    if (finding->needs_history)
        buf_join(&cause, "; ", "it fails only after other inputs");
    if (finding->needs_history && !(finding->outcome.details && finding->outcome.details->hint))
        buf_puts(&cause, ", so reset globals and statics in each call");
    if (finding->is_conditional)
        buf_join(&cause, "; ", "this is a fault only if the true answer to this input fits, as the page says it does");
    return buf_finish(&cause, arena);
}

const char *stress_words_cause(const struct finding *finding, struct arena *arena) {
    const char *message = outcome_message(&finding->outcome);
    const char *circumstances = stress_words_circumstances(finding, arena);
    return arena_printf(arena, "%s%s%s", message, *message && *circumstances ? "; " : "", circumstances);
}

bool stress_words_has_summary(const struct stressed_variant *variant) {
    return variant->record->was_searched && variant->verdict != STRESS_FAILED && !variant->only_serves;
}

const char *stress_words_extent(const struct stress *stress, const struct stressed_variant *variant,
                                struct arena *arena) {
    const struct variant_record *record = variant->record;
    return arena_printf(arena, "no %sfailure in %s%s", record->finding ? "other " : "",
                        search_words_inputs(&stress->problem.search, record->answered, arena),
                        search_words_size(record->most_items, arena));
}

static const char *explain_unchecked(const struct stress *stress, const struct stressed_variant *variant,
                                     struct arena *arena) {
    const struct binding *binding = &stress->problem.judged.binding;
    const struct reference *reference = &stress->problem.reference;
    if (variant->variant == reference->variant)
        return "it is the reference itself";
    if (reference_exists(reference))
        return arena_printf(arena, "%s gave none", reference->label);
    if (reference->lacks_python)
        return "the built-in reference needs Python; " PYTHON_ADVICE;

    struct buf why = {0};
    if (variant->record->shared)
        buf_printf(&why, "other variants gave the same to %s inputs, but may share a fault; ",
                   text_numeral(variant->record->shared).text);
    if (binding->check_needs_expected)
        buf_puts(&why, "the checker accepted them, but had no expected answer to go by; ");
    if (binding->problem.driver && recipe_holds(binding->problem.driver))
        buf_puts(&why, "the recipe's driver checks only some things; ");
    buf_puts(&why, "there is no reference");
    return buf_finish(&why, arena);
}

const char *stress_words_answers(const struct stress *stress, const struct stressed_variant *variant,
                                 struct arena *arena) {
    const struct variant_record *record = variant->record;
    const struct binding *binding = &stress->problem.judged.binding;
    if (!record->checked)
        return arena_printf(arena, "answers were not checked: %s", explain_unchecked(stress, variant, arena));

    const char *judge = "by the checker";
    if (!binding->has_check || binding->check_needs_expected)
        judge = arena_printf(arena, "against %s", stress->problem.reference.label);
    if (record->checked == 1)
        return arena_printf(arena, "1 answer was checked %s", judge);
    if (record->checked == record->answered)
        return arena_printf(arena, "all %s answers were checked %s", text_numeral(record->checked).text, judge);
    return arena_printf(arena, "%s answers were checked %s%s", text_numeral(record->checked).text, judge,
                        search_words_size(record->most_checked_items, arena));
}

bool stress_words_lacks_reference(const struct stress *stress, const struct stressed_variant *variant) {
    const struct reference *reference = &stress->problem.reference;
    return !variant->record->checked && !reference_exists(reference) && !reference->lacks_python;
}

const char *stress_words_reference_advice(const struct invocation *invocation, const struct stress *stress,
                                          struct arena *arena) {
    return arena_printf(arena, "%s   # and paste any right solution in Python",
                        search_words_command(invocation, "reference", &stress->problem, "", arena));
}

const char *stress_words_scaffolding(const struct stressed_variant *variant, struct arena *arena) {
    if (!variant->scaffolding.count)
        return NULL;

    struct buf names = {0};
    VEC_EACH (name, &variant->scaffolding)
        buf_join(&names, ", ", arena_printf(arena, "`%s`", *name));
    return arena_printf(arena, "leave out %s when you submit: the site has its own", buf_finish(&names, arena));
}

static const char *describe_unreached(const string_list *unreached, struct arena *arena) {
    struct buf places = {0};
    for (size_t i = 0; i < unreached->count && i < UNREACHED_SHOWN; i++)
        buf_join(&places, ", ", unreached->items[i]);
    if (unreached->count > UNREACHED_SHOWN)
        buf_printf(&places, " and %zu more", unreached->count - UNREACHED_SHOWN);
    return arena_printf(arena, "never reached: %s", buf_finish(&places, arena));
}

string_list stress_words_gaps(const struct stress *stress, const struct stressed_variant *variant,
                              struct arena *arena) {
    string_list lines = {0};
    const struct variant_record *record = variant->record;
    if (record->left_out)
        VEC_PUSH(arena, &lines,
                 arena_printf(arena, "%s more inputs were cut short or left out", text_numeral(record->left_out).text));
    if (record->unreached.count)
        VEC_PUSH(arena, &lines, describe_unreached(&record->unreached, arena));
    if (!record->knows_unreached && record->answered)
        VEC_PUSH(arena, &lines, "which lines were reached is not known; that needs addr2line");
    search_words_add_gaps(&stress->problem, &lines, arena);
    return lines;
}
