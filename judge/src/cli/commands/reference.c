#include "cli/commands/reference.h"

#include "cli/steps/reference_fetch.h"
#include "cli/steps/reference_store.h"
#include "paste/python_code.h"
#include "reference/built_in.h"

#include <string.h>

#define PROMPT "Paste a solution in Python."

static void store_paste(struct app *app, struct problem_result *judged, struct buf *out) {
    struct binding *binding = &judged->binding;
    const struct source *paste = app_read_paste(app, PROMPT);
    if (!paste)
        return;

    string_list pieces = python_code_find(paste, &binding->arena);
    struct source *texts = ARENA_NEW(&binding->arena, struct source, pieces.count);
    for (size_t i = 0; i < pieces.count; i++)
        texts[i] = *source_from_text(PYTHON_FILE, pieces.items[i], strlen(pieces.items[i]), &binding->arena);

    if (!pieces.count) {
        errors_add(&binding->errors, "the paste has no solution in Python");
        errors_remedy(&binding->errors, "copy one from its `class` line on");
    } else if (!reference_store_first(app, judged, texts, pieces.count, out)) {
        errors_add(&binding->errors, "nothing is stored");
    }
}

static void copy_built_in(struct app *app, struct problem_result *judged, struct buf *out) {
    struct binding *binding = &judged->binding;
    const struct source *text = built_in_find(binding, BUILT_IN_REFERENCES, BUILT_IN_LABEL);
    if (text)
        reference_store_first(app, judged, text, 1, out);
    else
        errors_add(&binding->errors, "%s has no built-in reference", binding->problem.name);
}

enum exit_status command_reference(struct app *app) {
    enum tool_need need = app->options.from ? NEED_WORKER : NEED_COMPILER;
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST) || !app_open_tools(app, need))
        return EXIT_NOT_JUDGED;
    if (app->options.from && app->options.copy) {
        errors_add(&app->errors, "--from and --copy cannot go together");
        return EXIT_NOT_JUDGED;
    }
    if (app->options.from)
        return reference_fetch_all(app);

    struct selected selected;
    if (!app_select_one(app, &selected))
        return EXIT_NOT_JUDGED;
    if (app_other_operands(app).count) {
        errors_add(&app->errors, "reference takes one problem, and reads the solution from standard input");
        return EXIT_NOT_JUDGED;
    }

    struct problem_result judged;
    struct buf summary = {0};
    bool is_open = reference_store_open(app, selected.entry, &judged);
    if (is_open && app->options.copy)
        copy_built_in(app, &judged, &summary);
    else if (is_open)
        store_paste(app, &judged, &summary);
    reference_store_close(&judged, &app->errors);
    reference_store_print(app, &summary);
    return EXIT_AS_EXPECTED;
}
