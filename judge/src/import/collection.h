/* Reads somebody's folder of solutions, and works out which problem each file solves. It changes nothing. */
#pragma once

#include "base/source.h"
#include "import/grouping.h"

struct skipped_file {
    const char *path;
    const char *reason;
};

struct collection {
    collected_file_list files;
    collected_problem_list problems;
    VEC(struct skipped_file) skipped;
    string_list other_files; /* the paths of those that are neither C nor Markdown */
};

/* `excluded` is an absolute folder to stay out of. The arena owns the result. */
bool collection_read(const char *folder, const char *excluded, struct collection *collection, struct arena *arena,
                     struct errors *errors);
/* What the folder would be called as one problem. */
const char *collection_problem_name(const struct collection *collection, const char *folder, struct arena *arena);
