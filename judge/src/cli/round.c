#include "cli/round.h"

#include "base/text.h"
#include "problem/case_filter.h"
#include "process/pool.h"
#include "report/console.h"
#include "report/run/json.h"
#include "report/run/junit.h"
#include "report/run/text.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* Problems finish in any order, and are reported in their own. */
struct round {
    struct app *app;
    const selection *selected;
    pthread_mutex_t lock; /* guards the members below */
    struct report report;
    struct problem_result **finished; /* one for each of the selected; NULL until it is judged */
    size_t reported;                  /* this many have been reported, and freed */
    string_list matched_filters;      /* the case filters that name a case of one of those */
    bool has_unread_cases;            /* so a filter that seems to name nothing may be right */
    struct arena arena;
};

/* Static, because the judge's progress callback carries no context. */
static struct {
    atomic_size_t cases_run;
    atomic_size_t problems_done;
    size_t problem_count;
} progress;

/* shard = index "/" count, with the index from 1 to the count */
static bool parse_shard(const char *text, size_t *index, size_t *count) {
    if (!text_is_digit(text[0]))
        return false;

    char *rest;
    *index = strtoul(text, &rest, 10);
    if (rest[0] != '/' || !text_is_digit(rest[1]))
        return false;

    *count = strtoul(rest + 1, &rest, 10);
    return *rest == '\0' && *index >= 1 && *index <= *count;
}

static bool keep_shard(const char *shard, selection *selected, struct errors *errors) {
    size_t index;
    size_t count;
    if (!parse_shard(shard, &index, &count))
        return errors_add(errors, "--shard needs K/N with K from 1 to N, such as 2/4, not '%s'", shard);

    size_t kept = 0;
    for (size_t i = 0; i < selected->count; i++) {
        if (i % count == index - 1)
            selected->items[kept++] = selected->items[i];
    }
    selected->count = kept;

    if (!kept)
        console_say("note: shard %s is empty: there are fewer problems than shards", shard);
    return true;
}

bool round_select(struct app *app, selection *selected) {
    if (!app_select(app, &app->options.operands, selected) || !app_read_cases_flag(app, selected))
        return false;
    if (app->options.shard)
        return keep_shard(app->options.shard, selected, &app->errors);
    return true;
}

static void show_progress(size_t more_cases) {
    size_t cases = atomic_fetch_add(&progress.cases_run, more_cases) + more_cases;
    console_progress("judging: %zu of %zu problems done, %s cases run", (size_t)progress.problems_done,
                     progress.problem_count, text_numeral(cases).text);
}

static void start_progress(size_t problem_count) {
    progress.cases_run = 0;
    progress.problems_done = 0;
    progress.problem_count = problem_count;
    show_progress(0);
}

static void log_failures(const struct invocation *invocation, const struct problem_result *result) {
    struct report log = app_start_log(invocation);
    report_text.add_problem(&log, result);
    app_print_log(&log);
}

static void report_problem(const struct app *app, struct report *report, struct problem_result *result) {
    enum exit_status status = judge_status(result, &app->judge);
    if (status != EXIT_AS_EXPECTED)
        console_announce_directory();
    if (result->is_filtered_out)
        return;

    report_add(report, result, status);
    if (report->format->streams && !app->options.output) {
        console_print(&report->text);
        buf_truncate(&report->text, 0);
    }

    if (app->options.output && status != EXIT_AS_EXPECTED)
        log_failures(&app->invocation, result);
    console_notes(&result->binding.notes);
    console_errors(&result->binding.errors);
}

/* Reports and frees the problems whose turn has come. The caller holds the lock. */
static void report_finished(struct round *round) {
    while (round->reported < round->selected->count) {
        struct problem_result *result = round->finished[round->reported];
        if (!result)
            return;

        VEC_EACH (filter, &result->matched_filters)
            VEC_PUSH(&round->arena, &round->matched_filters, *filter);
        round->has_unread_cases |= errors_any(&result->binding.errors);
        report_problem(round->app, &round->report, result);
        judge_release(result);
        free(result);
        round->reported++;
    }
}

static void judge_one(void *context, size_t index) {
    struct round *round = context;
    struct app *app = round->app;
    struct problem_result *result = memory_resize(NULL, sizeof *result);
    judge_problem(&app->toolchain, &round->selected->items[index], &app->judge, result);

    progress.problems_done++;
    show_progress(0);

    pthread_mutex_lock(&round->lock);
    round->finished[index] = result;
    report_finished(round);
    pthread_mutex_unlock(&round->lock);
}

static const struct report_format *find_format(const char *name) {
    static const struct report_format *const formats[] = {&report_text, &report_json, &report_junit};
    if (!name)
        return &report_text;

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (text_equal(name, formats[i]->name))
            return formats[i];
    }
    return &report_text;
}

static void log_summary(const struct totals *totals) {
    struct buf summary = {0};
    report_add_summary(&summary, totals);
    console_say("%s", summary.data);
    buf_release(&summary);
}

static enum exit_status finish_round(struct round *round) {
    struct app *app = round->app;
    struct report *report = &round->report;

    bool checks_filters = round->selected->count && !round->has_unread_cases;
    if (checks_filters && !cases_check_filters(&app->judge.case_filters, &round->matched_filters, &app->errors)) {
        console_progress_end();
        report->totals.status = EXIT_NOT_JUDGED;
        if (!report->totals.problems)
            return EXIT_NOT_JUDGED;
    }

    report->format->finish(report);
    bool delivered = app_deliver(app, &report->text);
    if (delivered && app->options.output)
        log_summary(&report->totals);
    return report->totals.status;
}

enum exit_status round_judge(struct app *app, const selection *selected) {
    struct round round = {
        .app = app,
        .selected = selected,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .report.format = find_format(app->options.format),
        .report.style = app_style(app),
        .report.invocation = app->invocation,
        .report.verbose = app->options.verbose,
    };
    round.finished = ARENA_NEW(&round.arena, struct problem_result *, selected->count);

    app->judge.on_progress = show_progress;
    start_progress(selected->count);
    pool_for(selected->count, judge_one, &round);
    enum exit_status status = finish_round(&round);

    buf_release(&round.report.text);
    arena_release(&round.arena);
    return status;
}
