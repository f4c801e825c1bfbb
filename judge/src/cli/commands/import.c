#include "cli/commands/import.h"

#include "author/editor.h"
#include "author/new/naming.h"
#include "author/new/staging.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/steps/import_pages.h"
#include "cli/steps/import_summary.h"
#include "import/orphans.h"
#include "import/pages.h"
#include "process/pool.h"
#include "report/console.h"

#include <string.h>

#define ELSEWHERE_ADVICE "to import from there, keep the workspace in another folder, as with -C checks"

struct importing {
    struct app *app;
    const char *folder; /* absolute; NULL if only pages are imported */
    struct collection collection;
    struct shelf pages; /* empty without --pages */
};

/* --problem may name one that the workspace has, by its number too. With no name, the folder gives one. */
static bool group_as_one_problem(struct importing *importing) {
    struct app *app = importing->app;
    struct collection *collection = &importing->collection;
    const char *name = app->options.problem;
    if (!*name)
        name = collection_problem_name(collection, importing->folder, &app->arena);

    const struct problem_entry *existing = NULL;
    if (!name[strspn(name, "0123456789")] || strchr(name, '/'))
        existing = workspace_match(&app->workspace, name);
    name = existing ? existing->name : naming_folder(name, &app->arena, &app->errors);
    if (!name || (!existing && *app->options.problem && !naming_check_number(name, &app->workspace, &app->errors)))
        return false;
    collection->problems = grouping_as_one_problem(&collection->files, name, &app->arena);
    return true;
}

static bool refuse_empty(const struct importing *importing, bool has_solutions_folder) {
    struct errors *errors = &importing->app->errors;
    if (!has_solutions_folder)
        return errors_add(errors, "there is no C file in %s", importing->folder);
    errors_add(errors, "there is no C file in %s, outside the workspace's own " SOLUTIONS_FOLDER "/",
               importing->folder);
    return errors_remedy(errors, ELSEWHERE_ADVICE);
}

/* They are in no problem's folder, so they are likelier the repository's than the workspace's. */
static void skip_loose_solutions(struct importing *importing) {
    struct app *app = importing->app;
    VEC_EACH (path, &app->workspace.loose_solutions) {
        struct skipped_file skipped = {
            .path = *path, .reason = "it is in the workspace's own " SOLUTIONS_FOLDER "/; " ELSEWHERE_ADVICE};
        VEC_PUSH(&app->arena, &importing->collection.skipped, skipped);
    }
}

static bool read_collection(struct importing *importing) {
    struct app *app = importing->app;
    struct collection *collection = &importing->collection;
    const char *solutions = path_join(&app->arena, app->workspace.root, SOLUTIONS_FOLDER);

    /* Both end in a slash, so that solutions-old/ is not taken to be in solutions/. */
    const char *folder_prefix = path_join(&app->arena, importing->folder, "");
    const char *solutions_prefix = path_join(&app->arena, solutions, "");
    if (text_starts_with(folder_prefix, solutions_prefix)) {
        errors_add(&app->errors, "that folder is in the workspace's own " SOLUTIONS_FOLDER "/");
        return errors_remedy(&app->errors, "import it into another workspace: cjudge -C NEW-FOLDER import DIR");
    }

    /* The workspace may be inside the collection, and its drivers and checkers are no solutions. */
    string_list own_folders = {0};
    VEC_PUSH(&app->arena, &own_folders, solutions);
    VEC_PUSH(&app->arena, &own_folders, path_join(&app->arena, app->workspace.root, TESTCASES_FOLDER));
    enum collection_scope scope = app->options.problem ? COLLECT_EVERY_FILE : COLLECT_SOLUTIONS;
    if (!collection_read(importing->folder, &own_folders, scope, collection, &app->arena, &app->errors))
        return false;

    bool holds_workspace = text_starts_with(solutions_prefix, folder_prefix);
    if (!collection->files.count && !collection->skipped.count)
        return refuse_empty(importing, holds_workspace && folder_exists(solutions));
    if (holds_workspace)
        skip_loose_solutions(importing);
    return !app->options.problem || group_as_one_problem(importing);
}

