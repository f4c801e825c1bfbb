#include "problem/watcher.h"

#include "base/file.h"
#include "base/text.h"
#include "problem/workspace.h"

#include <errno.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum { QUIET_MS = 30, EVENTS = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE | IN_ONLYDIR };

static struct watched_folder *find_folder(const struct watcher *watcher, int id) {
    VEC_EACH (folder, &watcher->folders)
        if (folder->id == id)
            return folder;
    return NULL;
}

/* Saving such a file changes nothing in the link's own folder. */
static void watch_link_target(struct watcher *watcher, const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode) || folder_exists(path))
        return;

    const char *target = path_absolute(&watcher->arena, path);
    struct watched_link link = {
        .folder_id = inotify_add_watch(watcher->fd, path_folder(&watcher->arena, target), EVENTS),
        .target_name = path_name(target),
        .path = arena_string(&watcher->arena, path),
    };
    VEC_EACH (known, &watcher->links) {
        if (text_equal(known->path, path)) {
            *known = link;
            return;
        }
    }
    VEC_PUSH(&watcher->arena, &watcher->links, link);
}

static bool watch_folder(struct watcher *watcher, const char *path, bool recursively, struct errors *errors) {
    watch_link_target(watcher, path);
    int id = inotify_add_watch(watcher->fd, path, EVENTS);
    if (id < 0 && errno == ENOSPC) {
        errors_add(errors, "there are too many folders to watch");
        return errors_remedy(errors, "raise the sysctl fs.inotify.max_user_watches");
    }
    struct watched_folder *known = find_folder(watcher, id);
    /* Known by a path that still leads there, it has been reached through a link. */
    if (id < 0 || (known && !text_equal(known->path, path) && folder_exists(known->path)))
        return true;
    if (known)
        known->path = arena_string(&watcher->arena, path);
    else
        VEC_PUSH(&watcher->arena, &watcher->folders, (struct watched_folder){id, arena_string(&watcher->arena, path)});
    struct errors listing = {0};
    string_list names = {0};
    bool sound = true;
    if (recursively)
        folder_list(path, &names, &listing.arena, &listing);
    VEC_EACH (name, &names)
        sound = sound && watch_folder(watcher, path_join(&listing.arena, path, *name), true, errors);
    errors_release(&listing);
    return sound;
}

bool watcher_open(struct watcher *watcher, const char *extra, const char *ignored, struct errors *errors) {
    *watcher = (struct watcher){.fd = inotify_init1(IN_CLOEXEC), .extra = extra, .ignored = ignored};
    if (watcher->fd < 0)
        return errors_system(errors, "watch", "the workspace");
    return watch_folder(watcher, ".", false, errors) && watch_folder(watcher, SOLUTIONS_FOLDER, true, errors) &&
           watch_folder(watcher, TESTCASES_FOLDER, true, errors) &&
           (!extra || watch_folder(watcher, path_folder(&watcher->arena, extra), false, errors));
}

static bool matters(const struct watcher *watcher, const char *path, bool is_folder, struct arena *arena) {
    if (watcher->extra && text_equal(path, watcher->extra))
        return true;
    if (*path_name(path) == '.' ||
        (!text_starts_with(path, SOLUTIONS_FOLDER) && !text_starts_with(path, TESTCASES_FOLDER)) ||
        (watcher->ignored && text_equal(path_absolute(arena, path), path_absolute(arena, watcher->ignored))))
        return false;
    return is_folder || text_ends_with_any_case(path, ".c") || text_ends_with_any_case(path, ".h") ||
           workspace_is_case_file(path);
}

static bool take_event(struct watcher *watcher, const struct inotify_event *event, string_list *changed,
                       struct arena *arena, struct errors *errors) {
    const struct watched_folder *folder = find_folder(watcher, event->wd);
    if (event->mask & IN_Q_OVERFLOW) {
        VEC_PUSH(arena, changed, "");
        return watch_folder(watcher, SOLUTIONS_FOLDER, true, errors) &&
               watch_folder(watcher, TESTCASES_FOLDER, true, errors);
    }
    VEC_EACH (link, &watcher->links)
        if (event->len && link->folder_id == event->wd && text_equal(link->target_name, event->name) &&
            !text_in(link->path, changed->items, changed->count))
            VEC_PUSH(arena, changed, link->path);
    if (!folder || !event->len)
        return true;
    const char *path =
        text_equal(folder->path, ".") ? arena_string(arena, event->name) : path_join(arena, folder->path, event->name);
    bool is_folder = event->mask & IN_ISDIR || folder_exists(path);
    if (!matters(watcher, path, is_folder, arena))
        return true;
    bool is_half = text_equal(path, SOLUTIONS_FOLDER) || text_equal(path, TESTCASES_FOLDER);
    if (!text_in(path, changed->items, changed->count))
        VEC_PUSH(arena, changed, is_half ? "" : path);
    return watch_folder(watcher, path, true, errors);
}

bool watcher_wait(struct watcher *watcher, string_list *changed, struct arena *arena, struct errors *errors) {
    *changed = (string_list){0};
    while (TEMP_FAILURE_RETRY(poll(&(struct pollfd){watcher->fd, POLLIN, 0}, 1, changed->count ? QUIET_MS : -1)) != 0) {
        _Alignas(struct inotify_event) char events[16384];
        ssize_t size = TEMP_FAILURE_RETRY(read(watcher->fd, events, sizeof events));
        if (size < 0)
            return errors_system(errors, "watch", "the workspace");
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            if (!take_event(watcher, event, changed, arena, errors))
                return false;
            at += sizeof *event + event->len;
        }
    }
    return true;
}

void watcher_close(struct watcher *watcher) {
    if (watcher->fd > 0)
        close(watcher->fd);
    arena_release(&watcher->arena);
    *watcher = (struct watcher){0};
}
