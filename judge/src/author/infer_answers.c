#include "author/infer_answers.h"

#include "base/text.h"
#include "bind/validate.h"
#include "process/pool.h"
#include "verdict/vote.h"
#include "json/read.h"
#include "json/write.h"

enum { ANSWER_BYTES = 48 };

struct inquiry {
    struct binding *binding;
    struct limits limits;
    const case_list *drafts;
    struct outcome *outcomes; /* by draft, then by variant */
};

static bool needs_answer(const struct test_case *draft) {
    return !draft->answers.count && !draft->is_unchecked;
}

/* NaN, a NULL string and stray bytes cannot be stored, so they are no answers. */
static bool can_store(const struct binding *binding, const struct test_case *draft, struct value *answer,
                      struct arena *arena) {
    struct buf text = {0};
    struct value read_back;
    json_write(&text, answer);
    return json_read_text(buf_finish(&text, arena), &read_back, arena) && value_equal(answer, &read_back) &&
           validate_answer(&binding->interface, &draft->input, answer);
}

/* Each draft gets a fresh process where the variant has globals, so that an earlier one cannot spoil its answer. */
static void ask_variant(void *context, size_t index) {
    const struct inquiry *inquiry = context;
    struct binding *binding = inquiry->binding;
    struct variant *variant = &binding->variants.items[index];
    if (!variant->is_selected || vote_is_barred(binding, variant) ||
        !binding_build(binding, variant, BUILD_TO_JUDGE, &variant->library) || variant->failure)
        return;
    struct runner runner = {binding->toolchain, inquiry->limits, variant->library.path};
    for (size_t i = 0, done; i < inquiry->drafts->count; i++) {
        const struct test_case *draft = &inquiry->drafts->items[i];
        struct outcome *outcome = &inquiry->outcomes[i * binding->variants.count + index];
        if (!needs_answer(draft) || !validate_for_variant(draft, &variant->interface, NULL))
            continue;
        if (!runner_run(&runner, draft, 1, outcome, &done, &variant->arena, &variant->errors))
            break;
        outcome->has_answer = outcome->has_answer && can_store(binding, draft, &outcome->answer, &variant->arena);
        if (outcome->verdict == VERDICT_CE)
            *outcome = (struct outcome){0};
        if (variant->unit.outline->state.count)
            runner_stop(&runner);
    }
    runner_stop(&runner);
}

static void say_source(struct binding *binding, const struct test_case *draft, const struct outcome *outcomes,
                       const struct vote *vote) {
    struct buf names = {0};
    for (size_t i = 0; i < binding->variants.count; i++)
        if (outcomes[i].has_answer && answer_same(binding, &draft->input, vote->answer, &outcomes[i].answer))
            buf_join(&names, ", ", binding->variants.items[i].name);
    const char *answer = json_brief(vote->answer, ANSWER_BYTES, &binding->arena);
    if (vote->result == VOTE_REFERENCE)
        errors_add(&binding->notes, "the answer %s is from the reference, %s", answer,
                   binding->problem.settings.reference);
    else
        errors_add(&binding->notes, "the answer %s is from %zu of %zu variants, which agree: %s", answer, vote->support,
                   vote->voters, names.data);
    buf_release(&names);
}

static bool refuse_split(struct binding *binding, const struct test_case *draft, const struct outcome *outcomes) {
    struct buf answers = {0};
    for (size_t i = 0; i < binding->variants.count; i++) {
        const struct outcome *outcome = &outcomes[i];
        const char *verdict =
            verdict_is_failure(outcome->verdict)
                ? arena_printf(&binding->arena, "%s: %s", verdict_name(outcome->verdict), outcome_message(outcome))
                : NULL;
        if (outcome->verdict != VERDICT_SKIPPED)
            buf_printf(&answers, "%-14s %s\n    ", binding->variants.items[i].name,
                       verdict ? verdict : json_brief(&outcome->answer, ANSWER_BYTES, &binding->arena));
    }
    errors_add(&binding->errors, "not stored: the variants give no answer to trust for %s",
               json_brief(&draft->input, ANSWER_BYTES, &binding->arena));
    return errors_remedy(&binding->errors, "%sgive the right one with --expected",
                         buf_finish(&answers, &binding->arena));
}

/* Returns whether the draft is to be stored. A checker needs no answer, and variants may rightly differ under one. */
static bool decide_draft(struct binding *binding, struct test_case *draft, const struct outcome *outcomes) {
    struct vote vote = vote_on(binding, &draft->input, outcomes);
    if (vote.answer) {
        say_source(binding, draft, outcomes, &vote);
        draft->answers = value_array(arena_copy(&binding->arena, vote.answer, sizeof *vote.answer), 1);
    } else if (binding->has_check) {
        errors_add(&binding->notes, "the case has no answer of its own; %s judges it", binding->problem.checker);
    } else if (vote.result == VOTE_LONE) {
        errors_add(&binding->notes,
                   "with fewer than two variants there is no answer to trust, so the case is unchecked");
        draft->is_unchecked = true;
    } else {
        return refuse_split(binding, draft, outcomes);
    }
    return true;
}

bool infer_answers(struct problem_result *result, const struct judge_options *options, case_list *drafts) {
    struct binding *binding = &result->binding;
    size_t width = binding->variants.count, kept = 0;
    struct inquiry inquiry = {binding, judge_limits(binding, options), drafts,
                              ARENA_NEW(&binding->arena, struct outcome, drafts->count * width)};
    pool_for(width, ask_variant, &inquiry);
    if (!binding_gather_errors(binding))
        return false;
    for (size_t i = 0; i < drafts->count; i++)
        if (!needs_answer(&drafts->items[i]) || decide_draft(binding, &drafts->items[i], &inquiry.outcomes[i * width]))
            drafts->items[kept++] = drafts->items[i];
    drafts->count = kept;
    return true;
}
