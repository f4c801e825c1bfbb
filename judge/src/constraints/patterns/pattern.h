/* A regular expression or a grammar, as a deterministic automaton. libc's regex can only match; inputs must also be
 * drawn, mended and listed, and all need to agree on which strings match. A step may stand for a whole match of one of
 * a grammar's recursive rules, each of which has a start of its own. */
#pragma once

#include "constraints/patterns/regex.h"
#include "constraints/rules/lengths.h"

enum { PATTERN_DEAD = 0, PATTERN_START = 1 };

enum pattern_form {
    PATTERN_REGEX,
    PATTERN_GRAMMAR,
    PATTERN_GRAMMAR_OF_ITEMS, /* lengths count the breaks between items, and not the characters */
};

struct pattern_state {
    struct lengths endings; /* that match from here */
    bool is_match;
    bool has_steps, has_calls;
};

struct pattern {
    enum pattern_form form;
    unsigned char class_of[SYMBOL_COUNT]; /* symbols that the pattern never tells apart share a class */
    size_t class_count;
    uint32_t *next; /* by state and class; PATTERN_DEAD where no match can follow */
    struct pattern_state *states;
    size_t state_count;
    uint32_t callee_starts[CALLEES_MAX];
    size_t callee_count;
    char alphabet[SYMBOL_OTHER]; /* what is drawn: of what matches hold, printable ASCII and what is spelled out */
};

/* Returns NULL, and sets `fault`, if the text is no pattern or matches nothing. */
const struct pattern *pattern_compile(const char *text, enum pattern_form form, const char **fault,
                                      struct arena *arena);

static inline uint32_t pattern_step(const struct pattern *pattern, uint32_t state, int symbol) {
    return pattern->next[state * pattern->class_count + pattern->class_of[symbol]];
}

/* What a character, or a break, adds to a length. */
static inline size_t pattern_length_of(const struct pattern *pattern, int symbol) {
    return pattern->form != PATTERN_GRAMMAR_OF_ITEMS || symbol == SYMBOL_BREAK;
}
