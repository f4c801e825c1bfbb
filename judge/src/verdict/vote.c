#include "verdict/vote.h"

#include "verdict/answer.h"

static bool gave(const struct answer_rules *rules, struct input_results results, size_t variant,
                 const struct value *answer) {
    const struct outcome *outcome = &results.outcomes[variant];
    return outcome->has_answer && answer_same(rules, results.input, answer, &outcome->answer);
}

static size_t count_support(const struct answer_rules *rules, struct input_results results, size_t candidate) {
    if (!results.outcomes[candidate].has_answer)
        return 0;

    size_t support = 0;
    for (size_t i = 0; i < results.count; i++)
        if (gave(rules, results, i, &results.outcomes[candidate].answer))
            support++;
    return support;
}

static enum vote_result result_by_numbers(const struct vote *vote) {
    if (vote->voters <= 1)
        return VOTE_LONE;
    if (2 * vote->support > vote->voters)
        return VOTE_MAJORITY;
    return VOTE_SPLIT;
}

struct vote vote_on(const struct answer_rules *rules, struct input_results results) {
    struct vote vote = {0};
    for (size_t i = 0; i < results.count; i++) {
        if (results.outcomes[i].verdict != VERDICT_SKIPPED)
            vote.voters++;
        if (results.outcomes[i].has_answer)
            vote.answers++;

        size_t support = count_support(rules, results, i);
        if (support > vote.support) {
            vote.winner = i;
            vote.support = support;
        }
    }
    vote.result = result_by_numbers(&vote);
    if (vote.result == VOTE_MAJORITY)
        vote.answer = &results.outcomes[vote.winner].answer;
    return vote;
}

bool vote_is_unanimous(const struct answer_rules *rules, struct input_results results) {
    const struct value *first = NULL;
    for (size_t i = 0; i < results.count; i++) {
        if (!results.outcomes[i].has_answer)
            continue;
        if (!first)
            first = &results.outcomes[i].answer;
        else if (!gave(rules, results, i, first))
            return false;
    }
    return true;
}

bool vote_agrees(const struct answer_rules *rules, struct input_results results, const struct vote *vote,
                 size_t variant) {
    return vote->answer && gave(rules, results, variant, vote->answer);
}
