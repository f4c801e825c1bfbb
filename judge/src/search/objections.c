#include "search/objections.h"

#include "verdict/answer.h"

/* Where the reply to a question goes. */
struct stake {
    uint8_t *objections;
    enum objection objection;
};

struct inquiry {
    struct variant_set *set;
    size_t reference;
    VEC(struct question) questions;
    VEC(struct stake) stakes;
    struct arena *arena;
};

static bool is_open(const struct trial *trial, size_t index) {
    return trial->outcomes[index].verdict == VERDICT_UNCHECKED && !(trial->objections[index] & OBJECTION_ALONE);
}

/* A checker may need an expected value, to see that an answer is as good as the best. Each answer is therefore checked
 * with each in turn as the expected one, its own included. */
static void hold_against(struct inquiry *inquiry, const struct trial *trial, size_t actual, size_t expected) {
    const struct value *answer = &trial->outcomes[actual].answer;
    const struct value *standard = &trial->outcomes[expected].answer;
    enum objection objection = OBJECTION_TO_OTHER;
    if (actual == expected)
        objection = OBJECTION_ALONE;
    else if (value_equal(answer, standard))
        return;
    else if (expected == inquiry->reference)
        objection = OBJECTION_TO_REFERENCE;

    if (inquiry->set->binding->has_check) {
        VEC_PUSH(inquiry->arena, &inquiry->questions,
                 (struct question){.input = trial->input, .expected = standard, .actual = answer});
        VEC_PUSH(inquiry->arena, &inquiry->stakes,
                 (struct stake){.objections = &trial->objections[actual], .objection = objection});
    } else if (actual != expected && !answer_same(&inquiry->set->checker->rules, trial->input, standard, answer)) {
        trial->objections[actual] |= (uint8_t)objection;
    }
}

static void examine_answers(struct inquiry *inquiry, const struct trial *trial) {
    struct variant_set *set = inquiry->set;
    for (size_t i = 0; i < set->count; i++)
        if (is_open(trial, i) && answer_find_defect(&set->binding->interface, trial->input, &trial->outcomes[i].answer))
            trial->objections[i] |= OBJECTION_ALONE;

    if (set->binding->has_check && checker_is_slow_on(set->checker, trial->input)) {
        set->unchecked_answers++;
        return;
    }

    for (size_t actual = 0; actual < set->count; actual++)
        for (size_t expected = 0; expected < set->count; expected++)
            if (is_open(trial, actual) && is_open(trial, expected))
                hold_against(inquiry, trial, actual, expected);
}

bool objections_raise(struct variant_set *set, struct trial *trials, size_t count, struct arena *arena) {
    struct inquiry inquiry = {.set = set, .reference = binding_reference(set->binding), .arena = arena};
    for (size_t i = 0; i < count; i++)
        examine_answers(&inquiry, &trials[i]);
    if (!checker_ask(set->checker, inquiry.questions.items, inquiry.questions.count, arena, &set->binding->errors))
        return false;

    for (size_t i = 0; i < inquiry.questions.count; i++)
        if (inquiry.questions.items[i].objection)
            *inquiry.stakes.items[i].objections |= (uint8_t)inquiry.stakes.items[i].objection;
    return true;
}

struct trial *objections_probe(struct variant_set *set, enum run_mode mode, const struct value *input,
                               const bool *among, struct arena *arena) {
    struct trial *trial =
        variant_set_run(set, &(struct run_request){.mode = mode, .inputs = input, .count = 1, .among = among}, arena);
    return trial && objections_raise(set, trial, 1, arena) ? trial : NULL;
}

struct trial *objections_replay(struct variant_set *set, const struct trial *batch, const struct trial *last,
                                const bool *among, struct arena *arena) {
    struct run_request request = {
        .mode = RUN_REPLAYING, .inputs = batch->input, .count = (size_t)(last - batch) + 1, .among = among};
    struct trial *trials = variant_set_run(set, &request, arena);
    struct trial *trial = trials ? &trials[last - batch] : NULL;
    return trial && objections_raise(set, trial, 1, arena) ? trial : NULL;
}
