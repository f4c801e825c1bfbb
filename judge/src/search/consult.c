#include "search/consult.h"

#include "base/clock.h"

/* An input that takes the reference longer than a millisecond is charged to the steps, so that shrinking ends. */
enum { TIMEOUTS_BEFORE_SPARING = 3, NS_PER_STEP = 5 };

typedef VEC(struct trial *) trial_list;

/* Returns whether the reference has had its say already, as one of the variants that ran. */
static bool take_members_answer(const struct consultation *consultation, struct trial *trial) {
    const struct variant *variant = consultation->reference->variant;
    if (!variant)
        return false;

    const struct outcome *outcome = &trial->sheet.outcomes[binding_variant_index(consultation->set->binding, variant)];
    if (outcome->has_answer)
        trial->sheet.expected = &outcome->answer;
    return outcome->has_answer || verdict_is_defect(outcome->verdict);
}

static bool has_unchecked_answer(const struct variant_set *set, const struct trial *trial) {
    for (size_t i = 0; i < set->count; i++)
        if (trial->sheet.outcomes[i].verdict == VERDICT_UNCHECKED)
            return true;
    return false;
}

static bool is_affordable(const struct consultation *consultation, const struct trial *trial) {
    const struct value *input = trial->sheet.input;
    if (consultation->time_left_ns <= 0 || size_of(&consultation->set->binding->interface, input) > consultation->reach)
        return false;
    return consultation->timeouts < TIMEOUTS_BEFORE_SPARING ||
           extent_is_less(extent_of(input), consultation->least_timeout);
}

static void take_outcome(struct consultation *consultation, struct trial *trial, const struct outcome *outcome) {
    int64_t time_ns = outcome->time_ns;
    if (outcome->has_answer)
        trial->sheet.expected = &outcome->answer;

    if (outcome_hit_limit(outcome)) {
        struct extent extent = extent_of(trial->sheet.input);
        if (!consultation->timeouts++ || extent_is_less(extent, consultation->least_timeout))
            consultation->least_timeout = extent;
        time_ns = REFERENCE_PATIENCE_MS * NS_PER_MS;
    }

    consultation->time_left_ns -= time_ns;
    if (time_ns > NS_PER_MS)
        consultation->set->steps += (uint64_t)time_ns / NS_PER_STEP;
}

static bool ask(struct consultation *consultation, const trial_list *trials, int64_t patience_ms, struct arena *arena) {
    struct value *inputs = ARENA_NEW(arena, struct value, trials->count);
    for (size_t i = 0; i < trials->count; i++)
        inputs[i] = *trials->items[i]->sheet.input;

    struct reference_request request = {
        .inputs = inputs,
        .count = trials->count,
        .patience_ms = patience_ms,
        .timeouts_max = 1,
        .outcomes = ARENA_NEW(arena, struct outcome, trials->count),
        .arena = arena,
    };
    if (trials->count && !reference_answer(consultation->reference, &request))
        return false;

    for (size_t i = 0; i < trials->count; i++)
        take_outcome(consultation, trials->items[i], &request.outcomes[i]);
    return true;
}

static bool review(const struct consultation *consultation, struct trial *trials, size_t count, struct arena *arena) {
    struct answer_sheet **sheets = ARENA_NEW(arena, struct answer_sheet *, count);
    for (size_t i = 0; i < count; i++)
        sheets[i] = &trials[i].sheet;
    return review_answers(consultation->reference, consultation->set->witnesses, sheets, count, arena);
}

bool consult_in_passing(struct consultation *consultation, struct trial *trials, size_t count, struct arena *arena) {
    trial_list asked = {0};
    for (struct trial *trial = trials; trial < trials + count && reference_exists(consultation->reference); trial++) {
        if (take_members_answer(consultation, trial))
            continue;
        if (has_unchecked_answer(consultation->set, trial) && is_affordable(consultation, trial))
            VEC_PUSH(arena, &asked, trial);
    }
    return ask(consultation, &asked, REFERENCE_PATIENCE_MS, arena) && review(consultation, trials, count, arena);
}

bool consult_in_earnest(struct consultation *consultation, struct trial *trial, struct arena *arena) {
    trial_list asked = {.items = &trial, .count = take_members_answer(consultation, trial) ? 0 : 1};
    return ask(consultation, &asked, 0, arena) && review(consultation, trial, 1, arena);
}
