/* What the commands share: the options, the workspace, the toolchain, and the steps that set those up. */
#pragma once

#include "cli/options.h"
#include "report/report.h"

struct app {
    struct options options;
    const char *argv0;
    struct workspace workspace;
    struct toolchain toolchain;
    struct judge_options judge;
    struct invocation invocation;
    struct errors errors; /* printed when the command returns, which then exits with status 2 */
    struct arena arena;
};

/* Each includes those before it. */
enum tool_need { NEED_COMPILER, NEED_WORKER, NEED_TIMER };

/* The functions below report their failures to `app->errors`. */

/* Every command's first step. After it, the process stands in the workspace. */
bool app_open_workspace(struct app *app, enum workspace_need need);
/* The problems that `words` select, each narrowed by --variant. */
bool app_select(struct app *app, const string_list *words, selection *selected);
/* The problems that the operands select. With none: the one in whose folder the command was given, or else all. */
bool app_select_here(struct app *app, selection *selected);
/* Makes that problem the first operand, if there is one. */
void app_prepend_current_problem(struct app *app);
/* The one problem that the first operand names, or else the one in whose folder the command was given. */
bool app_select_one(struct app *app, struct selected *selected);
/* The operands after that one. */
string_list app_other_operands(const struct app *app);
/* Opens the cache and finds the compiler, and builds the workers that `need` calls for. */
bool app_open_tools(struct app *app, enum tool_need need);
/* For a command that finds later that it needs more. */
bool app_prepare_tools(struct app *app, enum tool_need need);
/* --seed, or else 1. */
bool app_read_seed(struct app *app, uint64_t *seed);
/* Refuses the flags that make no sense beside --input. */
bool app_check_input_flag(struct app *app);
/* Reads --cases, which is for one problem. */
bool app_read_cases_flag(struct app *app, const selection *selected);
/* The text of a file of cases, or of standard input for "-". NULL on failure. */
const struct source *app_load_cases(struct app *app, const char *path);
/* Reads standard input to its end, after a prompt if that is a terminal. Returns NULL on failure. */
const struct source *app_read_paste(struct app *app, const char *prompt);

/* The style of a report that goes to --output, or else to standard output. */
struct style app_style(const struct app *app);
/* Prints and empties the text so far, if its format streams and it is for standard output. */
void app_stream(const struct app *app, bool streams, struct buf *text);
/* Sends a finished report there. */
bool app_deliver(struct app *app, const struct buf *text);
/* When the report goes to a file, whoever reads the log must still see what failed. The second prints a text report
 * that the first started, and releases it. */
struct report app_start_log(const struct invocation *invocation);
void app_print_log(struct report *log);
