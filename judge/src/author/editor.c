#include "author/editor.h"

#include "base/file.h"
#include "base/text.h"
#include "compile/embedded.h"
#include "signature/outline.h"
#include "json/write.h"

#include <string.h>

#define MARK "# Written by `cjudge clangd`; run it again after adding a driver or your own node struct.\n"

/* With no compile_commands.json to say otherwise, clangd works in the folder of the file, which is always two below
 * the workspace. */
#define COMMON_FLAGS                                                                                                   \
    "If:\n  PathMatch: (solutions|testcases)/.*\\.[ch]\n"                                                              \
    "CompileFlags:\n  CompilationDatabase: None\n  Add: [-xc, -std=gnu11, -fgnu89-inline, -include, "                  \
    "../../.cjudge/prelude.h, -include, "                                                                              \
    "../../.cjudge/nodes.h]\n"                                                                                         \
    "Diagnostics:\n  Suppress: [redefinition]\n"                                                                       \
    "---\nIf:\n  PathMatch: testcases/.*/checker\\.c\nCompileFlags:\n  Add: [-include, cjson/cJSON.h]\n"

bool editor_may_write(void) {
    struct buf text = {0};
    bool may =
        !file_exists(EDITOR_CONFIG) || (file_read(EDITOR_CONFIG, &text) && text_starts_with(buf_string(&text), MARK));
    buf_release(&text);
    return may;
}

/* `flags` is the inside of a YAML list. `path` is matched whole, or with anything after it if it ends in a slash. */
static void add_fragment(struct buf *config, const char *path, const char *flags) {
    struct buf pattern = {0};
    for (const char *at = path; *at; at++)
        buf_printf(&pattern, "%s%c", text_has("\\.[](){}*+?^$|", *at) ? "\\" : "", *at);
    buf_puts(&pattern, text_ends_with(path, "/") ? ".*" : "");
    buf_puts(config, "---\nIf:\n  PathMatch: ");
    json_write_string(config, pattern.data);
    buf_printf(config, "\nCompileFlags:\n  Add: [%s]\n", flags);
    buf_release(&pattern);
}

static const char *include_flags(const char *path, struct arena *arena) {
    struct buf flags = {0};
    buf_puts(&flags, "-include, ");
    json_write_string(&flags, arena_printf(arena, "../../%s", path));
    return buf_finish(&flags, arena);
}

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

/* A driver is shown as it is compiled: after its header and a variant. */
static void add_problem(struct buf *config, const char *name, struct arena *arena) {
    const char *folder = arena_printf(arena, SOLUTIONS_FOLDER "/%s/", name), *first = NULL;
    const char *header = arena_printf(arena, TESTCASES_FOLDER "/%s/driver.h", name),
               *driver = arena_printf(arena, TESTCASES_FOLDER "/%s/driver.c", name);
    struct errors absent = {0};
    string_list files;
    folder_list(folder, &files, arena, &absent);
    errors_release(&absent);
    VEC_EACH (file, &files) {
        if (text_ends_with_any_case(*file, ".c")) {
            add_variant(config, path_join(arena, folder, *file), arena);
            first = first ? first : path_join(arena, folder, *file);
        }
    }
    if (file_exists(header)) {
        add_fragment(config, folder, include_flags(header, arena));
        add_fragment(config, driver, include_flags(header, arena));
    }
    if (first && file_exists(driver))
        add_fragment(config, driver, include_flags(first, arena));
}

static bool update(const char *path, const char *text, struct errors *errors) {
    struct buf old = {0};
    bool is_current = file_read(path, &old) && text_equal(buf_string(&old), text);
    buf_release(&old);
    return is_current || file_replace(path, text, strlen(text), errors);
}

bool editor_write(const struct workspace *workspace, struct errors *errors) {
    struct arena arena = {0};
    struct buf config = {0};
    buf_puts(&config, MARK COMMON_FLAGS);
    VEC_EACH (entry, &workspace->problems) {
        add_problem(&config, entry->name, &arena);
        arena_reset(&arena);
    }
    const char *prelude =
        arena_printf(&arena, "%s\n_Noreturn void judge_fail(const char *why);\n", embedded_text("prelude.h"));
    bool written = folder_make(".cjudge", errors) && update(".cjudge/prelude.h", prelude, errors) &&
                   update(".cjudge/nodes.h", embedded_text("nodes.h"), errors) &&
                   update(EDITOR_CONFIG, config.data, errors);
    buf_release(&config);
    arena_release(&arena);
    return written;
}
