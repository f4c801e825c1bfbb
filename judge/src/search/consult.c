#include "search/consult.h"

#include "base/clock.h"

/* An input that takes the reference longer than a millisecond is charged to the steps, so that shrinking ends. */
enum { TIMEOUTS_BEFORE_SPARING = 3, NS_PER_STEP = 5 };

/* Light inputs cost the reference least, and show most wrong answers. So the sample takes one input in about a sixth of
 * its weight, which lets the reference keep up with the variants while they run the next batch. */
enum { WEIGHT_PER_SKIP = 6, NEW_ANSWER_WEIGHT_MAX = 64, RESERVED_FOR_NOTABLE_MS = 30 };

enum { WEIGHT_AT_ONCE = 2048, WEIGHT_OF_INPUT = 48 };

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

static bool has_failure(const struct variant_set *set, const struct trial *trial) {
    for (size_t i = 0; i < set->count; i++)
        if (verdict_is_failure(trial->sheet.outcomes[i].verdict) && !trial->sheet.outcomes[i].is_provisional)
            return true;
    return false;
}

/* New for an input of its size. */
static bool has_new_answer(struct consultation *consultation, const struct trial *trial) {
    bool is_new = false;
    for (size_t i = 0; i < consultation->set->count; i++) {
        if (!trial->sheet.outcomes[i].has_answer)
            continue;
        uint64_t hash = value_hash(&trial->sheet.outcomes[i].answer) + trial->weight;
        bool *has_seen = &consultation->has_seen[hash % ANSWER_BUCKETS];
        is_new |= !*has_seen;
        *has_seen = true;
    }
    return is_new;
}

/* Variants that differ must not be left to a vote while there is a reference. */
static bool has_dispute(const struct variant_set *set, const struct trial *trial) {
    const struct value *first = NULL;
    for (const struct outcome *outcome = trial->sheet.outcomes; outcome < trial->sheet.outcomes + set->count;
         outcome++) {
        if (outcome->has_answer && first && !value_equal(first, &outcome->answer))
            return true;
        if (outcome->has_answer)
            first = &outcome->answer;
    }
    return false;
}

static bool matters(struct consultation *consultation, const struct trial *trial) {
    size_t turn = ++consultation->offered;
    if (trial->is_notable || trial->is_listed || has_dispute(consultation->set, trial))
        return true;
    if (consultation->time_left_ns < RESERVED_FOR_NOTABLE_MS * NS_PER_MS)
        return false;

    bool is_in_sample = turn <= consultation->quota.first_inputs || turn % (1 + trial->weight / WEIGHT_PER_SKIP) == 0;
    bool is_new = trial->weight <= NEW_ANSWER_WEIGHT_MAX && has_new_answer(consultation, trial);
    if (!is_in_sample && !is_new)
        return false;

    /* The least inputs come up again and again. */
    bool *was_sampled = &consultation->was_sampled[value_hash(trial->sheet.input) % INPUT_BUCKETS];
    bool is_repeated = *was_sampled && !is_new;
    *was_sampled = true;
    return !is_repeated;
}

static bool is_within_reach(const struct consultation *consultation, const struct trial *trial) {
    const struct value *input = trial->sheet.input;
    if (size_of(&consultation->set->binding->interface, input) > consultation->reach)
        return false;
    return consultation->timeouts < TIMEOUTS_BEFORE_SPARING ||
           extent_is_less(extent_of(input), consultation->least_timeout);
}

