/* Runs a solution's functions on threads of their own, and records what they print.
 *
 * Threads that are not kept in step could come out right by luck. So each starts a little after the one before it,
 * the first few prints are slow, and a driver tries more than one order of starting. */
#pragma once

#include "drive_values.h"

enum {
    DRIVE_THREADS_MAX = 256,
    DRIVE_PRINTS_MAX = 1 << 14,
    DRIVE_SHORT_SERIES = 20,
    DRIVE_SLOW_PRINTS = 12,
    DRIVE_STAGGERED_STARTS = 12,
    DRIVE_PRINT_MICROSECONDS = 150,
    DRIVE_START_MICROSECONDS = 500,
    DRIVE_STACK_BYTES = 1 << 20,
};

typedef void drive_role(void);

/* Each print is a number, which the driver gives its meaning. */
static struct {
    int prints[DRIVE_PRINTS_MAX];
    int print_count;
    int begun_count;
    int started_count;
} drive_log;

static inline void drive_pause(long microseconds) {
    nanosleep(&(struct timespec){.tv_nsec = 1000 * microseconds}, NULL);
}

/* The first prints are slow by different amounts, so that one which does not wait for another overtakes it. */
static inline void drive_print(int what) {
    int turn = __atomic_fetch_add(&drive_log.begun_count, 1, __ATOMIC_SEQ_CST);
    if (turn < DRIVE_SLOW_PRINTS)
        drive_pause(DRIVE_PRINT_MICROSECONDS * (3 - turn % 3));

    int place = __atomic_fetch_add(&drive_log.print_count, 1, __ATOMIC_SEQ_CST);
    if (place < DRIVE_PRINTS_MAX)
        drive_log.prints[place] = what;
}

static inline void *drive_thread(void *role) {
    __atomic_fetch_add(&drive_log.started_count, 1, __ATOMIC_SEQ_CST);
    (*(drive_role **)role)();
    return NULL;
}

/* Starts the roles from the one at `first_role` on, round to the one before it, and waits for all. */
static inline void drive_run(drive_role **roles, int role_count, int first_role) {
    if (role_count > DRIVE_THREADS_MAX)
        judge_bad_case("it would take too many threads");
    drive_log.print_count = 0;
    drive_log.begun_count = 0;
    drive_log.started_count = 0;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, DRIVE_STACK_BYTES);
    pthread_t threads[DRIVE_THREADS_MAX];
    for (int i = 0; i < role_count; i++) {
        if (pthread_create(&threads[i], &attributes, drive_thread, &roles[(first_role + i) % role_count]) != 0)
            judge_bad_case("this machine allows no more threads");
        while (__atomic_load_n(&drive_log.started_count, __ATOMIC_SEQ_CST) <= i)
            sched_yield();
        if (i + 1 < role_count && i < DRIVE_STAGGERED_STARTS)
            drive_pause(DRIVE_START_MICROSECONDS);
    }

    for (int i = 0; i < role_count; i++)
        pthread_join(threads[i], NULL);
    if (drive_log.print_count > DRIVE_PRINTS_MAX)
        judge_fail("it prints far too much");
}

/* A short series is printed once for each thread that could start first. */
static inline int drive_round_count(int series_length, int role_count) {
    return series_length <= DRIVE_SHORT_SERIES ? role_count : 1;
}

/* The prints as one text. If there are words, -1 stands for the first of them, -2 for the second, and so on. */
static inline char *drive_printed_text(const char *const *words) {
    static char printed[DRIVE_PRINTS_MAX * sizeof "-2147483648"];
    char *end = printed;
    *end = '\0';
    for (int i = 0; i < drive_log.print_count; i++) {
        int what = drive_log.prints[i];
        if (words && what < 0)
            end = stpcpy(end, words[-1 - what]);
        else
            end += sprintf(end, "%d", what);
    }
    return printed;
}
