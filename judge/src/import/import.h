/* Copies one problem of a collection into the workspace. It overwrites nothing, so doing it again changes nothing.
 * Safe on several problems at once. */
#pragma once

#include "compile/toolchain.h"
#include "import/collection.h"
#include "problem/workspace.h"

struct planned_copy {
    const char *from;
    const char *to;
};

struct imported {
    size_t copied;   /* variants that were copied now */
    size_t present;  /* variants that were there already */
    size_t examples; /* that were written now */
    bool has_cases;
    VEC(struct planned_copy) plan; /* of a dry run */
    VEC(struct skipped_file) skipped;
    struct errors errors;
    struct arena arena;
};

/* `imported` starts zeroed. The caller releases its errors and its arena.
 * With no toolchain it is a dry run, which writes nothing and reads no examples. */
void import_problem(const struct workspace *workspace, struct toolchain *toolchain,
                    const struct collected_problem *problem, struct imported *imported);
