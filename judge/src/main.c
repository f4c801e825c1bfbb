#include "cli/app.h"
#include "process/cleanup.h"
#include "report/console.h"

#include <fcntl.h>
#include <locale.h>
#include <unistd.h>

static enum exit_status (*const handlers[COMMAND_COUNT])(struct app *) = {
    [COMMAND_RUN] = command_run,     [COMMAND_ADD] = command_add,       [COMMAND_COMPARE] = command_compare,
    [COMMAND_NEW] = command_new,     [COMMAND_IMPORT] = command_import, [COMMAND_LIST] = command_list,
    [COMMAND_DEBUG] = command_debug, [COMMAND_CLANGD] = command_clangd,
};

/* If one of the three is closed, the next file opened would take its place and get our messages. */
static void fill_standard_descriptors(void) {
    int fd;
    while ((fd = open("/dev/null", O_RDONLY)) >= 0 && fd <= STDERR_FILENO)
        continue;
    close(fd);
}

static enum exit_status dispatch(struct app *app) {
    if (!app->options.help && !app->options.version)
        return handlers[app->options.command](app);
    struct buf text = {0};
    if (app->options.help)
        options_help(&app->options, &text);
    else
        buf_puts(&text, "cjudge " CJUDGE_VERSION "\n");
    console_print(&text);
    buf_release(&text);
    return EXIT_AS_EXPECTED;
}

int main(int argc, char **argv) {
    struct app app = {.argv0 = argc ? argv[0] : "cjudge"};
    fill_standard_descriptors();
    setlocale(LC_CTYPE, ""); /* for the widths of characters; numbers must stay in the C locale */
    bool parsed = options_parse(argc, (const char *const *)argv, &app.options, &app.arena, &app.errors);
    enum exit_status status = parsed ? dispatch(&app) : EXIT_NOT_JUDGED;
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
