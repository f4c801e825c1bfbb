/* cjudge audit: finds what the cases fail to test. */
#pragma once

#include "cli/app.h"

enum exit_status command_audit(struct app *app);
