#include "process/cleanup.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GROUPS_MAX = 4096, REMOVE_ATTEMPTS = 50, REMOVE_PAUSE_US = 2000 };

/* Shared with the cleanup process. */
static struct chores {
    atomic_bool sweeping;
    _Atomic pid_t groups[GROUPS_MAX];
    char folder[PATH_MAX];
} * chores;

static pid_t cleaner;
static int lifeline;

static _Noreturn void cleanup_main(int pipe_end) {
    setsid(); /* out of reach of the terminal's Ctrl-C, and of a kill aimed at the judge's group */
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        close(fd);
    char byte;
    while (TEMP_FAILURE_RETRY(read(pipe_end, &byte, 1)) > 0)
        continue;
    chores->sweeping = true;
    for (size_t i = 0; i < GROUPS_MAX; i++) {
        pid_t group = chores->groups[i];
        if (group)
            kill(-group, SIGKILL);
    }
    /* A dying compiler may still be writing there. */
    for (int i = 0; i < REMOVE_ATTEMPTS && *chores->folder && file_exists(chores->folder); i++) {
        if (i)
            usleep(REMOVE_PAUSE_US);
        folder_remove(chores->folder);
    }
    _exit(0);
}

void cleanup_sweep(void) {
    if (!chores)
        return;
    if (!atomic_exchange(&chores->sweeping, true))
        close(lifeline);
    TEMP_FAILURE_RETRY(waitpid(cleaner, NULL, 0));
    for (size_t i = 0; i < GROUPS_MAX; i++) {
        pid_t group = chores->groups[i];
        if (group && kill(group, SIGKILL) == 0)
            TEMP_FAILURE_RETRY(waitpid(group, NULL, 0));
    }
}

static void interrupt(int signal_number) {
    static const char message[] = "\ncjudge: interrupted\n";
    (void)signal_number;
    cleanup_sweep();
    file_write_all(STDERR_FILENO, message, sizeof message - 1);
    _exit(2);
}

static void handle_signals(void) {
    struct sigaction action = {.sa_handler = interrupt}, inherited;
    sigfillset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) /* respect nohup */
        sigaction(SIGHUP, &action, NULL);
    signal(SIGCHLD, SIG_DFL);
    /* A closed pipe and a file size limit become failed writes, which are reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool cleanup_start(struct errors *errors) {
    int ends[2];
    void *shared = mmap(NULL, sizeof *chores, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED || pipe2(ends, O_CLOEXEC) != 0)
        return errors_system(errors, "start", "the judge");
    chores = shared;
    cleaner = fork();
    if (cleaner < 0) {
        chores = NULL;
        return errors_system(errors, "start", "the judge");
    }
    close(ends[cleaner == 0]);
    if (cleaner == 0)
        cleanup_main(ends[0]);
    lifeline = ends[1];
    handle_signals();
    return true;
}

void cleanup_yield(void) {
    while (chores && chores->sweeping)
        pause();
}

void cleanup_watch_folder(const char *path) {
    if (chores)
        snprintf(chores->folder, sizeof chores->folder, "%s", path);
}

static void replace_group(pid_t old, pid_t new) {
    for (size_t i = 0; chores && i < GROUPS_MAX; i++) {
        pid_t expected = old;
        if (chores->groups[i] == old && atomic_compare_exchange_strong(&chores->groups[i], &expected, new))
            return;
    }
}

bool cleanup_watch_group(pid_t group) {
    replace_group(0, group);
    return !chores || !chores->sweeping;
}

void cleanup_forget_group(pid_t group) {
    replace_group(group, 0);
}
