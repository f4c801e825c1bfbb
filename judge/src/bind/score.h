/* How well one reading of a function or class answers to the criteria: to a sample of the cases, or to the problem's
 * interface. */
#pragma once

#include "bind/criteria.h"

struct score {
    bool is_fit;      /* at least half of the sample fits, so that one bad case cannot swing the choice to a helper */
    size_t fits;      /* cases of the sample */
    size_t closeness; /* parts of them, for when nothing fits */
    size_t names;     /* input names that match */
};

struct score score_interface(const struct interface *interface, const struct criteria *criteria);
/* How many sampled calls fit this reading of a class's method. */
size_t score_method(const struct method *method, const struct criteria *criteria);
/* Whether every call that suits `established` can be made on `method`, ranges aside. */
bool score_stands_for(const struct method *method, const struct method *established);
