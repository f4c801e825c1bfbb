/* A place in one sentence of a page. A scan is copied to look ahead, and assigned back to keep what was read.
 *
 * A list of phrases is one string, as in "unique|no duplicates". They match whole words, in any letter case. */
#pragma once

#include "constraints/syntax/parser.h"
#include "paste/english/vocabulary.h"

struct scan {
    const struct lexeme *at;
    const struct vocabulary *vocabulary;
    struct arena *arena;
};

struct scan scan_start(const struct vocabulary *vocabulary, const char *sentence);
bool scan_is_done(const struct scan *scan);

/* How many lexemes the longest of the phrases that stands here has; 0 if none does. */
size_t scan_match(const struct scan *scan, const char *phrases);
/* Moves past that phrase. */
bool scan_accept(struct scan *scan, const char *phrases);
/* Moves past any run of the phrases. */
void scan_skip(struct scan *scan, const char *phrases);
/* Whether one of them stands anywhere from here on. */
bool scan_finds(struct scan scan, const char *phrases);
/* Moves past an aside in parentheses, if one starts here. */
bool scan_skip_aside(struct scan *scan);

/* Reads what the function of constraints/syntax/parser.h does. Returns NULL, without moving, if that is not here. */
const struct node *scan_parse(struct scan *scan, const struct node *(*parse)(struct parser *parser));
/* Whether the name here is an input's or a part's. */
bool scan_is_at_input(const struct scan *scan);
/* That, or a short one such as n, which the page may define. */
bool scan_is_at_variable(const struct scan *scan);
/* A formula that has no English words in it, or NULL. */
const struct node *scan_formula(struct scan *scan);
