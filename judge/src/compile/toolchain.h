/* What all compiles of one run share: the compiler, the flags, the prelude and the worker.
 * Once it is prepared, any thread may use it. */
#pragma once

#include "compile/compiler.h"

#include <pthread.h>

enum build_purpose {
    BUILD_TO_JUDGE,
    BUILD_WITHOUT_FILLS,   /* the same, but unset locals are left as they are, which can be much faster */
    BUILD_WITH_EVERY_CALL, /* unoptimized, so that recursion stays recursion */
    BUILD_TO_TRACE,        /* with a call at each block and comparison; see worker/trace.h */
    BUILD_AS_HELPER,       /* a checker or a generator, which gets no verdict and is best compiled quickly */
    BUILD_TO_TIME,
    BUILD_TO_DEBUG,
};

struct toolchain {
    struct compiler compiler;
    bool sanitize;
    struct cache_entry prelude; /* preprocessed */
    const char *prelude_stamp;
    const char *workers[2]; /* plain and sanitized; NULL until prepared */

    /* Needed only when something has to be compiled. */
    pthread_mutex_t lock;
    const char *header;         /* the prelude as a file */
    const char *precompiled[2]; /* what to include in its place: in an ordinary build, and in a traced one */
    const string_list *prelude_names;
    struct arena arena;
};

/* Finds the compiler. The cache must be open. */
bool toolchain_open(struct toolchain *toolchain, bool sanitize, struct errors *errors);
/* Makes sure of the prelude, and of the worker that these purposes need. May be called again, to notice changes. */
bool toolchain_prepare(struct toolchain *toolchain, bool to_run, bool to_time, struct errors *errors);
void toolchain_release(struct toolchain *toolchain);

void toolchain_add_flags(const struct toolchain *toolchain, enum build_purpose purpose, string_list *flags,
                         struct arena *arena);
/* Adds the flags that include the prelude, precompiled where that is possible. */
bool toolchain_add_prelude(struct toolchain *toolchain, enum build_purpose purpose, string_list *flags,
                           struct arena *arena, struct errors *errors);
/* Whether the prelude declares the name. Valid after toolchain_add_prelude. */
bool toolchain_declares(const struct toolchain *toolchain, const char *name);
