/* cjudge new: starts a problem from a pasted stub and examples. */
#pragma once

#include "cli/app.h"

enum exit_status command_new(struct app *app);
