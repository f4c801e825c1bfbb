/* Searches for a valid input on which the site would reject each of a problem's variants. */
#pragma once

#include "search/search.h"

/* From the best to the worst. Only the first is a pass. */
enum stress_verdict {
    STRESS_PASSED,
    STRESS_UNCHECKED, /* nothing failed, but its answers could be wrong */
    STRESS_SERVED,    /* it is the reference, and was only asked for answers */
    STRESS_FAILED_AS_EXPECTED,
    STRESS_FAILED,
    STRESS_NOT_STARTED, /* it is still a stub, and was not searched */
};

struct stressed_variant {
    const struct variant *variant;
    const struct variant_record *record;
    const char *compile_error; /* here or on the site; NULL if it has none */
    string_list scaffolding;   /* what has to be left out when it is submitted */
    bool only_serves;
    bool is_stub;
    enum stress_verdict verdict;
};

/* The record that every report of `stress` reads. */
struct stress {
    struct searched_problem problem;
    VEC(struct stressed_variant) variants;   /* the selected ones, and the reference if it has failed */
    const struct finding *reference_failure; /* on a drawn input; NULL if there is none */
};

void stress_run(struct toolchain *toolchain, const struct selected *selected, const struct search_options *options,
                struct stress *stress);
/* Whether the reference showed most of the inputs that it was asked about to be invalid. */
bool stress_dropped_most(const struct stress *stress);
/* Whether enough of the variant's answers were told from wrong ones for that to mean something. */
bool stress_checked_answers(const struct stress *stress, const struct stressed_variant *variant);
/* Whether the variant makes the command fail. */
bool stress_is_failure(const struct stressed_variant *variant);
enum exit_status stress_status(const struct stress *stress);
