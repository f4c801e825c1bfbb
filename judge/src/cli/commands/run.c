#include "cli/commands/run.h"

#include "cli/round.h"
#include "cli/watch.h"

enum exit_status command_run(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (app->options.watch) {
        watch_forever(app);
        return EXIT_NOT_JUDGED;
    }

    selection selected;
    if (!round_select(app, &selected) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;
    return round_judge(app, &selected);
}
