/* Gives the paths and formulas of a tree their meaning for one method. */
#pragma once

#include "constraints/model/build.h"
#include "constraints/resolve/names.h"
#include "constraints/syntax/parser.h"

struct resolver {
    const struct builder *builder;
    struct names *names;
    struct line_fault fault;      /* the first; what is resolved after one is meaningless */
    const struct node *alias_use; /* while an alias is being resolved, where the line names it */
    bool is_foreign;              /* it has met an input of some other method */
    int depth;
    /* For the claim inside a count, as in `count(a[i] > 0)`. */
    disjunction_list (*resolve_test)(struct resolver *resolver, const struct node *claim);
};

/* Returns false. */
bool resolver_fail(struct resolver *resolver, const struct node *at, const char *format, ...) PRINTF_LIKE(3);
/* Returns false, with no fault, if the node is no path to an input. */
bool resolve_path(struct resolver *resolver, const struct node *node, struct path *path);
/* Never NULL. */
struct formula *resolve_formula(struct resolver *resolver, const struct node *node);
/* A bit for each of the methods that the node's children name; 0 if one is no method, or is the constructor. */
uint64_t resolve_methods(const struct interface *interface, const struct node *names);
