/* No system call moves two folders at once. So one rename, into READY, decides that a problem is whole, and whoever
 * holds the lock next makes any of the two moves that are still due. */
#include "author/new/staging.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* They lie inside the folders that they move to, which may be links to different file systems. */
#define UNFINISHED ".unfinished"
#define READY SOLUTIONS_FOLDER "/.ready"

const char *staging_folder(const char *parent, const char *name, struct arena *arena) {
    return arena_printf(arena, "%s/" UNFINISHED "/%s", parent, name);
}

/* For a folder that cannot be replaced, such as one with only a .gitkeep in it. Nothing is overwritten. */
static bool move_contents(const char *from, const char *to, struct arena *arena, struct errors *errors) {
    string_list names;
    if (!folder_list(from, &names, arena, errors))
        return false;

    VEC_EACH (name, &names) {
        const char *target = path_join(arena, to, *name);
        if (!file_exists(target) && rename(path_join(arena, from, *name), target) != 0)
            return errors_system(errors, "create", target);
    }
    folder_remove(from);
    return true;
}

static bool move_folder(const char *from, const char *to, struct arena *arena, struct errors *errors) {
    if (!file_exists(from) || rename(from, to) == 0)
        return true;
    if (folder_exists(to))
        return move_contents(from, to, arena, errors);
    return errors_system(errors, "create the folder", to);
}

/* The cases go first, so that a solution is never judged without them. */
static bool move_ready(const char *name, struct arena *arena, struct errors *errors) {
    const char *cases = staging_folder(TESTCASES_FOLDER, name, arena);
    if (!move_folder(cases, path_join(arena, TESTCASES_FOLDER, name), arena, errors))
        return false;
    return move_folder(path_join(arena, READY, name), path_join(arena, SOLUTIONS_FOLDER, name), arena, errors);
}

/* A move that can never succeed would stop every later command. */
static bool check_place(const char *parent, const char *name, struct arena *arena, struct errors *errors) {
    const char *path = path_join(arena, parent, name);
    if (!file_exists(path) || folder_exists(path))
        return true;
    return errors_add(errors, "%s is not a folder; remove or rename it", path);
}

static bool mark_ready(const char *name, struct arena *arena, struct errors *errors) {
    if (!check_place(SOLUTIONS_FOLDER, name, arena, errors) || !check_place(TESTCASES_FOLDER, name, arena, errors))
        return false;
    if (!folder_make(staging_folder(TESTCASES_FOLDER, name, arena), errors) || !folder_make(READY, errors))
        return false;

    if (rename(staging_folder(SOLUTIONS_FOLDER, name, arena), path_join(arena, READY, name)) != 0)
        return errors_system(errors, "create the folder", path_join(arena, SOLUTIONS_FOLDER, name));
    return true;
}

bool staging_commit(const char *name, struct errors *errors) {
    struct arena arena = {0};
    bool is_moved = mark_ready(name, &arena, errors) && move_ready(name, &arena, errors);
    arena_release(&arena);
    return is_moved;
}

bool staging_is_ready(const char *name, struct arena *arena) {
    return folder_exists(path_join(arena, READY, name));
}

/* While a problem is ready, the cases that wait to be moved may be its own. */
static void discard_unfinished(void) {
    folder_remove(SOLUTIONS_FOLDER "/" UNFINISHED);
    if (rmdir(READY) == 0 || errno == ENOENT)
        folder_remove(TESTCASES_FOLDER "/" UNFINISHED);
}

static bool finish_interrupted(string_list *names, struct arena *arena, struct errors *errors) {
    if (folder_exists(READY) && !folder_list(READY, names, arena, errors))
        return false;
    VEC_EACH (name, names) {
        if (!move_ready(*name, arena, errors))
            return false;
    }
    discard_unfinished();
    return true;
}

bool staging_open(struct staging *staging, struct workspace *workspace, struct errors *errors) {
    *staging = (struct staging){.lock = folder_lock(".", errors)};
    if (staging->lock < 0)
        return false;
    if (finish_interrupted(&staging->finished, &workspace->arena, errors) && workspace_scan(workspace, errors))
        return true;

    close(staging->lock);
    return false;
}

void staging_close(struct staging *staging) {
    discard_unfinished();
    close(staging->lock);
}
