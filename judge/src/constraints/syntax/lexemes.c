#include "constraints/syntax/lexemes.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each scan_ function fills in the lexeme, and returns where it ends. */

/* Two dots after digits are the mark of a range, not a decimal point. */
static const char *scan_number(const char *at, struct lexeme *lexeme) {
    char *end;
    long double number = strtold(at, &end);
    while (*end == '_' && text_is_digit(end[1])) {
        for (end++; text_is_digit(*end); end++)
            number = 10 * number + (*end - '0');
    }
    if (end[-1] == '.' && *end == '.')
        end--;

    lexeme->kind = LEXEME_NUMBER;
    lexeme->number = number == floorl(number) ? number : (double)number;
    return end;
}

/* A backslash keeps the quote after it. In single quotes it also keeps a backslash, and makes \n and \t. */
static const char *add_quoted_byte(struct buf *content, const char *at, char quote) {
    bool is_escape = *at == '\\' && (at[1] == quote || (quote == '\'' && text_has("\\nt", at[1])));
    if (!is_escape) {
        buf_putc(content, *at);
        return at + 1;
    }

    char escaped = at[1];
    if (escaped == 'n')
        escaped = '\n';
    else if (escaped == 't')
        escaped = '\t';
    buf_putc(content, escaped);
    return at + 2;
}

/* Returns NULL if the quote is never closed. Pages write a quote itself as three in a row, and do not
 * double a backslash. */
static const char *scan_quoted(const char *at, struct lexeme *lexeme, struct arena *arena) {
    char quote = *at++;
    struct buf content = {0};
    bool is_lone_backslash = text_starts_with(at, "\\'") && at[2] != '\'' && quote == '\'';
    if ((at[0] == quote && at[1] == quote) || is_lone_backslash)
        buf_putc(&content, *at++);
    while (*at && *at != quote)
        at = add_quoted_byte(&content, at, quote);

    lexeme->kind = quote == '"' ? LEXEME_STRING : LEXEME_CHARACTERS;
    lexeme->content = buf_finish(&content, arena);
    return *at ? at + 1 : NULL;
}

static const char *scan_sign(const char *at, struct lexeme *lexeme) {
    static const char *const pairs[] = {"<=", ">=", "==", "!=", "..", "**", "&&", "<<"};
    lexeme->kind = LEXEME_SIGN;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (text_starts_with(at, pairs[i]))
            return at + strlen(pairs[i]);

    uint32_t code;
    size_t length = utf8_decode(at, at + strnlen(at, sizeof code), &code);
    return at + (length ? length : 1);
}

/* As in "doesn't" and "nums[i]'s", but not in "or'a'". */
static bool is_apostrophe(const char *text, const char *at) {
    bool follows_word = at > text && (text_is_word(at[-1]) || at[-1] == ']');
    bool quotes_one_character = at[1] && at[2] == *at;
    return *at == '\'' && follows_word && !quotes_one_character;
}

static const char *scan(const char *text, const char *at, struct lexeme *lexeme, struct arena *arena) {
    if (text_is_digit(*at))
        return scan_number(at, lexeme);
    if (text_is_word(*at)) {
        lexeme->kind = LEXEME_NAME;
        while (text_is_word(*at))
            at++;
        return at;
    }

    const char *end = NULL;
    if (text_has("'\"", *at) && !is_apostrophe(text, at))
        end = scan_quoted(at, lexeme, arena);
    return end ? end : scan_sign(at, lexeme);
}

const struct lexeme *lexemes_read(const char *text, struct arena *arena) {
    VEC(struct lexeme) lexemes = {0};
    for (const char *at = text;;) {
        size_t spaces = strspn(at, " \t");
        at += spaces;
        struct lexeme lexeme = {.text = "", .column = (size_t)(at - text), .follows_space = spaces > 0};
        if (*at) {
            const char *end = scan(text, at, &lexeme, arena);
            lexeme.text = arena_text(arena, at, (size_t)(end - at));
            at = end;
        }

        VEC_PUSH(arena, &lexemes, lexeme);
        if (lexeme.kind == LEXEME_END)
            return lexemes.items;
    }
}
