#include "paste/stub.h"

#include "base/text.h"
#include "compile/unit.h"
#include "signature/spelling.h"

#include <string.h>

enum { HEADER_MAX_BYTES = 600 };

enum piece_kind { PIECE_PROSE, PIECE_BLANK, PIECE_COMMENT, PIECE_DECLARATION, PIECE_FUNCTION, PIECE_PROTOTYPE };

/* Whole lines. */
struct piece {
    enum piece_kind kind;
    const char *start, *end;
};

static const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

/* After the brace that closes the one at `at`, or NULL. */
static const char *skip_braces(const char *at, const char *end) {
    for (int depth = 0; at < end;) {
        const char *after = text_has("\"'", *at) ? lexer_skip_literal(at, end) : lexer_skip_comment(at, end);
        depth += (*at == '{') - (*at == '}');
        at = after > at ? after : at + 1;
        if (!depth)
            return at;
    }
    return NULL;
}

static bool starts_with_type(const char *line, struct arena *arena) {
    static const char *const words[] = {"struct", "typedef", "enum", "union", "static", "const", "inline", "extern"};
    size_t length = 0;
    while (text_is_word(line[length]))
        length++;
    const char *word = arena_text(arena, line, length);
    return text_in(word, words, COUNT_OF(words)) || spelling_add_keyword(&(struct type_keywords){0}, word) ||
           spelling_standard_type(word, &(struct c_type){0}) ||
           (length && line[length + strspn(line + length, " ")] == '*');
}

/* header = words "(" parameters ")", made of nothing that prose or a statement has */
static const char *skip_header(const char *line) {
    const char *at = line;
    while (at - line < HEADER_MAX_BYTES &&
           (text_is_word(*at) || text_has(" \t\r*", *at) || (*at == '\n' && !memchr(line, '\n', (size_t)(at - line)))))
        at++;
    if (*at != '(')
        return NULL;
    for (int depth = 0; at - line < HEADER_MAX_BYTES && (text_is_word(*at) || text_has(" \t\r\n*,()[]", *at)); at++)
        if (!(depth += (*at == '(') - (*at == ')')))
            return at + 1;
    return NULL;
}

static struct piece read_code(const char *start, const char *line, const char *end) {
    const char *header_end = skip_header(line), *line_end = line + strcspn(line, "\n");
    const char *next = header_end ? header_end : line + strcspn(line, "{;\n");
    const char *brace = next + strspn(next, " \t\r\n"), *after = *brace == '{' ? skip_braces(brace, end) : NULL;
    if (after)
        return (struct piece){header_end ? PIECE_FUNCTION : PIECE_DECLARATION, start, next_line(after)};
    if (header_end && !text_is_word(header_end[strspn(header_end, " \t")]))
        return (struct piece){PIECE_PROTOTYPE, start, next_line(header_end)};
    return (struct piece){memchr(line, ';', (size_t)(line_end - line)) ? PIECE_DECLARATION : PIECE_PROSE, start,
                          next_line(line)};
}

static struct piece read_piece(const char *start, const char *end, struct arena *arena) {
    const char *line = start + strspn(start, " \t\r"), *comment_end = lexer_skip_comment(line, end);
    if (*line == '\n' || !*line)
        return (struct piece){PIECE_BLANK, start, next_line(line)};
    if (comment_end > line)
        return (struct piece){PIECE_COMMENT, start, next_line(comment_end)};
    if (line[0] == '#' && line[1] >= 'a' && line[1] <= 'z')
        return (struct piece){PIECE_DECLARATION, start, next_line(line)};
    return starts_with_type(line, arena) ? read_code(start, line, end)
                                         : (struct piece){PIECE_PROSE, start, next_line(line)};
}

/* A prototype with no definition anywhere stands for a stub. */
static void take_run(const struct piece *first, const struct piece *end, enum piece_kind wanted, struct buf *code) {
    bool has_wanted = false;
    for (const struct piece *piece = first; piece < end; piece++)
        has_wanted |= piece->kind == wanted;
    while (first < end && first->kind == PIECE_BLANK)
        first++;
    for (const struct piece *piece = first; has_wanted && piece < end; piece++) {
        if (piece->kind == PIECE_PROTOTYPE && wanted == PIECE_PROTOTYPE)
            buf_printf(code, "%.*s {\n\n}\n",
                       (int)(skip_header(piece->start + strspn(piece->start, " \t\r")) - piece->start), piece->start);
        else
            buf_add(code, piece->start, (size_t)(piece->end - piece->start));
    }
}

