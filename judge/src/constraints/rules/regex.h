/* Parses the regular expressions of JSON Schema, less what an automaton cannot do (lookaround, back references). */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* A symbol is an ASCII character, or this for any other. */
enum { SYMBOL_OTHER = 128, SYMBOL_COUNT };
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
    VEC(const struct symbol_set *) sets; /* all that it uses */
    struct symbol_set spelled;           /* the symbols that it names outright, rather than by `.` or negation */
    const char *fault;                   /* NULL if it is sound */
};

struct parsed_regex regex_parse(const char *text, struct arena *arena);
