#include "compile/worker_build.h"

#include "base/file.h"
#include "base/text.h"
#include "compile/embedded.h"

#include <string.h>

#define COMPILE_FLAGS "-std=gnu11 -O1 -pipe -w -fPIE -fsigned-char -fvisibility=hidden -D_GNU_SOURCE"
/* libm is there for the solution, which is linked against nothing. */
#define LINK_FLAGS "-pie -rdynamic -Wl,--no-as-needed -lm -ldl -lpthread"
#define SANITIZER_FLAGS "-fsanitize=address,undefined"
/* Linked in, gcc's runtimes start a third faster. Nothing in the worker would pull in UBSan's by itself. */
#define GCC_STATIC_FLAGS "-static-libasan -static-libubsan -Wl,-u,__ubsan_handle_add_overflow_abort"

static bool unpack_sources(struct compile_job *job, const void *context, struct arena *arena, struct errors *errors) {
    const char *folder = cache_scratch("", arena, errors);
    (void)context;
    for (size_t i = 0; folder && i < embedded_file_count; i++) {
        const char *path = path_join(arena, folder, embedded_files[i].path), *text = embedded_files[i].text;
        if (!folder_make(path_folder(arena, path), errors) || !file_write(path, text, strlen(text), errors))
            return false;
    }
    VEC_PUSH(arena, &job->flags, "-iquote");
    VEC_PUSH(arena, &job->flags, folder);
    return folder;
}

/* One unit compiles several times faster than its parts would. */
static const char *unit_text(bool sanitize, struct arena *arena) {
    struct buf text = {0};
    buf_puts(&text, sanitize ? "#define CJUDGE_SANITIZED\n" : "");
    for (size_t i = 0; i < embedded_file_count; i++)
        if (text_ends_with(embedded_files[i].path, ".c"))
            buf_printf(&text, "#include \"%s\"\n", embedded_files[i].path);
    return buf_finish(&text, arena);
}

struct worker_recipe {
    const struct compiler *compiler;
    bool sanitize;
};

/* Compiled apart from the link, so that the worker gets the sanitizers' runtime but not their instrumentation. */
static bool compile_object(struct compile_job *link, const void *context, struct arena *arena, struct errors *errors) {
    const struct worker_recipe *recipe = context;
    struct compile_job job = {.text = unit_text(recipe->sanitize, arena), .ending = ".o", .complete = unpack_sources};
    struct cache_entry object;
    flags_add(&job.flags, COMPILE_FLAGS " -c", arena);
    if (!compiler_run(recipe->compiler, job, &object, arena, errors))
        return false;
    if (!object.path) {
        errors_add(errors, "%s cannot compile the judge's worker: %.400s", recipe->compiler->name, object.log);
        return errors_remedy(errors, "it needs glibc's and Linux's headers; on Debian: apt-get install libc6-dev");
    }
    VEC_PUSH(arena, &link->flags, object.path);
    return true;
}

static bool link_worker(const struct worker_recipe *recipe, const char *flags, struct cache_entry *entry,
                        struct arena *arena, struct errors *errors) {
    struct compile_job job = {.text = "", .ending = ".run", .complete = compile_object, .context = recipe};
    flags_add(&job.flags, flags, arena);
    flags_add(&job.libraries, LINK_FLAGS, arena);
    return compiler_run(recipe->compiler, job, entry, arena, errors);
}

static void explain_missing_runtime(const struct compiler *compiler, struct errors *errors) {
    errors_add(errors, "%s cannot link its sanitizer runtime", compiler->name);
    if (compiler->is_clang)
        errors_remedy(errors, "install libclang-rt-%d-dev (Fedora, Arch: compiler-rt), or pass --no-sanitize",
                      compiler->major_version);
    else
        errors_remedy(errors, "install libgcc-%d-dev, with libasan and libubsan, or pass --no-sanitize",
                      compiler->major_version);
}

const char *worker_build(const struct compiler *compiler, bool sanitize, struct arena *arena, struct errors *errors) {
    struct worker_recipe recipe = {compiler, sanitize};
    struct cache_entry entry = {0};
    if (sanitize && !compiler->is_clang &&
        !link_worker(&recipe, SANITIZER_FLAGS " " GCC_STATIC_FLAGS, &entry, arena, errors))
        return NULL;
    if (!entry.path && !link_worker(&recipe, sanitize ? SANITIZER_FLAGS : "", &entry, arena, errors))
        return NULL;
    if (!entry.path && sanitize)
        explain_missing_runtime(compiler, errors);
    else if (!entry.path)
        errors_add(errors, "%s cannot link the judge's worker: %.400s", compiler->name, entry.log);
    return entry.path;
}
