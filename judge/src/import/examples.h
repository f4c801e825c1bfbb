/* Writes the cases and the settings of an imported problem, from its files' comments, its README and its recipe.
 * It overwrites nothing, and is safe on several problems at once. */
#pragma once

#include "compile/toolchain.h"
#include "import/plan.h"

struct imported_examples {
    size_t count; /* that were written now */
    bool has_cases;
    bool got_constraints;          /* from a page */
    bool has_built_in_constraints; /* which say all that its page does */
    const char *unread_bound;      /* a bound of that page which a stored case may have ruled out; or NULL */
    skipped_list skipped;
    string_list readings; /* of the flattened powers in the constraints that were written now */
    struct errors errors;
    struct arena arena;
};

/* The files of a new problem go in its staging folder. `has_new_code` says that this import wrote one of its variants.
 * `imported` starts zeroed, and the caller releases its errors and its arena. */
void examples_import(struct toolchain *toolchain, const struct planned_problem *problem, bool has_new_code,
                     struct imported_examples *imported);

/* What a problem of the workspace lacks, that its page would give it. */
struct page_needs {
    bool examples, constraints;
};

/* Gives the problem those, if some example of the page fits its function. Otherwise it returns false and writes
 * nothing. */
bool examples_take_page(struct toolchain *toolchain, const struct problem_entry *entry, const struct source *page,
                        struct page_needs needs, struct imported_examples *imported);
