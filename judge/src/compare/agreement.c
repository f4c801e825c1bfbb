#include "compare/agreement.h"

#include "base/text.h"
#include "compare/timing_pool.h"
#include "generate/extent.h"
#include "verdict/vote.h"
#include "json/write.h"

enum { MAP_CELLS_MAX = 10000, INPUT_SHOWN_BYTES = 36 };

struct agreement_run {
    struct comparison *comparison;
    bool wants_timing;
    bool can_draw;
    bool is_listing;
    struct timing_pool pool;
};

static const char *name_input(const struct value *input, struct arena *arena) {
    return json_brief(input->count == 1 ? input->items : input, INPUT_SHOWN_BYTES, arena);
}

/* Running out of time or memory is no disagreement. */
static bool is_split(const struct comparison *comparison, const struct trial *trial) {
    for (size_t i = 0; i < comparison->standings.count; i++)
        if (trial_fault(trial, i) != FINDING_NONE && !outcome_hit_limit(&trial->sheet.outcomes[i]))
            return true;
    return false;
}

static void add_to_map(struct comparison *comparison, const struct trial *trial) {
    struct problem_result *judged = &comparison->problem.judged;
    struct arena *arena = &judged->binding.arena;
    const struct answer_sheet *sheet = &trial->sheet;
    struct input_results results = {
        .input = sheet->input, .outcomes = sheet->outcomes, .count = comparison->standings.count};
    const struct value *commonest = &sheet->outcomes[vote_on(&judged->checker.rules, results).winner].answer;
    struct map_cell cell = {
        .input = value_copy(sheet->input, arena),
        .answer = value_copy(sheet->expected ? sheet->expected : commonest, arena),
        .is_split = is_split(comparison, trial),
    };
    VEC_PUSH(arena, &comparison->map, cell);
}

static const char *describe_limit(const struct value *input, enum verdict verdict, struct arena *arena) {
    size_t items = extent_of(input).items;
    if (!items)
        return arena_printf(arena, "%s on %s", verdict_name(verdict), name_input(input, arena));
    return arena_printf(arena, "%s on an input of %s item%s", verdict_name(verdict), text_numeral(items).text,
                        text_plural(items));
}

static const char *describe_failure(const struct comparison *comparison, const struct finding *finding,
                                    struct arena *arena) {
    const struct searched_problem *problem = &comparison->problem;
    bool is_by_answer = finding->kind == FINDING_WRONG_ANSWER && finding->outcome.has_answer;
    if (finding->source || (!is_by_answer && finding->kind != FINDING_DISAGREEMENT))
        return arena_printf(arena, "gets %s", verdict_name(finding->outcome.verdict));
    if (finding->kind == FINDING_DISAGREEMENT)
        return finding->expected ? "differs from most variants" : "differs from another variant";
    if (problem->judged.binding.has_check)
        return "is refused by the checker";
    return reference_exists(&problem->reference) ? "differs from the reference" : "gives no usable answer";
}

static const char *describe_fault(const struct comparison *comparison, const struct finding *finding,
                                  struct arena *arena) {
    if (finding->kind == FINDING_HANG)
        return "never ends on an input that is not large";

    const char *where = finding->source ? case_place(finding->source, arena) : name_input(&finding->input, arena);
    return arena_printf(arena, "%s on %s", describe_failure(comparison, finding, arena), where);
}

/* `trial` may be NULL. */
static void update_standings(struct comparison *comparison, const struct trial *trial) {
    struct arena *arena = &comparison->problem.judged.binding.arena;
    for (size_t i = 0; i < comparison->standings.count; i++) {
        struct standing *standing = &comparison->standings.items[i];
        standing->record = &comparison->problem.search.records[i];
        if (standing->record->finding && !standing->fault)
            standing->fault = describe_fault(comparison, standing->record->finding, arena);

        enum finding_kind kind = trial ? trial_fault(trial, i) : FINDING_NONE;
        if ((kind == FINDING_TIMEOUT || kind == FINDING_MEMORY) && !standing->limit_hit)
            standing->limit_hit = describe_limit(trial->sheet.input, trial->sheet.outcomes[i].verdict, arena);
    }
}

static void observe(void *context, const struct trial *trial) {
    struct agreement_run *run = context;
    struct comparison *comparison = run->comparison;
    update_standings(comparison, trial);
    run->is_listing = trial->is_listed;
    if (trial->is_listed && comparison->map.count <= MAP_CELLS_MAX)
        add_to_map(comparison, trial);
    if (run->wants_timing && !(trial->stored && run->can_draw))
        timing_pool_offer(&run->pool, comparison, trial);
}

/* After a disagreement, going on serves only a ranking or a map. */
static bool is_satisfied(void *context) {
    const struct agreement_run *run = context;
    const struct search_result *search = &run->comparison->problem.search;
    return search->first && search->inputs && !run->wants_timing && !run->is_listing;
}

bool agreement_check(struct comparison *comparison, const struct search_options *options, bool wants_timing) {
    struct searched_problem *problem = &comparison->problem;
    struct binding *binding = &problem->judged.binding;
    struct agreement_run run = {
        .comparison = comparison,
        .wants_timing = wants_timing,
        .can_draw = input_source_can_draw(binding),
        .pool.random = {options->seed},
    };
    if (!run.can_draw && !binding->cases.count) {
        errors_add(&binding->errors, "%s has no cases and no constraints, so there is nothing to compare on",
                   binding->problem.name);
        return errors_remedy(&binding->errors, "add a case, or put \"constraints\" in %s/" SETTINGS_FILE,
                             binding->problem.testcases_folder);
    }

    bool *candidates = ARENA_NEW(&binding->arena, bool, comparison->standings.count);
    for (size_t i = 0; i < comparison->standings.count; i++)
        candidates[i] = comparison->standings.items[i].is_compared;
    struct search_request request = {
        .goal = GOAL_AGREEMENT,
        .options = *options,
        .judged = &problem->judged,
        .reference = &problem->reference,
        .candidates = candidates,
        .examples = &binding->cases,
        .observer = {.on_trial = observe, .is_satisfied = is_satisfied, .context = &run},
    };
    bool is_sound = search_run(&request, &problem->search);

    update_standings(comparison, NULL);
    if (problem->search.mode != SOURCE_EXHAUSTIVE || comparison->map.count > MAP_CELLS_MAX)
        comparison->map.count = 0;
    comparison->timing_pool = timing_pool_finish(&run.pool, &binding->arena);
    return is_sound;
}
