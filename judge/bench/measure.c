#include "measure.h"

#include "base/clock.h"
#include "base/file.h"

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAIRS_MAX = 41, SAMPLE_US = 1000, KIB_PER_MIB = 1024, OUTPUT_MODE = 0666 };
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
    const char *folder = path_folder(&errors.arena, path);
    if (!folder_make(folder, &errors) || !file_write(path, content, strlen(content), &errors))
        give_up("cannot write", path);
}

static double own_megabytes(long pid) {
    struct buf statm = {0};
    file_read(text("/proc/%ld/statm", pid), &statm);

    const char *second_field = strchr(buf_string(&statm), ' ');
    double pages = 0;
    if (second_field)
        pages = strtod(second_field, NULL);

    buf_release(&statm);
    return pages * getpagesize() / MEBIBYTE;
}

/* Until a child has started its own program, it shares its parent's memory. */
static bool runs_same_program(long parent, long child) {
    struct stat of_parent;
    struct stat of_child;
    return stat(text("/proc/%ld/exe", parent), &of_parent) == 0 && stat(text("/proc/%ld/exe", child), &of_child) == 0 &&
           of_parent.st_ino == of_child.st_ino;
}

/* Of the process and its children together, so that the judge's worker counts too. */
static double resident_megabytes(long pid) {
    double total = own_megabytes(pid);
    struct arena arena = {0};
    struct errors ignored = {0};
    string_list threads = {0};
    folder_list(arena_printf(&arena, "/proc/%ld/task", pid), &threads, &arena, &ignored);

    struct buf children = {0};
    VEC_EACH (thread, &threads)
        file_read(arena_printf(&arena, "/proc/%ld/task/%s/children", pid, *thread), &children);
    errors_release(&ignored);
    arena_release(&arena);

    char *at = children.data;
    while (at) {
        long child = strtol(at, &at, 10);
        if (!child)
            break;
        if (!runs_same_program(pid, child))
            total += resident_megabytes(child);
    }

    buf_release(&children);
    return total;
}

/* Waits for the process, and returns the most memory that it was seen to hold. */
static double wait_for_peak(pid_t pid, int *status) {
    struct rusage usage;
    double peak = 0;
    while (wait4(pid, status, WNOHANG, &usage) == 0) {
        peak = fmax(peak, resident_megabytes(pid));
        usleep(SAMPLE_US);
    }
    return fmax(peak, (double)usage.ru_maxrss / KIB_PER_MIB);
}

/* Leaves what the command printed in `printed`. */
static void check_outcome(const struct command *command, int status) {
    buf_truncate(&printed, 0);
    bool is_read = file_read(OUTPUT, &printed);
    bool is_expected = !command->must_print || strstr(buf_string(&printed), command->must_print);
    bool has_right_status = WIFEXITED(status) && (WEXITSTATUS(status) == command->status ||
                                                  (command->may_find_gaps && WEXITSTATUS(status) == 1));
    if (!is_read || !has_right_status || !is_expected)
        give_up(text("%s did not give the right result", command->argv[0]), buf_string(&printed));
}

static double measure(const struct command *command, enum metric metric) {
    if (command->before)
        command->before();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, OUTPUT, O_WRONLY | O_CREAT | O_TRUNC, OUTPUT_MODE);
    unlink(OUTPUT); /* some file systems flush a file that is truncated and rewritten */

    pid_t pid;
    int64_t start_ns = clock_now_ns();
    if (posix_spawnp(&pid, command->argv[0], &actions, NULL, (char *const *)command->argv, environ) != 0)
        give_up("cannot run", command->argv[0]);

    int status;
    double result;
    if (metric == METRIC_MILLISECONDS) {
        waitpid(pid, &status, 0);
        result = (double)(clock_now_ns() - start_ns) / NS_PER_MS;
    } else {
        result = wait_for_peak(pid, &status);
    }

    posix_spawn_file_actions_destroy(&actions);
    check_outcome(command, status);
    return result;
}

const char *run(const struct command *command) {
    measure(command, METRIC_MILLISECONDS);
    return buf_string(&printed);
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    if (a < b)
        return -1;
    return a > b;
}

double median(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[count / 2];
}

struct comparison compare(const char *title, enum metric metric, int pairs, struct command a, struct command b) {
    run(&a);
    run(&b);

    double a_samples[PAIRS_MAX];
    double b_samples[PAIRS_MAX];
    for (int i = 0; i < pairs; i++) {
        a_samples[i] = measure(&a, metric);
        b_samples[i] = measure(&b, metric);
    }

    double a_median = median(a_samples, pairs);
    double b_median = median(b_samples, pairs);
    const char *unit = metric == METRIC_MILLISECONDS ? "ms" : "MB";
    printf("%-56s %7.2fx  (%.1f / %.1f %s)\n", title, a_median / b_median, a_median, b_median, unit);
    fflush(stdout);
    return (struct comparison){.first = a_median, .ratio = a_median / b_median};
}
