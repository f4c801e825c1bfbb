#include "cli/round.h"

#include "base/text.h"
#include "cli/in_order.h"
#include "cli/reporting.h"
#include "cli/shard.h"
#include "problem/case_filter.h"
#include "report/console.h"
#include "report/run/json.h"
#include "report/run/junit.h"
#include "report/run/text.h"
#include "report/table/table.h"

#include <stdatomic.h>
#include <stdlib.h>

struct round {
    struct app *app;
    const selection *selected;
    struct report report;
    string_list matched_filters; /* the case filters that name a case of a problem reported so far */
    bool has_unread_cases;       /* so a filter that seems to name nothing may be right */
    struct arena arena;
};

/* Static, because the judge's progress callback carries no context. */
static struct {
    atomic_size_t cases_run;
    atomic_size_t problems_done;
    size_t problem_count;
} progress;

bool round_select(struct app *app, selection *selected) {
    if (!app_select(app, &app->options.operands, selected) || !app_read_cases_flag(app, selected))
        return false;
    return shard_keep(app->options.shard, selected, &app->errors);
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

static void report_problem(const struct app *app, struct report *report, struct problem_result *result) {
    enum exit_status status = judge_status(result, &app->judge);
    if (status != EXIT_AS_EXPECTED && !app->options.brief)
        console_announce_directory();
    if (result->is_filtered_out)
        return;

    report_add(report, result, status);
    if (status != EXIT_AS_EXPECTED)
        reporting_log_failures(app, report, &report_text, result);
    reporting_end_problem(app, report, &result->binding);
}

static void take_result(void *context, size_t index, void *finished) {
    struct round *round = context;
    struct problem_result *result = finished;
    (void)index;
    VEC_EACH (filter, &result->matched_filters)
        VEC_PUSH(&round->arena, &round->matched_filters, *filter);
    round->has_unread_cases |= errors_any(&result->binding.errors);

    report_problem(round->app, &round->report, result);
    judge_release(result);
    free(result);
}

static void *judge_one(void *context, size_t index) {
    const struct round *round = context;
    struct app *app = round->app;
    struct problem_result *result = memory_resize(NULL, sizeof *result);
    judge_problem(&app->toolchain, &round->selected->items[index], &app->judge, result);

    progress.problems_done++;
    show_progress(0);
    return result;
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
    if (delivered && report->verdict_counts.count)
        reporting_log_verdicts(app, report);
    else if (delivered && app->options.output)
        log_summary(&report->totals);
    return report->totals.status;
}

enum exit_status round_judge(struct app *app, const selection *selected) {
    static const struct report_format *const formats[] = {&report_text, &report_json,    &report_junit,
                                                          &table_csv,   &table_markdown, NULL};
    struct round round = {.app = app, .selected = selected, .report = reporting_start(app, formats, selected)};
    round.report.table = &table_of_run;

    app->judge.on_progress = show_progress;
    start_progress(selected->count);
    in_order_run(
        &(struct ordered_jobs){.count = selected->count, .work = judge_one, .take = take_result, .context = &round});
    enum exit_status status = finish_round(&round);

    report_release(&round.report);
    arena_release(&round.arena);
    return status;
}
