#include "search/finding.h"

enum finding_kind trial_fault(const struct trial *trial, size_t variant) {
    const struct outcome *outcome = &trial->sheet.outcomes[variant];
    enum review review = trial->sheet.reviews[variant];
    if (outcome->verdict == VERDICT_WA || review == REVIEW_WRONG)
        return FINDING_WRONG_ANSWER;
    if (review == REVIEW_DISPUTED)
        return FINDING_DISAGREEMENT;
    if (!verdict_is_failure(outcome->verdict) || outcome->is_provisional)
        return FINDING_NONE;

    if (outcome->verdict == VERDICT_TLE)
        return FINDING_TIMEOUT;
    if (outcome->verdict == VERDICT_MLE)
        return FINDING_MEMORY;
    if (outcome->details && outcome->details->overflowed_integer)
        return FINDING_OVERFLOW;
    return FINDING_CRASH;
}
