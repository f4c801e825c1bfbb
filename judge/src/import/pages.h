/* Gives the problems of a workspace the examples and the constraints that they lack, from a collection of pages. */
#pragma once

#include "import/examples.h"
#include "import/shelf.h"

enum page_state {
    PAGE_NOT_NEEDED,
    PAGE_MISSING,  /* the collection has none for the problem */
    PAGE_UNUSABLE, /* the skipped files say why */
    PAGE_TAKEN,    /* or in a dry run, found */
};

struct paged_problem {
    enum page_state state;
    const char *path;      /* of the page that was taken */
    bool has_other_number; /* than the problem, so it was taken for its title */
    bool lacks_constraints;
    struct imported_examples examples; /* its arena owns the path */
};

/* Lists the Markdown, HTML and text files in the folder, and fails if there is none. */
bool pages_list(const char *folder, struct shelf *pages, struct arena *arena, struct errors *errors);
/* `paged` starts zeroed. With no toolchain this is a dry run, which only finds the page. Safe on several problems at
 * once. */
void pages_import(struct toolchain *toolchain, const struct shelf *pages, const struct problem_entry *entry,
                  struct paged_problem *paged);
