#include "cli/commands/compare.h"

#include "author/cases/addition.h"
#include "author/cases/store.h"
#include "bind/validate.h"
#include "cli/searches.h"
#include "report/compare/report.h"
#include "report/console.h"

static enum exit_status run(struct app *app, const struct selected *selected, const struct search_options *options,
                            union search_record *record) {
    comparison_run(&app->toolchain, selected, options, !app->options.no_timing, &record->comparison);
    return comparison_status(&record->comparison);
}

/* Stores the counterexample as `add` would. */
static enum exit_status save(struct app *app, union search_record *record, case_list *stored) {
    struct binding *binding = &record->problem.judged.binding;
    const struct finding *found = record->problem.search.first;
    enum exit_status status = comparison_status(&record->comparison);
    if (!found)
        return status;
    if (found->stored && found->stored->answers.count) {
        console_say("not saved: the case is already at %s", case_place(found->stored, &binding->arena));
        return status;
    }

    struct test_case draft = {
        .source = source_from_text("<counterexample>", "", 0, &binding->arena),
        .name = case_origin_name(ORIGIN_COMPARE),
        .origin = ORIGIN_COMPARE,
        .input = inputs_by_name(&binding->interface, &found->input, &binding->arena),
    };
    const char *target = store_target(binding, &app->workspace, NULL);
    addition_store(&record->problem.judged, &app->judge, &(case_list){.items = &draft, .count = 1}, target, stored);
    return status;
}

enum exit_status command_compare(struct app *app) {
    static const struct report_format *const formats[] = {&compare_text, &compare_json, &compare_markdown,
                                                          &compare_html, NULL};
    struct search_command command = {
        .formats = formats,
        .listed_max = 1000000,
        .takes_all = true,
        .needs_timer = !app->options.no_timing,
        .verb = "comparing",
        .run = run,
        .save = save,
    };
    return searches_run(app, &command);
}
