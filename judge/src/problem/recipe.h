/* The built-in recipes: a driver, a checker, a generator and settings for a problem that needs them. Their files have
 * paths such as "recipes/141-linked-list-cycle/driver.c", which no file of a workspace can have. */
#pragma once

#include "problem/catalogue.h"

#define RECIPES_FOLDER "recipes/"
/* What a recipe's checker defines, if it decides answers. */
#define RECIPE_EXAMINE "examine"

struct recipe {
    const char *name;                 /* "141-linked-list-cycle" */
    const struct function *prototype; /* of the solution's function, or of its class's constructor */
    const struct outline *drive;      /* the prototype of `drive`; NULL without a driver */
    const char *driver, *driver_header, *checker, *generator; /* paths, or NULL */
    enum order order;
    enum result_source result;  /* RESULT_PREFIX, or RESULT_NONE */
    bool is_round_trip;         /* each answer is the input itself */
    string_list constraints;    /* the page's, for a problem with a driver */
    bool has_promises;          /* its entry in the catalogue has lines */
    const struct value *spread; /* how to make a case long enough to test chance, or NULL */
};

/* All the names, by number. */
string_list recipe_names(struct arena *arena);
/* These return NULL if there is none. The arena owns the recipe. */
const struct recipe *recipe_for_number(long number, struct arena *arena);
const struct recipe *recipe_named(const char *name, struct arena *arena);
/* Whether its checker has a `check`, and not only a `promised`. */
bool recipe_decides_answers(const struct recipe *recipe);
/* That, or whether it frees an order. `recipe` may be NULL. */
bool recipe_sets_comparison(const struct recipe *recipe);
/* "driver, checker" and so on. */
const char *recipe_describe_parts(const struct recipe *recipe, struct arena *arena);

bool recipe_holds(const char *path);
/* NULL if there is no such file. */
const char *recipe_file_text(const char *path);
/* The shared headers that a file includes, directly or not, each after those that it needs. Adds only new ones. */
void recipe_add_includes(const char *path, string_list *paths, struct arena *arena);
