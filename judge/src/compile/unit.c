#include "compile/unit.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/source.h"
#include "base/text.h"
#include "compile/own_bool.h"
#include "compile/own_macros.h"
#include "compile/own_structs.h"
#include "compile/warnings.h"
#include "problem/recipe.h"

#include <string.h>

/* The worker has libc, libm and the sanitizers, so linking against them here would only take time. An unused main
 * is dropped, along with whatever only it needs. The worker's stack is executable already. */
#define LINK_FLAGS                                                                                                     \
    "-shared -nostdlib -Wl,-z,noexecstack "                                                                            \
    "-Wl,-Bsymbolic,--gc-sections,--wrap=mmap,--wrap=munmap,--wrap=realloc,--wrap=atexit "                             \
    "-Wl,--wrap=__ubsan_handle_type_mismatch_v1"

#define TRACE_LINK_FLAGS "-Wl,--wrap=strlen,--wrap=strcat,--wrap=memmove,--wrap=memcpy,--wrap=memset,--wrap=qsort"
#define PRELUDE_MARKER "#line 1 \"<prelude>\"\n"
#define DOS_END_OF_FILE '\x1a'

/* Whether the invisible character at `at` has no width, and follows something that it may be inside of. */
static bool may_be_inside_name(const char *text, const char *at, const char *end) {
    uint32_t code = 0;
    utf8_decode(at, end, &code);
    return unicode_is_zero_width(code) && at > text && !text_is_space(at[-1]);
}

void unit_add_cleaned(struct buf *out, const char *text, size_t size) {
    const char *end = text + size;
    const char *at = text;
    while (at < end) {
        size_t invisible = utf8_invisible(at, end);
        if (invisible) {
            /* Padding keeps the byte columns of messages. Inside a name, a zero-width character only has to go. */
            if (!may_be_inside_name(text, at, end))
                buf_repeat(out, " ", invisible);
            at += invisible;
            continue;
        }

        for (const char *after = lexer_skip_piece(at, end); at < after; at++) {
            if (*at == '\0' || *at == DOS_END_OF_FILE)
                buf_putc(out, ' ');
            else
                buf_putc(out, *at);
        }
    }
}

void unit_add_quoted_path(struct buf *text, const char *path) {
    buf_putc(text, '"');
    for (; *path; path++) {
        bool is_control = (unsigned char)*path < ' ';
        if (is_control || text_has("\"\\?", *path))
            buf_printf(text, "\\%03o", (unsigned char)*path);
        else
            buf_putc(text, *path);
    }
    buf_putc(text, '"');
}

static void add_line_marker(struct buf *text, const char *path) {
    buf_puts(text, "#line 1 ");
    unit_add_quoted_path(text, path);
    buf_putc(text, '\n');
}

static void add_built_in_text(struct buf *text, const char *path) {
    add_line_marker(text, path);
    size_t start = text->length;
    buf_puts(text, recipe_file_text(path));

    for (char *at = strstr(text->data + start, "#include \""); at; at = strstr(at, "#include \""))
        memset(at, ' ', strcspn(at, "\n"));
    char *guard = strstr(text->data + start, "#pragma once");
    if (guard)
        memset(guard, ' ', strlen("#pragma once"));
}

/* The compiler cannot open a recipe's headers, so they go in ahead of the file. */
static void add_built_in_file(struct buf *text, const char *path, struct arena *arena) {
    string_list headers = {0};
    recipe_add_includes(path, &headers, arena);
    VEC_EACH (header, &headers)
        add_built_in_text(text, *header);
    add_built_in_text(text, path);
}

/* Adds nothing for a NULL path. */
static bool add_file(struct buf *text, const char *path, struct arena *arena, struct errors *errors) {
    if (!path)
        return true;

    if (recipe_holds(path)) {
        add_built_in_file(text, path, arena);
        return true;
    }

    const struct source *source = source_load(path, LIMIT_WHOLE, arena, errors);
    if (!source)
        return false;

    add_line_marker(text, path);
    unit_add_cleaned(text, source->text, source->size);
    buf_puts(text, "\n\n"); /* twice, in case the file ends in a backslash */
    return true;
}

