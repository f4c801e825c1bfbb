#include "author/cases/infer_answers.h"

#include "bind/validate.h"
#include "process/pool.h"
#include "reference/reference.h"
#include "verdict/vote.h"
#include "json/read.h"
#include "json/write.h"

enum { ANSWER_BYTES = 48 };

struct inference {
    struct binding *binding;
    struct answer_rules rules;
    struct limits limits;
    const case_list *drafts;
    const struct value *inputs;
    struct outcome *outcomes; /* by draft, then by variant */
};

/* One variant's part. */
struct asking {
    const struct inference *inference;
    const struct variant *variant;
};

static bool needs_answer(const struct test_case *draft) {
    return !draft->answers.count && !draft->is_unchecked;
}

static bool is_for_variant(void *context, size_t index) {
    const struct asking *asking = context;
    const struct test_case *draft = &asking->inference->drafts->items[index];
    return needs_answer(draft) && validate_for_variant(&draft->input, NULL, &asking->variant->interface, NULL);
}

/* NaN, a NULL string and stray bytes cannot be stored, so they are no answers. */
static bool can_store(const struct interface *interface, const struct value *input, struct value *answer) {
    struct arena arena = {0};
    struct buf text = {0};
    struct value read_back;
    json_write(&text, answer);
    bool survives = json_read_text(buf_finish(&text, &arena), &read_back, &arena) && value_equal(answer, &read_back);
    arena_release(&arena);
    return survives && validate_answer(interface, input, answer);
}

/* A variant that problem.json says is wrong is no witness. */
static void ask_variant(void *context, size_t index) {
    const struct inference *inference = context;
    struct binding *binding = inference->binding;
    struct variant *variant = &binding->variants.items[index];
    if (!variant->is_selected || verdict_is_defect(variant->declared) || variant_is_stub(variant) ||
        !variant_compile(binding->toolchain, variant) || variant->failure)
        return;

    struct asking asking = {.inference = inference, .variant = variant};
    struct run_job job = {.inputs = inference->inputs,
                          .count = inference->drafts->count,
                          .policy = {.each_alone = true, .wants = is_for_variant, .context = &asking},
                          .outcomes = ARENA_NEW(&variant->arena, struct outcome, inference->drafts->count),
                          .arena = &variant->arena,
                          .errors = &variant->errors};
    struct runner runner = runner_for_variant(binding->toolchain, variant, inference->limits);
    runner_run(&runner, &job);
    runner_stop(&runner);

    for (size_t i = 0; i < job.count; i++) {
        struct outcome *outcome = &job.outcomes[i];
        if (outcome->has_answer)
            outcome->has_answer = can_store(&binding->interface, &job.inputs[i], &outcome->answer);
        if (outcome->verdict != VERDICT_CE)
            inference->outcomes[i * binding->variants.count + index] = *outcome;
    }
}

static void say_source(const struct inference *inference, struct input_results results, const struct vote *vote) {
    struct binding *binding = inference->binding;
    const char *answer = json_brief(vote->answer, ANSWER_BYTES, &binding->arena);
    struct buf names = {0};
    for (size_t i = 0; i < results.count; i++)
        if (vote_agrees(&inference->rules, results, vote, i))
            buf_join(&names, ", ", binding->variants.items[i].label);
    errors_add(&binding->notes, "the answer %s is from %zu of %zu variants, which agree: %s", answer, vote->support,
               vote->voters, buf_finish(&names, &binding->arena));
}

static void refuse_split(struct binding *binding, struct input_results results) {
    struct buf answers = {0};
    for (size_t i = 0; i < results.count; i++) {
        const struct outcome *outcome = &results.outcomes[i];
        if (outcome->verdict == VERDICT_SKIPPED)
            continue;

        buf_printf(&answers, "%-14s ", binding->variants.items[i].label);
        if (verdict_is_failure(outcome->verdict))
            buf_printf(&answers, "%s: %s", verdict_name(outcome->verdict), outcome_message(outcome));
        else
            buf_puts(&answers, json_brief(&outcome->answer, ANSWER_BYTES, &binding->arena));
        buf_puts(&answers, "\n    ");
    }
    errors_add(&binding->errors, "not stored: the variants give no answer to trust for %s",
               json_brief(results.input, ANSWER_BYTES, &binding->arena));
    errors_remedy(&binding->errors, "%sgive the right one with --expected", buf_finish(&answers, &binding->arena));
}

