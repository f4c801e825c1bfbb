/* Decides which failures are worth a finding, and which variants stay in the search after one. */
#pragma once

#include "search/state.h"

/* Gives a finding to each variant that the trial goes against, if it is its first or a graver one. `batch` is the first
 * trial of its batch. */
void findings_examine(struct search *search, const struct trial *batch, const struct trial *trial);
/* Whether the member's failure in this trial could add nothing to the finding that it has. */
bool findings_is_known(const struct search *search, const struct member *member, const struct trial *trial);
/* Makes it the member's finding. */
void findings_add(struct search *search, struct member *member, struct finding *finding);
/* The promises that a drawn input may break, but for those about the size of the answer. */
string_list findings_list_doubts(const struct search *search);