/* driver.h is in the unit already, and need not have a guard. */
static void drop_driver_includes(char *text) {
    static const char line[] = "#include \"driver.h\"";
    for (char *at = strstr(text, line); at; at = strstr(at, line))
        memset(at, ' ', strlen(line));
}

/* Lets the unit include the headers that lie beside the file. */
static bool add_folder(struct unit *unit, const char *path, struct arena *arena, struct errors *errors) {
    if (recipe_holds(path))
        return true;

    string_list names;
    const char *folder = path_folder(arena, path);
    if (!folder_list(folder, &names, arena, errors))
        return false;

    VEC_PUSH(arena, &unit->folder_flags, "-iquote");
    VEC_PUSH(arena, &unit->folder_flags, folder);
    VEC_EACH (name, &names) {
        if (text_ends_with_any_case(*name, ".h"))
            unit->neighbours = arena_printf(arena, "%s/%s", unit->neighbours, *name);
    }
    return true;
}

/* A file that is a link was written beside the headers of its own folder. The path is relative, since an outline takes
 * any other for that of a system header. */
static bool add_folder_of_original(struct unit *unit, const char *path, struct arena *arena, struct errors *errors) {
    if (!file_is_link(path))
        return true;
    const char *original = path_relative(arena, path_absolute(arena, "."), path_absolute(arena, path));
    return add_folder(unit, original, arena, errors);
}

static bool add_folders(struct unit *unit, struct arena *arena, struct errors *errors) {
    const struct unit_files *files = &unit->files;
    if (!add_folder_of_original(unit, files->main, arena, errors))
        return false;
    if (!add_folder(unit, files->main, arena, errors))
        return false;

    const char *driver = files->after ? files->after : files->before;
    if (driver && !add_folder(unit, driver, arena, errors))
        return false;

    if (files->uses_cjson)
        flags_add(&unit->folder_flags, CJSON_CFLAGS, arena);
    return true;
}

static bool add_files(struct buf *text, struct unit *unit, const char *directives, struct arena *arena,
                      struct errors *errors) {
    const struct unit_files *files = &unit->files;
    buf_puts(text, PRELUDE_MARKER);
    if (files->uses_cjson)
        buf_puts(text, "#include <cJSON.h>\n");
    if (files->preamble)
        buf_puts(text, files->preamble);

    if (!add_file(text, files->before, arena, errors))
        return false;
    buf_puts(text, directives);

    string_list macros = {0};
    if (files->after && recipe_holds(files->after))
        macros = own_macros_find(files->main, arena);
    own_macros_add_pragmas(text, "push_macro", &macros);
    size_t marker_offset = text->length;
    if (!add_file(text, files->main, arena, errors))
        return false;
    unit->main_offset = marker_offset + strcspn(text->data + marker_offset, "\n") + 1;
    unit->after_offset = text->length;
    own_macros_add_pragmas(text, "pop_macro", &macros);
    if (!add_file(text, files->after, arena, errors))
        return false;

    if (files->before)
        drop_driver_includes(text->data);
    return true;
}

/* Starts the unit afresh from its files. `directives` go just before the main one. */
static bool assemble(struct unit *unit, struct unit_files files, const char *directives, struct arena *arena,
                     struct errors *errors) {
    *unit = (struct unit){.files = files, .neighbours = ""};

    struct buf text = {0};
    bool is_whole = add_files(&text, unit, directives, arena, errors);
    unit->text = buf_finish(&text, arena);
    if (!is_whole)
        return false;
    return add_folders(unit, arena, errors);
}

/* What complete_job needs, if the cache misses. */
struct build_request {
    struct toolchain *toolchain;
    const struct unit *unit;
    enum build_purpose purpose;
};

static void add_renaming(struct buf *text, const char *name, const char *prefix) {
    buf_printf(text, "#undef %s\n#define %s %s%s\n", name, name, prefix, name);
}

static bool is_public_function(const struct outline *outline, const struct token *name) {
    VEC_EACH (function, &outline->functions) {
        bool is_same = text_equal(function->name, name->text) && text_equal(function->file, name->file);
        if (is_same && !function->is_static)
            return true;
    }
    return false;
}

