#include "compare/stopwatch.h"

#include "base/clock.h"
#include "run/diagnose.h"

#include <math.h>
#include <string.h>

enum { BUDGET_MS = 25, LIMIT_FLOOR_MS = 20000 };

static bool read_laps(struct channel *channel, size_t count, size_t process, struct laps *laps) {
    for (size_t i = 0; i <= count; i++) {
        struct channel_timing timing;
        memcpy(&timing, channel_results(channel) + i * sizeof timing, sizeof timing);
        struct laps *own = &laps[i < count ? (i + process) % count : count];
        if (!isfinite(timing.ns_per_call) || timing.ns_per_call <= 0)
            return false;
        own->ns_per_call[process] = timing.ns_per_call;
        own->peak_heap_bytes = timing.peak_heap_bytes;
        own->remembers |= timing.remembers != 0;
    }
    return true;
}

/* Sets the stopwatch's failure if a variant is to blame. */
static bool read_result(struct stopwatch *stopwatch, const struct session *session, const struct batch_result *batch,
                        const string_list *libraries, size_t process, struct laps *laps) {
    if (batch->end != BATCH_FINISHED) {
        struct outcome outcome;
        if (diagnose_failure(session, batch, libraries->items[0], &outcome, stopwatch->arena, stopwatch->errors))
            stopwatch->failure = outcome_message(&outcome);
        return false;
    }

    if (!read_laps(session->channel, libraries->count, process, laps))
        stopwatch->failure = "writes over memory that belongs to the judge";
    return !stopwatch->failure;
}

/* Each process loads the libraries in another order, so that no variant always has the same neighbours in memory. */
static bool run_process(struct stopwatch *stopwatch, const string_list *libraries, const value_list *inputs,
                        size_t process, struct laps *laps) {
    struct limits limits = stopwatch->limits;
    limits.sanitize = false;
    limits.fills = false;
    limits.time_ms = LIMIT_FLOOR_MS + 10 * limits.time_ms;

    string_list rotated = {0};
    for (size_t i = 0; i < libraries->count; i++)
        VEC_PUSH(stopwatch->arena, &rotated, libraries->items[(i + process) % libraries->count]);

    struct session session;
    if (!session_start(&session, stopwatch->toolchain, ROLE_TIME, limits, stopwatch->errors))
        return false;
    session.channel->timing_budget_ns = BUDGET_MS * NS_PER_MS;

    struct batch_result batch;
    bool is_timed = session_run(&session, &rotated, inputs->items, inputs->count, &batch, stopwatch->errors) &&
                    read_result(stopwatch, &session, &batch, libraries, process, laps);
    session_end(&session);
    return is_timed;
}

bool stopwatch_run(struct stopwatch *stopwatch, const string_list *libraries, const value_list *inputs,
                   size_t processes, struct laps *laps) {
    stopwatch->failure = NULL;
    memset(laps, 0, (libraries->count + 1) * sizeof *laps);
    for (size_t process = 0; process < processes; process++)
        if (!run_process(stopwatch, libraries, inputs, process, laps))
            return false;
    return true;
}
