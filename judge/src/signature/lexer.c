#include "signature/lexer.h"

#include "base/text.h"

#include <string.h>

struct lexer {
    const char *at, *end;
    const char *file;
    size_t line;
    struct arena *arena;
};

/* A backslash before the line break continues the line. */
static const char *end_of_line(const char *at, const char *end) {
    for (; at < end && *at != '\n'; at++)
        if (*at == '\\' && end - at > 1)
            at += at[1] == '\r' && end - at > 2 ? 2 : 1;
    return at;
}

const char *lexer_skip_literal(const char *at, const char *end) {
    char quote = *at++;
    for (; at < end && *at != quote && *at != '\n'; at++)
        if (*at == '\\' && end - at > 1)
            at += at[1] == '\r' && end - at > 2 ? 2 : 1;
    return at + (at < end && *at == quote);
}

const char *lexer_skip_comment(const char *at, const char *end) {
    if (end - at < 2 || at[0] != '/' || (at[1] != '/' && at[1] != '*'))
        return at;
    if (at[1] == '/')
        return end_of_line(at, end);
    const char *closing = memmem(at + 2, (size_t)(end - at - 2), "*/", 2);
    return closing ? closing + 2 : end;
}

static void advance_to(struct lexer *lexer, const char *place) {
    for (; lexer->at < place; lexer->at++)
        lexer->line += *lexer->at == '\n';
}

static const char *unescape_path(const char *at, const char *end, struct arena *arena) {
    struct buf path = {0};
    while (at < end && *at != '"') {
        bool escaped = *at == '\\' && end - at > 1;
        at += escaped;
        if (escaped && end - at >= 3 && text_is_digit(*at)) {
            buf_putc(&path, (char)((at[0] & 3) << 6 | (at[1] & 7) << 3 | (at[2] & 7)));
            at += 3;
        } else {
            buf_putc(&path, *at++);
        }
    }
    return buf_finish(&path, arena);
}

/* marker = "#" " " line " " "\"" path "\"" flag* */
static void read_directive(struct lexer *lexer) {
    const char *at = lexer->at + 1, *end = end_of_line(at, lexer->end);
    advance_to(lexer, end);
    size_t line = 0;
    if (at == end || *at++ != ' ' || at == end || !text_is_digit(*at))
        return;
    for (; at < end && text_is_digit(*at); at++)
        line = line * 10 + (size_t)(*at - '0');
    if (end - at > 2 && at[1] == '"') {
        lexer->file = unescape_path(at + 2, end, lexer->arena);
        lexer->line = line - 1;
    }
}

static bool is_name_byte(char byte) {
    return text_is_word(byte) || byte == '$' || (byte & 0x80);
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
    struct lexer lexer = {text, text + size, "", 1, arena};
    VEC(struct token) tokens = {0};
    while (lexer.at < lexer.end) {
        const char *after = lexer_skip_comment(lexer.at, lexer.end);
        if (after > lexer.at || (unsigned char)*lexer.at <= ' ') {
            advance_to(&lexer, after > lexer.at ? after : after + 1);
            continue;
        }
        if (*lexer.at == '#') {
            read_directive(&lexer);
            continue;
        }
        enum token_kind kind = scan_token(lexer.at, lexer.end, &after);
        if (scope == LEX_EVERYTHING || !text_has("/<", *lexer.file)) {
            const char *spelling = kind == TOKEN_LITERAL ? "" : arena_text(arena, lexer.at, (size_t)(after - lexer.at));
            VEC_PUSH(arena, &tokens, (struct token){kind, spelling, lexer.file, lexer.line, (size_t)(lexer.at - text)});
        }
        advance_to(&lexer, after);
    }
    VEC_PUSH(arena, &tokens, (struct token){TOKEN_END, "", lexer.file, lexer.line, size});
    return tokens.items;
}
