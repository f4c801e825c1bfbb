/* Decides what can be said of the variants' answers to an input that has no stored answer. The reference's answer and
 * the checker settle it. Without them, the variants can only be held against each other. */
#pragma once

#include "reference/reference.h"

enum review {
    REVIEW_UNCHECKED, /* nothing could tell it from a wrong answer, or it is no answer */
    REVIEW_SHARED,    /* other variants gave the same, which is no proof */
    REVIEW_RIGHT,
    REVIEW_DISPUTED, /* it differs from another variant's, and is not the majority's */
    REVIEW_WRONG,
};

/* One input, and all that was answered to it. The arrays have an entry for each of the binding's variants. */
struct answer_sheet {
    const struct value *input;
    struct outcome *outcomes;     /* VERDICT_SKIPPED for a variant that was not run */
    const struct value *expected; /* the reference's answer; NULL without one */
    enum review *reviews;
};

/* Sets the reviews. Only the answers of `witnesses` are held against other variants. Returns false for the judge's own
 * fault. */
bool review_answers(const struct reference *reference, const bool *witnesses, struct answer_sheet *const *sheets,
                    size_t count, struct arena *arena);
/* The reference's answer, or else the majority's; NULL if there is neither. */
const struct value *review_trusted_answer(const struct reference *reference, const struct answer_sheet *sheet);
