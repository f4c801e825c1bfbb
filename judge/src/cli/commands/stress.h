/* cjudge stress: searches for a valid input on which a variant fails. */
#pragma once

#include "cli/app.h"

enum exit_status command_stress(struct app *app);
