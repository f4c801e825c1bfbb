/* cjudge run --watch: judges again what each save touches. */
#pragma once

#include "cli/app.h"

/* The workspace must be open. Returns only on failure. */
void watch_forever(struct app *app);
