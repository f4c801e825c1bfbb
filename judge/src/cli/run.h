/* One round of judging, which `run` does once and `run --watch` on every save. */
#pragma once

#include "cli/app.h"

enum exit_status run_round(struct app *app, const selection *selected);
/* The problems that the command line selects, in this shard. */
bool run_select(struct app *app, selection *selected);
/* cli/watch.c. Returns only on failure. */
void watch_forever(struct app *app);
