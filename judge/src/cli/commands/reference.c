#include "cli/commands/reference.h"

#include "author/reference_file.h"
#include "base/file.h"
#include "base/text.h"
#include "import/shelf.h"
#include "paste/python_code.h"
#include "reference/built_in.h"
#include "reference/interpreter.h"
#include "report/console.h"

#include <stdlib.h>
#include <string.h>

#define PROMPT "Paste a solution in Python."

/* No variant is compiled: a reference is wanted most while those are unfinished. */
static bool open_problem(struct app *app, const struct problem_entry *entry, struct problem_result *judged) {
    struct binding *binding = &judged->binding;
    *judged = (struct problem_result){0};
    if (!binding_open(binding, &app->toolchain, entry, &(string_list){0}) || !binding_read_cases(binding))
        return false;
    if (!binding_bind_interface(binding))
        return false;
    return (!binding->problem.checker || app_prepare_tools(app, NEED_WORKER)) && judge_prepare(judged, &app->judge);
}

static void close_problem(struct problem_result *judged, struct errors *errors) {
    checker_stop(&judged->checker);
    errors_take(errors, &judged->binding.errors);
    judge_release(judged);
}

static size_t count_answered(const struct binding *binding) {
    size_t count = 0;
    VEC_EACH (stored, &binding->cases)
        count += !stored->is_unchecked;
    return count;
}

static void describe(struct buf *out, const struct binding *binding, const struct stored_reference *stored,
                     const char *origin) {
    size_t count = count_answered(binding);
    buf_printf(out, "stored %s", stored->path);
    if (origin)
        buf_printf(out, ", from %s", origin);
    if (count)
        buf_printf(out, "; it passes the %zu case%s\n", count, text_plural(count));
    else
        buf_puts(out, "; there is no case to check it on yet\n");

    if (stored->has_replaced)
        buf_printf(out, "the earlier one is now %s" REPLACED_ENDING "\n", stored->path);
    if (binding->problem.settings.reference)
        buf_puts(out, "it is not used while " SETTINGS_FILE " names a variant as \"reference\"\n");
}

/* Stores the first of the texts that passes. If none does, the first one's fault is left in the binding's errors. */
static bool store_first(struct app *app, struct problem_result *judged, const struct source *texts, size_t count,
                        struct buf *out) {
    struct binding *binding = &judged->binding;
    struct errors first_fault = {0};
    for (size_t i = 0; i < count; i++) {
        struct stored_reference stored;
        if (reference_file_store(judged, judge_limits(binding, &app->judge), &texts[i], &stored)) {
            bool has_origin = !text_equal(texts[i].path, PYTHON_FILE);
            describe(out, binding, &stored, has_origin ? texts[i].path : NULL);
            errors_release(&first_fault);
            return true;
        }
        if (i == 0)
            errors_take(&first_fault, &binding->errors);
        errors_release(&binding->errors);
    }
    errors_take(&binding->errors, &first_fault);
    return false;
}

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
    } else if (!store_first(app, judged, texts, pieces.count, out)) {
        errors_add(&binding->errors, "nothing is stored");
    }
}

static void copy_built_in(struct app *app, struct problem_result *judged, struct buf *out) {
    struct binding *binding = &judged->binding;
    const struct source *text = built_in_find(binding, BUILT_IN_REFERENCES, BUILT_IN_LABEL);
    if (text)
        store_first(app, judged, text, 1, out);
    else
        errors_add(&binding->errors, "%s has no built-in reference", binding->problem.name);
}

static void take_from_shelf(struct app *app, struct problem_result *judged, const struct shelf *shelf,
                            struct buf *out) {
    struct binding *binding = &judged->binding;
    const char *name = binding->problem.name;
    if (binding->problem.settings.reference || reference_file_has_solution(binding)) {
        buf_printf(out, "%s has a reference already\n", name);
        return;
    }
    if (!count_answered(binding)) {
        buf_printf(out, "%s has no case to check a reference on\n", name);
        return;
    }

    VEC(struct source) texts = {0};
    string_list paths = shelf_find(shelf, name, binding->interface.methods.items->name, &binding->arena);
    VEC_EACH (path, &paths) {
        const struct source *text = source_load(*path, LIMIT_WHOLE, &binding->arena, &binding->errors);
        if (text)
            VEC_PUSH(&binding->arena, &texts, *text);
    }
    if (texts.count)
        errors_release(&binding->errors);
    if (!paths.count)
        buf_printf(out, "%s is not in the collection\n", name);
    store_first(app, judged, texts.items, texts.count, out);
}

/* What goes wrong with one problem is noted, and stops no other. */
static bool fetch(struct app *app, const struct problem_entry *entry, const struct shelf *shelf, struct buf *out) {
    struct problem_result judged;
    struct errors faults = {0};
    if (open_problem(app, entry, &judged))
        take_from_shelf(app, &judged, shelf, out);
    close_problem(&judged, &faults);

    bool is_sound = !errors_any(&faults);
    if (!is_sound)
        buf_printf(out, "%s got no reference\n", entry->name);
    console_notes(&faults);
    return is_sound;
}

static void print(struct app *app, struct buf *summary) {
    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, buf_string(summary));
    app_deliver(app, &text);
    buf_release(&text);
    buf_release(summary);
}

static bool open_shelf(struct app *app, const char *folder, struct shelf *shelf, struct errors *errors) {
    if (!interpreter_exists()) {
        errors_add(errors, "a reference needs Python, which is not to be found");
        return errors_remedy(errors, PYTHON_ADVICE);
    }
    return shelf_read(workspace_path(&app->workspace, folder, &app->arena), ".py", shelf, &app->arena, errors);
}

static enum exit_status fetch_all(struct app *app) {
    selection selected;
    struct shelf shelf;
    if (!app_select_here(app, &selected) || !open_shelf(app, app->options.from, &shelf, &app->errors))
        return EXIT_NOT_JUDGED;

    enum exit_status status = EXIT_AS_EXPECTED;
    VEC_EACH (problem, &selected) {
        struct buf summary = {0};
        if (!fetch(app, problem->entry, &shelf, &summary))
            status = EXIT_FAILED;
        print(app, &summary);
    }
    return status;
}

void reference_fetch_unasked(struct app *app, const struct problem_entry *entry, struct buf *summary) {
    const char *folder = getenv("CJUDGE_REFERENCES");
    if (!folder || !*folder || errors_any(&app->errors))
        return;

    struct shelf shelf;
    if (app_open_tools(app, NEED_COMPILER) && open_shelf(app, folder, &shelf, &app->errors))
        fetch(app, entry, &shelf, summary);
    console_notes(&app->errors);
}

enum exit_status command_reference(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST) || !app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;
    if (app->options.from && app->options.copy) {
        errors_add(&app->errors, "--from and --copy cannot go together");
        return EXIT_NOT_JUDGED;
    }
    if (app->options.from)
        return fetch_all(app);

    struct selected selected;
    if (!app_select_one(app, &selected))
        return EXIT_NOT_JUDGED;
    if (app_other_operands(app).count) {
        errors_add(&app->errors, "reference takes one problem, and reads the solution from standard input");
        return EXIT_NOT_JUDGED;
    }

    struct problem_result judged;
    struct buf summary = {0};
    bool is_open = open_problem(app, selected.entry, &judged);
    if (is_open && app->options.copy)
        copy_built_in(app, &judged, &summary);
    else if (is_open)
        store_paste(app, &judged, &summary);
    close_problem(&judged, &app->errors);
    print(app, &summary);
    return EXIT_AS_EXPECTED;
}
