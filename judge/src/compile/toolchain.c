#include "compile/toolchain.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/source.h"
#include "base/text.h"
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
/* object-size finds an overrun that jumps past AddressSanitizer's guard. It comes first and cannot name the array, so
 * it lets the access go ahead, and the worker ends the case if AddressSanitizer does not. */
#define SANITIZER_FLAGS                                                                                                \
    "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fsanitize-recover=object-size"
/* gcc would turn strcpy into stpcpy, which its AddressSanitizer does not check. */
#define GCC_SANITIZER_FLAGS "-fno-optimize-strlen"
/* clang alone objects to NULL + 0 and to calls through a cast, both of which pass on LeetCode. */
#define CLANG_SANITIZER_FLAGS "-fno-sanitize=pointer-overflow,function"

/* -Og keeps the branches of the source, which -O2 would merge. */
#define TRACE_FLAGS "-Og -fsanitize-coverage=trace-pc,trace-cmp"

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
    if (compiler->is_clang) {
        flags_add(flags, CLANG_WARNING_FLAGS, arena);
        return;
    }

    flags_add(flags, GCC_WARNING_FLAGS, arena);
    if (compiler->major_version >= FIRST_STRICT_GCC)
        flags_add(flags, "-fpermissive", arena);
}

static bool can_fill_locals(const struct compiler *compiler) {
    if (compiler->is_clang)
        return compiler->major_version >= FIRST_FILLING_CLANG;
    return compiler->major_version >= FIRST_FILLING_GCC;
}

static void add_sanitizer_flags(const struct compiler *compiler, enum build_purpose purpose, string_list *flags,
                                struct arena *arena) {
    flags_add(flags, SANITIZER_FLAGS, arena);
    if (compiler->is_clang)
        flags_add(flags, CLANG_SANITIZER_FLAGS, arena);
    else
        flags_add(flags, GCC_SANITIZER_FLAGS, arena);

    bool wants_fills = purpose == BUILD_TO_JUDGE || purpose == BUILD_TO_TRACE || purpose == BUILD_TO_DEBUG;
    if (wants_fills && can_fill_locals(compiler))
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

    if (purpose == BUILD_TO_DEBUG)
        flags_add(flags, "-O0 -g", arena);
    else
        flags_add(flags, "-O2 -gdwarf-4 -g1", arena);
    if (purpose == BUILD_WITH_EVERY_CALL)
        flags_add(flags, "-O0", arena);
    if (purpose == BUILD_AS_HELPER)
        flags_add(flags, "-O1", arena);
    if (purpose == BUILD_TO_TRACE)
        flags_add(flags, TRACE_FLAGS, arena);

    if (toolchain->sanitize)
        add_sanitizer_flags(&toolchain->compiler, purpose, flags, arena);
}

static const char *prelude_text(struct arena *arena) {
    return arena_printf(arena, "#line 1 \"<prelude>\"\n%s%s", embedded_text("prelude.h"), embedded_text("plan.h"));
}

static bool explain_prelude_failure(const struct compiler *compiler, const char *log, struct errors *errors) {
    if (strstr(log, "uses glibc"))
        return errors_add(errors, "%s does not use glibc, which cjudge needs", compiler->name);

    int first_line_length = (int)strcspn(log, "\n");
    errors_add(errors, "%s cannot read the standard headers: %.*s", compiler->name, first_line_length, log);
    return errors_remedy(errors, "on Debian: apt-get install libc6-dev uthash-dev");
}

static bool preprocess_prelude(struct toolchain *toolchain, struct arena *arena, struct errors *errors) {
    struct compile_job job = {.text = prelude_text(arena), .ending = ".i"};
    toolchain_add_flags(toolchain, BUILD_TO_JUDGE, &job.flags, arena);
    flags_add(&job.flags, "-E", arena);

    struct cache_entry *prelude = &toolchain->prelude;
    if (!compiler_run(&toolchain->compiler, job, prelude, arena, errors))
        return false;
    if (!prelude->path)
        return explain_prelude_failure(&toolchain->compiler, prelude->log, errors);

    toolchain->prelude_stamp =
        arena_printf(arena, "%jx %jx", (uintmax_t)prelude->stamp.high, (uintmax_t)prelude->stamp.low);
    toolchain->header = NULL;
    memset(toolchain->precompiled, 0, sizeof toolchain->precompiled);
    return true;
}

static void prepare_prelude(struct toolchain *toolchain, struct arena *arena, struct errors *errors) {
    if (!preprocess_prelude(toolchain, arena, errors))
        return;

    /* In a cold cache the first compile is sure to come, and the worker's build leaves time to get ready for it. */
    if (toolchain->prelude.is_new) {
        string_list unused_flags = {0};
        toolchain_add_prelude(toolchain, BUILD_TO_JUDGE, &unused_flags, arena, errors);
    }
}

