/* cjudge reference: gives problems a solution in Python, from a paste or from a collection. */
#pragma once

#include "cli/app.h"

enum exit_status command_reference(struct app *app);
