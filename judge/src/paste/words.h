/* Finds words and names in a page's sentences. A list of phrases is one string, as in "unique|distinct". Phrases match
 * in any letter case, and only as whole words. */
#pragma once

#include "signature/interface.h"

/* The length of the longest of the phrases that starts at `at`; 0 if none does. */
size_t words_at(const char *at, const char *phrases);
/* Where the first of the phrases starts in the text, or NULL. */
const char *words_find(const char *text, const char *phrases);

/* The length of the identifier at `at`, which may be 0. */
size_t words_name_length(const char *at);
/* The identifiers of the text, in order, apart from those in quotes or after a dot. */
string_list words_names(const char *text, struct arena *arena);
/* The text with each `from` that is not part of a longer word replaced. Letter case counts. */
const char *words_replace(const char *text, const char *from, const char *to, struct arena *arena);
/* The text from `start` to `end`, without spaces, commas or full stops at its end, or spaces at its start. */
const char *words_between(const char *start, const char *end, struct arena *arena);
/* The length of the quoted text at `at`, with its quotes; 0 if there is none. `text` is where the sentence starts. */
size_t words_quoted_length(const char *text, const char *at);
