/* Judges the variants on one input that the user has typed, and stores nothing. */
#pragma once

#include "verdict/judge.h"

struct typed_input {
    struct problem_result judged;    /* the input is its only case */
    const char *answer_source;       /* the stored case or the reference that gave that its answer; or NULL */
    const struct variant *reference; /* if a variant gave it; or NULL */
};

/* `text` has all the values, as `add --input` takes them. Faults go to the binding's errors. A reference that cannot
 * answer is only a note. The result is released with judge_release either way. */
void typed_input_judge(struct toolchain *toolchain, const struct selected *selected,
                       const struct judge_options *options, const char *text, struct typed_input *typed);
