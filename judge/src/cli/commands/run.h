/* cjudge run: judges the selected problems, once or on every save. */
#pragma once

#include "cli/app.h"

enum exit_status command_run(struct app *app);
