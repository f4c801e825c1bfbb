#include "problem/watcher.h"

#include "base/file.h"
#include "base/text.h"
#include "problem/workspace.h"

#include <errno.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum { QUIET_MS = 30, READ_BYTES = 16384 };
enum { EVENTS = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE | IN_ONLYDIR };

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

static bool watch_folder(struct watcher *watcher, const char *path, bool recursively, struct errors *errors);

static bool watch_contents(struct watcher *watcher, const char *folder, struct errors *errors) {
    struct arena scratch = {0};
    struct errors unreadable = {0};
    string_list names = {0};
    folder_list(folder, &names, &scratch, &unreadable);
    errors_release(&unreadable);

    bool sound = true;
    for (size_t i = 0; sound && i < names.count; i++)
        sound = watch_folder(watcher, path_join(&scratch, folder, names.items[i]), true, errors);
    arena_release(&scratch);
    return sound;
}

/* It is no fault if the path is a file, or leads nowhere. */
static bool watch_folder(struct watcher *watcher, const char *path, bool recursively, struct errors *errors) {
    watch_link_target(watcher, path);
    int id = inotify_add_watch(watcher->fd, path, EVENTS);
    if (id < 0 && errno == ENOSPC) {
        errors_add(errors, "there are too many folders to watch");
        return errors_remedy(errors, "raise the sysctl fs.inotify.max_user_watches");
    }
    if (id < 0)
        return true;

    /* Known by a path that still leads there, it has been reached through a link. */
    struct watched_folder *known = find_folder(watcher, id);
    if (known && !text_equal(known->path, path) && folder_exists(known->path))
        return true;

    struct watched_folder folder = {.id = id, .path = arena_string(&watcher->arena, path)};
    if (known)
        *known = folder;
    else
        VEC_PUSH(&watcher->arena, &watcher->folders, folder);

    if (!recursively)
        return true;
    return watch_contents(watcher, path, errors);
}

static bool watch_problems(struct watcher *watcher, struct errors *errors) {
    if (!watch_folder(watcher, SOLUTIONS_FOLDER, true, errors))
        return false;
    return watch_folder(watcher, TESTCASES_FOLDER, true, errors);
}

bool watcher_open(struct watcher *watcher, const char *extra, const char *ignored, struct errors *errors) {
    *watcher = (struct watcher){.fd = inotify_init1(IN_CLOEXEC), .extra = extra, .ignored = ignored};
    if (watcher->fd < 0)
        return errors_system(errors, "watch", "the workspace");

    if (!watch_folder(watcher, ".", false, errors) || !watch_problems(watcher, errors))
        return false;
    if (!extra)
        return true;
    return watch_folder(watcher, path_folder(&watcher->arena, extra), false, errors);
}

static bool is_ignored(const struct watcher *watcher, const char *path, struct arena *arena) {
    if (!watcher->ignored)
        return false;
    return text_equal(path_absolute(arena, path), path_absolute(arena, watcher->ignored));
}

/* Whether a change to the path could change a verdict. */
static bool matters(const struct watcher *watcher, const char *path, bool is_folder, struct arena *arena) {
    if (watcher->extra && text_equal(path, watcher->extra))
        return true;

    bool is_hidden = *path_name(path) == '.';
    bool is_of_a_problem = text_starts_with(path, SOLUTIONS_FOLDER) || text_starts_with(path, TESTCASES_FOLDER);
    if (is_hidden || !is_of_a_problem || is_ignored(watcher, path, arena))
        return false;

    bool is_code = text_ends_with_any_case(path, ".c") || text_ends_with_any_case(path, ".h");
    return is_folder || is_code || workspace_is_case_file(path);
}

/* A link also changes with a header that lies beside its target, since the target may include it. */
static void add_changed_links(const struct watcher *watcher, const struct inotify_event *event, string_list *changed,
                              struct arena *arena) {
    VEC_EACH (link, &watcher->links) {
        bool is_relevant = text_equal(link->target_name, event->name) || text_ends_with_any_case(event->name, ".h");
        if (link->folder_id == event->wd && is_relevant && !text_in(link->path, changed->items, changed->count))
            VEC_PUSH(arena, changed, link->path);
    }
}

static const char *path_in(const struct watched_folder *folder, const char *name, struct arena *arena) {
    if (text_equal(folder->path, "."))
        return arena_string(arena, name);
    return path_join(arena, folder->path, name);
}

static bool take_event(struct watcher *watcher, const struct inotify_event *event, string_list *changed,
                       struct arena *arena, struct errors *errors) {
    if (event->mask & IN_Q_OVERFLOW) {
        VEC_PUSH(arena, changed, "");
        return watch_problems(watcher, errors);
    }
    if (!event->len)
        return true;

    add_changed_links(watcher, event, changed, arena);
    const struct watched_folder *folder = find_folder(watcher, event->wd);
    if (!folder)
        return true;

    const char *path = path_in(folder, event->name, arena);
    bool is_folder = (event->mask & IN_ISDIR) || folder_exists(path);
    if (!matters(watcher, path, is_folder, arena))
        return true;

    bool is_top_folder = text_equal(path, SOLUTIONS_FOLDER) || text_equal(path, TESTCASES_FOLDER);
    if (!text_in(path, changed->items, changed->count))
        VEC_PUSH(arena, changed, is_top_folder ? "" : path);
    return watch_folder(watcher, path, true, errors);
}

static bool take_events(struct watcher *watcher, string_list *changed, struct arena *arena, struct errors *errors) {
    _Alignas(struct inotify_event) char events[READ_BYTES];
    ssize_t size = TEMP_FAILURE_RETRY(read(watcher->fd, events, sizeof events));
    if (size < 0)
        return errors_system(errors, "watch", "the workspace");

    const char *at = events;
    while (at < events + size) {
        const struct inotify_event *event = (const void *)at;
        if (!take_event(watcher, event, changed, arena, errors))
            return false;
        at += sizeof *event + event->len;
    }
    return true;
}

bool watcher_wait(struct watcher *watcher, string_list *changed, struct arena *arena, struct errors *errors) {
    *changed = (string_list){0};
    struct pollfd readable = {.fd = watcher->fd, .events = POLLIN};
    int timeout_ms = -1;
    while (TEMP_FAILURE_RETRY(poll(&readable, 1, timeout_ms)) != 0) {
        if (!take_events(watcher, changed, arena, errors))
            return false;
        if (changed->count)
            timeout_ms = QUIET_MS;
    }
    return true;
}

void watcher_close(struct watcher *watcher) {
    if (watcher->fd > 0)
        close(watcher->fd);
    arena_release(&watcher->arena);
    *watcher = (struct watcher){0};
}