/* Returns whether the draft is to be stored. A checker needs no answer, and variants may rightly differ under one. */
static bool decide_draft(const struct inference *inference, size_t index) {
    struct binding *binding = inference->binding;
    struct test_case *draft = &inference->drafts->items[index];
    struct input_results results = {.input = &draft->input,
                                    .outcomes = &inference->outcomes[index * binding->variants.count],
                                    .count = binding->variants.count};
    struct vote vote = vote_on(&inference->rules, results);

    if (vote.answer) {
        say_source(inference, results, &vote);
        draft->answers = value_array(arena_copy(&binding->arena, vote.answer, sizeof *vote.answer), 1);
    } else if (binding->has_check) {
        errors_add(&binding->notes, "the case has no answer of its own; %s judges it", binding->problem.checker);
    } else if (vote.result == VOTE_LONE) {
        errors_add(&binding->notes,
                   "with fewer than two variants there is no answer to trust, so the case is unchecked");
        draft->is_unchecked = true;
    } else {
        refuse_split(binding, results);
        return false;
    }
    return true;
}

static bool ask_variants(struct binding *binding, struct limits limits, case_list *drafts) {
    struct inference inference = {
        .binding = binding,
        .rules = binding_answer_rules(binding),
        .limits = limits,
        .drafts = drafts,
        .inputs = cases_inputs(drafts, &binding->arena),
        .outcomes = ARENA_NEW(&binding->arena, struct outcome, drafts->count * binding->variants.count),
    };
    pool_for(binding->variants.count, ask_variant, &inference);
    if (!binding_gather_errors(binding))
        return false;

    size_t kept = 0;
    for (size_t i = 0; i < drafts->count; i++)
        if (!needs_answer(&drafts->items[i]) || decide_draft(&inference, i))
            drafts->items[kept++] = drafts->items[i];
    drafts->count = kept;
    return true;
}

static const char *name_of(const struct reference *reference) {
    if (reference->python.is_built_in || (reference->variant && !reference->variant->is_selected))
        return reference->label;
    return arena_printf(&reference->binding->arena, "the reference, %s", reference->label);
}

/* Returns whether the draft is to be stored. */
static bool take_answer(const struct reference *reference, struct test_case *draft, struct outcome *outcome) {
    struct binding *binding = reference->binding;
    if (outcome->has_answer && can_store(&binding->interface, &draft->input, &outcome->answer)) {
        errors_add(&binding->notes, "the answer %s is from %s",
                   json_brief(&outcome->answer, ANSWER_BYTES, &binding->arena), name_of(reference));
        draft->answers = value_array(&outcome->answer, 1);
        return true;
    }

    /* `audit` drew it, so it may not be valid. One that is only too large for Python still shows crashes and timeouts.
     */
    if (reference->kind == REFERENCE_PYTHON && draft->origin == ORIGIN_AUDIT) {
        draft->is_unchecked = !binding->has_check;
        return !reference_refuses(reference, outcome);
    }
    if (reference->python.is_built_in)
        return true;
    if (binding->has_check) {
        errors_add(&binding->notes, "the case has no answer of its own; %s judges it", binding->problem.checker);
        return true;
    }

    const char *why = outcome->has_answer ? "what it returns cannot be stored" : outcome_message(outcome);
    errors_add(&binding->errors, "not stored: there is no answer to trust from %s, for %s: %s", name_of(reference),
               json_brief(&draft->input, ANSWER_BYTES, &binding->arena), why);
    return errors_remedy(&binding->errors, "give the right one with --expected");
}

static bool ask_reference(struct reference *reference, case_list *drafts) {
    struct arena *arena = &reference->binding->arena;
    value_list inputs = {0};
    VEC_EACH (draft, drafts)
        if (needs_answer(draft))
            VEC_PUSH(arena, &inputs, draft->input);

    struct outcome *outcome = ARENA_NEW(arena, struct outcome, inputs.count);
    struct reference_request request = {
        .inputs = inputs.items, .count = inputs.count, .outcomes = outcome, .arena = arena};
    if (!reference_answer(reference, &request))
        return false;

    size_t kept = 0;
    VEC_EACH (draft, drafts)
        if (!needs_answer(draft) || take_answer(reference, draft, outcome++))
            drafts->items[kept++] = *draft;
    drafts->count = kept;
    return true;
}

static bool needs_any_answer(const case_list *drafts) {
    VEC_EACH (draft, drafts)
        if (needs_answer(draft))
            return true;
    return false;
}

/* What a built-in reference cannot answer is left to the variants. */
bool infer_answers(struct problem_result *result, const struct judge_options *options, case_list *drafts) {
    if (!needs_any_answer(drafts))
        return true;

    struct limits limits = judge_limits(&result->binding, options);
    struct reference reference;
    bool is_sound = reference_open(&reference, result, limits);
    if (is_sound && reference_exists(&reference))
        is_sound = ask_reference(&reference, drafts);
    if (is_sound && (!reference_exists(&reference) || reference.python.is_built_in) && needs_any_answer(drafts))
        is_sound = ask_variants(&result->binding, limits, drafts);
    reference_stop(&reference);
    return is_sound;
}
