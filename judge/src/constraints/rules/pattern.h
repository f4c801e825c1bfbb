/* A `pattern` as a deterministic automaton. libc's regex can only match; comparing variants must also list and
 * sample the strings that match, and both need to agree on which those are. */
#pragma once

#include "constraints/rules/regex.h"

enum { PATTERN_DEAD = 0, PATTERN_START = 1 };

struct pattern_state {
    size_t shortest, longest; /* of the endings that match from here; `longest` may be REGEX_UNBOUNDED */
};

struct pattern {
    const char *text;
    unsigned char class_of[SYMBOL_COUNT]; /* symbols that the pattern never tells apart share a class */
    size_t class_count;
    uint32_t *next; /* by state and class; PATTERN_DEAD where no match can follow */
    struct pattern_state *states;
    size_t state_count;
    struct symbol_set usable; /* what generated strings may hold: printable ASCII, and what the pattern spells out */
    bool is_closed;           /* every match is made of usable symbols */
};

/* Returns NULL, and sets `fault`, if the text is no pattern or matches nothing. */
const struct pattern *pattern_compile(const char *text, const char **fault, struct arena *arena);
/* Whether the whole string matches. */
bool pattern_matches(const struct pattern *pattern, const char *string, size_t length);

/* Whether some match holds the symbol. */
bool pattern_uses(const struct pattern *pattern, int symbol);

static inline uint32_t pattern_step(const struct pattern *pattern, uint32_t state, int symbol) {
    return pattern->next[state * pattern->class_count + pattern->class_of[symbol]];
}
