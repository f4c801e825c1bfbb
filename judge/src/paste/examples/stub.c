/* A paste is split into pieces of whole lines. The code is each run of pieces, between prose, that has a function. */
#include "paste/examples/stub.h"

#include "base/text.h"
#include "compile/unit.h"
#include "paste/lines.h"
#include "paste/words.h"
#include "signature/spelling.h"

#include <string.h>

#define STUB_HEADING "Code:\n"

enum { HEADER_MAX_BYTES = 600 };

enum piece_kind {
    PIECE_PROSE,
    PIECE_BLANK,
    PIECE_COMMENT,
    PIECE_DECLARATION,
    PIECE_FUNCTION,
    PIECE_PROTOTYPE,
};

struct piece {
    enum piece_kind kind;
    const char *start;
    const char *end;
};

typedef VEC(struct piece) piece_list;

static const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    if (*at == '\n')
        at++;
    return at;
}

static const char *skip_indent(const char *at) {
    return at + strspn(at, " \t\r");
}

/* Moves past a comment, a string or character literal, or else one byte. */
static const char *skip_element(const char *at, const char *end) {
    const char *after;
    if (text_has("\"'", *at))
        after = lexer_skip_literal(at, end);
    else
        after = lexer_skip_comment(at, end);

    if (after > at)
        return after;
    return at + 1;
}

const char *stub_skip_braces(const char *at, const char *end) {
    if (*at != '{')
        return NULL;

    int depth = 0;
    while (at < end) {
        if (*at == '{')
            depth++;
        else if (*at == '}')
            depth--;

        at = skip_element(at, end);
        if (depth == 0)
            return at;
    }
    return NULL;
}

static bool starts_with_known_type(const char *line, struct arena *arena) {
    static const char *const keywords[] = {
        "struct", "typedef", "enum", "union", "static", "const", "inline", "extern",
    };
    const char *word = arena_text(arena, line, words_name_length(line));

    if (text_in(word, keywords, COUNT_OF(keywords)))
        return true;
    if (spelling_add_keyword(&(struct type_keywords){0}, word))
        return true;
    return spelling_standard_type(word, &(struct c_type){0});
}

/* Any other word is taken for a type if a star follows it. */
static bool starts_with_type(const char *line, struct arena *arena) {
    size_t length = words_name_length(line);
    const char *next = line + length + strspn(line + length, " ");
    return (length > 0 && *next == '*') || starts_with_known_type(line, arena);
}

/* Moves past a function's return type and name, which may be on two lines. */
static const char *skip_type_and_name(const char *line) {
    const char *at = line;
    bool on_second_line = false;
    for (; at - line < HEADER_MAX_BYTES; at++) {
        if (*at == '\n' && !on_second_line)
            on_second_line = true;
        else if (!text_is_word(*at) && !text_has(" \t\r*", *at))
            break;
    }
    return at;
}

/* header = words "(" parameters ")", made of nothing that prose or a statement has
 * Returns its end, or NULL if the line starts none. */
static const char *skip_header(const char *line) {
    const char *at = skip_type_and_name(line);
    if (*at != '(')
        return NULL;

    int depth = 0;
    for (; at - line < HEADER_MAX_BYTES; at++) {
        if (*at == '(')
            depth++;
        else if (*at == ')')
            depth--;
        else if (!text_is_word(*at) && !text_has(" \t\r\n*,[]", *at))
            return NULL;

        if (depth == 0)
            return at + 1;
    }
    return NULL;
}

/* The piece from `start` to the end of the line that holds `last`. */
static struct piece make_piece(enum piece_kind kind, const char *start, const char *last) {
    return (struct piece){.kind = kind, .start = start, .end = next_line(last)};
}

/* block = "{" ... "}", after any spaces. Returns its end, or NULL. */
static const char *skip_block(const char *at, const char *end) {
    return stub_skip_braces(at + strspn(at, " \t\r\n"), end);
}

/* function    = header block
 * prototype   = header, with no word after it
 * declaration = words block | words ";"
 * The line starts with a type, but so may a sentence. */