/* These are prepared side by side. */
enum part { PART_PLAIN_WORKER, PART_SANITIZED_WORKER, PART_PRELUDE, PART_COUNT };

struct preparation {
    struct toolchain *toolchain;
    bool wanted[PART_COUNT];
    struct errors errors[PART_COUNT]; /* the arena of each also holds what its part makes */
};

static void prepare_part(void *context, size_t part) {
    struct preparation *preparation = context;
    struct toolchain *toolchain = preparation->toolchain;
    struct errors *errors = &preparation->errors[part];
    if (!preparation->wanted[part])
        return;

    if (part == PART_PRELUDE) {
        prepare_prelude(toolchain, &errors->arena, errors);
    } else {
        bool sanitize = part == PART_SANITIZED_WORKER;
        toolchain->workers[sanitize] = worker_build(&toolchain->compiler, sanitize, &errors->arena, errors);
    }
}

bool toolchain_prepare(struct toolchain *toolchain, bool to_run, bool to_time, struct errors *errors) {
    struct preparation preparation = {.toolchain = toolchain};
    preparation.wanted[PART_PLAIN_WORKER] = to_time || (to_run && !toolchain->sanitize);
    preparation.wanted[PART_SANITIZED_WORKER] = to_run && toolchain->sanitize;
    preparation.wanted[PART_PRELUDE] = true;
    pool_for(PART_COUNT, prepare_part, &preparation);

    /* One cause is enough, and the prelude's is the plainest. */
    bool ready = true;
    for (int part = PART_PRELUDE; part >= 0; part--) {
        struct errors *own = &preparation.errors[part];
        if (ready && errors_any(own)) {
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

/* Writes the prelude's header, and lists the names that it declares. */
static bool load_prelude(struct toolchain *toolchain, struct errors *errors) {
    struct arena *arena = &toolchain->arena;
    const char *header = cache_scratch(".h", arena, errors);
    if (!header)
        return false;

    const char *text = prelude_text(arena);
    const struct source *source = source_load(toolchain->prelude.path, LIMIT_WHOLE, arena, errors);
    if (!source || !file_write(header, text, strlen(text), errors))
        return false;

    string_list *names = &outline_read(source->text, source->size, LEX_EVERYTHING, arena)->declared;
    qsort(names->items, names->count, sizeof *names->items, compare_names);
    toolchain->prelude_names = names;
    toolchain->header = header;
    return true;
}

/* gcc takes NAME.gch in place of NAME. clang's precompiled headers do not outlive their source, so it gets none.
 * Returns what to include, or NULL on failure. */
static const char *precompile_prelude(struct toolchain *toolchain, enum build_purpose purpose, struct errors *errors) {
    if (toolchain->compiler.is_clang)
        return toolchain->header;

    struct arena *arena = &toolchain->arena;
    struct compile_job job = {
        .text = prelude_text(arena),
        .ending = ".gch",
        .extra_key = toolchain->prelude_stamp,
        .known = &toolchain->prelude.headers,
    };
    toolchain_add_flags(toolchain, purpose, &job.flags, arena);
    flags_add(&job.flags, "-x c-header", arena);

    struct cache_entry entry;
    if (!compiler_run(&toolchain->compiler, job, &entry, arena, errors))
        return NULL;
    if (!entry.path)
        return toolchain->header;
    return arena_text(arena, entry.path, strlen(entry.path) - strlen(job.ending));
}

/* With the lock held: the file to include, which is made on first need. NULL on failure. */
static const char *prelude_file(struct toolchain *toolchain, enum build_purpose purpose, struct errors *errors) {
    if (!toolchain->header && !load_prelude(toolchain, errors))
        return NULL;

    if (purpose == BUILD_WITHOUT_FILLS || purpose == BUILD_AS_HELPER)
        purpose = BUILD_TO_JUDGE;
    if (purpose != BUILD_TO_JUDGE && purpose != BUILD_TO_TRACE)
        return toolchain->header;

    const char **precompiled = &toolchain->precompiled[purpose == BUILD_TO_TRACE];
    if (!*precompiled)
        *precompiled = precompile_prelude(toolchain, purpose, errors);
    return *precompiled;
}

bool toolchain_add_prelude(struct toolchain *toolchain, enum build_purpose purpose, string_list *flags,
                           struct arena *arena, struct errors *errors) {
    pthread_mutex_lock(&toolchain->lock);
    const char *file = prelude_file(toolchain, purpose, errors);
    pthread_mutex_unlock(&toolchain->lock);
    if (!file)
        return false;

    VEC_PUSH(arena, flags, "-include");
    VEC_PUSH(arena, flags, file);
    return true;
}

bool toolchain_declares(const struct toolchain *toolchain, const char *name) {
    const string_list *names = toolchain->prelude_names;
    return bsearch(&name, names->items, names->count, sizeof name, compare_names);
}
