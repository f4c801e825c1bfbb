/* Times a variant's costliest inputs on the ordinary build. The site's limit is for all its tests together, so a
 * variant can be too slow there though no one input takes it that long. */
#pragma once

#include "search/state.h"

/* For a member that has got through the search. Fills in the times of its record, and may give it a finding. */
void suite_judge(struct search *search, struct member *member);
