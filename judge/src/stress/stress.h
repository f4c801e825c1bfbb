/* Searches for a valid input on which each of a problem's variants fails. */
#pragma once

#include "search/search.h"
#include "stress/result.h"

struct stress_options {
    struct judge_options judge;
    struct search_options search;
};

/* The record must not move. */
void stress_run(struct toolchain *toolchain, const struct selected *selected, const struct stress_options *options,
                struct stress *stress);
bool stress_has_failed(const struct stressed_variant *variant);
/* Whether anything could tell this variant's answers from wrong ones. */
bool stress_checks_answers(const struct stress *stress, const struct stressed_variant *variant);
enum exit_status stress_status(const struct stress *stress);
void stress_release(struct stress *stress);
