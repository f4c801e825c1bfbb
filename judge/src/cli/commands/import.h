/* cjudge import: brings a collection of solutions into the workspace, and the pages of their problems. */
#pragma once

#include "cli/app.h"

enum exit_status command_import(struct app *app);
