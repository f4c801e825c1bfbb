#include "verdict/judge.h"

#include "base/text.h"
#include "bind/validate.h"
#include "problem/case_filter.h"
#include "problem/case_order.h"
#include "process/pool.h"
#include "verdict/answer.h"
#include "verdict/stored_answers.h"
#include "verdict/variant_run.h"
#include "verdict/vote.h"

struct limits judge_limits(const struct binding *binding, const struct judge_options *options) {
    const struct problem *problem = &binding->problem;
    struct limits limits = {
        .time_ms = problem->settings.time_limit_ms,
        .memory_bytes = (uint64_t)problem->settings.memory_limit_mb * MEBIBYTE,
        .sanitize = binding->toolchain->sanitize,
        .fills = binding->toolchain->sanitize,
        .sandbox = !options->no_sandbox,
        .keeps_input = problem->settings.keeps_input,
    };

    if (options->time_limit_ms)
        limits.time_ms = options->time_limit_ms;
    if (options->memory_limit_mb)
        limits.memory_bytes = (uint64_t)options->memory_limit_mb * MEBIBYTE;
    if (problem->driver && !recipe_holds(problem->driver))
        limits.readable_folder = problem->testcases_folder;
    return limits;
}

static void stop_workers(struct problem_result *result) {
    VEC_EACH (variant, &result->variants)
        runner_stop(&variant->runner);
    checker_stop(&result->checker);
}

/* Makes a result for each selected variant, unless that has been done. */
static void list_variants(struct problem_result *result, const struct judge_options *options) {
    if (result->variants.count)
        return;

    struct binding *binding = &result->binding;
    struct runner runner = {.toolchain = binding->toolchain, .limits = judge_limits(binding, options)};
    VEC_EACH (variant, &binding->variants)
        if (variant->is_selected)
            VEC_PUSH(&binding->arena, &result->variants, (struct variant_result){.variant = variant, .runner = runner});
}

/* Copies the variants' outcomes of one case, and returns whether two or more answered, all wrongly. */
static bool gather_wrong_answers(const struct problem_result *result, size_t index, struct outcome *outcomes) {
    size_t wrong = 0;
    for (size_t i = 0; i < result->variants.count; i++) {
        const struct outcome *all = result->variants.items[i].outcomes;
        outcomes[i] = all ? all[index] : (struct outcome){0};
        if (!outcomes[i].has_answer)
            continue;
        if (outcomes[i].verdict != VERDICT_WA)
            return false;
        wrong++;
    }
    return wrong >= 2;
}

/* Variants that gave no answer, by a crash or a limit, have no say. */
static void mark_suspects(struct problem_result *result) {
    struct binding *binding = &result->binding;
    size_t failing = 0;
    VEC_EACH (variant, &result->variants)
        failing += variant->failed > 0;
    if (failing < 2)
        return;

    struct outcome *outcomes = ARENA_NEW(&binding->arena, struct outcome, result->variants.count);
    for (size_t i = 0; i < binding->cases.count; i++) {
        struct input_results results = {
            .input = &binding->cases.items[i].input, .outcomes = outcomes, .count = result->variants.count};
        if (!gather_wrong_answers(result, i, outcomes) || !vote_is_unanimous(&result->checker.rules, results))
            continue;

        VEC_EACH (variant, &result->variants)
            if (variant->outcomes)
                variant->outcomes[i].is_suspect = variant->outcomes[i].has_answer;
    }
}

struct judging {
    struct problem_result *result;
    const struct value *inputs;
    const struct judge_options *options;
};

/* One job for each variant, and one more that looks for conflicting cases meanwhile. */
static void run_job(void *context, size_t index) {
    const struct judging *judging = context;
    struct problem_result *result = judging->result;
    if (index < result->variants.count)
        variant_run(result, judging->inputs, &result->variants.items[index], judging->options);
    else if (result->binding.has_interface)
        answer_note_conflicts(&result->checker.rules, &result->binding.cases, &result->binding.notes);
}

static bool read_cases(struct binding *binding, const struct judge_options *options) {
    if (!options->cases)
        return binding_read_cases(binding);
    return cases_read(options->cases, cases_format_of(options->cases->path), &binding->cases, &binding->arena,
                      &binding->errors);
}

static bool has_unnamed_recipe(const struct binding *binding) {
    return binding->problem.recipe && !binding->problem.settings.recipe;
}

/* A recipe that applied by itself was only a guess at which problem this is, and an answer that it refuses tells
 * against the guess. The problem is then bound anew without it. */
static bool stand_down_if_contradicted(struct problem_result *result, const struct judge_options *options,
                                       const case_list *cases) {
    struct binding *binding = &result->binding;
    refused_answer_list refused = {0};
    if (has_unnamed_recipe(binding) && !stored_answers_find_refused(&result->checker, binding, cases, &refused))
        return false;
    if (!refused.count)
        return true;

    const struct refused_answer *first = refused.items;
    errors_at(&binding->notes, first->test_case->source, first->answer->offset,
              "note: the recipe %s is not used, since it refuses this answer: %s", binding->problem.recipe->name,
              first->why);
    errors_remedy(&binding->notes, "correct the answer; or \"recipe\": false in " SETTINGS_FILE " ends this note");

    checker_stop(&result->checker);
    if (!binding_drop_recipe(binding) || !read_cases(binding, options) || !binding_bind(binding))
        return false;
    return checker_prepare(&result->checker, binding, judge_limits(binding, options));
}

