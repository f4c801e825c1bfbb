/* run --watch. The watcher is listening before a round starts, so a save in mid-round brings another. */
#include "base/file.h"
#include "base/text.h"
#include "cli/run.h"
#include "problem/watcher.h"
#include "report/console.h"

#include <string.h>
#include <time.h>

static bool is_within(const char *path, const char *place) {
    return text_starts_with(path, place) && (!path[strlen(place)] || path[strlen(place)] == '/');
}

/* A header that sits with no variant is there to be shared, and any problem may include it. */
static bool is_shared_header(const char *path, struct arena *arena) {
    struct errors ignored = {0};
    string_list names = {0};
    bool is_shared = text_ends_with_any_case(path, ".h") && is_within(path, SOLUTIONS_FOLDER) &&
                     folder_list(path_folder(arena, path), &names, arena, &ignored);
    VEC_EACH (name, &names)
        is_shared &= !text_ends_with_any_case(*name, ".c");
    errors_release(&ignored);
    return is_shared;
}

static bool touches_cases(const struct app *app, const struct problem_entry *entry, const char *path,
                          struct arena *arena) {
    bool touches = is_within(path, path_join(arena, TESTCASES_FOLDER, entry->name)) ||
                   (app->judge.cases && text_equal(path, app->judge.cases->path));
    VEC_EACH (place, &entry->case_places)
        touches |= is_within(path, *place);
    return touches;
}

/* Narrows the problem to what the changes touch, and returns false if that is nothing. */
static bool narrow(const struct app *app, struct selected *problem, const string_list *changed, struct arena *arena) {
    const char *folder = path_join(arena, SOLUTIONS_FOLDER, problem->entry->name);
    string_list variants = {0};
    VEC_EACH (path, changed) {
        const char *name = problem_variant_label(path_stem(arena, *path), arena);
        bool is_variant =
            text_equal(path_folder(arena, *path), folder) && text_ends_with_any_case(*path, ".c") && file_exists(*path);
        if (!is_variant && (!**path || is_within(*path, folder) || touches_cases(app, problem->entry, *path, arena) ||
                            is_shared_header(*path, arena)))
            return true;
        if (is_variant && (!problem->variants.count || text_in(name, problem->variants.items, problem->variants.count)))
            VEC_PUSH(arena, &variants, name);
    }
    problem->variants = variants;
    return variants.count;
}

static void announce(const string_list *changed) {
    char clock[16] = "";
    time_t now = time(NULL);
    struct tm local;
    strftime(clock, sizeof clock, "%H:%M:%S", localtime_r(&now, &local));
    console_say("\n-- %s  %s%s", clock, *changed->items[0] ? changed->items[0] : "many files",
                changed->count > 1 ? " and more" : "");
}

/* `changed` is NULL for the first round, which judges everything. */
static void judge_changes(struct app *app, const string_list *changed, struct arena *arena) {
    selection all, touched = {0};
    if (!workspace_scan(&app->workspace, &app->errors) || !run_select(app, &all))
        return;
    VEC_EACH (problem, &all)
        if (!changed || narrow(app, problem, changed, arena))
            VEC_PUSH(arena, &touched, *problem);
    if (!touched.count)
        return;
    if (changed)
        announce(changed);
    if (toolchain_prepare(&app->toolchain, true, false, &app->errors))
        run_round(app, &touched);
    console_errors(&app->errors);
    cache_trim();
    console_say("watching for changes; Ctrl-C stops");
}

void watch_forever(struct app *app) {
    struct watcher watcher = {0};
    struct arena arena = {0};
    selection selected;
    string_list changed;
    bool sound = !app->options.cases || !text_equal(app->options.cases, "-") ||
                 errors_add(&app->errors, "--watch cannot read standard input again");
    /* A workspace that is still empty is worth watching; a mistyped name is not. */
    sound = sound && (!app->options.operands.count || run_select(app, &selected)) && app_open_tools(app, NEED_WORKER) &&
            watcher_open(&watcher, app->judge.cases ? app->judge.cases->path : NULL, app->options.output, &app->errors);
    for (bool is_first = true; sound; is_first = false) {
        judge_changes(app, is_first ? NULL : &changed, &arena);
        console_errors(&app->errors);
        arena_reset(&arena);
        sound = watcher_wait(&watcher, &changed, &arena, &app->errors);
    }
    watcher_close(&watcher);
    arena_release(&arena);
}
