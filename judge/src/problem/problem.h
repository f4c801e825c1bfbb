/* One problem's files: its variants, settings, case files and optional C files. */
#pragma once

#include "problem/cases.h"
#include "problem/recipe.h"
#include "problem/workspace.h"

#define PYTHON_FILE "reference.py"
/* After a variant's name, it names the folder in which `import` keeps the headers that are that variant's alone. */
#define OWN_HEADERS_ENDING "-headers"

struct variant_file {
    const char *name, *path;
    const char *label; /* the name with its control characters escaped */
};

struct problem {
    const char *name;
    const char *solutions_folder, *testcases_folder;
    VEC(struct variant_file) variants; /* by name */
    string_list nested_variants;       /* C files in folders of its folder, which are not judged */
    string_list case_files;            /* by name */
    struct settings settings;
    const char *checker, *driver, *driver_header, *generator; /* paths, or NULL */
    const char *python;                                       /* the path of its reference.py, or NULL */
    const struct recipe *recipe; /* that supplies some of those, or settings; NULL until it is bound, or for none */
    const struct catalogue_entry *known; /* what the catalogue has on it; NULL likewise */
};

/* Finds the files and reads problem.json. The arena owns the result. */
bool problem_load(const struct problem_entry *entry, struct problem *problem, struct arena *arena,
                  struct errors *errors, struct errors *notes);
/* Appends the cases of one file. Returns its text, or NULL if it has a fault. */
const struct source *problem_read_case_file(const char *path, case_list *cases, struct arena *arena,
                                            struct errors *errors);
/* Appends the cases of all its case files, reporting the faults of every one. */
bool problem_read_cases(const struct problem *problem, case_list *cases, struct arena *arena, struct errors *errors);
/* NULL if it has no variant of that name. */
const struct variant_file *problem_find_variant(const struct problem *problem, const char *name);
/* A variant's name, made safe to show on one line. */
const char *problem_variant_label(const char *name, struct arena *arena);
