#include "compile/toolchain.h"

#include "base/file.h"
#include "base/source.h"
#include "base/text.h"
#include "compile/embedded.h"
#include "compile/worker_build.h"
#include "process/pool.h"
#include "signature/outline.h"

#include <stdlib.h>
#include <string.h>

/* -fgnu89-inline lets a plain `inline` helper link. Probing the stack makes any overflow fault at its limit.
 * Some distributions fortify string functions by default, which hides their faults from AddressSanitizer. */
#define LANGUAGE_FLAGS "-std=gnu11 -fsigned-char -fgnu89-inline -fstack-clash-protection -U_FORTIFY_SOURCE"
/* Hidden symbols bind within the library, so that a solution's own `link` is not libc's. */
#define LIBRARY_FLAGS "-fPIC -fvisibility=hidden -ffunction-sections -pipe -fdebug-prefix-map=/proc/self/cwd=."
#define WARNING_FLAGS                                                                                                  \
    "-fdiagnostics-color=never -Wall -Wno-unused -Wno-main -Wno-char-subscripts -Wno-pointer-sign -Wno-comment "       \
    "-Wno-unknown-pragmas -Wno-missing-braces"
#define GCC_WARNING_FLAGS "-fmax-errors=8 -Wtrampolines"
/* Newer releases make errors of these. A solution gets the same verdict from every compiler. */
#define CLANG_WARNING_FLAGS                                                                                            \
    "-Qunused-arguments -ferror-limit=8 -Wconditional-uninitialized -Wno-unknown-warning-option "                      \
    "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion "                      \
    "-Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types "                            \
    "-Wno-error=return-type -Wno-error=return-mismatch"
/* AddressSanitizer finds all that object-size does, and knows which array it was. */
#define SANITIZER_FLAGS                                                                                                \
    "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize=object-size -fno-sanitize-recover=all"
/* gcc would turn strcpy into stpcpy, which its AddressSanitizer does not check. */
#define GCC_SANITIZER_FLAGS "-fno-optimize-strlen"
/* clang alone objects to NULL + 0 and to calls through a cast, both of which pass on LeetCode. */
#define CLANG_SANITIZER_FLAGS "-fno-sanitize=pointer-overflow,function"

enum { FIRST_STRICT_GCC = 14, FIRST_FILLING_GCC = 12, FIRST_FILLING_CLANG = 8 };

bool toolchain_open(struct toolchain *toolchain, bool sanitize, struct errors *errors) {
    *toolchain = (struct toolchain){.sanitize = sanitize, .lock = PTHREAD_MUTEX_INITIALIZER};
    return compiler_find(&toolchain->compiler, &toolchain->arena, errors);
}

void toolchain_release(struct toolchain *toolchain) {
    arena_release(&toolchain->arena);
}

static void add_warning_flags(const struct compiler *compiler, string_list *flags, struct arena *arena) {
    flags_add(flags, WARNING_FLAGS, arena);
    flags_add(flags, compiler->is_clang ? CLANG_WARNING_FLAGS : GCC_WARNING_FLAGS, arena);
    if (!compiler->is_clang && compiler->major_version >= FIRST_STRICT_GCC)
        flags_add(flags, "-fpermissive", arena);
}

static void add_sanitizer_flags(const struct compiler *compiler, enum build_purpose purpose, string_list *flags,
                                struct arena *arena) {
    flags_add(flags, SANITIZER_FLAGS, arena);
    flags_add(flags, compiler->is_clang ? CLANG_SANITIZER_FLAGS : GCC_SANITIZER_FLAGS, arena);

    bool can_fill = compiler->major_version >= (compiler->is_clang ? FIRST_FILLING_CLANG : FIRST_FILLING_GCC);
    if (can_fill && purpose != BUILD_WITHOUT_FILLS && purpose != BUILD_WITH_EVERY_CALL)
        flags_add(flags, "-ftrivial-auto-var-init=pattern", arena);
}

void toolchain_add_flags(const struct toolchain *toolchain, enum build_purpose purpose, string_list *flags,
                         struct arena *arena) {
    flags_add(flags, LANGUAGE_FLAGS " " LIBRARY_FLAGS, arena);
    add_warning_flags(&toolchain->compiler, flags, arena);
    if (purpose == BUILD_TO_TIME) {
        /* Unaligned, the same code at two addresses can differ by a third. */
        flags_add(flags, "-O2 -falign-functions=64 -falign-loops=64", arena);
        return;
    }

    flags_add(flags, purpose == BUILD_TO_DEBUG ? "-O0 -g" : "-O2 -gdwarf-4 -g1", arena);
    if (purpose == BUILD_WITH_EVERY_CALL)
        flags_add(flags, "-O0", arena);
    if (toolchain->sanitize)
        add_sanitizer_flags(&toolchain->compiler, purpose, flags, arena);
}

static const char *prelude_text(struct arena *arena) {
    return arena_printf(arena, "#line 1 \"<prelude>\"\n%s%s", embedded_text("prelude.h"), embedded_text("plan.h"));
}

