/* cjudge clangd: writes .clangd, so that editors know the prelude. */
#pragma once

#include "cli/app.h"

enum exit_status command_clangd(struct app *app);