static bool is_defined_in(const struct outline *outline, const char *name, const char *file) {
    VEC_EACH (defined, &outline->defined) {
        if (text_equal((*defined)->text, name) && text_equal((*defined)->file, file))
            return true;
    }
    return false;
}

static bool is_before_main(const struct unit *unit, const struct token *name) {
    VEC_EACH (defined, &unit->outline->defined)
        if (text_equal((*defined)->file, unit->files.main) && (*defined)->offset > name->offset)
            return true;
    return false;
}

/* Whether the driver defines this name for itself, and the solution defines it too. C would refuse that, or worse,
 * make the two variables one. */
static bool is_private_clash(const struct unit *unit, const struct token *name) {
    bool is_drivers = unit->files.after && !text_equal(name->file, unit->files.main) && !is_before_main(unit, name);
    if (!is_drivers || is_public_function(unit->outline, name))
        return false;
    return is_defined_in(unit->outline, name->text, unit->files.main);
}

/* The node structs that the solution does not define for itself. */
static void add_nodes(struct buf *text, const struct outline *outline) {
    if (outline->list.is_defined)
        buf_puts(text, "#define CJUDGE_OWN_LIST\n");
    if (outline->tree.is_defined)
        buf_puts(text, "#define CJUDGE_OWN_TREE\n");
    buf_puts(text, embedded_text("nodes.h"));
}

/* Adds the prelude and, once the unit has an outline, the nodes and the macros that keep its names from clashing. */
static bool complete_job(struct compile_job *job, const void *context, struct arena *arena, struct errors *errors) {
    const struct build_request *request = context;
    const struct unit *unit = request->unit;
    if (!toolchain_add_prelude(request->toolchain, request->purpose, &job->flags, arena, errors))
        return false;
    if (!unit->outline)
        return true;

    struct buf text = {0};
    buf_puts(&text, PRELUDE_MARKER);
    add_nodes(&text, unit->outline);

    VEC_EACH (name, &unit->outline->defined) {
        if (toolchain_declares(request->toolchain, (*name)->text))
            add_renaming(&text, (*name)->text, OWN_PREFIX);
    }
    buf_add(&text, job->text, unit->after_offset);

    VEC_EACH (name, &unit->outline->defined) {
        if (is_private_clash(unit, *name))
            add_renaming(&text, (*name)->text, OWN_PREFIX OWN_PREFIX);
    }
    buf_puts(&text, job->text + unit->after_offset);

    job->text = buf_finish(&text, arena);
    return true;
}

static struct compile_job start_job(const struct build_request *request, struct arena *arena) {
    const struct toolchain *toolchain = request->toolchain;
    struct compile_job job = {
        .text = request->unit->text,
        .extra_key = arena_printf(arena, "%s %s", toolchain->prelude_stamp, request->unit->neighbours),
        .known = &toolchain->prelude.headers,
        .complete = complete_job,
        .context = request,
    };

    toolchain_add_flags(toolchain, request->purpose, &job.flags, arena);
    VEC_EACH (flag, &request->unit->folder_flags)
        VEC_PUSH(arena, &job.flags, *flag);
    return job;
}

/* Appends the preprocessed unit to `text`, or sets the unit's failure. */
static bool preprocess(struct toolchain *toolchain, struct unit *unit, struct buf *text, struct arena *arena,
                       struct errors *errors) {
    struct build_request request = {.toolchain = toolchain, .unit = unit, .purpose = BUILD_TO_JUDGE};
    struct compile_job job = start_job(&request, arena);
    job.ending = ".i";
    flags_add(&job.flags, "-E -w", arena);
    if (!toolchain->compiler.is_clang)
        flags_add(&job.flags, "-fpch-preprocess", arena);

    struct cache_entry entry;
    if (!compiler_run(&toolchain->compiler, job, &entry, arena, errors))
        return false;

    if (!entry.path)
        unit->failure = warnings_tidy(entry.log, arena);
    else if (!file_read(entry.path, text))
        return errors_system(errors, "read", entry.path);
    return true;
}

