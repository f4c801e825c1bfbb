#include "paste/examples/stub_needs.h"

#include "base/buf.h"
#include "base/text.h"
#include "bind/names.h"
#include "paste/examples/stub.h"
#include "paste/words.h"
#include "signature/spelling.h"

#include <ctype.h>
#include <string.h>

static bool defines_struct(const char *code, const char *tag, struct arena *arena) {
    const struct token *token = lexer_run(code, strlen(code), LEX_EVERYTHING, arena);
    for (; token->kind != TOKEN_END; token++) {
        if (text_equal(token[0].text, "struct") && text_equal(token[1].text, tag) && *token[2].text == '{')
            return true;
    }
    return false;
}

/* definition = "struct " tag "{" ... "}"
 * Returns its end and sets `tag`, or returns NULL if this only mentions a struct. */
static const char *skip_struct_definition(const char *at, const char **tag, struct arena *arena) {
    at += strlen("struct ");
    size_t length = strcspn(at, " {*;\r\n");
    if (length == 0)
        return NULL;
    *tag = arena_text(arena, at, length);

    at += length;
    at += strspn(at, " ");
    if (*at != '{')
        return NULL;
    return stub_skip_braces(at, at + strlen(at));
}

/* Whether the judge defines it, or the code, or an earlier comment. */
static bool is_defined(const char *tag, const char *code, const struct buf *found, struct arena *arena) {
    if (text_equal(tag, "ListNode") || text_equal(tag, "TreeNode"))
        return true;
    return defines_struct(code, tag, arena) || defines_struct(buf_string(found), tag, arena);
}

/* margin = indent ("*" | "/")+ " "? */
static const char *skip_comment_margin(const char *line) {
    const char *at = line + strspn(line, " \t");
    if (!text_has("*/", *at))
        return line;

    at += strspn(at, "*/");
    if (*at == ' ')
        at++;
    return at;
}

static void add_without_margins(struct buf *out, const char *at, const char *end) {
    while (at < end) {
        buf_putc(out, *at);
        if (*at == '\n')
            at = skip_comment_margin(at + 1);
        else
            at++;
    }
}

const char *stub_commented_structs(const char *code, struct arena *arena) {
    const struct source *file = source_from_text("", code, strlen(code), arena);
    struct buf structs = {0};

    const char *at = strstr(stub_comments(file, arena)->text, "struct ");
    while (at) {
        const char *tag = NULL;
        const char *end = skip_struct_definition(at, &tag, arena);
        if (end && !is_defined(tag, code, &structs, arena)) {
            add_without_margins(&structs, at, end);
            buf_puts(&structs, ";\n");
            at = end;
        } else {
            at++;
        }
        at = strstr(at, "struct ");
    }
    return buf_finish(&structs, arena);
}

/* The line's function, if it is nothing but a prototype whose parameters have types. A call such as `free(obj);` or
 * `int n = size(obj);` is none. */
static const struct function *read_prototype(const char *line, struct arena *arena) {
    const char *opening = strchr(line, '(');
    if (!opening || !text_ends_with(line, ")") || strpbrk(line, "=.\"<>:{}") || opening[1] == '*')
        return NULL;

    const struct token *token = lexer_run(line, strlen(line), LEX_EVERYTHING, arena);
    bool starts_with_type = text_equal(token->text, "struct") || *token[1].text == '*' ||
                            spelling_add_keyword(&(struct type_keywords){0}, token->text) ||
                            spelling_standard_type(token->text, &(struct c_type){0});
    if (token->kind != TOKEN_WORD || !starts_with_type)
        return NULL;

    const char *definition = arena_printf(arena, "%s {}", line);
    const struct outline *outline = outline_read(definition, strlen(definition), LEX_EVERYTHING, arena);
    return outline->functions.count == 1 ? outline->functions.items : NULL;
}

/* A prototype in a comment may be an old line of the user's own, so the comments must also speak of an API. */
const char *stub_commented_functions(const char *code, struct arena *arena) {
    const struct outline *defined = outline_read(code, strlen(code), LEX_EVERYTHING, arena);
    char *rest = arena_string(arena, stub_comments(source_from_text("", code, strlen(code), arena), arena)->text);
    if (!strstr(rest, "API") && !strcasestr(rest, "interface") && !strstr(rest, "defined for you"))
        return "";

    struct buf functions = {0};
    for (char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        const char *start = line + strspn(line, " \t*/");
        const char *prototype = words_between(start, start + strlen(start), arena);
        const struct function *function = strchr(start, ';') ? read_prototype(prototype, arena) : NULL;
        if (function && !outline_find(defined, function->name))
            buf_printf(&functions, "%s;\n", prototype);
    }
    return buf_finish(&functions, arena);
}

/* A name with a capital before a star, as in `Master *`, is a type that only the site knows. */
static void add_opaque_types(struct buf *out, const char *functions, struct arena *arena) {
    string_list seen = {0};
    const struct token *first = lexer_run(functions, strlen(functions), LEX_EVERYTHING, arena);
    for (const struct token *token = first; token->kind != TOKEN_END; token++) {
        if (!isupper((unsigned char)*token->text) || *token[1].text != '*' ||
            text_in(token->text, seen.items, seen.count))
            continue;

        VEC_PUSH(arena, &seen, token->text);
        if (token > first && text_equal(token[-1].text, "struct"))
            buf_printf(out, "struct %s;\n", token->text);
        else
            buf_printf(out, "typedef struct %s %s;\n", token->text, token->text);
    }
}

const char *stub_commented_declarations(const char *code, struct arena *arena) {
    const char *functions = stub_commented_functions(code, arena);
    struct buf text = {0};
    add_opaque_types(&text, functions, arena);
    buf_puts(&text, stub_commented_structs(code, arena));
    buf_puts(&text, functions);
    return buf_finish(&text, arena);
}

bool stub_is_round_trip(const char *code, struct arena *arena) {
    return names_has_round_trip(outline_read(code, strlen(code), LEX_EVERYTHING, arena));
}
