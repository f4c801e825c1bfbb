/* cjudge compare: finds where variants disagree, and which is fastest. */
#pragma once

#include "cli/app.h"

enum exit_status command_compare(struct app *app);
