#include "verdict/vote.h"

#include "base/text.h"

bool vote_is_barred(const struct binding *binding, const struct variant *variant) {
    return verdict_is_defect(settings_expected_verdict(&binding->problem.settings, variant->name));
}

static size_t count_support(const struct binding *binding, const struct value *input, const struct outcome *outcomes,
                            size_t candidate) {
    size_t support = 0;
    for (size_t i = 0; outcomes[candidate].has_answer && i < binding->variants.count; i++)
        support +=
            outcomes[i].has_answer && answer_same(binding, input, &outcomes[candidate].answer, &outcomes[i].answer);
    return support;
}

struct vote vote_on(const struct binding *binding, const struct value *input, const struct outcome *outcomes) {
    const char *reference = binding->problem.settings.reference;
    struct vote vote = {0};
    bool has_reference = false;
    for (size_t i = 0; i < binding->variants.count; i++) {
        if (outcomes[i].verdict == VERDICT_SKIPPED)
            continue;
        size_t support = count_support(binding, input, outcomes, i);
        bool is_reference = reference && text_equal(reference, binding->variants.items[i].name);
        vote.voters++;
        if (is_reference || (!has_reference && support > vote.support)) {
            vote.winner = i;
            vote.support = support;
        }
        has_reference |= is_reference;
    }
    if (has_reference)
        vote.result = vote.support ? VOTE_REFERENCE : VOTE_SPLIT;
    else
        vote.result = vote.voters <= 1                                      ? VOTE_LONE
                      : vote.support >= 2 && 2 * vote.support > vote.voters ? VOTE_MAJORITY
                                                                            : VOTE_SPLIT;
    if (vote.result == VOTE_REFERENCE || vote.result == VOTE_MAJORITY)
        vote.answer = &outcomes[vote.winner].answer;
    return vote;
}
