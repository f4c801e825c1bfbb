/* Reads somebody's folder of solutions, and works out which problem each file solves. It changes nothing. */
#pragma once

#include "base/source.h"
#include "import/grouping.h"

struct skipped_file {
    const char *path;
    const char *reason;
};

typedef VEC(struct skipped_file) skipped_list;

struct collection {
    collected_file_list files;
    collected_problem_list problems;
    skipped_list skipped;
    string_list other_files; /* the paths of those that are neither C nor Markdown */
};

enum collection_scope {
    COLLECT_SOLUTIONS,  /* the C files that have a function to judge */
    COLLECT_EVERY_FILE, /* those too that have none, whose `function` is then empty */
};

/* `excluded` are absolute folders to stay out of. The arena owns the result. */
bool collection_read(const char *folder, const string_list *excluded, enum collection_scope scope,
                     struct collection *collection, struct arena *arena, struct errors *errors);
/* What the folder would be called as one problem. */
const char *collection_problem_name(const struct collection *collection, const char *folder, struct arena *arena);
/* The name of the function that a solution to the problem of that number seems to be about, or NULL. */
const char *collection_guess_function(const struct source *source, long number, struct arena *arena);
