/* Remembers which file each imported copy came from, so that a later import can tell a new version of that file from
 * somebody else's file of the same name. Without this record, copies are known by their names alone. */
#pragma once

#include "base/errors.h"

/* Both paths start at the workspace, so they stay true if it moves along with the collection. */
struct origin {
    const char *copy;
    const char *source;
};

typedef VEC(struct origin) origin_list;

/* Those whose copy still exists; none if there is no record. The arena owns them. */
origin_list origins_load(struct arena *arena);
bool origins_save(const origin_list *origins, struct errors *errors);
/* NULL if the copy's source is not known. */
const char *origins_find(const origin_list *origins, const char *copy);
void origins_set(origin_list *origins, struct origin origin, struct arena *arena);
/* The way from `root`, which is the workspace's, to a file. It is the form that a `source` has. */
const char *origins_source_path(const char *root, const char *path, struct arena *arena);
