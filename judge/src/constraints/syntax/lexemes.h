/* Splits a line of constraints, or a sentence of a page, into its words, numbers and signs. It never fails. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum lexeme_kind {
    LEXEME_END,
    LEXEME_NAME,
    LEXEME_NUMBER,
    LEXEME_CHARACTERS, /* in single quotes */
    LEXEME_STRING,     /* in double ones */
    LEXEME_SIGN,       /* anything else: an operator, or one character */
};

struct lexeme {
    enum lexeme_kind kind;
    const char *text;    /* as written, with any quotes */
    const char *content; /* of what is quoted, with its escapes undone */
    long double number;
    size_t column; /* in bytes, from 0 */
    bool follows_space;
};

/* The last is LEXEME_END. */
const struct lexeme *lexemes_read(const char *text, struct arena *arena);
