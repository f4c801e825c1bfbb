#include "process/pool.h"

#include "base/file.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

/* A call of pool_for that is in progress. */
struct loop {
    pool_job *job;
    void *context;
    size_t count;
    size_t started;
    size_t finished;
    struct loop *newer;
};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct loop *oldest;
    size_t size;
    size_t threads; /* the main one included */
} pool = {
    .lock = PTHREAD_MUTEX_INITIALIZER,
    .changed = PTHREAD_COND_INITIALIZER,
    .size = 1,
    .threads = 1,
};

static size_t cores_by_affinity(void) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    return (size_t)CPU_COUNT(&allowed);
}

/* The control group's share, rounded up; 0 if it has no limit. The file holds "QUOTA PERIOD" or "max PERIOD". */
static size_t cores_by_quota(void) {
    struct buf limit = {0};
    size_t cores = 0;
    if (file_read("/sys/fs/cgroup/cpu.max", &limit)) {
        char *rest;
        size_t quota = strtoul(buf_string(&limit), &rest, 10);
        size_t period = strtoul(rest, NULL, 10);
        if (quota && period)
            cores = (quota + period - 1) / period;
    }
    buf_release(&limit);
    return cores;
}

size_t pool_usable_cores(void) {
    size_t by_affinity = cores_by_affinity();
    size_t by_quota = cores_by_quota();
    if (by_quota && by_quota < by_affinity)
        return by_quota;
    return by_affinity;
}

void pool_set_size(size_t jobs) {
    pool.size = jobs;
}

size_t pool_size(void) {
    return pool.size;
}

/* With the lock held: runs one job of `loop` or of a newer one, or else waits for a change.
 * Older loops come first, which keeps whole problems on one thread while there are enough of them. */
static void work_or_wait(struct loop *loop) {
    while (loop && loop->started == loop->count)
        loop = loop->newer;
    if (!loop) {
        pthread_cond_wait(&pool.changed, &pool.lock);
        return;
    }

    size_t index = loop->started++;
    pthread_mutex_unlock(&pool.lock);
    loop->job(loop->context, index);
    pthread_mutex_lock(&pool.lock);

    loop->finished++;
    if (loop->finished == loop->count)
        pthread_cond_broadcast(&pool.changed);
}

static void *serve(void *unused) {
    pthread_mutex_lock(&pool.lock);
    for (;;)
        work_or_wait(pool.oldest);
    return unused;
}

/* With the lock held: starts up to `wanted` more threads, as far as the pool's size and the system allow. */
static void add_threads(size_t wanted) {
    for (size_t i = 0; i < wanted && pool.threads < pool.size; i++) {
        pthread_t thread;
        if (pthread_create(&thread, NULL, serve, NULL) != 0)
            return;

        pthread_detach(thread);
        pool.threads++;
    }
}

/* The pointer in the list that leads to `loop`; for NULL, the one at the list's end. */
static struct loop **link_to(const struct loop *loop) {
    struct loop **link = &pool.oldest;
    while (*link != loop)
        link = &(*link)->newer;
    return link;
}

void pool_for(size_t count, pool_job *job, void *context) {
    if (count <= 1 || pool.size <= 1) {
        for (size_t i = 0; i < count; i++)
            job(context, i);
        return;
    }

    struct loop loop = {.job = job, .context = context, .count = count};
    pthread_mutex_lock(&pool.lock);
    *link_to(NULL) = &loop;
    add_threads(count - 1); /* this thread works too */
    pthread_cond_broadcast(&pool.changed);

    while (loop.finished < count)
        work_or_wait(&loop);

    *link_to(&loop) = loop.newer;
    pthread_mutex_unlock(&pool.lock);
}
