/* The names that lines define, wherever those lines stand:
 *
 *     edges[i] = [a, b]         a and b, for the parts of each item
 *     n == nums.length          n, if no input has that name
 *     nums.length == 2 * n      the same, where one step gives n
 */
#pragma once

#include "constraints/syntax/tree.h"
#include "signature/interface.h"

struct alias {
    const char *name;
    const struct node *meaning;
};

struct names {
    const struct interface *interface;
    VEC(struct alias) aliases;
    string_list indexes; /* those that have been met in brackets */
};

struct names names_find(const node_list *lines, const struct interface *interface, struct arena *arena);
/* What an alias stands for, or NULL. */
const struct node *names_alias(const struct names *names, const char *name);
/* Whether it is an alias, or some method has an input of that name. */
bool names_knows(const struct names *names, const char *name);
/* For a line of the first form, the list of the names; NULL for any other line. */
const struct node *names_of_parts(const struct node *line);
