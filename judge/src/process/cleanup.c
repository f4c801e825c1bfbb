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

enum { GROUPS_MAX = 4096, REMOVE_ATTEMPTS = 50, REMOVE_PAUSE_US = 2000, INTERRUPTED_STATUS = 2 };

/* What is to be cleaned up, in memory shared with the cleanup process. */
struct watch_list {
    atomic_bool sweeping;
    _Atomic pid_t groups[GROUPS_MAX]; /* 0 in a free place */
    char folder[PATH_MAX];
};

static struct watch_list *watched; /* NULL until cleanup_start */
static pid_t cleanup_pid;
static int trigger_fd; /* the judge's end of the pipe: closing it starts the sweep */

static void wait_for_close(int fd) {
    char byte;
    while (TEMP_FAILURE_RETRY(read(fd, &byte, 1)) > 0)
        continue;
}

static void kill_watched_groups(void) {
    for (size_t i = 0; i < GROUPS_MAX; i++) {
        pid_t group = watched->groups[i];
        if (group)
            kill(-group, SIGKILL);
    }
}

/* It may take several attempts, since a dying compiler may still be writing there. */
static void remove_watched_folder(void) {
    if (!*watched->folder)
        return;

    for (int attempt = 0; attempt < REMOVE_ATTEMPTS && file_exists(watched->folder); attempt++) {
        if (attempt > 0)
            usleep(REMOVE_PAUSE_US);
        folder_remove(watched->folder);
    }
}

static _Noreturn void cleanup_main(int pipe_end) {
    setsid(); /* out of reach of the terminal's Ctrl-C, and of a kill aimed at the judge's group */
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        close(fd);

    wait_for_close(pipe_end);
    watched->sweeping = true;
    kill_watched_groups();
    remove_watched_folder();
    _exit(0);
}

void cleanup_sweep(void) {
    if (!watched)
        return;

    bool had_begun = atomic_exchange(&watched->sweeping, true);
    if (!had_begun)
        close(trigger_fd);
    TEMP_FAILURE_RETRY(waitpid(cleanup_pid, NULL, 0));

    /* The groups' leaders are the judge's children, so only the judge can reap them. */
    for (size_t i = 0; i < GROUPS_MAX; i++) {
        pid_t group = watched->groups[i];
        if (group && kill(group, SIGKILL) == 0)
            TEMP_FAILURE_RETRY(waitpid(group, NULL, 0));
    }
}

static void on_interrupt(int signal_number) {
    static const char message[] = "\ncjudge: interrupted\n";
    (void)signal_number;

    cleanup_sweep();
    file_write_all(STDERR_FILENO, message, sizeof message - 1);
    _exit(INTERRUPTED_STATUS);
}

static void handle_signals(void) {
    struct sigaction action = {.sa_handler = on_interrupt};
    sigfillset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

    /* Under nohup, SIGHUP stays ignored. */
    struct sigaction inherited;
    if (sigaction(SIGHUP, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);

    /* If it were inherited as ignored, children would vanish without a status. */
    signal(SIGCHLD, SIG_DFL);

    /* A closed pipe and a file size limit become failed writes, which are reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool cleanup_start(struct errors *errors) {
    int ends[2];
    void *shared = mmap(NULL, sizeof *watched, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED || pipe2(ends, O_CLOEXEC) != 0)
        return errors_system(errors, "start", "the judge");
    watched = shared;

    cleanup_pid = fork();
    if (cleanup_pid < 0) {
        watched = NULL;
        return errors_system(errors, "start", "the judge");
    }
    if (cleanup_pid == 0) {
        close(ends[1]);
        cleanup_main(ends[0]);
    }

    close(ends[0]);
    trigger_fd = ends[1];
    handle_signals();
    return true;
}

static bool is_sweeping(void) {
    return watched && watched->sweeping;
}

void cleanup_yield(void) {
    while (is_sweeping())
        pause();
}

void cleanup_watch_folder(const char *path) {
    if (watched)
        snprintf(watched->folder, sizeof watched->folder, "%s", path);
}

static void replace_group(pid_t old, pid_t new) {
    if (!watched)
        return;

    for (size_t i = 0; i < GROUPS_MAX; i++) {
        pid_t expected = old;
        if (watched->groups[i] == old && atomic_compare_exchange_strong(&watched->groups[i], &expected, new))
            return;
    }
}

bool cleanup_watch_group(pid_t group) {
    replace_group(0, group);
    return !is_sweeping();
}

void cleanup_forget_group(pid_t group) {
    replace_group(group, 0);
}
