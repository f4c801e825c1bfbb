#include "cli/watch.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/round.h"
#include "problem/watcher.h"
#include "report/console.h"

#include <string.h>
#include <time.h>

/* The watcher gives an empty path when it cannot tell what changed. */
static bool is_unknown_change(const char *path) {
    return path[0] == '\0';
}

/* Whether the path is `place` itself, or lies under it. */
static bool is_within(const char *path, const char *place) {
    if (!text_starts_with(path, place))
        return false;

    char next = path[strlen(place)];
    return next == '\0' || next == '/';
}

/* A header that sits with no variant is there to be shared, and any problem may include it. */
static bool is_shared_header(const char *path, struct arena *arena) {
    if (!text_ends_with_any_case(path, ".h") || !is_within(path, SOLUTIONS_FOLDER))
        return false;

    struct errors ignored = {0};
    string_list neighbours;
    bool listed = folder_list(path_folder(arena, path), &neighbours, arena, &ignored);
    errors_release(&ignored);
    if (!listed)
        return false;

    VEC_EACH (name, &neighbours) {
        if (text_ends_with_any_case(*name, ".c"))
            return false;
    }
    return true;
}

static bool touches_cases(const struct app *app, const struct problem_entry *entry, const char *path,
                          struct arena *arena) {
    if (is_within(path, path_join(arena, TESTCASES_FOLDER, entry->name)))
        return true;
    if (app->judge.cases && text_equal(path, app->judge.cases->path))
        return true;

    VEC_EACH (place, &entry->case_places) {
        if (is_within(path, *place))
            return true;
    }
    return false;
}

/* A C file that has been deleted is a variant no more. */
static bool is_variant_in(const char *folder, const char *path, struct arena *arena) {
    bool is_in_folder = text_equal(path_folder(arena, path), folder);
    return is_in_folder && text_ends_with_any_case(path, ".c") && file_exists(path);
}

static bool selects_variant(const struct selected *problem, const char *label) {
    const string_list *variants = &problem->variants;
    return !variants->count || text_in(label, variants->items, variants->count);
}

/* Narrows the problem to what the changes touch, and returns false if that is nothing. A change to a variant touches
 * only that variant; any other change that concerns the problem touches all of it. */
static bool narrow_to_changes(const struct app *app, struct selected *problem, const string_list *changed,
                              struct arena *arena) {
    const char *folder = path_join(arena, SOLUTIONS_FOLDER, problem->entry->name);
    string_list touched = {0};
    VEC_EACH (path, changed) {
        if (is_variant_in(folder, *path, arena)) {
            const char *label = problem_variant_label(path_stem(arena, *path), arena);
            if (selects_variant(problem, label))
                VEC_PUSH(arena, &touched, label);
            continue;
        }

        if (is_unknown_change(*path) || is_within(*path, folder))
            return true;
        if (touches_cases(app, problem->entry, *path, arena) || is_shared_header(*path, arena))
            return true;
    }

    problem->variants = touched;
    return touched.count > 0;
}

static void announce_changes(const string_list *changed) {
    char clock[sizeof "HH:MM:SS"] = "";
    time_t now = time(NULL);
    struct tm local;
    strftime(clock, sizeof clock, "%H:%M:%S", localtime_r(&now, &local));

    const char *first = changed->items[0];
    if (is_unknown_change(first))
        first = "many files";
    const char *others = changed->count > 1 ? " and more" : "";
    console_say("\n-- %s  %s%s", clock, first, others);
}

/* `changed` is NULL for the first round, which judges everything. */
static void judge_changes(struct app *app, const string_list *changed, struct arena *arena) {
    selection all;
    if (!workspace_scan(&app->workspace, &app->errors) || !round_select(app, &all))
        return;

    selection touched = {0};
    VEC_EACH (problem, &all) {
        if (!changed || narrow_to_changes(app, problem, changed, arena))
            VEC_PUSH(arena, &touched, *problem);
    }
    if (!touched.count)
        return;

    if (changed) {
        console_clear();
        announce_changes(changed);
    }
    if (toolchain_prepare(&app->toolchain, true, false, &app->errors))
        round_judge(app, &touched);
    console_errors(&app->errors);

    cache_trim();
    console_say("watching for changes; Ctrl-C stops");
}

static bool start_watching(struct app *app, struct watcher *watcher) {
    if (app->options.cases && text_equal(app->options.cases, "-"))
        return errors_add(&app->errors, "--watch cannot read standard input again");

    /* A workspace that is still empty is worth watching; a mistyped name is not. */
    selection selected;
    if (app->options.operands.count && !round_select(app, &selected))
        return false;
    if (!app_open_tools(app, NEED_WORKER))
        return false;

    const char *cases_path = app->judge.cases ? app->judge.cases->path : NULL;
    return watcher_open(watcher, cases_path, app->options.output, &app->errors);
}

/* The watcher is listening before a round starts, so a save in mid-round brings another. */
static void judge_on_every_save(struct app *app, struct watcher *watcher) {
    struct arena arena = {0};
    judge_changes(app, NULL, &arena);

    for (;;) {
        console_errors(&app->errors);
        arena_reset(&arena);

        string_list changed;
        if (!watcher_wait(watcher, &changed, &arena, &app->errors))
            break;
        judge_changes(app, &changed, &arena);
    }
    arena_release(&arena);
}

void watch_forever(struct app *app) {
    struct watcher watcher = {0};
    if (start_watching(app, &watcher))
        judge_on_every_save(app, &watcher);
    watcher_close(&watcher);
}
