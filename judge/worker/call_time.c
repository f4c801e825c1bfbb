/* Asking for processor time is a system call, which would cost more than a quick case does. So the wall clock times
 * every call, and only a long call is held against a recent reading of processor time. */
#include "call_time.h"

#include "base/clock.h"

#include <stdbool.h>
#include <sys/resource.h>

enum { READING_LASTS_NS = 200000, NS_PER_US = 1000, NS_PER_SECOND = 1000000000 };

struct usage_reading {
    int64_t wall_ns;
    int64_t processor_ns;
    long sleeps;
};

static struct usage_reading last_reading;

static int64_t timeval_ns(struct timeval time) {
    return (int64_t)time.tv_sec * NS_PER_SECOND + time.tv_usec * NS_PER_US;
}

static struct usage_reading read_usage(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (struct usage_reading){
        .wall_ns = clock_now_ns(),
        .processor_ns = timeval_ns(usage.ru_utime) + timeval_ns(usage.ru_stime),
        .sleeps = usage.ru_nvcsw,
    };
}

int64_t call_time_start(void) {
    int64_t now_ns = clock_now_ns();
    if (now_ns - last_reading.wall_ns < READING_LASTS_NS)
        return now_ns;

    last_reading = read_usage();
    return last_reading.wall_ns;
}

int64_t call_time_since(int64_t start_ns) {
    int64_t wall_ns = clock_now_ns() - start_ns;
    if (wall_ns < READING_LASTS_NS)
        return wall_ns;

    struct usage_reading before = last_reading;
    last_reading = read_usage();
    int64_t processor_ns = last_reading.processor_ns - before.processor_ns;
    bool has_slept = last_reading.sleeps > before.sleeps;
    if (has_slept || processor_ns > wall_ns)
        return wall_ns;
    return processor_ns;
}
