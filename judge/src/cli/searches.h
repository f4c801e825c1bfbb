/* The one loop over problems that `stress`, `audit` and `compare` share: search, report, and save. */
#pragma once

#include "audit/audit.h"
#include "cli/app.h"
#include "compare/compare.h"
#include "stress/stress.h"

/* Each command's record begins with a searched problem. */
union search_record {
    struct searched_problem problem;
    struct stress stress;
    struct audit audit;
    struct comparison comparison;
};

struct search_command {
    const struct report_format *const *formats; /* text first, and then NULL after the last */
    size_t listed_max;                          /* a domain of up to this many inputs is tried whole */
    bool takes_all;                             /* with no problem named, even in a problem's folder */
    bool needs_timer;
    bool runs_side_by_side;    /* or else one problem at a time, as timing needs */
    const char *verb;          /* for the line of progress: "stressing" */
    const struct table *table; /* NULL if none of its formats is a table */
    enum exit_status (*run)(struct app *app, const struct selected *selected, const struct search_options *options,
                            union search_record *record);
    /* For --save. Appends the cases that it writes, and returns the status that the problem then has. */
    enum exit_status (*save)(struct app *app, union search_record *record, case_list *stored);
};

enum exit_status searches_run(struct app *app, const struct search_command *command);