/* `text` is room for the preprocessed unit. */
static bool outline_unit(struct toolchain *toolchain, struct unit *unit, struct buf *text, struct arena *arena,
                         struct errors *errors) {
    if (!preprocess(toolchain, unit, text, arena, errors))
        return false;
    if (unit->failure)
        return true;

    /* The outline is still read from this text, in which the solution's bool is plainly a bool. */
    const char *directives = own_bool_directives(buf_string(text), text->length, arena);
    if (*directives && !assemble(unit, unit->files, directives, arena, errors))
        return false;

    if (unit->files.before)
        unit->text =
            own_structs_make_room(unit->text, unit->main_offset, unit->files.main, text, &unit->own_types, arena);
    unit->outline = outline_read(buf_string(text), text->length, LEX_USER_FILES, arena);
    if (*directives)
        VEC_PUSH(arena, &unit->own_types, "bool");
    return true;
}

bool unit_read(struct toolchain *toolchain, struct unit_files files, struct unit *unit, struct arena *arena,
               struct errors *errors) {
    if (!assemble(unit, files, "", arena, errors))
        return false;

    struct buf text = {0};
    bool is_read = outline_unit(toolchain, unit, &text, arena, errors);
    buf_release(&text);
    return is_read;
}

/* The flags with which to compile again, after what the compiler said; NULL if once was enough. */
static const char *flags_for_second_try(const struct cache_entry *entry) {
    /* Gigabytes of static data are for the memory limit to judge, not for the linker. */
    if (!entry->path && strstr(entry->log, "relocation truncated"))
        return "-mcmodel=medium";
    /* A nested function runs code in its parent's frame, which must then be on the real stack. */
    if (entry->path && strstr(entry->log, "[-Wtrampolines]"))
        return "-Wno-trampolines --param asan-use-after-return=0";
    return NULL;
}

bool unit_build(struct toolchain *toolchain, const struct unit *unit, const char *adapter, enum build_purpose purpose,
                struct library *library, struct arena *arena, struct errors *errors) {
    struct build_request request = {.toolchain = toolchain, .unit = unit, .purpose = purpose};
    struct compile_job job = start_job(&request, arena);
    if (*adapter)
        job.text = arena_printf(arena, "%s#line 1 \"<adapter>\"\n%s", unit->text, adapter);
    job.ending = ".so";

    flags_add(&job.flags, LINK_FLAGS, arena);
    if (purpose == BUILD_TO_TRACE)
        flags_add(&job.flags, TRACE_LINK_FLAGS, arena);
    if (!toolchain->compiler.is_clang)
        flags_add(&job.flags, "-fno-use-linker-plugin", arena);
    if (unit->files.uses_cjson)
        flags_add(&job.libraries, CJSON_LIBS, arena);
    flags_add(&job.libraries, "-lgcc", arena);

    struct cache_entry entry;
    if (!compiler_run(&toolchain->compiler, job, &entry, arena, errors))
        return false;

    const char *more_flags = flags_for_second_try(&entry);
    if (more_flags) {
        flags_add(&job.libraries, more_flags, arena);
        if (!compiler_run(&toolchain->compiler, job, &entry, arena, errors))
            return false;
    }

    *library = (struct library){.path = entry.path, .log = warnings_tidy(entry.log, arena)};
    return true;
}

const char *unit_main_text(const struct unit *unit, struct arena *arena) {
    return arena_text(arena, unit->text + unit->main_offset, unit->after_offset - unit->main_offset);
}

struct unit unit_with_main(const struct unit *unit, const char *text, struct arena *arena) {
    struct unit changed = *unit;
    changed.text =
        arena_printf(arena, "%.*s%s%s", (int)unit->main_offset, unit->text, text, unit->text + unit->after_offset);
    changed.after_offset = unit->main_offset + strlen(text);
    return changed;
}

const char *unit_symbol_of(const struct toolchain *toolchain, const char *name, struct arena *arena) {
    if (toolchain_declares(toolchain, name))
        return arena_printf(arena, OWN_PREFIX "%s", name);
    return name;
}
