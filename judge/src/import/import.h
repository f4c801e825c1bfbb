/* Carries out the plan of an import. A new problem appears whole, and each file of another is written in one step, so
 * an import that was interrupted can be given again. The caller has opened the staging. */
#pragma once

#include "import/examples.h"

#define REPLACED_FOLDER ".cjudge/replaced"

struct imported {
    bool is_written; /* false if it has an error, which leaves a new problem out altogether */
    struct imported_examples examples;
};

struct import {
    const struct import_plan *plan;
    bool updates; /* outdated copies are replaced, and what they held is kept in REPLACED_FOLDER */
    struct toolchain *toolchain;
    struct imported *problems; /* one for each of the plan's; they start zeroed */
};

/* Whether the import writes this copy. */
bool import_writes(const struct import *import, const struct planned_copy *copy);
/* The first step: records the origins, and writes the loose copies. */
bool import_begin(const struct import *import, struct errors *errors);
/* Safe on several problems at once. Its errors go with those of its examples. */
void import_problem(const struct import *import, size_t index);
