#include "cli/commands/clangd.h"

#include "author/editor.h"
#include "report/console.h"

enum exit_status command_clangd(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;

    if (!editor_may_write()) {
        errors_add(&app->errors, EDITOR_CONFIG " is your own, and is not overwritten");
        errors_remedy(&app->errors, "move it aside, run this again, and append yours after a line of ---");
        return EXIT_NOT_JUDGED;
    }
    if (!editor_write(&app->workspace, &app->errors))
        return EXIT_NOT_JUDGED;

    console_say("wrote " EDITOR_CONFIG " and .cjudge/");
    return EXIT_AS_EXPECTED;
}
