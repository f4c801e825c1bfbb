#include "audit/gaps.h"

#include "audit/audited.h"
#include "base/text.h"

/* A trial costs more when it ends a process, and more the larger its input is. */
enum { SHRINK_TRIALS = 200, RESTARTING_TRIALS = 16, SHRINK_WEIGHT = 200000 };

bool gap_is_closed_by(const struct audit *audit, const struct gap *gap, struct mutant_run *run,
                      const struct sample *sample) {
    if (gap->mutant)
        return verdict_is_failure(mutant_judge(run, sample));
    if (gap->bound)
        return bound_is_touched(&audit->problem.judged.binding.constraints, gap->bound, &sample->as_case.input);

    for (size_t mark = gap->first_mark; mark < gap->end_mark; mark++)
        if (!sample_has_mark(sample, mark))
            return false;
    return true;
}

/* `run` fails a variant that is declared wrong and passes, whether or not an input is known. */
bool gap_is_missing_case(const struct gap *gap) {
    if (gap->kind == GAP_VARIANT && verdict_is_defect(gap->mutant->declared->declared))
        return true;
    return gap->sample != NULL;
}

/* For a gap with no mutant. NULL if none closes it. */
static const struct sample *first_to_close(const struct audit *audit, const struct gap *gap,
                                           const sample_list *samples) {
    VEC_EACH (sample, samples)
        if (gap_is_closed_by(audit, gap, NULL, *sample))
            return *sample;
    return NULL;
}

static struct gap gap_at(enum gap_kind kind, const struct code *code, struct code_span span, const char *what) {
    return (struct gap){
        .kind = kind,
        .path = code->tokens[span.first].file,
        .line = code->tokens[span.first].line,
        .column = code_column(code, span.first),
        .what = what,
    };
}

/* Statements in a row that one input reaches are one gap. */
static bool extends_last_gap(struct audit *audit, const struct gap *gap) {
    struct gap *last = audit->gaps.count ? &audit->gaps.items[audit->gaps.count - 1] : NULL;
    if (gap->kind != GAP_LINE || !last || !text_equal(last->path, gap->path))
        return false;
    if (last->end_mark != gap->first_mark || last->sample != gap->sample)
        return false;

    last->end_mark = gap->end_mark;
    return true;
}

static const char *describe_mark(const struct audited *audited, const struct mark *mark, struct arena *arena) {
    static const char *const predicates[] = {
        [MARK_STATEMENT] = "never runs", [MARK_FALSE] = "is never false", [MARK_TRUE] = "is never true"};
    return arena_printf(arena, "`%s` %s", code_quote(&audited->source.code, mark->span, arena), predicates[mark->kind]);
}

static void list_unreached(struct audit *audit, const struct audited *audited, enum gap_kind kind) {
    struct arena *arena = &audit->problem.judged.binding.arena;
    for (size_t i = 0; i < audited->marked.marks.count; i++) {
        const struct mark *mark = &audited->marked.marks.items[i];
        if ((mark->kind == MARK_STATEMENT) != (kind == GAP_LINE))
            continue;

        struct gap gap = gap_at(kind, &audited->source.code, mark->span, describe_mark(audited, mark, arena));
        gap.first_mark = audited->first_mark + i;
        gap.end_mark = gap.first_mark + 1;
        if (first_to_close(audit, &gap, &audit->stored))
            continue;

        gap.sample = first_to_close(audit, &gap, &audit->drawn);
        if (!extends_last_gap(audit, &gap))
            VEC_PUSH(arena, &audit->gaps, gap);
    }
}

static void list_unnoticed(struct audit *audit, struct audited *audited) {
    struct arena *arena = &audit->problem.judged.binding.arena;
    VEC_EACH (mutant, &audit->mutants) {
        if (mutant->audited != audited || !mutant->library)
            continue;

        audited->changes_tried++;
        if (mutant->is_noticed) {
            audited->changes_noticed++;
            continue;
        }

        struct gap gap = gap_at(GAP_CHANGE, mutant->change->code, mutant->change->span, mutant->change->what);
        if (mutant->needs_history)
            gap.what = arena_printf(arena, "%s, which shows only after other inputs", gap.what);
        gap.mutant = mutant;
        gap.sample = mutant->first_to_notice;
        VEC_PUSH(arena, &audit->gaps, gap);
    }
}

