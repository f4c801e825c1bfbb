/* cjudge add: stores new cases, and judges the variants on them. */
#pragma once

#include "cli/app.h"

enum exit_status command_add(struct app *app);