/* All the cases have a say in whether the recipe stays, so that a filter cannot change how one is judged. */
static bool prepare_checker(struct problem_result *result, const struct judge_options *options) {
    struct binding *binding = &result->binding;
    if (!checker_prepare(&result->checker, binding, judge_limits(binding, options)))
        return false;
    if (!stand_down_if_contradicted(result, options, &binding->cases))
        return false;

    binding_note_recipe_limits(binding);
    return true;
}

bool judge_validate(struct problem_result *result, const case_list *cases) {
    struct binding *binding = &result->binding;
    if (!checker_validate(&result->checker, cases->items, cases->count, &binding->errors))
        return false;

    /* An unnamed recipe would have stood down by now. */
    return has_unnamed_recipe(binding) || stored_answers_validate(&result->checker, binding, cases);
}

bool judge_prepare(struct problem_result *result, const struct judge_options *options) {
    bool ready = prepare_checker(result, options) && judge_validate(result, &result->binding.cases);
    checker_stop(&result->checker);
    return ready;
}

bool judge_prepare_for_drafts(struct problem_result *result, const struct judge_options *options,
                              const case_list *drafts) {
    struct binding *binding = &result->binding;
    if (!has_unnamed_recipe(binding))
        return true;

    /* Validating changes a case, and the drafts may yet have to fit another interface. */
    struct errors reported_later = {0};
    case_list copies = {0};
    VEC_EACH (draft, drafts) {
        struct test_case copy = *draft;
        copy.input = value_copy(&draft->input, &binding->arena);
        copy.answers = value_copy(&draft->answers, &binding->arena);
        if (validate_case(&copy, &binding->constraints, false, &binding->arena, &reported_later))
            VEC_PUSH(&binding->arena, &copies, copy);
    }
    errors_release(&reported_later);
    return stand_down_if_contradicted(result, options, &copies);
}

void judge_cases(struct problem_result *result, const struct judge_options *options) {
    checker_stop(&result->checker);
    list_variants(result, options);

    const struct value *inputs = cases_inputs(&result->binding.cases, &result->binding.arena);
    struct judging judging = {.result = result, .inputs = inputs, .options = options};
    pool_for(result->variants.count + 1, run_job, &judging);

    if (binding_gather_errors(&result->binding))
        mark_suspects(result);
    else
        result->variants.count = 0;
}

static bool open_problem(struct toolchain *toolchain, const struct selected *selected, struct problem_result *result) {
    struct binding *binding = &result->binding;
    if (!binding_open(binding, toolchain, selected->entry, &selected->variants))
        return false;

    result->is_filtered_out = selected->variants.count && !binding_selected_count(binding);
    if (result->is_filtered_out)
        return false;
    if (binding->variants.count)
        return true;

    errors_add(&binding->errors, "%s has no variants: there is no .c file in %s/", binding->problem.name,
               binding->problem.solutions_folder);
    return errors_remedy(&binding->errors, "put a solution there, or remove the cases in %s/",
                         binding->problem.testcases_folder);
}

static bool bind_problem(struct problem_result *result, const struct judge_options *options) {
    struct binding *binding = &result->binding;
    binding->needs_reference = options->needs_reference;
    list_variants(result, options);

    /* The first worker starts up while the cases are parsed. */
    if (!runner_warm_up(&result->variants.items->runner, &binding->errors))
        return false;

    /* The sound cases of a faulty file are bound too, so that one run shows all the faults. */
    if (!read_cases(binding, options) && !binding->cases.count)
        return false;
    cases_note_idle_keys(&binding->cases, &binding->notes);
    if (!binding_bind(binding) || !prepare_checker(result, options))
        return false;

    if (options->case_filters.count) {
        result->matched_filters = cases_filter(&binding->cases, &options->case_filters, &binding->arena);
        result->is_filtered_out = !binding->cases.count;
        if (result->is_filtered_out)
            return false;
    }
    binding->cases = cases_in_running_order(&binding->cases, &binding->arena);
    return judge_validate(result, &binding->cases);
}

void judge_problem(struct toolchain *toolchain, const struct selected *selected, const struct judge_options *options,
                   struct problem_result *result) {
    *result = (struct problem_result){.is_partial = options->case_filters.count || options->cases};
    if (open_problem(toolchain, selected, result) && bind_problem(result, options)) {
        judge_cases(result, options);
    } else {
        stop_workers(result);
        result->variants.count = 0;
    }
}

static enum exit_status status_of(const struct variant_result *variant, const struct judge_options *options) {
    if (variant->verdict == VERDICT_UNTESTED)
        return options->allow_untested ? EXIT_AS_EXPECTED : EXIT_NOT_JUDGED;
    if (!variant->is_as_expected)
        return EXIT_FAILED;
    return EXIT_AS_EXPECTED;
}

enum exit_status judge_status(const struct problem_result *result, const struct judge_options *options) {
    if (errors_any(&result->binding.errors))
        return EXIT_NOT_JUDGED;

    enum exit_status status = EXIT_AS_EXPECTED;
    VEC_EACH (variant, &result->variants)
        status = worse_status(status, status_of(variant, options));
    return status;
}

void judge_release(struct problem_result *result) {
    stop_workers(result);
    binding_release(&result->binding);
    *result = (struct problem_result){0};
}
