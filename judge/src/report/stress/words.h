/* The sentences of `stress`. The arena owns them. */
#pragma once

#include "report/report.h"
#include "stress/stress.h"

/* The finding's verdict, CE, or else "passed": never AC, since a search cannot show that. */
const char *stress_words_verdict(const struct stressed_variant *variant);
/* What follows the variant's name on its first line. */
const char *stress_words_headline(const struct stress *stress, const struct stressed_variant *variant,
                                  struct arena *arena);
/* What is known of a failure besides its own message, and then the two together. */
const char *stress_words_circumstances(const struct finding *finding, struct arena *arena);
const char *stress_words_cause(const struct finding *finding, struct arena *arena);
/* That the search stayed small for want of a bound that the page gives; NULL if it did not. */
const char *stress_words_unread_bound(const struct stress *stress, struct arena *arena);
/* "no failure in 52,000 random inputs (seed 1), of up to 100,000 items" */
const char *stress_words_extent(const struct stress *stress, const struct stressed_variant *variant,
                                struct arena *arena);
/* How many answers were checked and by what, or else how to have them checked. */
const char *stress_words_answers(const struct stress *stress, const struct stressed_variant *variant,
                                 struct arena *arena);
/* What has to be left out when the variant is submitted; NULL if nothing has. */
const char *stress_words_scaffolding(const struct stressed_variant *variant, struct arena *arena);
/* What qualifies a pass: all that was not tried or not reached. */
string_list stress_words_gaps(const struct stress *stress, const struct stressed_variant *variant, struct arena *arena);
/* Whether the variant got to the end of the search, so that there is something to say of what it passed. */
bool stress_words_has_summary(const struct stressed_variant *variant);
/* Whether the answers went unchecked for want of a reference, and the command that mends that. */
bool stress_words_lacks_reference(const struct stress *stress, const struct stressed_variant *variant);
const char *stress_words_reference_advice(const struct invocation *invocation, const struct stress *stress,
                                          struct arena *arena);
