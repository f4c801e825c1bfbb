#include "cli/commands/audit.h"

#include "audit/save.h"
#include "cli/searches.h"
#include "report/audit/report.h"

static enum exit_status run(struct app *app, const struct selected *selected, const struct search_options *options,
                            union search_record *record) {
    audit_run(&app->toolchain, selected, options, &record->audit);
    return audit_status(&record->audit);
}

/* The status is the one that the next run would have. */
static enum exit_status save(struct app *app, union search_record *record, case_list *stored) {
    struct audit *audit = &record->audit;
    audit_save(audit, &app->judge, stored);
    if (audit->variants.count)
        audit_refuse_if_unchanged(audit);

    size_t closed = 0;
    VEC_EACH (proposal, &audit->proposals)
        closed += proposal->gap_count;
    return closed < audit_missing_count(audit) ? EXIT_FAILED : EXIT_AS_EXPECTED;
}

enum exit_status command_audit(struct app *app) {
    static const struct report_format *const formats[] = {&audit_text, &audit_json, NULL};
    struct search_command command = {
        .formats = formats, .listed_max = 200000, .verb = "auditing", .run = run, .save = save};
    return searches_run(app, &command);
}
