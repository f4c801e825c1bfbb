/* Which kind of report the flags ask for. */
#pragma once

#include "base/errors.h"
#include "cli/flags.h"

/* Takes the format from the extension of --output, unless --format names one, and refuses what cannot be written.
 * `formats` are those that the command has. */
bool formats_settle(struct options *options, const string_list *formats, struct errors *errors);
/* Whether --output gets text only because nothing is known of its extension. */
bool formats_falls_back_on_text(const struct options *options);
