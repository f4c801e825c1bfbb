#include "reference/review.h"

#include "verdict/answer.h"
#include "verdict/vote.h"

/* What a refusal by the checker does to a review. */
struct consequence {
    enum review *review;
    enum review if_refused;
};

struct reviewer {
    const struct reference *reference;
    const struct answer_rules *rules;
    const bool *witnesses;
    size_t variant_count;
    VEC(struct question) questions;
    VEC(struct consequence) consequences; /* one for each question */
    struct arena *arena;
};

static bool awaits_review(const struct answer_sheet *sheet, size_t variant) {
    return sheet->outcomes[variant].verdict == VERDICT_UNCHECKED;
}

static void ask_checker(struct reviewer *reviewer, const struct answer_sheet *sheet, size_t variant,
                        const struct value *expected, enum review if_refused) {
    struct question question = {
        .input = sheet->input, .expected = expected, .actual = &sheet->outcomes[variant].answer};
    struct consequence consequence = {.review = &sheet->reviews[variant], .if_refused = if_refused};
    VEC_PUSH(reviewer->arena, &reviewer->questions, question);
    VEC_PUSH(reviewer->arena, &reviewer->consequences, consequence);
}

/* A checker may need an expected value, to see that an answer is as good as the best. Without a reference, the answer
 * itself and then each other variant's stand in for that. */
static enum review review_by_checker(struct reviewer *reviewer, const struct answer_sheet *sheet, size_t variant,
                                     const struct value *expected) {
    const struct value *answer = &sheet->outcomes[variant].answer;
    if (checker_is_slow_on(reviewer->reference->checker, sheet->input))
        return REVIEW_UNCHECKED;

    ask_checker(reviewer, sheet, variant, expected ? expected : answer, REVIEW_WRONG);
    if (expected || !reviewer->reference->binding->check_needs_expected)
        return REVIEW_RIGHT;

    enum review review = REVIEW_UNCHECKED;
    for (size_t other = 0; other < reviewer->variant_count; other++) {
        if (other == variant || !reviewer->witnesses[other] || !awaits_review(sheet, other))
            continue;
        review = REVIEW_SHARED;
        if (!value_equal(answer, &sheet->outcomes[other].answer))
            ask_checker(reviewer, sheet, variant, &sheet->outcomes[other].answer, REVIEW_DISPUTED);
    }
    return review;
}

static enum review review_by_vote(const struct reviewer *reviewer, const struct answer_sheet *sheet, size_t variant) {
    const struct value *answer = &sheet->outcomes[variant].answer;
    size_t supporters = 1;
    size_t opponents = 0;
    for (size_t other = 0; other < reviewer->variant_count; other++) {
        if (other == variant || !reviewer->witnesses[other] || !sheet->outcomes[other].has_answer)
            continue;
        if (answer_same(reviewer->rules, sheet->input, &sheet->outcomes[other].answer, answer))
            supporters++;
        else
            opponents++;
    }

    if (opponents >= supporters)
        return REVIEW_DISPUTED;
    return supporters > 1 ? REVIEW_SHARED : REVIEW_UNCHECKED;
}

static enum review review_one(struct reviewer *reviewer, const struct answer_sheet *sheet, size_t variant) {
    const struct reference *reference = reviewer->reference;
    const struct value *answer = &sheet->outcomes[variant].answer;
    bool is_the_reference = &reference->binding->variants.items[variant] == reference->variant;
    const struct value *expected = is_the_reference ? NULL : sheet->expected;

    if (answer_find_defect(reviewer->rules->interface, sheet->input, answer))
        return REVIEW_WRONG;
    if (reviewer->rules->has_check)
        return review_by_checker(reviewer, sheet, variant, expected);
    if (is_the_reference)
        return REVIEW_UNCHECKED;
    if (!expected)
        return review_by_vote(reviewer, sheet, variant);
    return answer_same(reviewer->rules, sheet->input, expected, answer) ? REVIEW_RIGHT : REVIEW_WRONG;
}

bool review_answers(const struct reference *reference, const bool *witnesses, struct answer_sheet *const *sheets,
                    size_t count, struct arena *arena) {
    struct reviewer reviewer = {
        .reference = reference,
        .rules = &reference->checker->rules,
        .witnesses = witnesses,
        .variant_count = reference->binding->variants.count,
        .arena = arena,
    };
    for (size_t i = 0; i < count; i++)
        for (size_t variant = 0; variant < reviewer.variant_count; variant++)
            if (awaits_review(sheets[i], variant))
                sheets[i]->reviews[variant] = review_one(&reviewer, sheets[i], variant);

    struct errors *errors = &reference->binding->errors;
    if (!checker_ask(reference->checker, reviewer.questions.items, reviewer.questions.count, arena, errors))
        return false;

    for (size_t i = 0; i < reviewer.questions.count; i++) {
        const struct consequence *consequence = &reviewer.consequences.items[i];
        if (reviewer.questions.items[i].objection && *consequence->review != REVIEW_WRONG)
            *consequence->review = consequence->if_refused;
    }
    return true;
}

const struct value *review_trusted_answer(const struct reference *reference, const struct answer_sheet *sheet) {
    if (sheet->expected)
        return sheet->expected;

    struct input_results results = {
        .input = sheet->input, .outcomes = sheet->outcomes, .count = reference->binding->variants.count};
    return vote_on(&reference->checker->rules, results).answer;
}
