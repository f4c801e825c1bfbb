/* Finds the workspace and its problems. Once it is open the process stands in it, and paths are relative to it. */
#pragma once

#include "base/errors.h"

#define SOLUTIONS_FOLDER "solutions"
#define TESTCASES_FOLDER "testcases"

struct problem_entry {
    const char *name;
    string_list case_places;      /* the folders and files under testcases/ that belong to it */
    string_list outside_variants; /* paths, for a problem that is being imported and has no folder yet */
    bool is_stray;                /* not a problem, but a case file that belongs to none */
};

typedef VEC(struct problem_entry) problem_list;

struct workspace {
    const char *root, *start;    /* absolute: the workspace, and where the command was given */
    const char *here;            /* the same as `start`, unless the command named another folder */
    problem_list problems;       /* by number, then by name */
    string_list loose_solutions; /* C files directly in solutions/ */
    string_list unread_cases;    /* files directly in testcases/ that may hold cases, but are not named so */
    struct arena arena;
};

/* A problem to work on, perhaps narrowed by paths to some of its variants. */
struct selected {
    const struct problem_entry *entry;
    string_list variants; /* empty for all */
};

typedef VEC(struct selected) selection;

/* With the last two, a folder that is in no workspace counts as an empty one. Only a new one is made if need be. */
enum workspace_need { WORKSPACE_MUST_EXIST, WORKSPACE_MAY_BE_NEW, WORKSPACE_MAY_BE_ABSENT };

/* Opens the workspace at or above `folder`, which is NULL for the current one. */
bool workspace_open(struct workspace *workspace, const char *folder, enum workspace_need need, struct errors *errors);
/* Lists the problems again. Earlier entries stay valid. */
bool workspace_scan(struct workspace *workspace, struct errors *errors);
/* What the words of a command line select; every problem if there are none. */
bool workspace_select(struct workspace *workspace, const string_list *words, selection *selected,
                      struct errors *errors);
/* The one problem that a word selects, or NULL. */
const struct problem_entry *workspace_match(struct workspace *workspace, const char *word);
/* The problem in whose folder the command works, or NULL. */
const struct problem_entry *workspace_current(struct workspace *workspace);
/* The problem with exactly that name, or NULL. */
const struct problem_entry *workspace_find(const struct workspace *workspace, const char *name);
/* The shortest word that selects the problem: its number, if no other has it. */
const char *workspace_short_name(const struct workspace *workspace, const struct problem_entry *entry,
                                 struct arena *arena);
/* A path from the command line, made to work from inside the workspace, and relative if it lies there. */
const char *workspace_path(const struct workspace *workspace, const char *path, struct arena *arena);
void workspace_release(struct workspace *workspace);

/* The number that a name starts with, or -1. */
long workspace_number(const char *name);
bool workspace_is_case_file(const char *name);
/* Whether a file that is not named as a case file looks, by its name or its start, as if it were meant as one. */
bool workspace_may_hold_cases(const char *path);
