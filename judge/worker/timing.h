/* Times the loaded variants against each other, and an empty function, on one pool of inputs.
 * They take turns in short samples, so that whatever disturbs the machine disturbs them alike. */
#pragma once

/* The channel's requests are the pool. Its results get a `struct channel_timing` for each, the empty function last. */
void timing_batch(void);
