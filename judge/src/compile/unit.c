#include "compile/unit.h"

#include "base/file.h"
#include "base/source.h"
#include "base/text.h"
#include "compile/embedded.h"
#include "compile/own_bool.h"
#include "compile/warnings.h"

#include <string.h>

/* The worker has libc, libm and the sanitizers, so linking against them here would only take time. An unused main
 * is dropped, along with whatever only it needs. The worker's stack is executable already. */
#define LINK_FLAGS                                                                                                     \
    "-shared -nostdlib -Wl,-z,noexecstack "                                                                            \
    "-Wl,-Bsymbolic,--gc-sections,--wrap=mmap,--wrap=munmap,--wrap=realloc,--wrap=atexit"

void unit_add_cleaned(struct buf *out, const char *text, size_t size) {
    for (const char *at = text, *end = text + size; at < end;) {
        uint32_t code = 0;
        size_t invisible = utf8_invisible(at, end);
        const char *after = *at == '"' || *at == '\'' ? lexer_skip_literal(at, end) : lexer_skip_comment(at, end);
        if (invisible) {
            /* Padding keeps the byte columns of messages. Inside a name, a zero-width character only has to go. */
            utf8_decode(at, end, &code);
            bool joins = unicode_is_zero_width(code) && at > text && !text_is_space(at[-1]);
            buf_repeat(out, " ", joins ? 0 : invisible);
            at += invisible;
            continue;
        }
        for (after += after == at; at < after; at++)
            buf_putc(out, *at == '\0' || *at == '\x1a' ? ' ' : *at);
    }
}

static void add_line_marker(struct buf *text, const char *path) {
    buf_puts(text, "#line 1 \"");
    for (; *path; path++) {
        if (*path == '"' || *path == '\\' || *path == '?' || (unsigned char)*path < ' ')
            buf_printf(text, "\\%03o", (unsigned char)*path);
        else
            buf_putc(text, *path);
    }
    buf_puts(text, "\"\n");
}

static bool add_file(struct buf *text, const char *path, struct arena *arena, struct errors *errors) {
    const struct source *source = path ? source_load(path, LIMIT_WHOLE, arena, errors) : NULL;
    if (!source)
        return !path;
    add_line_marker(text, path);
    unit_add_cleaned(text, source->text, source->size);
    buf_puts(text, "\n\n"); /* twice, in case the file ends in a backslash */
    return true;
}

/* driver.h is in the unit already, and need not have a guard. */
static void drop_driver_includes(char *text) {
    static const char line[] = "#include \"driver.h\"";
    for (char *at = text; (at = strstr(at, line));)
        memset(at, ' ', strlen(line));
}

static bool add_folder(struct unit *unit, const char *path, struct arena *arena, struct errors *errors) {
    string_list names;
    const char *folder = path_folder(arena, path);
    if (!folder_list(folder, &names, arena, errors))
        return false;
    VEC_PUSH(arena, &unit->folder_flags, "-iquote");
    VEC_PUSH(arena, &unit->folder_flags, folder);
    VEC_EACH (name, &names)
        if (text_ends_with_any_case(*name, ".h"))
            unit->neighbours = arena_printf(arena, "%s/%s", unit->neighbours, *name);
    return true;
}

/* `directives` go just before the main file. */
static bool assemble(struct unit *unit, const char *directives, struct arena *arena, struct errors *errors) {
    const struct unit_files *files = &unit->files;
    const char *driver = files->after ? files->after : files->before;
    struct buf text = {0};
    buf_printf(&text, "#line 1 \"<prelude>\"\n%s%s", files->uses_cjson ? "#include <cJSON.h>\n" : "",
               files->preamble ? files->preamble : "");
    bool sound = add_file(&text, files->before, arena, errors);
    buf_puts(&text, directives);
    sound = sound && add_file(&text, files->main, arena, errors);
    unit->after_offset = text.length;
    sound = sound && add_file(&text, files->after, arena, errors) && add_folder(unit, files->main, arena, errors) &&
            (!driver || add_folder(unit, driver, arena, errors));
    if (files->before)
        drop_driver_includes(text.data);
    if (files->uses_cjson)
        flags_add(&unit->folder_flags, CJSON_CFLAGS, arena);
    unit->text = buf_finish(&text, arena);
    return sound;
}

struct recipe {
    struct toolchain *toolchain;
    const struct unit *unit;
    enum build_purpose purpose;
};

static void add_renaming(struct buf *text, const char *name, const char *prefix) {
    buf_printf(text, "#undef %s\n#define %s %s%s\n", name, name, prefix, name);
}

/* Whether the driver defines this name for itself, and the solution defines it too. C would refuse that, or worse,
 * make the two variables one. */
