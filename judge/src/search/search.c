#include "search/search.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "search/findings/findings.h"
#include "search/findings/scaling.h"
#include "search/findings/suite.h"
#include "search/inputs/stage.h"
#include "search/shrink/reduce.h"
#include "search/stages.h"
#include "search/unreached.h"

#include "json/write.h"
#include <string.h>

enum { STORED_CASES_STUDIED = 256, REFERENCE_STORED_MS = 1000, INPUT_SHOWN_BYTES = 80 };

/* The reference runs beside the candidates, since the paths through it show as well which inputs are interesting. */
static void enter_members(struct search *search) {
    const struct search_request *request = &search->request;
    for (size_t i = 0; i < search->set.count; i++) {
        struct member *member = &search->set.members[i];
        bool is_declared_wrong = verdict_is_defect(member->variant->declared) && request->goal != GOAL_AGREEMENT;
        member->only_serves = member->variant == request->reference->variant && !request->candidates[i];
        member->has_hit_limit = member->only_serves;
        member->is_running = request->candidates[i] || member->only_serves;
        search->set.witnesses[i] = member->is_running && !is_declared_wrong;
    }
}

bool search_open_problem(struct toolchain *toolchain, const struct selected *selected,
                         const struct search_options *options, struct searched_problem *problem) {
    struct problem_result *judged = &problem->judged;
    struct binding *binding = &judged->binding;
    struct judge_options judging = options->judge;
    judging.needs_reference = true;
    *problem = (struct searched_problem){.search.options = *options};
    judge_problem(toolchain, selected, &judging, judged);
    if (!judged->variants.count)
        return false;

    problem->search.records = ARENA_NEW(&binding->arena, struct variant_record, binding->variants.count);
    if (!binding->has_interface && !judged->variants.items->variant->failure)
        return errors_add(&binding->errors, "%s: cannot tell which function to try", binding->problem.name);
    return reference_open(&problem->reference, judged, judge_limits(binding, &options->judge));
}

/* These lie in the search's own memory. */
static void copy_inputs_for_report(struct search_result *result, struct binding *binding) {
    result->usual_answer = value_copy(&result->usual_answer, &binding->arena);
    for (size_t i = 0; i < binding->variants.count; i++)
        result->records[i].costliest = value_copy(&result->records[i].costliest, &binding->arena);
}

void search_stop_problem(struct searched_problem *problem) {
    if (problem->search.search)
        copy_inputs_for_report(&problem->search, &problem->judged.binding);
    search_release(&problem->search);
    reference_stop(&problem->reference);
    checker_stop(&problem->judged.checker);
}

void search_release_problem(struct searched_problem *problem) {
    search_release(&problem->search);
    reference_stop(&problem->reference);
    judge_release(&problem->judged);
}

static bool open_search(const struct search_request *request, struct search_result *result) {
    struct binding *binding = &request->judged->binding;
    const struct search_options *options = &request->options;
    struct search *search = ARENA_NEW(&binding->arena, struct search, 1);
    bool limits_each_case = options->judge.time_limit_ms || value_find(&binding->problem.settings.all, "time_limit_ms");
    *result = (struct search_result){
        .options = *options,
        .limits = judge_limits(binding, &options->judge),
        .limits_suite = request->goal == GOAL_VERDICTS && !limits_each_case,
        .records = ARENA_NEW(&binding->arena, struct variant_record, binding->variants.count),
        .search = search,
    };
    *search = (struct search){
        .request = *request,
        .result = result,
        .binding = binding,
        .consultation = {.reference = request->reference,
                         .set = &search->set,
                         .reach = SIZE_MAX,
                         .refusals = &result->refusals,
                         .arena = &binding->arena},
    };
    if (options->seconds)
        search->deadline_ns = clock_now_ns() + options->seconds * 1000 * NS_PER_MS;

    variant_set_open(&search->set, binding, result);
    enter_members(search);
    struct input_source_request input_source = {
        .judged = request->judged,
        .limits = result->limits,
        .examples = request->examples,
        .seed = options->seed,
        .listed_max = options->listed_max,
    };
    if (!input_source_open(&search->input_source, &input_source))
        return false;

    result->doubts = findings_list_doubts(search);
    return variant_set_build(&search->set);
}

static void take_stored_cases(struct search *search) {
    consult_begin_stage(&search->consultation, QUOTA_OF_ALL(REFERENCE_STORED_MS));
    for (size_t i = 0; i < search->binding->cases.count && !search_has_failed(search); i++)
        batch_take_stored(search, i);
}

static void study_examples(struct search *search) {
    const case_list *cases = search->request.examples;
    struct input_batch batch = {0};
    for (size_t i = 0; i < cases->count && i < STORED_CASES_STUDIED; i++)
        if (value_weight(&cases->items[i].input) <= BATCH_WEIGHT)
            VEC_PUSH(&batch.arena, &batch.inputs, cases->items[i].input);
    batch_study(search, &batch);
    arena_release(&batch.arena);
}

