/* The sentences of `audit`. The arena owns them. */
#pragma once

#include "audit/result.h"

/* What qualifies the result: all that was not tried, or cannot be trusted. */
string_list audit_words_notes(const struct audit *audit, struct arena *arena);
