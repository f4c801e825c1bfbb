/* Splits C into tokens, just finely enough to find its declarations. It never fails. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum token_kind { TOKEN_END, TOKEN_WORD, TOKEN_LITERAL, TOKEN_PUNCTUATION };

struct token {
    enum token_kind kind;
    const char *text; /* terminated; empty for a literal */
    const char *file; /* by the preprocessor's line markers */
    size_t line;
    size_t offset;
};

/* The user's files are those that line markers name by relative paths. */
enum lexer_scope { LEX_USER_FILES, LEX_EVERYTHING };

/* Comments and directives are dropped. The last token is TOKEN_END. */
const struct token *lexer_run(const char *text, size_t size, enum lexer_scope scope, struct arena *arena);
/* The end of the string or character literal at `at`, or of its line if it is not closed there. */
const char *lexer_skip_literal(const char *at, const char *end);
/* The end of the comment at `at`, or `at` if none starts there. */
const char *lexer_skip_comment(const char *at, const char *end);
/* The end of the literal or the comment at `at`, or else of that one byte. */
const char *lexer_skip_piece(const char *at, const char *end);
/* The line break that ends the line. A backslash before one continues the line. */
const char *lexer_skip_line(const char *at, const char *end);
