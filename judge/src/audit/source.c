#include "audit/source.h"

#include "base/file.h"
#include "base/source.h"
#include "base/text.h"
#include "compile/unit.h"

#include <string.h>

enum { INCLUDE_DEPTH_MAX = 8 };

struct gatherer {
    struct buf text;
    VEC(struct code_excerpt) definitions;
    string_list included_once;
    int depth;
    struct arena *arena;
};

static void add_file(struct gatherer *gatherer, const char *text, const char *path);

static const char *skip_blanks(const char *at) {
    return at + strspn(at, " \t");
}

/* What follows the word in the directive at `hash`; NULL if it is another directive. */
static const char *operand_of(const char *hash, const char *word) {
    const char *at = skip_blanks(hash + 1);
    if (!text_starts_with(at, word) || text_is_word(at[strlen(word)]))
        return NULL;
    return skip_blanks(at + strlen(word));
}

/* The path of the local header that the directive includes, or NULL. A copy of uthash is nobody's own logic. */
static const char *header_of(const char *hash, const char *includer, struct arena *arena) {
    const char *quoted = operand_of(hash, "include");
    if (!quoted || *quoted != '"')
        return NULL;

    const char *name = arena_text(arena, quoted + 1, strcspn(quoted + 1, "\"\n"));
    const char *path = path_join(arena, path_folder(arena, includer), name);
    return file_exists(path) && !text_equal(path_name(name), "uthash.h") ? path : NULL;
}

/* The lexer and the compilers all read this form. */
static void add_line_marker(struct buf *text, size_t line, const char *path) {
    buf_printf(text, "\n# %zu ", line);
    unit_add_quoted_path(text, path);
    buf_putc(text, '\n');
}

/* Returns false, and adds nothing, if the header is to be left to the compiler. */
static bool add_header(struct gatherer *gatherer, const char *path) {
    if (text_in(path, gatherer->included_once.items, gatherer->included_once.count))
        return true;

    struct errors ignored = {0};
    const struct source *source = source_load(path, LIMIT_WHOLE, gatherer->arena, &ignored);
    errors_release(&ignored);
    if (!source || gatherer->depth == INCLUDE_DEPTH_MAX)
        return false;

    struct buf cleaned = {0};
    unit_add_cleaned(&cleaned, source->text, source->size);
    gatherer->depth++;
    add_file(gatherer, buf_finish(&cleaned, gatherer->arena), path);
    gatherer->depth--;
    return true;
}

static size_t count_line_breaks(const char *start, const char *end) {
    size_t count = 0;
    for (const char *at = start; at < end; at++)
        count += *at == '\n';
    return count;
}

static void add_directive(struct gatherer *gatherer, const char *hash, const char *end, const char *path, size_t line) {
    const char *header = header_of(hash, path, gatherer->arena);
    const char *pragma = operand_of(hash, "pragma");
    const char *name = operand_of(hash, "define");
    if (pragma && text_starts_with(pragma, "once")) {
        VEC_PUSH(gatherer->arena, &gatherer->included_once, path);
        return;
    }
    if (header && add_header(gatherer, header)) {
        /* The directive's own line break is still to come. */
        add_line_marker(&gatherer->text, line + count_line_breaks(hash, end), path);
        return;
    }

    if (name) {
        size_t start = gatherer->text.length + (size_t)(name - hash);
        struct code_excerpt definition = {
            .start = start, .end = start + (size_t)(end - name), .file = path, .line = line};
        VEC_PUSH(gatherer->arena, &gatherer->definitions, definition);
    }
    buf_add(&gatherer->text, hash, (size_t)(end - hash));
}

static void add_file(struct gatherer *gatherer, const char *text, const char *path) {
    const char *end = text + strlen(text);
    size_t line = 1;
    add_line_marker(&gatherer->text, line, path);
    for (const char *at = text; at < end;) {
        const char *after = *at == '#' ? lexer_skip_line(at, end) : lexer_skip_piece(at, end);
        if (*at == '#')
            add_directive(gatherer, at, after, path, line);
        else
            buf_add(&gatherer->text, at, (size_t)(after - at));
        line += count_line_breaks(at, after);
        at = after;
    }
}

static struct macro read_macro(const char *text, struct code_excerpt definition, struct arena *arena) {
    struct macro macro = {.code = code_read_excerpt(text, definition, arena), .body = 1};
    const struct code_token *tokens = macro.code.tokens;
    if (code_is(&macro.code, 1, "(") && tokens[1].offset == tokens[0].end)
        macro.body = code_skip(&macro.code, 1);
    return macro;
}

static bool mentions(const struct code *code, size_t first, const char *name) {
    for (size_t at = first; at < code->count; at++)
        if (text_equal(code->tokens[at].text, name))
            return true;
    return false;
}

static bool is_used(const struct whole_source *source, const char *name) {
    VEC_EACH (user, &source->macros)
        if (mentions(&user->code, user->body, name))
            return true;
    return mentions(&source->code, 0, name);
}

struct whole_source whole_source_read(const char *text, const char *path, struct arena *arena) {
    struct gatherer gatherer = {.arena = arena};
    add_file(&gatherer, text, path);
    struct whole_source source = {.code = code_read(buf_finish(&gatherer.text, arena), arena)};

    struct macro *macros = ARENA_NEW(arena, struct macro, gatherer.definitions.count);
    bool *is_taken = ARENA_NEW(arena, bool, gatherer.definitions.count);
    for (size_t i = 0; i < gatherer.definitions.count; i++)
        macros[i] = read_macro(source.code.text, gatherer.definitions.items[i], arena);

    size_t taken_before;
    do {
        taken_before = source.macros.count;
        for (size_t i = 0; i < gatherer.definitions.count; i++) {
            if (is_taken[i] || !is_used(&source, macros[i].code.tokens[0].text))
                continue;
            is_taken[i] = true;
            VEC_PUSH(arena, &source.macros, macros[i]);
        }
    } while (source.macros.count > taken_before);
    return source;
}