static struct piece read_code(const char *start, const char *end) {
    const char *line = skip_indent(start);
    const char *header_end = skip_header(line);
    if (header_end) {
        const char *body_end = skip_block(header_end, end);
        if (body_end)
            return make_piece(PIECE_FUNCTION, start, body_end);

        const char *next = header_end + strspn(header_end, " \t");
        if (!text_is_word(*next))
            return make_piece(PIECE_PROTOTYPE, start, header_end);
    } else {
        const char *block_end = skip_block(line + strcspn(line, "{;\n"), end);
        if (block_end)
            return make_piece(PIECE_DECLARATION, start, block_end);
    }

    if (memchr(line, ';', strcspn(line, "\n")))
        return make_piece(PIECE_DECLARATION, start, line);
    return make_piece(PIECE_PROSE, start, line);
}

static struct piece read_piece(const char *start, const char *end, struct arena *arena) {
    const char *line = skip_indent(start);
    if (*line == '\n' || *line == '\0')
        return make_piece(PIECE_BLANK, start, line);

    const char *comment_end = lexer_skip_comment(line, end);
    if (comment_end > line)
        return make_piece(PIECE_COMMENT, start, comment_end);

    /* A heading in Markdown has a space after its mark. */
    bool is_directive = line[0] == '#' && line[1] >= 'a' && line[1] <= 'z';
    if (is_directive)
        return make_piece(PIECE_DECLARATION, start, line);

    if (starts_with_type(line, arena))
        return read_code(start, end);
    return make_piece(PIECE_PROSE, start, line);
}

/* The last piece is always prose, and empty, so that every run has prose after it. */
static piece_list split_into_pieces(const char *text, const char *end, struct arena *arena) {
    piece_list pieces = {0};
    for (const char *at = text; at < end;) {
        struct piece piece = read_piece(at, end, arena);
        VEC_PUSH(arena, &pieces, piece);
        at = piece.end;
    }

    VEC_PUSH(arena, &pieces, make_piece(PIECE_PROSE, end, end));
    return pieces;
}

static bool has_kind(const struct piece *first, const struct piece *end, enum piece_kind kind) {
    for (const struct piece *piece = first; piece < end; piece++) {
        if (piece->kind == kind)
            return true;
    }
    return false;
}

static void add_empty_function(struct buf *code, const struct piece *prototype) {
    const char *header_end = skip_header(skip_indent(prototype->start));
    buf_add(code, prototype->start, (size_t)(header_end - prototype->start));
    buf_puts(code, " {\n\n}\n");
}

/* Adds a run of pieces that has no prose in it, if one of them is of the wanted kind. */
static void add_run(struct buf *code, const struct piece *first, const struct piece *end, enum piece_kind wanted) {
    if (!has_kind(first, end, wanted))
        return;
    while (first < end && first->kind == PIECE_BLANK)
        first++;

    for (const struct piece *piece = first; piece < end; piece++) {
        if (piece->kind == PIECE_PROTOTYPE && wanted == PIECE_PROTOTYPE)
            add_empty_function(code, piece);
        else
            buf_add(code, piece->start, (size_t)(piece->end - piece->start));
    }
}

static const char *join_code(const piece_list *pieces, struct arena *arena) {
    /* A prototype with no definition anywhere stands for a stub. */
    enum piece_kind wanted = PIECE_PROTOTYPE;
    if (has_kind(pieces->items, pieces->items + pieces->count, PIECE_FUNCTION))
        wanted = PIECE_FUNCTION;

    struct buf code = {0};
    const struct piece *run_start = pieces->items;
    VEC_EACH (piece, pieces) {
        if (piece->kind == PIECE_PROSE) {
            add_run(&code, run_start, piece, wanted);
            run_start = piece + 1;
        }
    }

    while (code.length && text_is_space(code.data[code.length - 1]))
        buf_truncate(&code, code.length - 1);
    if (code.length)
        buf_putc(&code, '\n');
    return buf_finish(&code, arena);
}

