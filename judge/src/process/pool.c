#include "process/pool.h"

#include "base/file.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

struct loop {
    pool_job *job;
    void *context;
    size_t count, started, finished;
    struct loop *newer;
};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct loop *oldest;
    size_t size, threads;
} pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, NULL, 1, 1};

size_t pool_usable_cores(void) {
    cpu_set_t allowed;
    size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
    struct buf limit = {0};
    if (file_read("/sys/fs/cgroup/cpu.max", &limit)) {
        char *rest;
        size_t quota = strtoul(buf_string(&limit), &rest, 10), period = strtoul(rest, NULL, 10);
        if (quota && period && (quota + period - 1) / period < cores)
            cores = (quota + period - 1) / period;
    }
    buf_release(&limit);
    return cores;
}

void pool_set_size(size_t jobs) {
    pool.size = jobs;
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
    if (++loop->finished == loop->count)
        pthread_cond_broadcast(&pool.changed);
}

static void *serve(void *unused) {
    pthread_mutex_lock(&pool.lock);
    for (;;)
        work_or_wait(pool.oldest);
    return unused;
}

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
    pthread_t thread;
    for (size_t i = 1; i < count && pool.threads < pool.size && pthread_create(&thread, NULL, serve, NULL) == 0; i++) {
        pthread_detach(thread);
        pool.threads++;
    }
    pthread_cond_broadcast(&pool.changed);
    while (loop.finished < count)
        work_or_wait(&loop);
    *link_to(&loop) = loop.newer;
    pthread_mutex_unlock(&pool.lock);
}
