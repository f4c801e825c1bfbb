/* What a build with -fsanitize-coverage tells about one case: the blocks that it ran and how often, how near its
 * comparisons came to equality, and the constants in them. It also counts steps, and ends a case that takes too many.
 */
#pragma once

#include "value/wire.h"

/* `escape` is called, and must not return, when the case has used up the channel's step limit. */
void trace_start(void (*escape)(void));
/* Writes the trace as value/channel.h describes it, and ends it. */
void trace_write(struct wire_writer *writer);
