#include "cli/commands/stress.h"

#include "author/cases/store.h"
#include "base/clock.h"
#include "cli/searches.h"
#include "report/stress/report.h"
#include "report/table/table.h"
#include "stress/last_findings.h"

static enum exit_status run(struct app *app, const struct selected *selected, const struct search_options *options,
                            union search_record *record) {
    stress_run(&app->toolchain, selected, options, &record->stress);
    last_findings_keep(&record->stress);
    return stress_status(&record->stress);
}

static void explain_why_run_may_pass(struct binding *binding, const struct stressed_variant *variant,
                                     const struct finding *finding) {
    const char *label = variant->variant->label;
    if (finding->needs_history)
        errors_add(&binding->notes, "%s fails only after other inputs, so it may pass among the stored cases", label);
    else if (finding->kind == FINDING_DISAGREEMENT && !finding->expected)
        errors_add(&binding->notes, "`run` cannot fail %s on it until `add --expected` gives the right answer", label);
    else if (finding->kind == FINDING_SLOW_SUITE)
        errors_add(&binding->notes,
                   "`run` limits each case and not their sum, so %s fails this one only with --time-limit %lld", label,
                   (long long)(variant->record->slowest_ns / NS_PER_MS / 2));
}

static void save_finding(struct binding *binding, const struct finding *finding, case_list *stored) {
    struct arena *arena = &binding->arena;
    struct test_case draft = {
        .source = source_from_text("<finding>", "", 0, arena),
        .name = case_origin_name(ORIGIN_STRESS),
        .origin = ORIGIN_STRESS,
        .input = finding->input,
    };
    if (finding->expected)
        draft.answers = value_array(arena_copy(arena, finding->expected, sizeof *finding->expected), 1);
    else
        draft.is_unchecked = !binding->has_check;
    store_found_cases(binding, "stress", &(case_list){.items = &draft, .count = 1}, stored);
}

static bool is_among(const case_list *cases, const struct value *input) {
    VEC_EACH (test_case, cases)
        if (value_equal(&test_case->input, input))
            return true;
    return false;
}

static enum exit_status save(struct app *app, union search_record *record, case_list *stored) {
    (void)app;
    struct binding *binding = &record->problem.judged.binding;
    enum exit_status status = stress_status(&record->stress);
    VEC_EACH (variant, &record->stress.variants) {
        const struct finding *finding = variant->record->finding;
        if (variant->verdict == STRESS_FAILED && variant->compile_error && !variant->variant->failure)
            errors_add(&binding->notes, "no case can show that the site refuses %s", variant->variant->label);
        for (; variant->verdict == STRESS_FAILED && finding; finding = finding->next) {
            if (finding->stored)
                continue;
            if (!is_among(stored, &finding->input))
                save_finding(binding, finding, stored);
            explain_why_run_may_pass(binding, variant, finding);
        }
    }
    return status;
}

enum exit_status command_stress(struct app *app) {
    static const struct report_format *const formats[] = {&stress_text, &stress_json,    &stress_junit,
                                                          &table_csv,   &table_markdown, NULL};
    struct search_command command = {.formats = formats,
                                     .listed_max = 200000,
                                     .verb = "stressing",
                                     .runs_side_by_side = true,
                                     .table = &table_of_stress,
                                     .run = run,
                                     .save = save};
    return searches_run(app, &command);
}