static void study_sources(struct search *search) {
    for (size_t i = 0; i < search->set.count; i++) {
        struct buf text = {0};
        const struct member *member = &search->set.members[i];
        if (member->is_running && file_read(member->variant->path, &text))
            dictionary_add_source(&search->input_source.maker.dictionary, buf_string(&text), text.length);
        buf_release(&text);
    }
}

/* A grammar's `0..2147483647` ends in a numeral that chance would never spell. */
static void study_ranges(struct input_maker *maker) {
    VEC_EACH (line, &maker->constraints->lines) {
        for (const char *dots = strstr(*line, ".."); dots; dots = strstr(dots + 1, "..")) {
            const char *numeral = dots + strlen("..");
            if (text_is_digit(*numeral))
                dictionary_add_string(&maker->dictionary, numeral, strspn(numeral, "0123456789"));
        }
    }
}

static void sum_up_member(struct search *search, struct member *member) {
    struct variant_record *record = member->record;
    record->costliest = member->costliest.runs[0].input;
    if (search->request.goal != GOAL_VERDICTS || !member->is_running || member->only_serves || !member->costliest.count)
        return;

    suite_judge(search, member);
    record->knows_unreached = unreached_lines(member, &record->unreached, &search->binding->arena);
}

static void sum_up(struct search *search) {
    struct search_result *result = search->result;
    for (size_t i = 0; i < search->set.count && !search_has_failed(search); i++)
        sum_up_member(search, &search->set.members[i]);

    const struct answer_tally *usual = corpus_usual_answer(&search->corpus);
    result->usual_answer = usual->answer;
    result->usual_count = usual->count;
    result->answer_count = search->corpus.answer_count;
    result->open_bounds = input_source_describe_defaults(&search->input_source, &search->binding->arena);
    result->mode = search->input_source.mode;
    if (result->mode == SOURCE_EXHAUSTIVE && !search->input_source.is_listed_out)
        result->mode = SOURCE_RANDOM;
}

/* What little it has answered then says nothing of the rest, and the fault may well be its own. */
static void refuse_silent_reference(struct search *search) {
    const struct refusals *refusals = &search->result->refusals;
    struct binding *binding = search->binding;
    if (search->result->first || search->request.reference->python.is_built_in ||
        2 * refusals->unanswered.count <= refusals->asked)
        return;

    errors_add(&binding->errors, "%s; it gave no answer to %s of the %s inputs that it was asked about, such as %s",
               refusals->unanswered.cause, text_numeral(refusals->unanswered.count).text,
               text_numeral(refusals->asked).text,
               json_brief(&refusals->unanswered.input, INPUT_SHOWN_BYTES, &binding->arena));
    errors_remedy(&binding->errors,
                  "if that input is valid, mend the reference; if not, add a line to \"constraints\"");
}

bool search_run(const struct search_request *request, struct search_result *result) {
    memory_keep_freed();
    if (!open_search(request, result))
        return false;

    struct search *search = result->search;
    if (request->goal != GOAL_INPUTS)
        take_stored_cases(search);
    if (search->input_source.mode != SOURCE_NONE) {
        study_sources(search);
        study_ranges(&search->input_source.maker);
        study_examples(search);
        stages_run(search);
    }
    sum_up(search);
    refuse_silent_reference(search);
    variant_set_stop(&search->set);
    reference_stop(request->reference);
    return !search_has_failed(search);
}

struct clients_test {
    struct search *search;
    input_test *test;
    void *context;
};

static bool passes_and_is_valid(void *context, const struct value *input, struct arena *scratch) {
    const struct clients_test *client = context;
    struct trial trial = variant_set_new_trial(&client->search->set, input, scratch);
    return client->test(client->context, input, scratch) &&
           consult_briefly(&client->search->consultation, &trial, scratch) && !trial.is_dropped;
}

struct value search_shrink(struct search_result *result, const struct value *input, input_test *test, void *context,
                           size_t trials_max) {
    struct clients_test client = {.search = result->search, .test = test, .context = context};
    return reduce_failure(result->search, input, passes_and_is_valid, &client, trials_max).input;
}

double search_worst_growth(struct search_result *result, size_t variant) {
    const struct value *costliest = &result->records[variant].costliest;
    if (costliest->kind == VALUE_NULL)
        return NAN;

    struct variant_set *set = &result->search->set;
    double exponent = scaling_measure(result->search, &set->members[variant], costliest).exponent;
    variant_set_stop(set);
    return exponent;
}

void search_release(struct search_result *result) {
    struct search *search = result->search;
    if (!search)
        return;

    variant_set_release(&search->set);
    input_source_close(&search->input_source);
    corpus_release(&search->corpus);
    result->search = NULL;
}
