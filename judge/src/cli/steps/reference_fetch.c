#include "cli/steps/reference_fetch.h"

#include "author/reference_file.h"
#include "base/text.h"
#include "cli/in_order.h"
#include "cli/steps/reference_store.h"
#include "import/shelf.h"
#include "reference/built_in.h"
#include "reference/interpreter.h"
#include "report/console.h"

#include <stdlib.h>

enum fetch_result { FETCH_STORED, FETCH_NOT_NEEDED, FETCH_STILL_NEEDED, FETCH_RESULT_COUNT };

/* What came of one problem. What goes wrong with it is noted, and stops no other. */
struct fetched {
    enum fetch_result result;
    struct buf summary;
    struct errors faults;
};

/* How the problem's answers are checked with no reference.py; NULL if they are not. */
static const char *other_means_of_checking(struct binding *binding) {
    if (binding->has_check && !binding->check_needs_expected)
        return "its checker judges the answers";
    if (built_in_find(binding, BUILT_IN_REFERENCES, BUILT_IN_LABEL))
        return "it has a built-in one";
    return NULL;
}

static bool store_first_file(struct app *app, struct problem_result *judged, const string_list *paths,
                             struct buf *out) {
    struct binding *binding = &judged->binding;
    VEC(struct source) texts = {0};
    VEC_EACH (path, paths) {
        const struct source *text = source_load(*path, LIMIT_WHOLE, &binding->arena, &binding->errors);
        if (text)
            VEC_PUSH(&binding->arena, &texts, *text);
    }
    if (texts.count)
        errors_release(&binding->errors);
    return reference_store_first(app, judged, texts.items, texts.count, out);
}

static enum fetch_result take_from_shelf(struct app *app, struct problem_result *judged, const struct shelf *shelf,
                                         struct buf *out) {
    struct binding *binding = &judged->binding;
    const char *name = binding->problem.name;
    if (binding->problem.settings.reference || reference_file_has_solution(binding)) {
        buf_printf(out, "%s has a reference already\n", name);
        return FETCH_NOT_NEEDED;
    }

    bool has_cases = reference_store_count_answered(binding) > 0;
    string_list paths = shelf_find(shelf, name, binding->interface.methods.items->name, &binding->arena);
    if (has_cases && store_first_file(app, judged, &paths, out))
        return FETCH_STORED;

    /* Published solutions seldom fit a driver's inputs, and such a problem is no worse off without one. */
    const char *other_means = other_means_of_checking(binding);
    if (other_means) {
        errors_release(&binding->errors);
        buf_printf(out, "%s needs no reference: %s\n", name, other_means);
        return FETCH_NOT_NEEDED;
    }

    if (!has_cases)
        buf_printf(out, "%s has no case to check a reference on\n", name);
    else if (!paths.count)
        buf_printf(out, "%s has no Python solution in the collection\n", name);
    return FETCH_STILL_NEEDED;
}

static struct fetched fetch(struct app *app, const struct problem_entry *entry, const struct shelf *shelf) {
    struct fetched fetched = {.result = FETCH_STILL_NEEDED};
    struct problem_result judged;
    if (reference_store_open(app, entry, &judged))
        fetched.result = take_from_shelf(app, &judged, shelf, &fetched.summary);
    reference_store_close(&judged, &fetched.faults);

    if (errors_any(&fetched.faults))
        buf_printf(&fetched.summary, "%s got no reference\n", entry->name);
    return fetched;
}

static bool open_shelf(struct app *app, const char *folder, struct shelf *shelf, struct errors *errors) {
    if (!interpreter_exists()) {
        errors_add(errors, "a reference needs Python, which is not to be found");
        return errors_remedy(errors, PYTHON_ADVICE);
    }
    return shelf_read(workspace_path(&app->workspace, folder, &app->arena), ".py", shelf, &app->arena, errors);
}

struct fetching {
    struct app *app;
    selection selected;
    struct shelf shelf;
    size_t counts[FETCH_RESULT_COUNT];
    enum exit_status status;
};

static void *fetch_one(void *context, size_t index) {
    const struct fetching *fetching = context;
    struct fetched *fetched = memory_resize(NULL, sizeof *fetched);
    *fetched = fetch(fetching->app, fetching->selected.items[index].entry, &fetching->shelf);
    return fetched;
}

static void take_one(void *context, size_t index, void *result) {
    struct fetching *fetching = context;
    struct fetched *fetched = result;
    (void)index;
    fetching->counts[fetched->result]++;
    if (errors_any(&fetched->faults))
        fetching->status = EXIT_FAILED;

    console_notes(&fetched->faults);
    reference_store_print(fetching->app, &fetched->summary);
    free(fetched);
}

enum exit_status reference_fetch_all(struct app *app) {
    struct fetching fetching = {.app = app, .status = EXIT_AS_EXPECTED};
    if (!app_select_here(app, &fetching.selected) || !open_shelf(app, app->options.from, &fetching.shelf, &app->errors))
        return EXIT_NOT_JUDGED;

    size_t count = fetching.selected.count;
    in_order_run(&(struct ordered_jobs){.count = count, .work = fetch_one, .take = take_one, .context = &fetching});
    if (count > 1) {
        struct buf totals = {0};
        buf_printf(&totals, "\n%zu problems: %zu got a reference, %zu needed none, %zu left without one\n", count,
                   fetching.counts[FETCH_STORED], fetching.counts[FETCH_NOT_NEEDED],
                   fetching.counts[FETCH_STILL_NEEDED]);
        reference_store_print(app, &totals);
    }
    return fetching.status;
}

void reference_fetch_unasked(struct app *app, const struct problem_entry *entry, struct buf *summary) {
    const char *folder = getenv("CJUDGE_REFERENCES");
    if (!folder || !*folder || errors_any(&app->errors))
        return;

    struct shelf shelf;
    if (app_open_tools(app, NEED_COMPILER) && open_shelf(app, folder, &shelf, &app->errors)) {
        struct fetched fetched = fetch(app, entry, &shelf);
        console_notes(&fetched.faults);
        buf_puts(summary, buf_string(&fetched.summary));
        buf_release(&fetched.summary);
    }
    console_notes(&app->errors);
}
