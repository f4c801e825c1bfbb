#include "cli/searches.h"

#include "cli/in_order.h"
#include "cli/reporting.h"
#include "cli/shard.h"
#include "report/console.h"

#include <stdatomic.h>
#include <stdlib.h>

struct searches {
    struct app *app;
    const struct search_command *command;
    struct search_options options;
    selection selected;
    struct report report;
};

struct finished_search {
    union search_record record;
    enum exit_status status;
};

/* Static, because the search's progress callback carries no context. */
static struct {
    const char *verb;
    atomic_size_t problems_done;
    size_t problem_count;
} progress;

/* Several problems take turns on the line, so the counts of their inputs would seem to jump about. */
static void show_progress(const char *problem, const char *activity) {
    if (progress.problem_count == 1)
        console_progress("%s: %s", progress.verb, activity);
    else
        console_progress("%zu of %zu done; %s %s", (size_t)progress.problems_done, progress.problem_count,
                         progress.verb, problem);
}

static void report_problem(struct searches *searches, struct problem_result *judged, enum exit_status status) {
    struct report *report = &searches->report;
    if (!judged->is_filtered_out) {
        report->format->add_problem(report, judged);
        report->totals.problems++;
    }
    if (status != EXIT_AS_EXPECTED)
        reporting_log_failures(searches->app, report, searches->command->formats[0], judged);
    reporting_end_problem(searches->app, report, &judged->binding);
}

static enum exit_status save(struct app *app, const struct search_command *command, union search_record *record) {
    struct binding *binding = &record->problem.judged.binding;
    case_list stored = {0};
    enum exit_status status = command->save(app, record, &stored);
    if (errors_any(&binding->errors))
        status = EXIT_NOT_JUDGED;

    VEC_EACH (test_case, &stored)
        console_say("stored %s: %s%s", case_place(test_case, &binding->arena), test_case->name ? test_case->name : "",
                    test_case->is_unchecked ? ", with no answer to check" : "");
    console_notes(&binding->notes);
    console_errors(&binding->errors);
    return status;
}

static bool prepare(struct app *app, const struct search_command *command, struct search_options *options,
                    selection *selected) {
    if (!app_read_seed(app, &options->seed) || !app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return false;
    bool is_selected =
        command->takes_all ? app_select(app, &app->options.operands, selected) : app_select_here(app, selected);
    if (!is_selected || !shard_keep(app->options.shard, selected, &app->errors))
        return false;

    options->judge = app->judge;
    return app_open_tools(app, command->needs_timer ? NEED_TIMER : NEED_WORKER);
}

static void *search_one(void *context, size_t index) {
    const struct searches *searches = context;
    const struct selected *selected = &searches->selected.items[index];
    struct finished_search *finished = memory_resize(NULL, sizeof *finished);
    show_progress(selected->entry->name, "the stored cases");
    finished->status = searches->command->run(searches->app, selected, &searches->options, &finished->record);

    /* Any number of results may wait for one slow problem, and they must not hold processes meanwhile. */
    if (searches->command->runs_side_by_side)
        search_stop_problem(&finished->record.problem);
    progress.problems_done++;
    return finished;
}

static void take_result(void *context, size_t index, void *result) {
    struct searches *searches = context;
    struct finished_search *finished = result;
    struct report *report = &searches->report;
    enum exit_status status = finished->status;

    report->invocation.variants = searches->selected.items[index].variants;
    report_problem(searches, &finished->record.problem.judged, status);
    if (searches->app->options.save && status != EXIT_NOT_JUDGED)
        status = save(searches->app, searches->command, &finished->record);
    report->totals.status = worse_status(report->totals.status, status);

    search_release_problem(&finished->record.problem);
    free(finished);
}

static void search_all(struct searches *searches) {
    size_t count = searches->selected.count;
    progress.verb = searches->command->verb;
    progress.problem_count = count;
    if (searches->command->runs_side_by_side) {
        in_order_run(
            &(struct ordered_jobs){.count = count, .work = search_one, .take = take_result, .context = searches});
        return;
    }
    for (size_t i = 0; i < count; i++)
        take_result(searches, i, search_one(searches, i));
}

enum exit_status searches_run(struct app *app, const struct search_command *command) {
    struct searches searches = {
        .app = app,
        .command = command,
        .options.count = (size_t)app->options.count,
        .options.seconds = app->options.seconds,
        .options.listed_max = command->listed_max,
        .options.on_progress = show_progress,
    };
    if (!prepare(app, command, &searches.options, &searches.selected))
        return EXIT_NOT_JUDGED;

    struct report *report = &searches.report;
    *report = reporting_start(app, command->formats, &searches.selected);
    report->table = command->table;
    search_all(&searches);

    if (report->format->finish)
        report->format->finish(report);
    if (app_deliver(app, &report->text))
        reporting_log_verdicts(app, report);
    report_release(report);
    return report->totals.status;
}
