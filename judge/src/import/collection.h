/* Reads somebody's folder of solutions, and works out which problem each file solves. It changes nothing. */
#pragma once

#include "base/source.h"

struct collected_file {
    const char *path;
    const char *variant;
    const struct source *source;
    const char *function; /* the one that it seems to be about */
    long number;          /* of its problem, or -1 */
    const char *slug;     /* the words after that number, or ""; from its folder if `by_folder` */
    bool by_folder;
    bool has_folder_to_itself; /* its problem has, so a README there is about it */
};

struct collected_problem {
    const char *name;
    long number;
    VEC(struct collected_file *) files;
};

struct skipped_file {
    const char *path, *reason;
};

struct collection {
    VEC(struct collected_file) files;
    VEC(struct collected_problem) problems;
    VEC(struct skipped_file) skipped;
    size_t other_files; /* neither C nor text about it */
};

/* `excluded` is an absolute folder to stay out of. The arena owns the result. */
bool collection_read(const char *folder, const char *excluded, struct collection *collection, struct arena *arena,
                     struct errors *errors);
/* import/grouping.c: fills in `problems`, and each file's variant. */
void collection_group(struct collection *collection, struct arena *arena);
