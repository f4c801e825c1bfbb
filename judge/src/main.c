#include "cli/app.h"
#include "cli/commands/add.h"
#include "cli/commands/audit.h"
#include "cli/commands/clangd.h"
#include "cli/commands/compare.h"
#include "cli/commands/debug.h"
#include "cli/commands/import.h"
#include "cli/commands/inputs.h"
#include "cli/commands/list.h"
#include "cli/commands/new.h"
#include "cli/commands/recipe.h"
#include "cli/commands/reference.h"
#include "cli/commands/run.h"
#include "cli/commands/stress.h"
#include "process/cleanup.h"
#include "report/console.h"

#include <fcntl.h>
#include <locale.h>
#include <unistd.h>

typedef enum exit_status command_handler(struct app *app);

static command_handler *const handlers[COMMAND_COUNT] = {
    [COMMAND_RUN] = command_run,
    [COMMAND_ADD] = command_add,
    [COMMAND_COMPARE] = command_compare,
    [COMMAND_NEW] = command_new,
    [COMMAND_IMPORT] = command_import,
    [COMMAND_LIST] = command_list,
    [COMMAND_DEBUG] = command_debug,
    [COMMAND_CLANGD] = command_clangd,
    [COMMAND_INPUTS] = command_inputs,
    [COMMAND_STRESS] = command_stress,
    [COMMAND_AUDIT] = command_audit,
    [COMMAND_RECIPE] = command_recipe,
    [COMMAND_REFERENCE] = command_reference,
};

/* If one of the three is closed, the next file opened would take its place and get our messages. */
static void fill_standard_descriptors(void) {
    int fd = open("/dev/null", O_RDONLY);
    while (fd >= 0 && fd <= STDERR_FILENO)
        fd = open("/dev/null", O_RDONLY);
    close(fd);
}

static void print_help_or_version(const struct options *options) {
    struct buf text = {0};
    if (options->help)
        options_help(options, &text);
    else
        buf_puts(&text, "cjudge " CJUDGE_VERSION "\n");

    console_print(&text);
    buf_release(&text);
}

static enum exit_status dispatch(struct app *app, int argc, const char *const *argv) {
    if (!options_parse(argc, argv, &app->options, &app->arena, &app->errors))
        return EXIT_NOT_JUDGED;

    if (app->options.help || app->options.version) {
        print_help_or_version(&app->options);
        return EXIT_AS_EXPECTED;
    }
    return handlers[app->options.command](app);
}

int main(int argc, char **argv) {
    fill_standard_descriptors();
    setlocale(LC_CTYPE, ""); /* for the widths of characters; numbers must stay in the C locale */

    struct app app = {.argv0 = argc ? argv[0] : "cjudge"};
    enum exit_status status = dispatch(&app, argc, (const char *const *)argv);
    if (errors_any(&app.errors))
        status = EXIT_NOT_JUDGED;
    console_progress_end();
    console_errors(&app.errors);

    cache_trim();
    cleanup_sweep();
    toolchain_release(&app.toolchain);
    workspace_release(&app.workspace);
    arena_release(&app.arena);
    return (int)status;
}
