/* The plan of an import: its problems, and the copies that each needs. */
#pragma once

#include "import/collection.h"
#include "import/origins.h"
#include "problem/workspace.h"

enum copy_state {
    COPY_MISSING,
    COPY_CURRENT,
    COPY_OUTDATED,
    COPY_UNLINKED, /* it has the right bytes, but is not the link that is wanted */
};

struct planned_copy {
    const char *from;
    const char *to;
    const char *link; /* what it points to, if it is to be a link; else NULL */
    const char *bytes;
    size_t size;
    enum copy_state state;
    bool is_variant; /* or else a header */
    bool is_renamed; /* since another variant has its name */
};

typedef VEC(struct planned_copy) copy_list;

struct planned_problem {
    struct problem_entry entry;
    bool is_new;
    bool is_named_by_user; /* with --problem */
    VEC(const struct collected_file *) files;
    copy_list copies; /* each header comes before the variants that need it */
};

struct import_plan {
    const char *root; /* of the workspace */
    bool links;       /* to the solutions, in place of copying them */
    VEC(struct planned_problem) problems;
    copy_list loose_copies;      /* headers that problems share, and copies of files that are no longer solutions */
    string_list dead_links;      /* to be removed */
    string_list orphaned_copies; /* whose originals are gone; they are kept, since they may be all that is left */
    skipped_list skipped;
    origin_list origins; /* as they were before this import */
    struct arena *arena;
};
