/* The steps of a report on many problems, which `run` and the searches share. */
#pragma once

#include "cli/app.h"

/* An empty report, in the format that the flags ask for. `formats` has text first, and NULL after the last. */
struct report reporting_start(const struct app *app, const struct report_format *const *formats,
                              const selection *selected);
/* When the report goes to a file, whoever reads the log must still see what failed. `text` is the command's format. */
void reporting_log_failures(const struct app *app, const struct report *report, const struct report_format *text,
                            const struct problem_result *result);
/* The same reader is told the totals of a table. Does nothing for another kind of report. */
void reporting_log_verdicts(const struct app *app, const struct report *report);
/* Prints the report so far, if it may be printed before its end, and then the problem's notes and errors. */
void reporting_end_problem(const struct app *app, struct report *report, struct binding *binding);
