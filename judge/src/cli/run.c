#include "cli/run.h"

#include "base/text.h"
#include "process/pool.h"
#include "report/console.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* Problems finish in any order, and are reported in their own. */
struct round {
    struct app *app;
    const selection *selected;
    struct report report;
    pthread_mutex_t lock;
    struct problem_result **finished;
    size_t reported;
};

static struct {
    atomic_size_t cases, problems;
    size_t problem_count;
} progress;

static void show_progress(size_t cases_run) {
    size_t cases = atomic_fetch_add(&progress.cases, cases_run) + cases_run;
    console_progress("judging: %zu of %zu problems done, %s cases run", (size_t)progress.problems,
                     progress.problem_count, text_numeral(cases).text);
}

static void flush_text(struct round *round) {
    if (!round->report.format->streams || round->app->options.output)
        return;
    console_print(&round->report.text);
    buf_truncate(&round->report.text, 0);
}

/* The report goes to a file, but whoever reads the log must still see what failed. */
static void log_failures(const struct app *app, const struct problem_result *result) {
    struct report log = {
        .format = &report_text, .style = style_for(STDERR_FILENO, COLOR_NEVER), .invocation = app->invocation};
    report_text.add_problem(&log, result);
    console_say("%s", buf_string(&log.text));
    buf_release(&log.text);
}

static void report_problem(struct round *round, struct problem_result *result) {
    enum exit_status status = judge_status(result, &round->app->judge);
    if (status != EXIT_AS_EXPECTED)
        console_announce_directory();
    if (!result->is_filtered_out) {
        report_add(&round->report, result, status);
        flush_text(round);
        if (round->app->options.output && status != EXIT_AS_EXPECTED)
            log_failures(round->app, result);
        console_notes(&result->binding.notes);
        console_errors(&result->binding.errors);
    }
    judge_release(result);
    free(result);
}

static void judge_one(void *context, size_t index) {
    struct round *round = context;
    struct problem_result *result = memory_resize(NULL, sizeof *result);
    judge_problem(&round->app->toolchain, &round->selected->items[index], &round->app->judge, result);
    progress.problems++;
    show_progress(0);
    pthread_mutex_lock(&round->lock);
    round->finished[index] = result;
    while (round->reported < round->selected->count && round->finished[round->reported])
        report_problem(round, round->finished[round->reported++]);
    pthread_mutex_unlock(&round->lock);
}

static const struct report_format *find_format(const char *name) {
    static const struct report_format *const formats[] = {&report_text, &report_json, &report_junit};
    for (size_t i = 0; name && i < COUNT_OF(formats); i++)
        if (text_equal(name, formats[i]->name))
            return formats[i];
    return &report_text;
}

static enum exit_status finish_round(struct round *round) {
    struct app *app = round->app;
    struct report *report = &round->report;
    if (!report->totals.problems && round->selected->count && app->judge.case_filter) {
        console_progress_end();
        errors_add(&app->errors, "no case matches '%s'", app->judge.case_filter);
        errors_remedy(&app->errors, "give a case's whole name, or its place, as in examples.json:3");
        return EXIT_NOT_JUDGED;
    }
    report->format->finish(report);
    if (app_deliver(app, &report->text) && app->options.output) {
        buf_truncate(&report->text, 0);
        report_add_summary(&report->text, &report->totals);
        console_say("%s", report->text.data);
    }
    return report->totals.status;
}

enum exit_status run_round(struct app *app, const selection *selected) {
    struct arena arena = {0};
    struct round round = {
        .app = app,
        .selected = selected,
        .report = {find_format(app->options.format), app_style(app), app->invocation, app->options.verbose},
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .finished = ARENA_NEW(&arena, struct problem_result *, selected->count),
    };
    progress.cases = progress.problems = 0;
    progress.problem_count = selected->count;
    app->judge.on_progress = show_progress;
    show_progress(0);
    pool_for(selected->count, judge_one, &round);
    enum exit_status status = finish_round(&round);
    buf_release(&round.report.text);
    arena_release(&arena);
    return status;
}

static bool keep_shard(struct app *app, selection *selected) {
    const char *shard = app->options.shard;
    char *rest;
    size_t index = strtoul(shard, &rest, 10),
           count = *rest == '/' && text_is_digit(rest[1]) ? strtoul(rest + 1, &rest, 10) : 0, kept = 0;
    if (!text_is_digit(*shard) || *rest || index < 1 || index > count)
        return errors_add(&app->errors, "--shard needs K/N with K from 1 to N, such as 2/4, not '%s'", shard);
    for (size_t i = 0; i < selected->count; i++)
        if (i % count == index - 1)
            selected->items[kept++] = selected->items[i];
    if (!kept)
        console_say("note: shard %s is empty: there are fewer problems than shards", shard);
    selected->count = kept;
    return true;
}

bool run_select(struct app *app, selection *selected) {
    return app_select(app, &app->options.operands, selected) && app_read_cases_flag(app, selected) &&
           (!app->options.shard || keep_shard(app, selected));
}

enum exit_status command_run(struct app *app) {
    selection selected;
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (app->options.watch) {
        watch_forever(app);
        return EXIT_NOT_JUDGED;
    }
    return run_select(app, &selected) && app_open_tools(app, NEED_WORKER) ? run_round(app, &selected) : EXIT_NOT_JUDGED;
}
