/* One round of judging, which `run` does once and `run --watch` on every save. */
#pragma once

#include "cli/app.h"

/* The problems that the command line selects, in this shard. It also reads --cases. */
bool round_select(struct app *app, selection *selected);
/* Judges the problems side by side, and delivers the report. The tools must be open. */
enum exit_status round_judge(struct app *app, const selection *selected);
