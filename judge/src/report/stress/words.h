/* The sentences of `stress`. The arena owns them. */
#pragma once

#include "stress/stress.h"

/* The finding's verdict, CE, or else "passed": never AC, since a search cannot show that. */
const char *stress_words_verdict(const struct stressed_variant *variant);
const char *stress_words_cause(const struct finding *finding, struct arena *arena);
/* "no failure in 52,000 random inputs (seed 1), of up to 100,000 items" */
const char *stress_words_extent(const struct stress *stress, const struct stressed_variant *variant,
                                struct arena *arena);
/* What qualifies a pass: all that was not checked, not tried or not reached. */
string_list stress_words_gaps(const struct stress *stress, const struct stressed_variant *variant, struct arena *arena);
