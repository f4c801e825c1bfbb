/* The lines that have been taken from a page so far. A claim joins them only if they then still compile, and every case
 * still keeps them. */
#pragma once

#include "paste/english/meaning.h"
#include "problem/cases.h"
#include "signature/interface.h"

struct draft_lines {
    const struct interface *interface;
    const case_list *cases;
    node_list trees;
    size_t trials;
    struct arena *arena;
};

bool draft_lines_hold(struct draft_lines *draft);
/* Takes the first way to write the claim that holds. Returns false if none does. */
bool draft_lines_take(struct draft_lines *draft, const claim *ways);
/* Takes each of the claims that holds. Returns whether all did. */
bool draft_lines_take_all(struct draft_lines *draft, const struct meaning *meaning);
