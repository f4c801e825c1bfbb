/* The job pool: a parallel loop that may be nested. Its threads last until exit, as their children need them to. */
#pragma once

#include <stddef.h>

typedef void pool_job(void *context, size_t index);

/* The cores that this process may use, by its affinity and its control group's quota. */
size_t pool_usable_cores(void);
/* How many jobs run at once. Call before the first pool_for; the default is 1. */
void pool_set_size(size_t jobs);
size_t pool_size(void);
/* Calls job(context, 0), job(context, 1), ... starting them in that order, and returns when all have. */
void pool_for(size_t count, pool_job *job, void *context);
