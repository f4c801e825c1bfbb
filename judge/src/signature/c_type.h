/* A type as C declares it, before it is read as an input or a result. */
#pragma once

#include "value/type.h"

struct c_type {
    enum element base; /* never ELEMENT_STRING; the list and the tree stand for their structs, not pointers to them */
    int pointers;
    const char *record; /* for any other struct, its tag or name; then `base` means nothing */
    bool is_exotic;     /* a function pointer, a pointer to an array, and the like */
};
