/* The one place that decides whether variants agree on an input, and which answer to trust when none is expected. */
#pragma once

#include "problem/answer_rules.h"
#include "run/outcome.h"

/* What the variants made of one input. One that was skipped has no vote; one that crashed counts among the rest. */
struct input_results {
    const struct value *input;
    const struct outcome *outcomes; /* one for each variant */
    size_t count;
};

enum vote_result {
    VOTE_MAJORITY, /* two or more agree, and outnumber the rest */
    VOTE_LONE,     /* one variant votes, or none */
    VOTE_SPLIT,
};

struct vote {
    enum vote_result result;
    const struct value *answer; /* NULL unless there is one to trust */
    size_t winner;              /* a variant that gave it, or else one with the most support */
    size_t support;             /* the variants that agree with the winner, itself included */
    size_t answers, voters;     /* those that answered, and those that ran */
};

struct vote vote_on(const struct answer_rules *rules, struct input_results results);
/* Whether all the variants that answered gave the same answer. */
bool vote_is_unanimous(const struct answer_rules *rules, struct input_results results);
/* Whether that variant gave the answer that the vote trusts. */
bool vote_agrees(const struct answer_rules *rules, struct input_results results, const struct vote *vote,
                 size_t variant);
