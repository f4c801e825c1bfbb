/* Lets a new problem appear whole or not at all. Its two folders are filled under hidden names, and then moved. */
#pragma once

#include "problem/workspace.h"

struct staging {
    int lock;
    string_list finished; /* the problems that an interrupted command had written whole, but not yet moved */
};

/* Waits for any other command that makes problems, clears up after one that was interrupted, and lists the workspace's
 * problems again. If it succeeds, call staging_close. */
bool staging_open(struct staging *staging, struct workspace *workspace, struct errors *errors);
/* Where the files of a new problem go for now. `parent` is SOLUTIONS_FOLDER or TESTCASES_FOLDER. */
const char *staging_folder(const char *parent, const char *name, struct arena *arena);
/* Moves the problem to its place. Safe on several problems at once. */
bool staging_commit(const char *name, struct errors *errors);
/* Whether the problem is written whole, and waits to be moved. */
bool staging_is_ready(const char *name, struct arena *arena);
/* Discards what was not committed, and lets other commands go on. */
void staging_close(struct staging *staging);
