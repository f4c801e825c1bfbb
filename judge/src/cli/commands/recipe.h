/* cjudge recipe: lists the built-in recipes, shows a problem's, or copies its files out. */
#pragma once

#include "cli/app.h"

enum exit_status command_recipe(struct app *app);
