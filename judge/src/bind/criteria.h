/* What is known about the function to judge, before it has been found. */
#pragma once

#include "problem/cases.h"
#include "signature/interface.h"

struct criteria {
    const char *name;          /* the function or constructor, if a setting or a driver names it */
    const char *folder;        /* the problem's name, which often spells the function's; may be NULL */
    enum result_source result; /* as problem.json says */
    const case_list *cases;    /* with their inputs as written; judged against when there is no `established` */
    const struct interface *established; /* the problem's interface, once it is known */
};
