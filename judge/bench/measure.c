#include "measure.h"

#include "base/clock.h"
#include "base/file.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAIRS_MAX = 41, SAMPLE_US = 1000 };
#define OUTPUT "output.txt"

static struct errors errors;
static struct buf printed;

static _Noreturn void give_up(const char *what, const char *detail) {
    fprintf(stderr, "bench: %s\n%.2000s\n", what, detail);
    exit(1);
}

const char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *formatted = arena_vprintf(&errors.arena, format, arguments);
    va_end(arguments);
    return formatted;
}

void put(const char *path, const char *content) {
    if (!folder_make(path_folder(&errors.arena, path), &errors) || !file_write(path, content, strlen(content), &errors))
        give_up("cannot write", path);
}

/* Of the process and its children together, so that the judge's worker counts too. */
static double resident_megabytes(long pid) {
    struct buf memory = {0}, children = {0};
    file_read(text("/proc/%ld/statm", pid), &memory);
    file_read(text("/proc/%ld/task/%ld/children", pid, pid), &children);
    const char *pages = strchr(buf_string(&memory), ' ');
    double total = pages ? strtod(pages, NULL) * getpagesize() / MEBIBYTE : 0;
    char *at = children.data;
    for (long child; at && (child = strtol(at, &at, 10));)
        total += resident_megabytes(child);
    buf_release(&memory);
    buf_release(&children);
    return total;
}

static double measure(const struct command *command, enum metric metric) {
    if (command->before)
        command->before();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, OUTPUT, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    unlink(OUTPUT); /* some file systems flush a file that is truncated and rewritten */
    pid_t pid;
    int status;
    struct rusage usage;
    double peak = 0;
    int64_t start_ns = clock_now_ns();
    if (posix_spawnp(&pid, command->argv[0], &actions, NULL, (char *const *)command->argv, environ) != 0)
        give_up("cannot run", command->argv[0]);
    while (wait4(pid, &status, metric == METRIC_MILLISECONDS ? 0 : WNOHANG, &usage) == 0) {
        double now = resident_megabytes(pid);
        peak = now > peak ? now : peak;
        usleep(SAMPLE_US);
    }
    double elapsed_ms = (double)(clock_now_ns() - start_ns) / NS_PER_MS, own_peak = (double)usage.ru_maxrss / 1024;
    posix_spawn_file_actions_destroy(&actions);
    buf_truncate(&printed, 0);
    if (!file_read(OUTPUT, &printed) || status != 0 ||
        (command->must_print && !strstr(buf_string(&printed), command->must_print)))
        give_up(text("%s did not give the right result", command->argv[0]), buf_string(&printed));
    return metric == METRIC_MILLISECONDS ? elapsed_ms : peak > own_peak ? peak : own_peak;
}

const char *run(const struct command *command) {
    measure(command, METRIC_MILLISECONDS);
    return buf_string(&printed);
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[count / 2];
}

void compare(const char *title, enum metric metric, int pairs, struct command a, struct command b) {
    double first[PAIRS_MAX], second[PAIRS_MAX];
    run(&a);
    run(&b);
    for (int i = 0; i < pairs; i++) {
        first[i] = measure(&a, metric);
        second[i] = measure(&b, metric);
    }
    double top = median(first, pairs), bottom = median(second, pairs);
    printf("%-48s %7.2fx  (%.1f / %.1f %s)\n", title, top / bottom, top, bottom,
           metric == METRIC_MILLISECONDS ? "ms" : "MB");
    fflush(stdout);
}
