/* Copies one problem of a collection into the workspace. It overwrites nothing, so doing it again changes nothing.
 * Safe on several problems at once. */
#pragma once

#include "compile/toolchain.h"
#include "import/collection.h"
#include "problem/workspace.h"

struct imported {
    size_t copied, present; /* variants: now, and already */
    size_t examples;        /* written now */
    bool has_cases;
    VEC(struct skipped_file) skipped;
    struct errors errors;
    struct arena arena;
};

void import_problem(const struct workspace *workspace, struct toolchain *toolchain,
                    const struct collected_problem *problem, struct imported *imported);
