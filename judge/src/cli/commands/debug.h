/* cjudge debug: opens gdb on one variant and one case. */
#pragma once

#include "cli/app.h"

enum exit_status command_debug(struct app *app);
