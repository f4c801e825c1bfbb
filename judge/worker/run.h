/* Runs a batch of cases in order, in this one process, so that globals carry over as they do on LeetCode. */
#pragma once

/* Appends a result for each request in the channel, and counts it in `channel->done`. It may stop early. */
void run_batch(void);
/* Runs every request, with nothing measured, and calls before_the_case ahead of the last. */
void run_for_debugger(void);
