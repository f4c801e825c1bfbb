/* The compiler's messages, as the user is shown them. */
#pragma once

#include "base/memory.h"

/* Goes before a name of the solution's that the prelude has too, so that the two do not clash. */
#define OWN_PREFIX "cjudge_own_"

/* Keeps what speaks of the user's files, by the user's names. */
const char *warnings_tidy(const char *log, struct arena *arena);
/* Of a tidy log, one line for each warning that is worth seeing even when every case passes. Empty if none. */
const char *warnings_worth_seeing(const char *log, struct arena *arena);
/* Of a tidy log, the warnings that are errors on the site. */
string_list warnings_refused(const char *log, struct arena *arena);
