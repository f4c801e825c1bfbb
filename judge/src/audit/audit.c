#include "audit/audit.h"

#include "audit/audited.h"
#include "audit/cover.h"
#include "audit/gaps.h"
#include "audit/gather.h"
#include "base/text.h"
#include "process/pool.h"

struct auditing {
    struct audit *audit;
    const struct search_options *options;
    const string_list *asked_for; /* variants */
    bool has_gathered;
};

static void show_progress(const struct auditing *auditing, const char *task, size_t done, size_t count) {
    if (!auditing->options->on_progress)
        return;

    struct buf activity = {0};
    buf_printf(&activity, "%s, %zu of %zu", task, done, count);
    auditing->options->on_progress(auditing->audit->problem.judged.binding.problem.name, activity.data);
    buf_release(&activity);
}

static bool is_asked_for(const struct auditing *auditing, const struct variant *variant) {
    const string_list *names = auditing->asked_for;
    if (names->count)
        return text_in(variant->label, names->items, names->count) ||
               text_in(variant->name, names->items, names->count);

    const struct variant *reference = auditing->audit->problem.reference.variant;
    if (reference)
        return variant == reference;
    return variant->declared == VERDICT_AC;
}

static bool passes(const struct variant_result *result) {
    return result->verdict == VERDICT_AC || result->verdict == VERDICT_UNTESTED;
}

/* Returns whether there is any variant to audit. */
static bool add_subjects(const struct auditing *auditing) {
    struct audit *audit = auditing->audit;
    struct binding *binding = &audit->problem.judged.binding;
    audit->variants.items = ARENA_NEW(&binding->arena, struct audited, binding->variants.count);
    bool is_any_asked_for = false;
    VEC_EACH (result, &audit->problem.judged.variants) {
        struct variant *variant = result->variant;
        bool is_wanted = is_asked_for(auditing, variant);
        is_any_asked_for |= is_wanted;
        if (is_wanted && passes(result) && !verdict_is_defect(variant->declared)) {
            if (!audited_add(audit, variant))
                return false;
            continue;
        }

        if (is_wanted)
            errors_add(&binding->notes, "%s is not audited, as it is not right", variant->path);
        if (result->declared != VERDICT_AC && passes(result))
            VEC_PUSH(&binding->arena, &audit->mutants, (struct mutant){.declared = variant});
    }

    audit->problem.judged.is_filtered_out = auditing->asked_for->count && !is_any_asked_for;
    if (audit->variants.count || audit->problem.judged.is_filtered_out)
        return audit->variants.count > 0;
    errors_add(&binding->errors, "%s: there is no right variant to audit the cases with", binding->problem.name);
    return errors_remedy(&binding->errors, "`cjudge run` shows what fails");
}

static bool prepare(const struct auditing *auditing) {
    struct audit *audit = auditing->audit;
    struct binding *binding = &audit->problem.judged.binding;
    if (!binding->has_interface)
        return errors_add(&binding->errors, "%s: there is no function to audit the cases with", binding->problem.name);

    audit->limits = judge_limits(binding, &auditing->options->judge);
    audit->bounds = bounds_list(&binding->constraints, &binding->arena);
    if (!add_subjects(auditing))
        return false;
    if (!input_source_can_draw(binding))
        return binding_refuse_unconstrained(binding);

    checker_stop(&audit->problem.judged.checker);
    audit->idle_checker = audit->problem.judged.checker;
    return subjects_measure(audit, &binding->cases, &audit->stored, &binding->arena);
}

/* A change is not even compiled unless some input reaches it. */
static bool is_reached_by_any(const struct mutant *mutant, const sample_list *samples) {
    VEC_EACH (sample, samples)
        if (mutant_is_reached(mutant, *sample))
            return true;
    return false;
}

static void try_on_stored(struct audit *audit, struct mutant *mutant) {
    struct mutant_run run;
    if (mutant->declared || !is_reached_by_any(mutant, &audit->stored) || !mutant_open(&run, audit, mutant))
        return;
    mutant->is_noticed = mutant_find_failure(&run, &audit->stored) != NULL;
    mutant_close(&run);
}

