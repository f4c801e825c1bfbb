/* Times a call as the time limit counts it: processor time and sleeping, but not waiting for a core. */
#pragma once

#include <stdint.h>

/* Returns the moment to give to call_time_since. */
int64_t call_time_start(void);
int64_t call_time_since(int64_t start_ns);
