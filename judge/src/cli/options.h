/* Reads the command line, and writes its help. */
#pragma once

#include "base/errors.h"
#include "cli/flags.h"
#include "report/shared/style.h"

/* Stops at the first fault. The arena owns the lists in `options`. */
bool options_parse(int argc, const char *const *argv, struct options *options, struct arena *arena,
                   struct errors *errors);
enum color_choice options_color(const struct options *options);
/* The help of the command, or of the whole program if none was named. */
void options_help(const struct options *options, struct buf *out);