static bool preprocess_prelude(struct toolchain *toolchain, struct arena *arena, struct errors *errors) {
    struct compile_job job = {.text = prelude_text(arena), .ending = ".i"};
    toolchain_add_flags(toolchain, BUILD_TO_JUDGE, &job.flags, arena);
    flags_add(&job.flags, "-E", arena);
    struct cache_entry *prelude = &toolchain->prelude;
    if (!compiler_run(&toolchain->compiler, job, prelude, arena, errors))
        return false;
    if (!prelude->path) {
        if (strstr(prelude->log, "uses glibc"))
            return errors_add(errors, "%s does not use glibc, which cjudge needs", toolchain->compiler.name);
        errors_add(errors, "%s cannot read the standard headers: %.*s", toolchain->compiler.name,
                   (int)strcspn(prelude->log, "\n"), prelude->log);
        return errors_remedy(errors, "on Debian: apt-get install libc6-dev uthash-dev");
    }
    toolchain->prelude_stamp =
        arena_printf(arena, "%jx %jx", (uintmax_t)prelude->stamp.high, (uintmax_t)prelude->stamp.low);
    toolchain->header = toolchain->precompiled = NULL;
    return true;
}

struct preparation {
    struct toolchain *toolchain;
    bool wanted[3]; /* the plain worker, the sanitized one, the prelude */
    struct errors errors[3];
};

static void prepare_part(void *context, size_t part) {
    struct preparation *preparation = context;
    struct toolchain *toolchain = preparation->toolchain;
    struct errors *errors = &preparation->errors[part];
    if (preparation->wanted[part] && part < 2)
        toolchain->workers[part] = worker_build(&toolchain->compiler, part == 1, &errors->arena, errors);
    /* In a cold cache the first compile is sure to come, and the worker's build leaves time to get ready for it. */
    else if (preparation->wanted[part] && preprocess_prelude(toolchain, &errors->arena, errors) &&
             toolchain->prelude.is_new)
        toolchain_add_prelude(toolchain, BUILD_TO_JUDGE, &(string_list){0}, &errors->arena, errors);
}

bool toolchain_prepare(struct toolchain *toolchain, bool to_run, bool to_time, struct errors *errors) {
    struct preparation preparation = {
        toolchain, .wanted = {to_time || (to_run && !toolchain->sanitize), to_run && toolchain->sanitize, true}};
    pool_for(COUNT_OF(preparation.wanted), prepare_part, &preparation);
    bool ready = true;
    for (size_t part = COUNT_OF(preparation.wanted); part-- > 0;) {
        struct errors *own = &preparation.errors[part];
        if (ready && errors_any(own)) { /* one cause is enough */
            ready = false;
            errors_take(errors, own);
        }
        arena_adopt(&toolchain->arena, &own->arena);
    }
    return ready;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool load_prelude(struct toolchain *toolchain, struct errors *errors) {
    struct arena *arena = &toolchain->arena;
    const char *header = cache_scratch(".h", arena, errors), *text = prelude_text(arena);
    const struct source *source = header ? source_load(toolchain->prelude.path, LIMIT_WHOLE, arena, errors) : NULL;
    if (!source || !file_write(header, text, strlen(text), errors))
        return false;
    string_list *names = &outline_read(source->text, source->size, LEX_EVERYTHING, arena)->declared;
    qsort(names->items, names->count, sizeof *names->items, compare_names);
    toolchain->prelude_names = names;
    toolchain->header = header;
    return true;
}

/* gcc takes NAME.gch in place of NAME. clang's precompiled headers do not outlive their source, so it gets none. */
static bool precompile_prelude(struct toolchain *toolchain, struct errors *errors) {
    struct arena *arena = &toolchain->arena;
    struct compile_job job = {.text = prelude_text(arena),
                              .ending = ".gch",
                              .extra_key = toolchain->prelude_stamp,
                              .known = &toolchain->prelude.headers};
    toolchain_add_flags(toolchain, BUILD_TO_JUDGE, &job.flags, arena);
    flags_add(&job.flags, "-x c-header", arena);
    struct cache_entry entry = {0};
    if (!toolchain->compiler.is_clang && !compiler_run(&toolchain->compiler, job, &entry, arena, errors))
        return false;
    toolchain->precompiled =
        entry.path ? arena_text(arena, entry.path, strlen(entry.path) - strlen(job.ending)) : toolchain->header;
    return true;
}

bool toolchain_add_prelude(struct toolchain *toolchain, enum build_purpose purpose, string_list *flags,
                           struct arena *arena, struct errors *errors) {
    bool can_use_precompiled = purpose == BUILD_TO_JUDGE || purpose == BUILD_WITHOUT_FILLS;
    pthread_mutex_lock(&toolchain->lock);
    bool ready = toolchain->header || load_prelude(toolchain, errors);
    if (ready && can_use_precompiled && !toolchain->precompiled)
        ready = precompile_prelude(toolchain, errors);
    VEC_PUSH(arena, flags, "-include");
    VEC_PUSH(arena, flags, can_use_precompiled ? toolchain->precompiled : toolchain->header);
    pthread_mutex_unlock(&toolchain->lock);
    return ready;
}

bool toolchain_declares(const struct toolchain *toolchain, const char *name) {
    const string_list *names = toolchain->prelude_names;
    return bsearch(&name, names->items, names->count, sizeof name, compare_names);
}
