/* cjudge list: shows the problems, with their signatures, variants and case counts. */
#pragma once

#include "cli/app.h"

enum exit_status command_list(struct app *app);