static void import_one(void *context, size_t index) {
    const struct import *import = context;
    console_progress("importing: %zu of %zu problems", index + 1, import->plan->problems.count);
    import_problem(import, index);
}

static bool carry_out(struct app *app, struct import *import) {
    if (!app_open_tools(app, NEED_COMPILER) || !import_begin(import, &app->errors))
        return false;

    size_t count = import->plan->problems.count;
    pool_for(count, import_one, import);
    for (size_t i = 0; i < count; i++)
        errors_take(&app->errors, &import->problems[i].examples.errors);
    orphans_remove_links(import->plan, &app->errors);
    if (count && workspace_scan(&app->workspace, &app->errors) && editor_may_write())
        editor_write(&app->workspace, &app->errors);
    return true;
}

static enum exit_status import_collection(struct importing *importing) {
    struct app *app = importing->app;
    if (!read_collection(importing))
        return EXIT_NOT_JUDGED;

    struct import_plan plan =
        import_plan_make(&app->workspace, &importing->collection, app->options.link, &app->arena, &app->errors);
    orphans_find(&plan, &app->workspace, importing->folder);

    struct import import = {
        .plan = &plan,
        .updates = app->options.update,
        .toolchain = &app->toolchain,
        .problems = ARENA_NEW(&app->arena, struct imported, plan.problems.count),
    };
    if (errors_any(&app->errors) || (!app->options.dry_run && !carry_out(app, &import)))
        return EXIT_NOT_JUDGED;

    import_summary_print(app, importing->folder, &importing->collection, &import);
    for (size_t i = 0; i < plan.problems.count; i++)
        arena_release(&import.problems[i].examples.arena);

    if (!plan.problems.count || errors_any(&app->errors))
        return EXIT_NOT_JUDGED;
    return EXIT_AS_EXPECTED;
}

/* A dry run must not make the folder of a new workspace. One that is not there has no problems. */
static bool open_workspace(struct app *app) {
    const struct options *options = &app->options;
    if (!options->dry_run || !options->folder || file_exists(options->folder))
        return app_open_workspace(app, WORKSPACE_MAY_BE_NEW);

    app->workspace.root = path_join(&app->arena, path_absolute(&app->arena, "."), options->folder);
    app->workspace.start = app->workspace.root;
    return true;
}

static bool check_operands(struct app *app) {
    /* In `import --problem DIR`, the flag has taken the folder for its value. */
    struct options *options = &app->options;
    if (!options->operands.count && options->problem && *options->problem) {
        VEC_PUSH(&app->arena, &options->operands, options->problem);
        options->problem = "";
    }

    bool is_about_solutions = options->link || options->update || options->problem;
    bool wants_only_pages = options->pages && !options->operands.count && !is_about_solutions;
    if (options->operands.count == 1 || wants_only_pages)
        return true;
    return errors_add(&app->errors, "import needs one folder, as in: %s", commands[COMMAND_IMPORT].example);
}

static enum exit_status import_everything(struct importing *importing) {
    struct app *app = importing->app;
    enum exit_status status = EXIT_AS_EXPECTED;
    if (importing->folder)
        status = import_collection(importing);
    if (app->options.pages && status == EXIT_AS_EXPECTED)
        status = import_pages(app, &importing->pages);
    return status;
}

enum exit_status command_import(struct app *app) {
    const struct options *options = &app->options;
    if (!check_operands(app))
        return EXIT_NOT_JUDGED;

    /* The folders are resolved before the process moves to the workspace. */
    struct importing importing = {.app = app};
    if (options->operands.count)
        importing.folder = path_absolute(&app->arena, options->operands.items[0]);
    if (options->pages &&
        !pages_list(path_absolute(&app->arena, options->pages), &importing.pages, &app->arena, &app->errors))
        return EXIT_NOT_JUDGED;

    bool is_open = importing.folder ? open_workspace(app) : app_open_workspace(app, WORKSPACE_MUST_EXIST);
    if (!is_open)
        return EXIT_NOT_JUDGED;
    if (options->dry_run)
        return import_everything(&importing);

    struct staging staging;
    if (!staging_open(&staging, &app->workspace, &app->errors))
        return EXIT_NOT_JUDGED;
    enum exit_status status = import_everything(&importing);
    staging_close(&staging);
    return status;
}
