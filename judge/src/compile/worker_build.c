#include "compile/worker_build.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"
#include "process/pool.h"

#include <string.h>

#define COMPILE_FLAGS "-std=gnu11 -O1 -pipe -w -fPIE -fsigned-char -fvisibility=hidden -D_GNU_SOURCE -U_FORTIFY_SOURCE"
/* libm is there for the solution, which is linked against nothing. A nested function runs code on the stack, which
 * glibc no longer makes executable for a library. At a fixed address, the program cannot be placed where an older
 * sanitizer runtime keeps its heap, which matters where randomization cannot be turned off, as in Docker. */
#define LINK_FLAGS "-no-pie -rdynamic -Wl,-z,execstack -Wl,--no-as-needed -lm -ldl -lpthread"
#define SANITIZER_FLAGS "-fsanitize=address,undefined"
/* Linked in, gcc's runtimes start a third faster. Nothing in the worker would pull in UBSan's by itself. */
#define GCC_STATIC_FLAGS "-static-libasan -static-libubsan -Wl,-u,__ubsan_handle_add_overflow_abort"

/* Writes the embedded files to a scratch folder, and lets the job include them from there. */
static bool unpack_sources(struct compile_job *job, const void *context, struct arena *arena, struct errors *errors) {
    (void)context;
    const char *folder = cache_scratch("", arena, errors);
    if (!folder)
        return false;

    for (size_t i = 0; i < embedded_file_count; i++) {
        const char *path = path_join(arena, folder, embedded_files[i].path);
        const char *text = embedded_files[i].text;
        if (!folder_make(path_folder(arena, path), errors))
            return false;
        if (!file_write(path, text, strlen(text), errors))
            return false;
    }

    VEC_PUSH(arena, &job->flags, "-iquote");
    VEC_PUSH(arena, &job->flags, folder);
    return true;
}

/* Each file on its own would spend most of its time on the system's headers, and one unit would leave a core idle. */
enum { UNIT_COUNT = 2 };

/* Each .c file goes to the unit that is the smaller so far. Any two may meet, so their static names must differ. */
static const char *unit_text(size_t unit, bool sanitize, struct arena *arena) {
    struct buf text = {0};
    if (sanitize)
        buf_puts(&text, "#define CJUDGE_SANITIZED\n");

    size_t bytes[UNIT_COUNT] = {0};
    for (size_t i = 0; i < embedded_file_count; i++) {
        const struct embedded_file *file = &embedded_files[i];
        if (!text_ends_with(file->path, ".c"))
            continue;

        size_t smaller = bytes[1] < bytes[0] ? 1 : 0;
        bytes[smaller] += strlen(file->text);
        if (smaller == unit)
            buf_printf(&text, "#include \"%s\"\n", file->path);
    }
    return buf_finish(&text, arena);
}

struct worker_options {
    const struct compiler *compiler;
    bool sanitize;
};

struct objects {
    const struct worker_options *options;
    struct cache_entry entries[UNIT_COUNT];
    struct errors errors[UNIT_COUNT];
};

static void compile_unit(void *context, size_t unit) {
    struct objects *objects = context;
    const struct compiler *compiler = objects->options->compiler;
    struct errors *errors = &objects->errors[unit];
    struct cache_entry *entry = &objects->entries[unit];

    struct compile_job job = {
        .text = unit_text(unit, objects->options->sanitize, &errors->arena),
        .ending = ".o",
        .complete = unpack_sources,
    };
    flags_add(&job.flags, COMPILE_FLAGS " -c", &errors->arena);
    if (!compiler_run(compiler, job, entry, &errors->arena, errors))
        return;

    if (!entry->path) {
        errors_add(errors, "%s cannot compile the judge's worker: %.400s", compiler->name, entry->log);
        errors_remedy(errors, "it needs glibc's and Linux's headers; on Debian: apt-get install libc6-dev");
    }
}

/* Compiled apart from the link, so that the worker gets the sanitizers' runtime but not their instrumentation. */
static bool compile_objects(struct compile_job *link, const void *context, struct arena *arena, struct errors *errors) {
    struct objects objects = {.options = context};
    pool_for(UNIT_COUNT, compile_unit, &objects);

    bool compiled = true;
    for (size_t unit = 0; unit < UNIT_COUNT; unit++) {
        struct errors *own = &objects.errors[unit];
        if (errors_any(own))
            compiled = false;

        if (compiled)
            VEC_PUSH(arena, &link->flags, arena_string(arena, objects.entries[unit].path));
        else if (!errors_any(errors)) /* one cause is enough */
            errors_take(errors, own);
        errors_release(own);
    }
    return compiled;
}

static bool link_worker(const struct worker_options *options, const char *flags, struct cache_entry *entry,
                        struct arena *arena, struct errors *errors) {
    struct compile_job job = {.text = "", .ending = ".run", .complete = compile_objects, .context = options};
    flags_add(&job.flags, flags, arena);
    flags_add(&job.libraries, LINK_FLAGS, arena);
    return compiler_run(options->compiler, job, entry, arena, errors);
}

static void explain_missing_runtime(const struct compiler *compiler, struct errors *errors) {
    int version = compiler->major_version;
    errors_add(errors, "%s cannot link its sanitizer runtime", compiler->name);
    if (compiler->is_clang)
        errors_remedy(errors, "install libclang-rt-%d-dev (Fedora, Arch: compiler-rt), or pass --no-sanitize", version);
    else
        errors_remedy(errors, "install libgcc-%d-dev, with libasan and libubsan, or pass --no-sanitize", version);
}

const char *worker_build(const struct compiler *compiler, bool sanitize, struct arena *arena, struct errors *errors) {
    struct worker_options options = {.compiler = compiler, .sanitize = sanitize};
    struct cache_entry entry = {0};

    /* gcc's static runtimes may not be installed, and then the shared ones will do. */
    if (sanitize && !compiler->is_clang) {
        if (!link_worker(&options, SANITIZER_FLAGS " " GCC_STATIC_FLAGS, &entry, arena, errors))
            return NULL;
        if (entry.path)
            return entry.path;
    }

    if (!link_worker(&options, sanitize ? SANITIZER_FLAGS : "", &entry, arena, errors))
        return NULL;
    if (entry.path)
        return entry.path;

    if (sanitize)
        explain_missing_runtime(compiler, errors);
    else
        errors_add(errors, "%s cannot link the judge's worker: %.400s", compiler->name, entry.log);
    return NULL;
}
