/* cjudge inputs: prints valid inputs of a problem. */
#pragma once

#include "cli/app.h"

enum exit_status command_inputs(struct app *app);