static void list_untouched(struct audit *audit) {
    VEC_EACH (bound, &audit->bounds) {
        struct gap gap = {.kind = GAP_BOUND, .what = bound->text, .bound = bound};
        if (first_to_close(audit, &gap, &audit->stored))
            continue;
        gap.sample = first_to_close(audit, &gap, &audit->drawn);
        VEC_PUSH(&audit->problem.judged.binding.arena, &audit->gaps, gap);
    }
}

static void list_declared(struct audit *audit) {
    struct arena *arena = &audit->problem.judged.binding.arena;
    VEC_EACH (mutant, &audit->mutants) {
        const struct variant *variant = mutant->declared;
        if (!variant)
            continue;

        struct gap gap = {
            .kind = GAP_VARIANT,
            .what = arena_printf(arena, "%s is declared %s", variant->label, verdict_name(variant->declared)),
            .sample = mutant->first_to_notice,
            .mutant = mutant,
        };
        VEC_PUSH(arena, &audit->gaps, gap);
    }
}

void gaps_list(struct audit *audit) {
    VEC_EACH (audited, &audit->variants)
        list_unreached(audit, audited, GAP_LINE);
    VEC_EACH (audited, &audit->variants)
        list_unreached(audit, audited, GAP_BRANCH);
    VEC_EACH (audited, &audit->variants)
        list_unnoticed(audit, audited);
    list_untouched(audit);
    list_declared(audit);
}

struct shrinking {
    struct audit *audit;
    const struct gap *gap;
    struct mutant_run run;
};

/* The input as a sample, if it closes the gap; else NULL. */
static const struct sample *try_input(struct shrinking *shrinking, const struct value *input, struct arena *arena) {
    struct audit *audit = shrinking->audit;
    struct test_case as_case = {.input = *input};
    sample_list samples = {0};
    subjects_measure(audit, &(case_list){.items = &as_case, .count = 1}, &samples, arena);
    if (!samples.count || !gap_is_closed_by(audit, shrinking->gap, &shrinking->run, samples.items[0]))
        return NULL;
    return samples.items[0];
}

static bool still_closes(void *context, const struct value *input, struct arena *scratch) {
    return try_input(context, input, scratch) != NULL;
}

static size_t affordable_trials(struct audit *audit, const struct gap *gap) {
    const struct mutant *mutant = gap->mutant;
    if (mutant && mutant->declared && !verdict_is_defect(mutant->verdict))
        return 0;
    if (gap->bound && gap->sample->weight > SMALL_WEIGHT)
        return 0;

    bool restarts = mutant && mutant->verdict != VERDICT_WA;
    VEC_EACH (audited, &audit->variants)
        restarts |= runner_keeps_state(&audited->runner);

    size_t most = restarts ? RESTARTING_TRIALS : SHRINK_TRIALS;
    size_t by_weight = SHRINK_WEIGHT / (gap->sample->weight + gap->sample->steps / SHRINK_TRIALS);
    return by_weight < most ? by_weight : most;
}

void gap_shrink(struct audit *audit, struct gap *gap) {
    struct shrinking shrinking = {.audit = audit, .gap = gap};
    size_t trials = gap->sample ? affordable_trials(audit, gap) : 0;
    if (!trials || (gap->mutant && !mutant_open(&shrinking.run, audit, gap->mutant)))
        return;

    const struct value *input = &gap->sample->as_case.input;
    struct value shrunk = search_shrink(&audit->problem.search, input, still_closes, &shrinking, trials);
    const struct sample *smaller = NULL;
    if (!value_equal(&shrunk, input))
        smaller = try_input(&shrinking, &shrunk, &audit->problem.judged.binding.arena);
    if (smaller)
        gap->sample = smaller;

    if (gap->mutant)
        mutant_close(&shrinking.run);
}
