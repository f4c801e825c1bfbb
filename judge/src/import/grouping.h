/* Gathers the files of a collection into problems, and names the problems and their variants. */
#pragma once

#include "base/source.h"

enum { NO_PROBLEM_NUMBER = -1 };

struct collected_file {
    const char *path;
    const char *variant;
    const char *own_name; /* the variant's name by the file's alone, which other files may have too */
    const struct source *source;
    const char *function;      /* the one that it seems to be about */
    long number;               /* of its problem, or NO_PROBLEM_NUMBER */
    const char *slug;          /* the words after that number, or "" */
    bool by_folder;            /* the number and the slug are those of its folder */
    bool is_alone;             /* it is the only C file in a folder below the imported one, as a student's often is */
    bool has_folder_to_itself; /* its problem has, so a README there is about it */
};

struct collected_problem {
    const char *name;
    long number;
    bool is_named_by_user;
    VEC(struct collected_file *) files;
};

typedef VEC(struct collected_file) collected_file_list;
typedef VEC(struct collected_problem) collected_problem_list;

/* Sorts the files and gives each its final `variant`; one that is set already is the name to start from.
 * The problems point into `files`. The arena owns them. */
collected_problem_list grouping_find_problems(collected_file_list *files, struct arena *arena);
/* Takes all the files as variants of one problem, each under its own name. */
collected_problem_list grouping_as_one_problem(collected_file_list *files, const char *name, struct arena *arena);