/* The search keeps one core busy, and the others compile meanwhile. */
static void gather_or_try_on_stored(void *context, size_t job) {
    struct auditing *auditing = context;
    struct audit *audit = auditing->audit;
    if (job == 0) {
        auditing->has_gathered = gather_samples(audit, auditing->options);
        return;
    }
    show_progress(auditing, "changes against the cases", job, audit->mutants.count);
    try_on_stored(audit, &audit->mutants.items[job - 1]);
}

static void try_on_drawn(void *context, size_t index) {
    const struct auditing *auditing = context;
    struct audit *audit = auditing->audit;
    struct mutant *mutant = &audit->mutants.items[index];
    struct mutant_run run;
    show_progress(auditing, "changes against new inputs", index + 1, audit->mutants.count);
    if (mutant->is_noticed || !is_reached_by_any(mutant, &audit->drawn) || !mutant_open(&run, audit, mutant))
        return;

    const struct sample *failed = mutant_find_failure(&run, &audit->drawn);
    if (failed) {
        mutant->verdict = mutant_judge(&run, failed);
        mutant->needs_history = !verdict_is_failure(mutant->verdict);
        mutant->first_to_notice = mutant->needs_history ? NULL : failed;
    }
    mutant_close(&run);
}

/* A fault of the judge's strikes every mutant alike, so one is enough. */
static bool gather_mutant_errors(struct audit *audit) {
    VEC_EACH (mutant, &audit->mutants) {
        if (errors_any(&mutant->errors)) {
            errors_take(&audit->problem.judged.binding.errors, &mutant->errors);
            return false;
        }
    }
    return true;
}

void audit_refuse_if_unchanged(struct audit *audit) {
    VEC_EACH (audited, &audit->variants)
        if (audited->changes_tried)
            return;

    struct errors *errors = &audit->problem.judged.binding.errors;
    errors_add(errors, "could not audit with %s: no change can be made to its code",
               audit->variants.items->variant->path);
    errors_remedy(errors, "so nothing shows that the cases would fail a wrong solution");
}

static void find_gaps(struct auditing *auditing) {
    struct audit *audit = auditing->audit;
    pool_for(audit->mutants.count + 1, gather_or_try_on_stored, auditing);
    if (!auditing->has_gathered || !gather_mutant_errors(audit))
        return;

    pool_for(audit->mutants.count, try_on_drawn, auditing);
    if (!gather_mutant_errors(audit))
        return;

    gaps_list(audit);
    for (size_t i = 0; i < audit->gaps.count && !errors_any(&audit->problem.judged.binding.errors); i++) {
        show_progress(auditing, "shrinking", i + 1, audit->gaps.count);
        gap_shrink(audit, &audit->gaps.items[i]);
    }

    cover_propose(audit);
    if (gather_mutant_errors(audit) && !audit_missing_count(audit))
        audit_refuse_if_unchanged(audit);
}

/* Every variant is judged, whichever are audited, since the others give answers or are declared wrong. */
void audit_run(struct toolchain *toolchain, const struct selected *selected, const struct search_options *options,
               struct audit *audit) {
    *audit = (struct audit){0};
    struct selected whole = {.entry = selected->entry};
    struct auditing auditing = {.audit = audit, .options = options, .asked_for = &selected->variants};
    if (search_open_problem(toolchain, &whole, options, &audit->problem) && prepare(&auditing))
        find_gaps(&auditing);

    VEC_EACH (audited, &audit->variants)
        runner_stop(&audited->runner);
    VEC_EACH (mutant, &audit->mutants)
        arena_adopt(&audit->problem.judged.binding.arena, &mutant->errors.arena);
}

size_t audit_missing_count(const struct audit *audit) {
    size_t count = 0;
    VEC_EACH (gap, &audit->gaps)
        if (gap_is_missing_case(gap))
            count++;
    return count;
}

enum exit_status audit_status(const struct audit *audit) {
    if (errors_any(&audit->problem.judged.binding.errors))
        return EXIT_NOT_JUDGED;
    return audit_missing_count(audit) ? EXIT_FAILED : EXIT_AS_EXPECTED;
}
