/* Turns a trial that went against a variant into a finding: confirmed on the ordinary build, and shrunk. */
#pragma once

#include "stress/result.h"

/* Sets the variant's finding, if the trial gives it a first or a graver one. `batch` is the first trial of its batch.
 * A fault of the judge's is left in the search. */
void findings_examine(struct stress *stress, struct stressed_variant *variant, const struct trial *batch,
                      const struct trial *trial);
