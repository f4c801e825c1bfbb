/* Parses the regular expressions of JSON Schema, less what an automaton cannot do (lookaround, back references). */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* A symbol is an ASCII character, or SYMBOL_OTHER for any other. A grammar also has the break between two items of an
 * array, and from SYMBOL_CALL on, one symbol for each recursive rule. */
enum { CALLEES_MAX = 16 };
enum { SYMBOL_BREAK = 0, SYMBOL_OTHER = 128, SYMBOL_CALL, SYMBOL_COUNT = SYMBOL_CALL + CALLEES_MAX };
#define REGEX_UNBOUNDED SIZE_MAX

struct symbol_set {
    bool has[SYMBOL_COUNT];
};

enum regex_kind { REGEX_SYMBOL, REGEX_SEQUENCE, REGEX_CHOICE, REGEX_REPEAT };

struct regex {
    enum regex_kind kind;
    const struct symbol_set *symbols;
    VEC(const struct regex *) parts; /* a repeat has one */
    size_t least, most;
};

struct parsed_regex {
    const struct regex *root;
    VEC(const struct regex *) callees;   /* what SYMBOL_CALL and those after it stand for */
    VEC(const struct symbol_set *) sets; /* all that it uses */
    struct symbol_set spelled;           /* the symbols that it names outright, rather than by `.` or negation */
    const char *fault;                   /* NULL if it is sound */
};

struct parsed_regex regex_parse(const char *text, struct arena *arena);

/* The rest is for the parser of grammars, which has other atoms, but the same choices and repeats. */

struct regex_parser {
    const char *at;
    int nesting;
    const struct regex *(*read_atom)(struct regex_parser *parser);
    const char *blanks; /* that may stand between atoms */
    const char *enders; /* of a sequence */
    struct parsed_regex result;
    struct arena *arena;
};

struct regex_parser regex_start(const char *text, struct arena *arena);
/* Keeps the first fault, and moves to the end of the text so that every caller's loop stops. */
void regex_fail(struct regex_parser *parser, const char *fault);
bool regex_accept(struct regex_parser *parser, const char *text);
struct regex *regex_new(struct regex_parser *parser, enum regex_kind kind);
const struct regex *regex_of_set(struct regex_parser *parser, const struct symbol_set *set);
/* One character, or an escape. */
const struct regex *regex_read_symbol(struct regex_parser *parser);
const struct regex *regex_read_atom(struct regex_parser *parser);
const struct regex *regex_read_choice(struct regex_parser *parser);