static void take_outcome(struct consultation *consultation, struct trial *trial, const struct outcome *outcome) {
    int64_t time_ns = outcome->time_ns;
    if (outcome->has_answer)
        trial->sheet.expected = &outcome->answer;
    trial->is_dropped = !trial->stored && reference_refuses(consultation->reference, outcome);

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

static void count_refusal(const struct consultation *consultation, const struct trial *trial,
                          const struct outcome *outcome) {
    struct refusals *refusals = consultation->refusals;
    refusals->asked += outcome->has_answer || trial->is_dropped;
    if (!trial->is_dropped)
        return;

    struct refusal_tally *tally = outcome->verdict == VERDICT_WA ? &refusals->ruled_out : &refusals->unanswered;
    if (!tally->count++) {
        tally->input = value_copy(trial->sheet.input, consultation->arena);
        tally->cause = arena_string(consultation->arena, outcome_message(outcome));
    }
}

/* Returns the reference's outcomes, or NULL for the judge's own fault. */
static const struct outcome *ask(struct consultation *consultation, const trial_list *trials, int64_t patience_ms,
                                 struct arena *arena) {
    struct value *inputs = ARENA_NEW(arena, struct value, trials->count);
    for (size_t i = 0; i < trials->count; i++)
        inputs[i] = *trials->items[i]->sheet.input;

    struct reference_request request = {
        .inputs = inputs,
        .count = trials->count,
        .patience_ms = patience_ms,
        .timeouts_max = 1,
        .outcomes = ARENA_NEW(arena, struct outcome, trials->count + 1),
        .arena = arena,
    };
    if (trials->count && !reference_answer(consultation->reference, &request))
        return NULL;

    for (size_t i = 0; i < trials->count; i++)
        take_outcome(consultation, trials->items[i], &request.outcomes[i]);
    return request.outcomes;
}

static bool review(const struct consultation *consultation, struct trial *trials, size_t count, struct arena *arena) {
    struct answer_sheet **sheets = ARENA_NEW(arena, struct answer_sheet *, count);
    for (size_t i = 0; i < count; i++)
        sheets[i] = &trials[i].sheet;
    return review_answers(consultation->reference, consultation->set->witnesses, sheets, count, arena);
}

void consult_begin_stage(struct consultation *consultation, struct quota quota) {
    consultation->quota = quota;
    consultation->time_left_ns = quota.time_ms * NS_PER_MS;
    consultation->offered = 0;
}

/* Takes the reference's word instead, where that is known already. */
static bool is_worth_asking(struct consultation *consultation, struct trial *trial) {
    const struct reference *reference = consultation->reference;
    if (!reference_exists(reference) || take_members_answer(consultation, trial))
        return false;
    if (trial->foreseen) {
        take_outcome(consultation, trial, trial->foreseen);
        count_refusal(consultation, trial, trial->foreseen);
        return false;
    }
    if (reference->kind == REFERENCE_PYTHON && has_failure(consultation->set, trial))
        return true;
    return has_unchecked_answer(consultation->set, trial) && consultation->time_left_ns > 0 &&
           is_within_reach(consultation, trial) && matters(consultation, trial);
}

/* The trials are put to it a few at a time, so that it stops soon after its time is up. */
bool consult_in_passing(struct consultation *consultation, struct trial *trials, size_t count, struct arena *arena) {
    for (struct trial *trial = trials; trial < trials + count;) {
        trial_list asked = {0};
        for (size_t weight = 0; trial < trials + count && weight < WEIGHT_AT_ONCE; trial++) {
            if (!is_worth_asking(consultation, trial))
                continue;
            VEC_PUSH(arena, &asked, trial);
            weight += trial->weight + WEIGHT_OF_INPUT;
        }

        const struct outcome *outcomes = ask(consultation, &asked, REFERENCE_PATIENCE_MS, arena);
        if (!outcomes)
            return false;
        for (size_t i = 0; i < asked.count; i++)
            count_refusal(consultation, asked.items[i], &outcomes[i]);
    }
    return review(consultation, trials, count, arena);
}

bool consult_in_earnest(struct consultation *consultation, struct trial *trial, struct arena *arena) {
    trial_list asked = {.items = &trial, .count = take_members_answer(consultation, trial) ? 0 : 1};
    return ask(consultation, &asked, 0, arena) && review(consultation, trial, 1, arena);
}

bool consult_briefly(struct consultation *consultation, struct trial *trial, struct arena *arena) {
    bool can_tell = consultation->reference->kind == REFERENCE_PYTHON && is_within_reach(consultation, trial);
    trial_list asked = {.items = &trial, .count = can_tell ? 1 : 0};
    return ask(consultation, &asked, REFERENCE_PATIENCE_MS, arena) != NULL;
}