static void blank_keeping_lines(char *from, const char *to) {
    for (; from < to; from++)
        *from = *from == '\n' ? '\n' : ' ';
}

struct stub stub_extract(const struct source *paste, struct arena *arena) {
    struct buf cleaned = {0}, code = {0};
    unit_add_cleaned(&cleaned, paste->text, paste->size);
    char *text = buf_finish(&cleaned, arena), *end = text + strlen(text);
    VEC(struct piece) pieces = {0};
    enum piece_kind wanted = PIECE_PROTOTYPE;
    for (const char *at = text; at < end; at = pieces.items[pieces.count - 1].end) {
        VEC_PUSH(arena, &pieces, read_piece(at, end, arena));
        wanted = pieces.items[pieces.count - 1].kind == PIECE_FUNCTION ? PIECE_FUNCTION : wanted;
    }
    VEC_PUSH(arena, &pieces, (struct piece){PIECE_PROSE, end, end});
    const struct piece *run = pieces.items;
    VEC_EACH (piece, &pieces) {
        if (piece->kind == PIECE_PROSE) {
            take_run(run, piece, wanted, &code);
            run = piece + 1;
        }
    }
    VEC_EACH (piece, &pieces)
        if (piece->kind >= PIECE_DECLARATION)
            blank_keeping_lines(text + (piece->start - text), piece->end);
    while (code.length && text_is_space(code.data[code.length - 1]))
        buf_truncate(&code, code.length - 1);
    buf_puts(&code, code.length ? "\n" : "");
    return (struct stub){buf_finish(&code, arena), source_from_text(paste->path, text, (size_t)(end - text), arena)};
}

const struct source *stub_comments(const struct source *file, struct arena *arena) {
    char *text = arena_text(arena, file->text, file->size), *end = text + file->size;
    for (char *at = text; at < end;) {
        size_t comment = (size_t)(lexer_skip_comment(at, end) - at);
        size_t length = comment ? comment : text_has("\"'", *at) ? (size_t)(lexer_skip_literal(at, end) - at) : 1;
        if (!comment)
            blank_keeping_lines(at, at + length);
        at += length;
    }
    return source_from_text(file->path, text, file->size, arena);
}

static bool defines_struct(const char *code, const char *tag, struct arena *arena) {
    for (const struct token *token = lexer_run(code, strlen(code), LEX_EVERYTHING, arena); token->kind != TOKEN_END;
         token++)
        if (text_equal(token->text, "struct") && text_equal(token[1].text, tag) && *token[2].text == '{')
            return true;
    return false;
}

const char *stub_commented_structs(const char *code, struct arena *arena) {
    const char *comments = stub_comments(source_from_text("", code, strlen(code), arena), arena)->text;
    struct buf structs = {0};
    for (const char *at = comments; (at = strstr(at, "struct ")); at++) {
        const char *name = at + strlen("struct "), *tag = arena_text(arena, name, strcspn(name, " {*;\r\n"));
        const char *brace = name + strlen(tag) + strspn(name + strlen(tag), " ");
        const char *after = *brace == '{' && *tag ? skip_braces(brace, brace + strlen(brace)) : NULL;
        if (!after || text_equal(tag, "ListNode") || text_equal(tag, "TreeNode") || defines_struct(code, tag, arena) ||
            defines_struct(buf_string(&structs), tag, arena))
            continue;
        for (; at < after; at++) {
            buf_putc(&structs, *at);
            size_t margin = *at == '\n' ? strspn(at + 1, " \t") : 0;
            if (*at == '\n' && text_has("*/", at[1 + margin]))
                at += margin + strspn(at + 1 + margin, "*/") + (at[1 + margin + strspn(at + 1 + margin, "*/")] == ' ');
        }
        buf_puts(&structs, ";\n");
        at--;
    }
    return buf_finish(&structs, arena);
}
