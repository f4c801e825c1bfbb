/* Runs shell-free commands, checks what they print, and compares them in alternating runs. Any fault ends the bench. */
#pragma once

#include "base/errors.h"

#define CJUDGE "../../build/cjudge"

enum { COMMAND_WORDS_MAX = 14 };

struct command {
    const char *argv[COMMAND_WORDS_MAX];
    const char *must_print; /* so that a run which judged wrongly, or not at all, is never timed; may be NULL */
    int status;             /* that it must exit with */
    bool may_find_gaps;     /* and so exit with 1 instead */
    void (*before)(void);   /* untimed; may be NULL */
};

enum metric { METRIC_MILLISECONDS, METRIC_PEAK_MEGABYTES };

struct comparison {
    double first; /* the median of the first command */
    double ratio;
};

/* A formatted string that lasts until exit. */
const char *text(const char *format, ...) PRINTF_LIKE(1);
/* Writes a file, and makes the folders above it. */
void put(const char *path, const char *content);
/* Returns what it printed, until the next run. */
const char *run(const struct command *command);
/* Prints and returns the median of a's measure over b's, from `pairs` alternating runs after one of each to warm up. */
struct comparison compare(const char *title, enum metric metric, int pairs, struct command a, struct command b);
/* Sorts the samples. */
double median(double *samples, int count);
