/* cjudge import */
#include "import/import.h"
#include "author/editor.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/app.h"
#include "process/pool.h"
#include "report/console.h"

#include <string.h>

struct importing {
    struct app *app;
    const char *folder;
    struct collection collection;
    struct imported *problems;
};

static void import_one(void *context, size_t index) {
    struct importing *importing = context;
    const struct collection *collection = &importing->collection;
    console_progress("importing: %zu of %zu problems", index + 1, collection->problems.count);
    import_problem(&importing->app->workspace, &importing->app->toolchain, &collection->problems.items[index],
                   &importing->problems[index]);
}

static void add_skipped(const struct importing *importing, const struct skipped_file *file, struct buf *text) {
    const char *path =
        file->path + (text_starts_with(file->path, importing->folder) ? strlen(importing->folder) + 1 : 0);
    buf_printf(text, "skipped %s: %s\n", path, file->reason);
}

static void summarize(struct importing *importing, struct buf *text) {
    const struct collection *collection = &importing->collection;
    size_t copied = 0, present = 0, examples = 0, problems = 0, untested = 0;
    VEC_EACH (file, &collection->skipped)
        add_skipped(importing, file, text);
    for (struct imported *one = importing->problems; one < importing->problems + collection->problems.count; one++) {
        VEC_EACH (file, &one->skipped)
            add_skipped(importing, file, text);
        copied += one->copied;
        present += one->present;
        examples += one->examples;
        problems += one->copied > 0;
        untested += !one->has_cases;
        errors_take(&importing->app->errors, &one->errors);
        arena_release(&one->arena);
    }
    if (collection->other_files)
        buf_printf(text, "skipped %zu other file%s: not C\n", collection->other_files,
                   text_plural(collection->other_files));
    buf_printf(text, "imported %zu variant%s of %zu problem%s, with %zu example%s\n", copied, text_plural(copied),
               problems, text_plural(problems), examples, text_plural(examples));
    if (present)
        buf_printf(text, "%zu variant%s here already\n", present, present == 1 ? " was" : "s were");
    if (untested)
        buf_printf(text, "%zu problem%s no case, and will be UNTESTED\n", untested, untested == 1 ? " has" : "s have");
    buf_printf(text, "\nNext:\n  %s run%s\n", importing->app->invocation.program, untested ? " --allow-untested" : "");
}

static bool read_collection(struct app *app, struct importing *importing) {
    const char *root = app->workspace.root, *solutions = path_join(&app->arena, root, SOLUTIONS_FOLDER);
    if (text_starts_with(path_join(&app->arena, importing->folder, ""), path_join(&app->arena, solutions, ""))) {
        errors_add(&app->errors, "that folder is in the workspace's own " SOLUTIONS_FOLDER "/");
        return errors_remedy(&app->errors, "import it into another workspace: cjudge -C NEW-FOLDER import DIR");
    }
    if (!collection_read(importing->folder, solutions, &importing->collection, &app->arena, &app->errors))
        return false;
    return importing->collection.files.count || importing->collection.skipped.count ||
           errors_add(&app->errors, "there is no C file in %s", importing->folder);
}

enum exit_status command_import(struct app *app) {
    if (app->options.operands.count != 1) {
        errors_add(&app->errors, "import needs one folder, as in: %s", commands[COMMAND_IMPORT].example);
        return EXIT_NOT_JUDGED;
    }
    struct importing importing = {app, path_absolute(&app->arena, app->options.operands.items[0])};
    if (!app_open_workspace(app, WORKSPACE_MAY_BE_NEW) || !read_collection(app, &importing) ||
        !app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;
    size_t count = importing.collection.problems.count;
    importing.problems = ARENA_NEW(&app->arena, struct imported, count);
    pool_for(count, import_one, &importing);
    if (count && workspace_scan(&app->workspace, &app->errors) && editor_may_write())
        editor_write(&app->workspace, &app->errors);
    struct buf summary = {0}, text = {0};
    struct style style = app_style(app);
    summarize(&importing, &summary);
    style_add(&text, &style, TONE_PLAIN, summary.data);
    app_deliver(app, &text);
    buf_release(&summary);
    buf_release(&text);
    return count ? EXIT_AS_EXPECTED : EXIT_NOT_JUDGED;
}
