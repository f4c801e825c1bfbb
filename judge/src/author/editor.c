#include "author/editor.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"
#include "problem/recipe.h"
#include "signature/outline.h"
#include "json/write.h"

#include <string.h>

/* The first line of a .clangd that is ours. */
#define MARK "# Written by `cjudge clangd`; run it again after adding a driver or your own node struct.\n"

#define REGEX_SPECIALS "\\.[](){}*+?^$|"

/* With no compile_commands.json to say otherwise, clangd works in the folder of the file, which is always two below
 * the workspace. */
static const char common_fragments[] = "If:\n"
                                       "  PathMatch: (solutions|testcases)/.*\\.[ch]\n"
                                       "CompileFlags:\n"
                                       "  CompilationDatabase: None\n"
                                       "  Add: [-xc, -std=gnu11, -fgnu89-inline,"
                                       " -include, ../../.cjudge/prelude.h,"
                                       " -include, ../../.cjudge/nodes.h]\n"
                                       "Diagnostics:\n"
                                       "  Suppress: [redefinition]\n"
                                       "---\n"
                                       "If:\n"
                                       "  PathMatch: testcases/.*/checker\\.c\n"
                                       "CompileFlags:\n"
                                       "  Add: [-include, cjson/cJSON.h]\n";

bool editor_may_write(void) {
    if (!file_exists(EDITOR_CONFIG))
        return true;

    struct buf text = {0};
    bool is_ours = file_read(EDITOR_CONFIG, &text) && text_starts_with(buf_string(&text), MARK);
    buf_release(&text);
    return is_ours;
}

/* A regular expression for the path, or for all that is under it if it ends in a slash. */
static void add_path_pattern(struct buf *pattern, const char *path) {
    for (const char *at = path; *at; at++) {
        if (text_has(REGEX_SPECIALS, *at))
            buf_putc(pattern, '\\');
        buf_putc(pattern, *at);
    }
    if (text_ends_with(path, "/"))
        buf_puts(pattern, ".*");
}

/* Gives the files at `path` more flags. `flags` is the inside of a YAML list. */
static void add_fragment(struct buf *config, const char *path, const char *flags) {
    struct buf pattern = {0};
    add_path_pattern(&pattern, path);

    buf_puts(config, "---\nIf:\n  PathMatch: ");
    json_write_string(config, pattern.data); /* a JSON string is YAML too */
    buf_printf(config, "\nCompileFlags:\n  Add: [%s]\n", flags);
    buf_release(&pattern);
}

static const char *include_flags(const char *path, struct arena *arena) {
    struct buf flags = {0};
    buf_puts(&flags, "-include, ");
    json_write_string(&flags, arena_printf(arena, "../../%s", path));
    return buf_finish(&flags, arena);
}

/* A variant that defines its own node struct must not be given ours. */
static void add_variant(struct buf *config, const char *path, struct arena *arena) {
    struct buf text = {0};
    file_read(path, &text);
    const struct outline *outline = outline_read(buf_string(&text), text.length, LEX_EVERYTHING, arena);
    buf_release(&text);

    if (outline->list.is_defined)
        add_fragment(config, path, "-DCJUDGE_OWN_LIST");
    if (outline->tree.is_defined)
        add_fragment(config, path, "-DCJUDGE_OWN_TREE");
}

/* None if the folder cannot be read. */
static string_list list_variant_paths(const char *folder, struct arena *arena) {
    struct errors ignored = {0};
    string_list names;
    folder_list(folder, &names, arena, &ignored);
    errors_release(&ignored);

    string_list paths = {0};
    VEC_EACH (name, &names) {
        if (text_ends_with_any_case(*name, ".c"))
            VEC_PUSH(arena, &paths, path_join(arena, folder, *name));
    }
    return paths;
}

static bool write_if_changed(const char *path, const char *text, struct errors *errors) {
    struct buf old = {0};
    bool is_current = file_read(path, &old) && text_equal(buf_string(&old), text);
    buf_release(&old);

    if (is_current)
        return true;
    return file_replace(path, text, strlen(text), errors);
}

/* A built-in driver.h is no file that an editor could open, so a copy is kept with the prelude. */
static void add_recipe_header(struct buf *config, const char *folder, const char *name, struct arena *arena) {
    const struct recipe *recipe = recipe_for_number(workspace_number(name), arena);
    if (!recipe || !recipe->driver_header)
        return;

    struct errors ignored = {0};
    const char *copy = arena_printf(arena, ".cjudge/%s.h", recipe->name);
    if (folder_make(".cjudge", &ignored) && write_if_changed(copy, recipe_file_text(recipe->driver_header), &ignored))
        add_fragment(config, folder, include_flags(copy, arena));
    errors_release(&ignored);
}

static void add_problem(struct buf *config, const char *name, struct arena *arena) {
    const char *folder = arena_printf(arena, SOLUTIONS_FOLDER "/%s/", name);
    string_list variants = list_variant_paths(folder, arena);
    VEC_EACH (path, &variants)
        add_variant(config, *path, arena);

    /* A driver is shown as it is compiled: after its header and a variant. */
    const char *header = arena_printf(arena, TESTCASES_FOLDER "/%s/driver.h", name);
    const char *driver = arena_printf(arena, TESTCASES_FOLDER "/%s/driver.c", name);
    if (file_exists(header)) {
        add_fragment(config, folder, include_flags(header, arena));
        add_fragment(config, driver, include_flags(header, arena));
    } else {
        add_recipe_header(config, folder, name, arena);
    }
    if (variants.count && file_exists(driver))
        add_fragment(config, driver, include_flags(variants.items[0], arena));
}

static bool write_headers(struct errors *errors) {
    if (!folder_make(".cjudge", errors))
        return false;

    struct buf prelude = {0};
    buf_puts(&prelude, embedded_text("prelude.h"));
    buf_puts(&prelude, embedded_text("driver_api.h"));
    bool written = write_if_changed(".cjudge/prelude.h", prelude.data, errors);
    buf_release(&prelude);
    if (!written)
        return false;

    return write_if_changed(".cjudge/nodes.h", embedded_text("nodes.h"), errors);
}

bool editor_write(const struct workspace *workspace, struct errors *errors) {
    if (!write_headers(errors))
        return false;

    struct buf config = {0};
    buf_puts(&config, MARK);
    buf_puts(&config, common_fragments);

    struct arena arena = {0};
    VEC_EACH (entry, &workspace->problems) {
        add_problem(&config, entry->name, &arena);
        arena_reset(&arena);
    }
    arena_release(&arena);

    bool written = write_if_changed(EDITOR_CONFIG, config.data, errors);
    buf_release(&config);
    return written;
}
