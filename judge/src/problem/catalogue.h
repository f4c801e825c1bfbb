/* The built-in catalogue: for a problem of the site, what its page promises and the page reader cannot get.
 * docs/recipes.md gives the form of its files, which are in judge/catalogue. */
#pragma once

#include "problem/settings.h"

struct catalogue_entry {
    long number;
    const struct outline *code; /* the prototype of its function, or those of its constructor and some methods */
    string_list lines;          /* of constraints, which only drawn inputs must keep */
    string_list promised;       /* those of them that every valid input keeps */
    string_list set_aside;      /* lines that the page reader gets wrong */
    string_list doubts;         /* promises that nothing keeps */
    bool is_complete;           /* its lines say all that the page does, so the problem needs none of its own */

    /* A recipe that has only settings is nothing but its entry. */
    const char *recipe; /* its name, or NULL */
    enum order order;
    enum result_source result;
};

typedef VEC(long) number_list;

/* NULL if there is none. The arena owns the entry. */
const struct catalogue_entry *catalogue_find(long number, struct arena *arena);
/* In the order of the files. */
number_list catalogue_numbers(struct arena *arena);
/* Whether the entry sets that line of constraints aside. Spaces do not count. `entry` may be NULL. */
bool catalogue_sets_aside(const struct catalogue_entry *entry, const char *line);
