/* Writes problem.json: a new one whole, and an existing one by edits that keep every other byte. */
#pragma once

#include "paste/english/translate.h"
#include "problem/problem.h"

/* What a page says about a problem's settings. */
struct new_settings {
    const char *title;                 /* may be NULL */
    const struct interface *interface; /* gives the signature; may be NULL */
    const char *recipe;                /* may be NULL */
    bool is_prefix;
    enum order order;
    struct translation translation;
};

/* For a problem whose recipe has a driver. The page speaks of the solution's own parameters and not of the driver's,
 * so the constraints are the recipe's. */
struct new_settings settings_file_for_driver(const struct recipe *recipe);
/* The text of a problem.json; empty if there is nothing to say. */
const char *settings_file_text(const struct new_settings *settings, struct arena *arena);

/* These change the file, and then read it into the problem's settings again. */

/* For a problem that has no constraints. */
bool settings_file_add_constraints(struct problem *problem, const struct translation *translation, struct arena *arena,
                                   struct errors *errors);
/* Gives a key that the file lacks a value that needs no escapes, such as the name of a recipe. */
bool settings_file_add_word(struct problem *problem, const char *key, const char *word, struct arena *arena,
                            struct errors *errors);
/* Moves one of the lines of "constraints" to "unread". */
bool settings_file_mark_unread(struct problem *problem, size_t line, struct arena *arena, struct errors *errors);
