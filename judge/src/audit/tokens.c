#include "audit/tokens.h"

#include "base/text.h"

#include <string.h>

enum { QUOTE_BYTES = 36 };

/* The longest come first. */
static const char *const operators[] = {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==",
                                        "!=",  "&&",  "||",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};

static const char *end_of_number(const char *at) {
    while (text_is_word(*at) || *at == '.' || (text_has("+-", *at) && text_has("eE", at[-1])))
        at++;
    return at;
}

/* The lexer gives each character of an operator as a token, and cuts a number at its point. */
static const char *end_of_token(const struct token *token, const char *text, const char *text_end) {
    const char *start = text + token->offset;
    if (token->kind == TOKEN_WORD)
        return start + strlen(token->text);
    if (token->kind == TOKEN_LITERAL && text_is_digit(*start))
        return end_of_number(start);
    if (token->kind == TOKEN_LITERAL)
        return lexer_skip_literal(start, text_end);

    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (text_starts_with(start, operators[i]))
            return start + strlen(operators[i]);
    return start + 1;
}

/* Conditional compilation can leave a bracket open, and then it is its own partner. */
static void pair_brackets(struct code_token *tokens, size_t count, struct arena *arena) {
    VEC(size_t) open = {0};
    for (size_t i = 0; i < count; i++) {
        tokens[i].partner = i;
        if (text_has("([{", *tokens[i].text))
            VEC_PUSH(arena, &open, i);
        else if (text_has(")]}", *tokens[i].text) && open.count)
            tokens[open.items[--open.count]].partner = i;
    }
}

struct code code_read_excerpt(const char *text, struct code_excerpt excerpt, struct arena *arena) {
    const char *start = text + excerpt.start;
    VEC(struct code_token) tokens = {0};
    size_t covered = 0;
    const struct token *piece = lexer_run(start, excerpt.end - excerpt.start, LEX_EVERYTHING, arena);
    for (; piece->kind != TOKEN_END; piece++) {
        size_t offset = excerpt.start + piece->offset;
        bool continues_line = text[offset] == '\\';
        if (offset < covered || continues_line)
            continue;

        covered = (size_t)(end_of_token(piece, start, text + excerpt.end) - text);
        struct code_token token = {
            .kind = piece->kind,
            .text = arena_text(arena, text + offset, covered - offset),
            .offset = offset,
            .end = covered,
            .file = *piece->file ? piece->file : excerpt.file,
            .line = excerpt.line - 1 + piece->line,
        };
        VEC_PUSH(arena, &tokens, token);
    }

    struct code_token last = {.kind = TOKEN_END, .text = "", .offset = excerpt.end, .end = excerpt.end};
    VEC_PUSH(arena, &tokens, last);
    pair_brackets(tokens.items, tokens.count, arena);
    return (struct code){.text = text, .tokens = tokens.items, .count = tokens.count - 1};
}

struct code code_read(const char *text, struct arena *arena) {
    return code_read_excerpt(text, (struct code_excerpt){.end = strlen(text), .file = "", .line = 1}, arena);
}

bool code_is(const struct code *code, size_t index, const char *choices) {
    if (index >= code->count)
        return false;

    const char *text = code->tokens[index].text;
    while (*choices) {
        size_t length = strcspn(choices, " ");
        if (strlen(text) == length && strncmp(text, choices, length) == 0)
            return true;
        choices += length;
        choices += strspn(choices, " ");
    }
    return false;
}

size_t code_skip(const struct code *code, size_t index) {
    if (index >= code->count)
        return code->count;
    return code->tokens[index].partner + 1;
}

struct code_span code_inside(const struct code *code, size_t opening) {
    size_t closing = code->tokens[opening].partner;
    if (closing == opening)
        return (struct code_span){.first = opening, .end = opening};
    return (struct code_span){.first = opening + 1, .end = closing};
}

size_t code_column(const struct code *code, size_t index) {
    size_t offset = code->tokens[index].offset;
    const char *line_break = memrchr(code->text, '\n', offset);
    if (!line_break)
        return offset + 1;
    return offset - (size_t)(line_break - code->text);
}

const char *code_quote(const struct code *code, struct code_span span, struct arena *arena) {
    struct buf quote = {0};
    for (size_t i = span.first; i < span.end; i++) {
        const struct code_token *token = &code->tokens[i];
        if (i > span.first && token->offset > token[-1].end)
            buf_putc(&quote, ' ');
        buf_puts(&quote, token->text);
    }

    if (quote.length > QUOTE_BYTES) {
        buf_truncate(&quote, utf8_start(quote.data, QUOTE_BYTES - strlen("...")));
        buf_puts(&quote, "...");
    }
    return buf_finish(&quote, arena);
}
