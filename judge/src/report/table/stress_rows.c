#include "report/stress/words.h"
#include "report/table/table.h"

/* Why the finding may be no fault of the variant's; NULL if it is one for sure. */
static const char *find_doubt(const struct finding *finding) {
    if (finding->is_doubtful)
        return "if this input is valid";
    if (finding->is_conditional)
        return "if the answer fits";
    if (finding->kind == FINDING_DISAGREEMENT)
        return "the variants disagree, and no reference says which is right";
    return NULL;
}

static void describe_failure(struct table_row *row, const struct binding *binding,
                             const struct stressed_variant *variant, struct arena *arena) {
    const struct finding *finding = variant->record->finding;
    if (variant->compile_error) {
        row->failure = table_first_error(variant->compile_error, arena);
        return;
    }

    struct table_failure failure = {
        .input = &finding->input,
        .expected = binding->has_check ? NULL : finding->expected,
        .outcome = &finding->outcome,
        .cause = stress_words_cause(finding, arena),
    };
    row->failure = table_describe_failure(&binding->interface, failure, arena);
    if (finding->needs_history)
        table_add_note(row, "only after other inputs", arena);

    const char *doubt = find_doubt(finding);
    if (doubt && variant->verdict == STRESS_FAILED) {
        row->verdict = arena_printf(arena, "doubtful %s", row->verdict);
        table_add_note(row, doubt, arena);
    }
}

static struct table_row make_row(const struct stress *stress, const struct stressed_variant *variant,
                                 struct arena *arena) {
    const struct problem_result *judged = &stress->problem.judged;
    struct table_row row = table_start_row(judged, variant->variant, arena);
    row.verdict = stress_words_verdict(variant);
    switch (variant->verdict) {
    case STRESS_PASSED:
        row.tone = TONE_GOOD;
        if (stress_words_unread_bound(stress, arena))
            table_add_note(&row, "a bound was not read, so the search stayed small", arena);
        break;
    case STRESS_UNCHECKED:
        row.tone = TONE_WARNING;
        row.verdict = "unchecked";
        table_add_note(&row, stress_words_headline(stress, variant, arena), arena);
        break;
    case STRESS_SERVED:
        row.tone = TONE_FAINT;
        row.verdict = "reference";
        break;
    case STRESS_NOT_STARTED:
        row.tone = TONE_WARNING;
        break;
    case STRESS_FAILED_AS_EXPECTED:
        row.tone = TONE_GOOD;
        row.verdict = arena_printf(arena, "%s as expected", row.verdict);
        describe_failure(&row, &judged->binding, variant, arena);
        break;
    case STRESS_FAILED:
        row.tone = TONE_BAD;
        describe_failure(&row, &judged->binding, variant, arena);
        break;
    }
    return row;
}

static table_row_list list_rows(const struct problem_result *result, struct arena *arena) {
    const struct stress *stress = RECORD_OF(struct stress, result);
    table_row_list rows = {0};
    VEC_EACH (variant, &stress->variants)
        VEC_PUSH(arena, &rows, make_row(stress, variant, arena));
    return rows;
}

const struct table table_of_stress = {.list_rows = list_rows};
