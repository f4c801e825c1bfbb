/* Works out a problem's interface, from its signature or its variants, and then each variant's. */
#pragma once

#include "bind/variant.h"
#include "problem/problem.h"

/* It borrows all that it points to. */
struct resolver {
    struct toolchain *toolchain;
    const struct problem *problem;
    const case_list *cases; /* still as written */
    const case_list *hints; /* stand in for the cases while there are none */
    bool needs_interface;   /* even with no case */
    variant_list *variants; /* already outlined */
    struct arena *arena;
    struct errors *errors;
    struct errors *notes;

    /* The result. There is none when there is no signature and no variant compiles. */
    bool has_interface;
    struct interface interface;
};

/* A variant that lacks the function gets its `failure`; what keeps the whole problem from being judged goes to
 * `errors`. */
bool resolve_interface(struct resolver *resolver);
