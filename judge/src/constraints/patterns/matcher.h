/* Reads a text against a pattern, one symbol at a time, and keeps every way in which it may yet match. That is Earley's
 * method over the pattern's automaton, so rules may be recursive on either side, and nesting takes no stack. */
#pragma once

#include "constraints/patterns/pattern.h"

/* How far one attempt at a rule has come. */
struct progress {
    uint32_t state;
    uint32_t sibling; /* the index of the attempt's previous progress, plus one; 0 if there is none */
    struct attempt *attempt;
};

typedef VEC(struct progress) progress_list;

struct matcher {
    const struct pattern *pattern;
    progress_list open, before;
    struct attempt *whole;
    struct attempt *started[CALLEES_MAX]; /* the latest at each recursive rule */
    size_t position;                      /* the symbols read, plus one */
    size_t work;
    bool is_match; /* of what has been read */
    struct arena *arena;
};

/* From worst to best. */
enum fit { FIT_NONE, FIT_TOO_SHORT, FIT_EXACT };

struct matcher matcher_start(const struct pattern *pattern, struct arena *arena);
/* Returns false once no match can follow. */
bool matcher_read(struct matcher *matcher, int symbol);
/* The same for a text. A character of several bytes is one symbol. */
bool matcher_read_text(struct matcher *matcher, const char *text, size_t length);
/* Whether a match could go on with the symbol, and be `left` longer than what has been read. */
enum fit matcher_fit(const struct matcher *matcher, int symbol, size_t left);
