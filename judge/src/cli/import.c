#include "cli/import.h"

#include "author/editor.h"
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
    return true;
}

static void import_one(void *context, size_t index) {
    struct importing *importing = context;
    struct app *app = importing->app;
    const struct collection *collection = &importing->collection;

    console_progress("importing: %zu of %zu problems", index + 1, collection->problems.count);
    import_problem(&app->workspace, &app->toolchain, &collection->problems.items[index], &importing->problems[index]);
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

static void add_skipped_file(struct buf *out, const char *folder, const struct skipped_file *file) {
    const char *path = file->path;
    if (text_starts_with(path, folder))
        path += strlen(folder) + strlen("/");
    buf_printf(out, "skipped %s: %s\n", path, file->reason);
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

static void add_totals(struct buf *out, const struct import_totals *totals) {
    buf_printf(out, "imported %zu variant%s", totals->copied, text_plural(totals->copied));
    buf_printf(out, " of %zu problem%s", totals->problems, text_plural(totals->problems));
    buf_printf(out, ", with %zu example%s\n", totals->examples, text_plural(totals->examples));

    if (totals->present == 1)
        buf_puts(out, "1 variant was here already\n");
    else if (totals->present)
        buf_printf(out, "%zu variants were here already\n", totals->present);

    if (totals->untested == 1)
        buf_puts(out, "1 problem has no case, and will be UNTESTED\n");
    else if (totals->untested)
        buf_printf(out, "%zu problems have no case, and will be UNTESTED\n", totals->untested);
}

static void print_summary(const struct importing *importing) {
    struct app *app = importing->app;
    struct import_totals totals = count_imported(importing->problems, importing->collection.problems.count);

    struct buf summary = {0};
    add_skipped(&summary, importing);
    add_totals(&summary, &totals);
    buf_printf(&summary, "\nNext:\n  %s run", app->invocation.program);
    if (totals.untested)
        buf_puts(&summary, " --allow-untested");
    buf_putc(&summary, '\n');

    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, summary.data);
    app_deliver(app, &text);
    buf_release(&summary);
    buf_release(&text);
}

enum exit_status command_import(struct app *app) {
    if (app->options.operands.count != 1) {
        errors_add(&app->errors, "import needs one folder, as in: %s", commands[COMMAND_IMPORT].example);
        return EXIT_NOT_JUDGED;
    }

    /* The folder is resolved before the process moves to the workspace. */
    struct importing importing = {.app = app, .folder = path_absolute(&app->arena, app->options.operands.items[0])};
    if (!app_open_workspace(app, WORKSPACE_MAY_BE_NEW))
        return EXIT_NOT_JUDGED;
    if (!read_collection(&importing) || !app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;

    size_t count = importing.collection.problems.count;
    importing.problems = ARENA_NEW(&app->arena, struct imported, count);
    pool_for(count, import_one, &importing);
    if (count && workspace_scan(&app->workspace, &app->errors) && editor_may_write())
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
