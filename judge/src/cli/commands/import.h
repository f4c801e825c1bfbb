/* cjudge import: copies a collection of solutions into the workspace. */
#pragma once

#include "cli/app.h"

enum exit_status command_import(struct app *app);
