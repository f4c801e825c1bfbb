/* Finds what to call in a file: which function or class, and which reading of its parameters. */
#pragma once

#include "bind/criteria.h"

/* From best to worst. */
enum choice_state {
    CHOICE_MADE,
    CHOICE_MISFIT,     /* nothing fits; `interface` is the nearest */
    CHOICE_TIE,        /* between `rivals` */
    CHOICE_UNCALLABLE, /* the one of `rivals` has types that cases cannot hold */
    CHOICE_ABSENT,     /* there is no such function, or none at all */
};

struct choice {
    enum choice_state state;
    struct interface interface;
    size_t fits, names; /* sampled cases that fit it, and the names in them that it has */
    VEC(const struct function *) rivals;
};

struct choice choose_interface(const struct outline *outline, const struct criteria *criteria, struct arena *arena);
