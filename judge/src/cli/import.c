#include "cli/import.h"

#include "author/editor.h"
#include "author/naming.h"
#include "base/file.h"
#include "base/text.h"
#include "import/import.h"
#include "process/pool.h"
#include "report/console.h"

#include <string.h>

struct importing {
    struct app *app;
    const char *folder; /* absolute */
    struct collection collection;
    struct imported *problems; /* one for each of the collection's */
};

struct import_totals {
    size_t copied;   /* variants */
    size_t present;  /* variants that were there already */
    size_t problems; /* with a copied variant */
    size_t untested; /* problems with no case */
    size_t examples;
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

    if (!collection_read(importing->folder, solutions, collection, &app->arena, &app->errors))
        return false;
    if (!collection->files.count && !collection->skipped.count)
        return errors_add(&app->errors, "there is no C file in %s", importing->folder);
    return !app->options.problem || group_as_one_problem(importing);
}

static void import_one(void *context, size_t index) {
    struct importing *importing = context;
    struct app *app = importing->app;
    const struct collection *collection = &importing->collection;

    console_progress("importing: %zu of %zu problems", index + 1, collection->problems.count);
    struct toolchain *toolchain = app->options.dry_run ? NULL : &app->toolchain;
    import_problem(&app->workspace, toolchain, &collection->problems.items[index], &importing->problems[index]);
}

static struct import_totals count_imported(const struct imported *problems, size_t count) {
    struct import_totals totals = {0};
    for (size_t i = 0; i < count; i++) {
        totals.copied += problems[i].copied;
        totals.present += problems[i].present;
        totals.examples += problems[i].examples;
        if (problems[i].copied)
            totals.problems++;
        if (!problems[i].has_cases)
            totals.untested++;
    }
    return totals;
}

static const char *path_within(const char *folder, const char *path) {
    if (!text_starts_with(path, folder) || !path[strlen(folder)])
        return path;
    return path + strlen(folder) + strlen("/");
}

static void add_skipped_file(struct buf *out, const char *folder, const struct skipped_file *file) {
    buf_printf(out, "skipped %s: %s\n", path_within(folder, file->path), file->reason);
}

static void add_plan(struct buf *out, const struct importing *importing) {
    for (size_t i = 0; i < importing->collection.problems.count; i++) {
        VEC_EACH (copy, &importing->problems[i].plan)
            buf_printf(out, "%s -> %s\n", path_within(importing->folder, copy->from), copy->to);
    }
}

static void add_skipped(struct buf *out, const struct importing *importing) {
    const struct collection *collection = &importing->collection;
    VEC_EACH (file, &collection->skipped)
        add_skipped_file(out, importing->folder, file);
    for (size_t i = 0; i < collection->problems.count; i++) {
        VEC_EACH (file, &importing->problems[i].skipped)
            add_skipped_file(out, importing->folder, file);
    }

    size_t others = collection->other_files;
    if (others)
        buf_printf(out, "skipped %zu other file%s: not C\n", others, text_plural(others));
}

static void add_totals(struct buf *out, const struct import_totals *totals, bool is_dry) {
    buf_printf(out, "%s %zu variant%s", is_dry ? "would import" : "imported", totals->copied,
               text_plural(totals->copied));
    buf_printf(out, " of %zu problem%s", totals->problems, text_plural(totals->problems));
    if (is_dry)
        buf_puts(out, ", and then look for their examples\n");
    else
        buf_printf(out, ", with %zu example%s\n", totals->examples, text_plural(totals->examples));

    if (totals->present == 1)
        buf_puts(out, "1 variant was here already\n");
    else if (totals->present)
        buf_printf(out, "%zu variants were here already\n", totals->present);
}

static void add_next_step(struct buf *out, const struct import_totals *totals, const char *program) {
    if (totals->untested == 1)
        buf_puts(out, "1 problem has no case, and will be UNTESTED\n");
    else if (totals->untested)
        buf_printf(out, "%zu problems have no case, and will be UNTESTED\n", totals->untested);
    buf_printf(out, "\nNext:\n  %s run%s\n", program, totals->untested ? " --allow-untested" : "");
}

static void print_summary(const struct importing *importing) {
    struct app *app = importing->app;
    struct import_totals totals = count_imported(importing->problems, importing->collection.problems.count);

    struct buf summary = {0};
    add_plan(&summary, importing);
    add_skipped(&summary, importing);
    add_totals(&summary, &totals, app->options.dry_run);
    if (!app->options.dry_run)
        add_next_step(&summary, &totals, app->invocation.program);

    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, summary.data);
    app_deliver(app, &text);
    buf_release(&summary);
    buf_release(&text);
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

enum exit_status command_import(struct app *app) {
    /* In `import --problem DIR`, the flag has taken the folder for its value. */
    struct options *options = &app->options;
    if (!options->operands.count && options->problem && *options->problem) {
        VEC_PUSH(&app->arena, &options->operands, options->problem);
        options->problem = "";
    }
    if (options->operands.count != 1) {
        errors_add(&app->errors, "import needs one folder, as in: %s", commands[COMMAND_IMPORT].example);
        return EXIT_NOT_JUDGED;
    }

    /* The folder is resolved before the process moves to the workspace. */
    struct importing importing = {.app = app, .folder = path_absolute(&app->arena, options->operands.items[0])};
    if (!open_workspace(app) || !read_collection(&importing))
        return EXIT_NOT_JUDGED;
    if (!options->dry_run && !app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;

    size_t count = importing.collection.problems.count;
    importing.problems = ARENA_NEW(&app->arena, struct imported, count);
    pool_for(count, import_one, &importing);
    if (count && !options->dry_run && workspace_scan(&app->workspace, &app->errors) && editor_may_write())
        editor_write(&app->workspace, &app->errors);

    print_summary(&importing);
    for (size_t i = 0; i < count; i++) {
        errors_take(&app->errors, &importing.problems[i].errors);
        arena_release(&importing.problems[i].arena);
    }

    if (!count)
        return EXIT_NOT_JUDGED;
    return EXIT_AS_EXPECTED;
}
