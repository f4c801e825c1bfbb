/* Does jobs side by side, and hands their results on in the jobs' own order, so that a report is the same for any -j.
 */
#pragma once

#include <stddef.h>

struct ordered_jobs {
    size_t count;
    /* Called on any thread. It returns the result, which is never NULL. */
    void *(*work)(void *context, size_t index);
    /* Called for one result at a time, once all those before it have been taken. It owns the result. */
    void (*take)(void *context, size_t index, void *result);
    void *context;
};

void in_order_run(const struct ordered_jobs *jobs);
