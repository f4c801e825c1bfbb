/* The one path from a trial that went against a variant to a finding: the input is run alone on the ordinary build, or
 * else after the inputs before it, and is then shrunk. */
#pragma once

#include "search/state.h"

struct suspicion {
    struct member *member;
    const struct trial *batch; /* the first trial of the batch */
    const struct trial *trial;
};

struct confirmation {
    const struct trial *trial;      /* on the ordinary builds; NULL if the failure does not show again */
    const struct test_case *source; /* the stored case on which it first showed, or NULL */
    bool needs_history;
    bool is_smallest;
};

/* For a wrong answer, a disagreement or a crash. The binding's arena owns the result. */
struct confirmation confirm_failure(struct search *search, const struct suspicion *suspicion);
/* What a confirmed trial has against one of its variants. */
struct finding *confirmation_finding(struct search *search, const struct confirmation *confirmation,
                                     const struct member *member);
/* Runs an input alone on the ordinary builds of those members, and has it reviewed. NULL for the judge's own fault. */
struct trial *confirm_run(struct search *search, const struct value *input, const bool *among, struct arena *arena);
