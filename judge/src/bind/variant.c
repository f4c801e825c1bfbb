#include "bind/variant.h"

#include "base/text.h"
#include "compile/adapter.h"
#include "problem/problem.h"

#include <string.h>

const char *variant_adapter(const struct variant *variant, struct arena *arena) {
    if (!variant->interface.methods.count)
        return "";
    return adapter_for_interface(&variant->interface, variant->unit.outline, arena);
}

bool variant_build(struct toolchain *toolchain, struct variant *variant, enum build_purpose purpose,
                   struct library *library) {
    const char *adapter = variant_adapter(variant, &variant->arena);
    return unit_build(toolchain, &variant->unit, adapter, purpose, library, &variant->arena, &variant->errors);
}

static bool is_first_error_in(const char *path, const char *log) {
    const char *line = strstr(log, "error: ");
    while (line && line > log && line[-1] != '\n')
        line--;
    return line && text_starts_with(line, path);
}

/* A syntax error there is its own. Any other may come of a variant that does not offer what the driver calls. */
static bool is_driver_at_fault(const char *driver, const char *log) {
    if (!driver || !is_first_error_in(driver, log))
        return false;
    return text_starts_with(strstr(log, "error: "), "error: expected") && !strstr(log, "at end of input");
}

static bool is_unclosed(const struct function *function) {
    int depth = 0;
    for (const struct token *token = function->body; token < function->end; token++)
        depth += text_equal(token->text, "{") - text_equal(token->text, "}");
    return depth > 0;
}

/* A function that lacks a brace swallows the code that the judge puts after it, and the compiler complains of that.
 * NULL if that is not what has happened. */
static const char *explain_missing_brace(struct variant *variant) {
    if (!variant->unit.outline || is_first_error_in(variant->path, variant->library.log))
        return NULL;
    VEC_EACH (function, &variant->unit.outline->functions) {
        if (text_equal(function->file, variant->path) && is_unclosed(function))
            return arena_printf(&variant->arena, "%s:%zu:1: error: a `}` is missing in %s, which never ends\n",
                                variant->path, function->line, function->name);
    }
    return NULL;
}

/* A file that stops in the middle of a declaration runs on into the adapter. With none, the compiler finds the place.
 */
static bool blame_unfinished_end(struct toolchain *toolchain, struct variant *variant) {
    struct library alone;
    if (!unit_build(toolchain, &variant->unit, "", BUILD_TO_JUDGE, &alone, &variant->arena, &variant->errors))
        return false;
    if (!alone.path)
        variant->failure = alone.log;
    return true;
}

bool variant_compile(struct toolchain *toolchain, struct variant *variant) {
    if (variant->failure || variant->library.path)
        return true;
    if (!variant_build(toolchain, variant, BUILD_TO_JUDGE, &variant->library))
        return false;
    if (variant->library.path)
        return true;

    variant->failure = explain_missing_brace(variant);
    if (variant->failure)
        return true;

    const char *driver = variant->unit.files.after;
    if (is_driver_at_fault(driver, variant->library.log))
        return errors_add(&variant->errors, "%s does not compile:\n%s", driver, variant->library.log);
    variant->failure = variant->library.log;
    if (is_first_error_in("<adapter>", variant->failure))
        return blame_unfinished_end(toolchain, variant);
    return true;
}

static bool has_empty_body(const struct function *function) {
    for (const struct token *token = function->body; token < function->end; token++) {
        if (!text_equal(token->text, "{") && !text_equal(token->text, "}"))
            return false;
    }
    return true;
}

/* Whether the braces on that line have not even a comment between them, which the tokens cannot tell. */
static bool has_bare_braces(const struct unit *unit, size_t line) {
    const char *at = unit->text + unit->main_offset;
    for (size_t number = 1; number < line && *at; at++)
        number += *at == '\n';

    at += strcspn(at, "{\n");
    return *at == '{' && at[1 + strspn(at + 1, " \t")] == '}';
}

/* `void f(int* a, int n) {}` on one line is how people write a function that is meant to do nothing. */
static bool may_be_meant_empty(const struct unit *unit, const struct function *function) {
    const struct c_type *returns = &function->returns;
    bool returns_nothing = returns->base == ELEMENT_VOID && !returns->pointers && !returns->record;
    return returns_nothing && function->end[-1].line == function->line && has_bare_braces(unit, function->line);
}

bool variant_is_stub(const struct variant *variant) {
    if (!variant->unit.outline || variant->declared != VERDICT_AC)
        return false;

    bool is_stub = false;
    VEC_EACH (function, &variant->unit.outline->functions) {
        if (!function->is_defined || !text_equal(function->file, variant->path) || text_equal(function->name, "main"))
            continue;
        if (!has_empty_body(function))
            return false;
        is_stub |= !may_be_meant_empty(&variant->unit, function) || text_equal(variant->name, FIRST_VARIANT_NAME);
    }
    return is_stub;
}

/* The variant's text without what an editor or `import` has added: carriage returns, the folder of its own headers, and
 * the last blank lines. */
static const char *plain_source(const struct variant *variant, struct arena *arena) {
    const char *own_folder = arena_printf(arena, "%s" OWN_HEADERS_ENDING "/", variant->name);
    struct buf plain = {0};
    for (const char *at = unit_main_text(&variant->unit, arena); *at;) {
        if (text_starts_with(at, own_folder))
            at += strlen(own_folder);
        else if (*at == '\r')
            at++;
        else
            buf_putc(&plain, *at++);
    }
    while (plain.length && text_is_space(plain.data[plain.length - 1]))
        buf_truncate(&plain, plain.length - 1);
    return buf_finish(&plain, arena);
}

bool variant_has_same_source(const struct variant *variant, const struct variant *other) {
    if (!variant->unit.after_offset || !other->unit.after_offset)
        return false;

    struct arena scratch = {0};
    bool is_same = text_equal(plain_source(variant, &scratch), plain_source(other, &scratch));
    arena_release(&scratch);
    return is_same;
}
