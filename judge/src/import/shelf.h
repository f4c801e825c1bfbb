/* The files of one kind in somebody's collection, to be found by a problem's number or its slug. */
#pragma once

#include "base/errors.h"

/* A file is known by its own name, as in "0001-two-sum.py", or by its folder's, as in "0001.Two Sum/Solution.py". */
struct shelf_label {
    long number;      /* -1 if it has none */
    const char *slug; /* its letters and digits, in lower case */
};

struct shelved_file {
    const char *path;
    struct shelf_label labels[2];
};

struct shelf {
    VEC(struct shelved_file) files; /* by path */
};

/* The arena owns the result. */
bool shelf_read(const char *folder, const char *ending, struct shelf *shelf, struct arena *arena,
                struct errors *errors);
/* The paths of the files that may be for the problem, the likeliest first. Collections number other lists of problems
 * too, so a file with the number and another title counts only if it holds `keyword`. */
string_list shelf_find(const struct shelf *shelf, const char *problem, const char *keyword, struct arena *arena);
/* Whether a file that was found for the problem has its title only, under another number. */
bool shelf_has_other_number(const char *path, const char *problem, struct arena *arena);
