#include "signature/lexer.h"

#include "base/text.h"

#include <string.h>

enum { OCTAL_DIGITS = 3, NON_ASCII_BIT = 0x80 };

struct lexer {
    const char *at;
    const char *end;
    const char *file;
    size_t line;
    struct arena *arena;
};

/* Skips one byte, or a backslash and what it escapes. An escaped "\r" takes the "\n" after it along. */
static const char *skip_character(const char *at, const char *end) {
    if (*at != '\\' || end - at < 2)
        return at + 1;
    if (at[1] == '\r' && end - at > 2)
        return at + 3;
    return at + 2;
}

const char *lexer_skip_line(const char *at, const char *end) {
    while (at < end && *at != '\n')
        at = skip_character(at, end);
    return at;
}

const char *lexer_skip_literal(const char *at, const char *end) {
    char quote = *at++;
    while (at < end && *at != quote && *at != '\n')
        at = skip_character(at, end);

    if (at < end && *at == quote)
        at++;
    return at;
}

const char *lexer_skip_comment(const char *at, const char *end) {
    if (end - at < 2 || at[0] != '/' || (at[1] != '/' && at[1] != '*'))
        return at;
    if (at[1] == '/')
        return lexer_skip_line(at, end);

    const char *closing = memmem(at + 2, (size_t)(end - at - 2), "*/", 2);
    return closing ? closing + 2 : end;
}

const char *lexer_skip_piece(const char *at, const char *end) {
    if (*at == '"' || *at == '\'')
        return lexer_skip_literal(at, end);

    const char *after = lexer_skip_comment(at, end);
    return after > at ? after : at + 1;
}

static void advance_to(struct lexer *lexer, const char *place) {
    for (; lexer->at < place; lexer->at++)
        if (*lexer->at == '\n')
            lexer->line++;
}

static const char *unescape_path(const char *at, const char *end, struct arena *arena) {
    struct buf path = {0};
    while (at < end && *at != '"') {
        bool escaped = *at == '\\' && end - at > 1;
        if (escaped)
            at++;

        if (escaped && end - at >= OCTAL_DIGITS && text_is_digit(*at)) {
            buf_putc(&path, (char)((at[0] & 3) << 6 | (at[1] & 7) << 3 | (at[2] & 7)));
            at += OCTAL_DIGITS;
        } else {
            buf_putc(&path, *at++);
        }
    }
    return buf_finish(&path, arena);
}

/* marker = "#" " " line " " "\"" path "\"" flag* */
static void read_directive(struct lexer *lexer) {
    const char *at = lexer->at + 1;
    const char *end = lexer_skip_line(at, lexer->end);
    advance_to(lexer, end);

    bool is_marker = end - at >= 2 && at[0] == ' ' && text_is_digit(at[1]);
    if (!is_marker)
        return;

    size_t line = 0;
    for (at++; at < end && text_is_digit(*at); at++)
        line = line * 10 + (size_t)(*at - '0');

    if (end - at > 2 && at[1] == '"') {
        lexer->file = unescape_path(at + 2, end, lexer->arena);
        lexer->line = line - 1; /* the marker's own line break is still to be counted */
    }
}

static bool is_name_byte(char byte) {
    return text_is_word(byte) || byte == '$' || (byte & NON_ASCII_BIT);
}

static enum token_kind scan_token(const char *at, const char *end, const char **after) {
    *after = at + 1;
    if (*at == '"' || *at == '\'') {
        *after = lexer_skip_literal(at, end);
        return TOKEN_LITERAL;
    }
    if (!is_name_byte(*at))
        return TOKEN_PUNCTUATION;

    while (*after < end && is_name_byte(**after))
        ++*after;
    return text_is_digit(*at) ? TOKEN_LITERAL : TOKEN_WORD;
}

const struct token *lexer_run(const char *text, size_t size, enum lexer_scope scope, struct arena *arena) {
    struct lexer lexer = {.at = text, .end = text + size, .file = "", .line = 1, .arena = arena};
    VEC(struct token) tokens = {0};

    while (lexer.at < lexer.end) {
        const char *after = lexer_skip_comment(lexer.at, lexer.end);
        if (after > lexer.at) {
            advance_to(&lexer, after);
            continue;
        }
        if ((unsigned char)*lexer.at <= ' ') {
            advance_to(&lexer, lexer.at + 1);
            continue;
        }
        if (*lexer.at == '#') {
            read_directive(&lexer);
            continue;
        }

        enum token_kind kind = scan_token(lexer.at, lexer.end, &after);
        if (scope == LEX_EVERYTHING || !text_has("/<", *lexer.file)) {
            struct token token = {
                .kind = kind,
                .text = kind == TOKEN_LITERAL ? "" : arena_text(arena, lexer.at, (size_t)(after - lexer.at)),
                .file = lexer.file,
                .line = lexer.line,
                .offset = (size_t)(lexer.at - text),
            };
            VEC_PUSH(arena, &tokens, token);
        }
        advance_to(&lexer, after);
    }

    struct token last = {.kind = TOKEN_END, .text = "", .file = lexer.file, .line = lexer.line, .offset = size};
    VEC_PUSH(arena, &tokens, last);
    return tokens.items;
}
