/* Strips pasted text down to what a reader of the page saw. */
#pragma once

#include "base/source.h"

/* The text without comment marks, Markdown, HTML and invisible characters. Quoted strings are not touched.
 * The arena owns it. */
const struct source *page_plain_text(const struct source *source, struct arena *arena);

/* Finds the quoted strings of one line, from left to right. */
struct string_finder {
    const char *line; /* where the line starts */
    const char *end;  /* of the line, or of the whole text */
    bool has_unclosed_string;
};

/* The end of the quoted string that starts at `at`, or `at` if none does. */
const char *plain_skip_string(struct string_finder *finder, const char *at);