/* Turns the part of `text` between two of its places into spaces. Line breaks stay, so lines keep their numbers. */
static void blank_out(char *text, const char *from, const char *to) {
    for (char *at = text + (from - text); at < to; at++) {
        if (*at != '\n')
            *at = ' ';
    }
}

static bool is_code(enum piece_kind kind) {
    return kind == PIECE_DECLARATION || kind == PIECE_FUNCTION || kind == PIECE_PROTOTYPE;
}

static char *cleaned_text(const struct source *paste, struct arena *arena) {
    struct buf cleaned = {0};
    unit_add_cleaned(&cleaned, paste->text, paste->size);
    return buf_finish(&cleaned, arena);
}

static const struct source *without_code(const struct source *paste, struct arena *arena) {
    char *text = cleaned_text(lines_restore(paste, arena), arena);
    size_t size = strlen(text);
    piece_list pieces = split_into_pieces(text, text + size, arena);
    VEC_EACH (piece, &pieces) {
        if (is_code(piece->kind))
            blank_out(text, piece->start, piece->end);
    }
    return source_from_text(paste->path, text, size, arena);
}

struct stub stub_extract(const struct source *paste, struct arena *arena) {
    const char *text = cleaned_text(lines_with_feeds(paste, arena), arena);
    piece_list pieces = split_into_pieces(text, text + strlen(text), arena);
    return (struct stub){.code = join_code(&pieces, arena), .rest = without_code(paste, arena)};
}

/* A constraint such as "m * n <= 100;" has the shape of a declaration. */
static bool is_surely_code(const struct piece *piece, struct arena *arena) {
    if (!is_code(piece->kind))
        return false;
    const char *line = skip_indent(piece->start);
    return piece->kind == PIECE_FUNCTION || *line == '#' || starts_with_known_type(line, arena);
}

/* Keeps the comments, since a page may be in one, and puts the heading in place of each stretch of code. */
static void add_code_as_heading(struct buf *out, const struct piece *code) {
    bool in_code = false;
    for (const char *at = code->start; at < code->end;) {
        const char *after = skip_element(at, code->end);
        if (lexer_skip_comment(at, code->end) > at) {
            buf_printf(out, "%.*s\n", (int)(after - at), at);
            in_code = false;
        } else if (!in_code && !text_is_space(*at)) {
            buf_puts(out, STUB_HEADING);
            in_code = true;
        }
        at = after;
    }
}

const struct source *stub_as_heading(const struct source *paste, struct arena *arena) {
    const char *text = cleaned_text(lines_restore(paste, arena), arena);
    piece_list pieces = split_into_pieces(text, text + strlen(text), arena);
    struct buf out = {0};
    bool follows_prose = false;
    VEC_EACH (piece, &pieces) {
        /* Where the page itself is not in a comment, a comment belongs to the stub. So does each block comment. */
        bool is_block = text_starts_with(skip_indent(piece->start), "/*");
        if (piece->kind == PIECE_COMMENT && (follows_prose || is_block))
            buf_puts(&out, STUB_HEADING);

        if (is_surely_code(piece, arena))
            add_code_as_heading(&out, piece);
        else
            buf_add(&out, piece->start, (size_t)(piece->end - piece->start));

        if (is_block)
            buf_puts(&out, "\n" STUB_HEADING);
        if (piece->kind != PIECE_BLANK)
            follows_prose = piece->kind == PIECE_PROSE;
    }

    size_t size = out.length;
    return source_from_text(paste->path, buf_finish(&out, arena), size, arena);
}

const struct source *stub_comments(const struct source *file, struct arena *arena) {
    file = lines_with_feeds(file, arena);
    char *text = arena_text(arena, file->text, file->size);
    const char *end = text + file->size;

    for (const char *at = text; at < end;) {
        const char *after = lexer_skip_comment(at, end);
        if (after == at) {
            after = skip_element(at, end);
            blank_out(text, at, after);
        }
        at = after;
    }
    return source_from_text(file->path, text, file->size, arena);
}
