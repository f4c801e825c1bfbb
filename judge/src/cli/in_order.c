#include "cli/in_order.h"

#include "base/memory.h"
#include "process/pool.h"

#include <pthread.h>

struct queue {
    const struct ordered_jobs *jobs;
    pthread_mutex_t lock; /* guards the members below */
    void **results;       /* one for each job; NULL until it is done */
    size_t taken;
};

static void run_job(void *context, size_t index) {
    struct queue *queue = context;
    const struct ordered_jobs *jobs = queue->jobs;
    void *result = jobs->work(jobs->context, index);

    pthread_mutex_lock(&queue->lock);
    queue->results[index] = result;
    for (; queue->taken < jobs->count && queue->results[queue->taken]; queue->taken++)
        jobs->take(jobs->context, queue->taken, queue->results[queue->taken]);
    pthread_mutex_unlock(&queue->lock);
}

void in_order_run(const struct ordered_jobs *jobs) {
    struct arena arena = {0};
    struct queue queue = {
        .jobs = jobs,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .results = ARENA_NEW(&arena, void *, jobs->count),
    };
    pool_for(jobs->count, run_job, &queue);
    arena_release(&arena);
}
