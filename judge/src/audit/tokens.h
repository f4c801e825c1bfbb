/* A variant's text as whole C tokens, with its brackets paired, so that it can be edited in place. */
#pragma once

#include "signature/lexer.h"

struct code_token {
    enum token_kind kind;
    const char *text; /* of a literal too */
    size_t offset;
    size_t end;
    const char *file; /* by the line markers in the text */
    size_t line;
    size_t partner; /* of an opening bracket, the index of its closing one; of any other token, its own */
};

struct code {
    const char *text;
    const struct code_token *tokens; /* `count` of them, and then one of TOKEN_END */
    size_t count;
};

/* The tokens from `first` up to, but not including, `end`. */
struct code_span {
    size_t first;
    size_t end;
};

/* Some bytes of a text, and where the first of them stands. */
struct code_excerpt {
    size_t start, end;
    const char *file;
    size_t line;
};

struct code code_read(const char *text, struct arena *arena);
/* Only the tokens of the excerpt, though their offsets are in the whole text. */
struct code code_read_excerpt(const char *text, struct code_excerpt excerpt, struct arena *arena);

/* Whether the token is one of `choices`, which are separated by spaces. An index past the end is none. */
bool code_is(const struct code *code, size_t index, const char *choices);
/* The index after the token, or after its closing bracket if it opens one. */
size_t code_skip(const struct code *code, size_t index);
/* The tokens between an opening bracket and its closing one. */
struct code_span code_inside(const struct code *code, size_t opening);
/* From 1, in bytes, as compilers count. */
size_t code_column(const struct code *code, size_t index);
/* The span's text on one line, cut short if it is long. */
const char *code_quote(const struct code *code, struct code_span span, struct arena *arena);
