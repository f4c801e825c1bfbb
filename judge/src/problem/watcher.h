/* Notices saves in the workspace, with inotify. It watches folders rather than files, so that an editor which saves
 * by renaming is seen, and it takes in new folders as they appear. */
#pragma once

#include "base/errors.h"

struct watched_folder {
    int id;
    const char *path;
};

/* A file of the workspace that is a link to one elsewhere. */
struct watched_link {
    int folder_id;
    const char *target_name, *path;
};

struct watcher {
    int fd;
    const char *extra, *ignored;
    VEC(struct watched_folder) folders;
    VEC(struct watched_link) links;
    struct arena arena;
};

/* `extra` is one more file to watch, and `ignored` the absolute path of one not to; either may be NULL. */
bool watcher_open(struct watcher *watcher, const char *extra, const char *ignored, struct errors *errors);
/* Waits for a change, and then for a moment of quiet. An empty path means that anything may have changed. */
bool watcher_wait(struct watcher *watcher, string_list *changed, struct arena *arena, struct errors *errors);
void watcher_close(struct watcher *watcher);
