/* The compile cache, shared by all threads and by any number of judges at once.
 *
 * An entry is a manifest, named by the hash of everything known before compiling, and a product, named by the hash of
 * its own bytes. The manifest lists the headers that the compiler went on to read. All of it is verified on every
 * look-up, so a damaged or outdated entry is simply a miss. Both files appear by rename. */
#pragma once

#include "base/errors.h"

#include <stdint.h>
#include <time.h>

struct digest {
    uint64_t low;
    uint64_t high;
};

struct cache_entry {
    const char *path; /* of the product */
    const char *log;  /* what the compiler said */
    bool is_new;      /* it was not found, and has just been made */
    string_list headers;
    struct digest stamp; /* changes whenever the product or a header does */
};

/* Uses $CJUDGE_CACHE or the XDG cache; if that cannot be written, a temporary folder, with a note. */
bool cache_open(struct errors *notes, struct errors *errors);
/* Drops the least recently used entries beyond the size bound, if this run has added any. */
void cache_trim(void);
/* A fresh path in this run's scratch folder, which the cleanup process removes. NULL on failure. */
const char *cache_scratch(const char *ending, struct arena *arena, struct errors *errors);
/* Whether the path is that of a product or a scratch file. */
bool cache_holds(const char *path);

/* Adds one part of a key, so that no two lists of parts give the same bytes. */
void cache_key_add(struct buf *key, const char *part);
/* False on a miss, and then `entry` holds nothing of use. */
bool cache_find(const struct buf *key, struct cache_entry *entry, struct arena *arena);
/* Moves the scratch file at `entry->path` into the cache, keeping its ending, and updates `entry`.
 * If a header changed after `started`, the product is kept for this run only. */
bool cache_store(const struct buf *key, struct timespec started, struct cache_entry *entry, struct arena *arena,
                 struct errors *errors);