static bool is_private_clash(const struct unit *unit, const struct token *name) {
    if (!unit->files.after || !text_equal(name->file, unit->files.after))
        return false;
    VEC_EACH (function, &unit->outline->functions)
        if (text_equal(function->name, name->text) && text_equal(function->file, name->file) && !function->is_static)
            return false;
    VEC_EACH (other, &unit->outline->defined)
        if (text_equal((*other)->text, name->text) && text_equal((*other)->file, unit->files.main))
            return true;
    return false;
}

static bool complete_job(struct compile_job *job, const void *context, struct arena *arena, struct errors *errors) {
    const struct recipe *recipe = context;
    if (!toolchain_add_prelude(recipe->toolchain, recipe->purpose, &job->flags, arena, errors))
        return false;
    const struct outline *outline = recipe->unit->outline;
    if (!outline)
        return true;
    struct buf text = {0};
    buf_printf(&text, "#line 1 \"<prelude>\"\n%s%s%s", outline->list.is_defined ? "#define CJUDGE_OWN_LIST\n" : "",
               outline->tree.is_defined ? "#define CJUDGE_OWN_TREE\n" : "", embedded_text("nodes.h"));
    VEC_EACH (name, &outline->defined)
        if (toolchain_declares(recipe->toolchain, (*name)->text))
            add_renaming(&text, (*name)->text, OWN_PREFIX);
    buf_add(&text, job->text, recipe->unit->after_offset);
    VEC_EACH (name, &outline->defined)
        if (is_private_clash(recipe->unit, *name))
            add_renaming(&text, (*name)->text, OWN_PREFIX OWN_PREFIX);
    buf_puts(&text, job->text + recipe->unit->after_offset);
    job->text = buf_finish(&text, arena);
    return true;
}

static struct compile_job start_job(const struct recipe *recipe, struct arena *arena) {
    const struct toolchain *toolchain = recipe->toolchain;
    struct compile_job job = {
        .text = recipe->unit->text,
        .extra_key = arena_printf(arena, "%s %s", toolchain->prelude_stamp, recipe->unit->neighbours),
        .known = &toolchain->prelude.headers,
        .complete = complete_job,
        .context = recipe,
    };
    toolchain_add_flags(toolchain, recipe->purpose, &job.flags, arena);
    VEC_EACH (flag, &recipe->unit->folder_flags)
        VEC_PUSH(arena, &job.flags, *flag);
    return job;
}

/* Appends the preprocessed unit to `text`, or sets the unit's failure. */
static bool preprocess(struct toolchain *toolchain, struct unit *unit, struct buf *text, struct arena *arena,
                       struct errors *errors) {
    struct recipe recipe = {.toolchain = toolchain, .unit = unit, .purpose = BUILD_TO_JUDGE};
    struct compile_job job = start_job(&recipe, arena);
    job.ending = ".i";
    flags_add(&job.flags, toolchain->compiler.is_clang ? "-E -w" : "-E -w -fpch-preprocess", arena);

    struct cache_entry entry;
    if (!compiler_run(&toolchain->compiler, job, &entry, arena, errors))
        return false;
    if (!entry.path)
        unit->failure = warnings_tidy(entry.log, arena);
    else if (!file_read(entry.path, text))
        return errors_system(errors, "read", entry.path);
    return true;
}

bool unit_read(struct toolchain *toolchain, struct unit_files files, struct unit *unit, struct arena *arena,
               struct errors *errors) {
    struct buf text = {0};
    *unit = (struct unit){.files = files, .neighbours = ""};
    bool sound = assemble(unit, "", arena, errors) && preprocess(toolchain, unit, &text, arena, errors);

    /* The outline is still read from this text, in which the solution's bool is plainly a bool. */
    const char *directives = own_bool_directives(buf_string(&text), text.length, arena);
    if (sound && *directives) {
        *unit = (struct unit){.files = files, .neighbours = ""};
        sound = assemble(unit, directives, arena, errors);
    }

    if (sound && !unit->failure)
        unit->outline = outline_read(buf_string(&text), text.length, LEX_USER_FILES, arena);
    buf_release(&text);
    return sound;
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
    struct recipe recipe = {.toolchain = toolchain, .unit = unit, .purpose = purpose};
    struct compile_job job = start_job(&recipe, arena);
    job.text = arena_printf(arena, "%s#line 1 \"<adapter>\"\n%s", unit->text, adapter);
    job.ending = ".so";
    flags_add(&job.flags, toolchain->compiler.is_clang ? LINK_FLAGS : LINK_FLAGS " -fno-use-linker-plugin", arena);
    flags_add(&job.libraries, unit->files.uses_cjson ? CJSON_LIBS " -lgcc" : "-lgcc", arena);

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

const char *unit_symbol_of(const struct toolchain *toolchain, const char *name, struct arena *arena) {
    return toolchain_declares(toolchain, name) ? arena_printf(arena, OWN_PREFIX "%s", name) : name;
}
