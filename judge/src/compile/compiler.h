/* Finds the user's C compiler, and runs it through the cache. */
#pragma once

#include "compile/cache.h"

struct compiler {
    string_list command; /* $CC, split into words, the first resolved to a path */
    const char *name;    /* as the user gave it */
    bool is_clang;
    int major_version;
    const char *identity; /* differs whenever its products might */
};

/* The cache must be open. */
bool compiler_find(struct compiler *compiler, struct arena *arena, struct errors *errors);

struct compile_job {
    string_list flags;
    string_list libraries;    /* flags that go after the input */
    const char *text;         /* the C to compile */
    const char *ending;       /* of the product */
    const char *extra_key;    /* anything else that the product depends on, or NULL */
    const string_list *known; /* headers that `extra_key` covers already, or NULL */
    /* Called only on a miss, for what is costly and follows from the key. It may add flags and change the text. */
    bool (*complete)(struct compile_job *job, const void *context, struct arena *arena, struct errors *errors);
    const void *context;
};

/* Returns false only for the judge's own faults. If the compiler refuses the text, `entry->path` is NULL and
 * `entry->log` says why. */
bool compiler_run(const struct compiler *compiler, struct compile_job job, struct cache_entry *entry,
                  struct arena *arena, struct errors *errors);
/* Appends the words of a string that needs no quoting. */
void flags_add(string_list *flags, const char *words, struct arena *arena);
