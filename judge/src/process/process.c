#include "process/process.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "process/cleanup.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Headers before Linux 5.9 lack it. An older kernel refuses the call, and the descriptors are closed one by one. */
#ifndef SYS_close_range
#define SYS_close_range 436
#endif

enum {
    CAPTURE_TICK_MS = 100,
    CAPTURE_BLOCK_BYTES = 16384,
    EXIT_POLL_US = 100,
    FALLBACK_FD_LIMIT = 1024,
    STANDARD_FD_COUNT = 3,
    EXEC_FAILED_STATUS = 127,
    PROC_PATH_BYTES = 64,
};
#define DEFAULT_PATH "/usr/bin:/bin"

static bool is_program(const char *path) {
    return access(path, X_OK) == 0 && !folder_exists(path);
}

static const char *search_folders(const char *folders, const char *name, struct arena *arena) {
    const char *at = folders;
    while (*at) {
        int length = (int)strcspn(at, ":");
        const char *path = arena_printf(arena, "%.*s/%s", length, at, name);
        if (length && is_program(path))
            return path;

        at += length;
        if (*at == ':')
            at++;
    }
    return NULL;
}

const char *process_find(const char *name, struct arena *arena) {
    if (strchr(name, '/'))
        return is_program(name) ? name : NULL;

    const char *folders = getenv("PATH");
    if (!folders)
        folders = DEFAULT_PATH;
    return search_folders(folders, name, arena);
}

/* Whether one of the settings has the same NAME= as the variable. */
static bool is_overridden(const char *variable, const char *const *settings) {
    for (const char *const *setting = settings; *setting; setting++) {
        size_t name_length = strcspn(*setting, "=");
        if (strncmp(variable, *setting, name_length + 1) == 0)
            return true;
    }
    return false;
}

const char *const *process_environment(const char *const *settings, struct arena *arena) {
    string_list all = {0};
    for (char **variable = environ; *variable; variable++) {
        if (!is_overridden(*variable, settings))
            VEC_PUSH(arena, &all, *variable);
    }
    for (const char *const *setting = settings; *setting; setting++)
        VEC_PUSH(arena, &all, *setting);

    VEC_PUSH(arena, &all, NULL);
    return all.items;
}

/* From here to become_child, the code runs between vfork and exec: system calls only. */

static void close_descriptors_from(int first) {
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
    for (int fd = first; fd < FALLBACK_FD_LIMIT; fd++)
        close(fd);
}

static bool place_descriptors(const struct launch *launch) {
    /* All move out of the way first, since one may lie where another is to go. */
    int moved[LAUNCH_FDS_MAX];
    for (int i = 0; i < launch->fd_count; i++) {
        int fd = launch->fds[i];
        if (fd == LAUNCH_NULL_FD)
            fd = open("/dev/null", O_RDONLY);
        moved[i] = fcntl(fd, F_DUPFD, LAUNCH_FDS_MAX);
        if (moved[i] < 0)
            return false;
    }

    for (int i = 0; i < launch->fd_count; i++) {
        if (dup2(moved[i], i) < 0)
            return false;
    }
    close_descriptors_from(launch->fd_count);
    return true;
}

static void set_limit(int resource, uint64_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;

    if (wanted < limit.rlim_max)
        limit.rlim_max = wanted;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(resource, &limit);
}

static void set_limits(const struct launch *launch) {
    set_limit(RLIMIT_CORE, 0);
    if (launch->stack_bytes)
        set_limit(RLIMIT_STACK, launch->stack_bytes);
    if (launch->file_bytes)
        set_limit(RLIMIT_FSIZE, launch->file_bytes);
    if (launch->address_bytes)
        set_limit(RLIMIT_AS, launch->address_bytes);
    if (launch->fixed_addresses)
        personality(ADDR_NO_RANDOMIZE);
}

static bool die_with_parent(pid_t parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    return getppid() == parent; /* it may have died before the request */
}

static bool join_group(const struct launch *launch) {
    if (launch->foreground)
        return true;
    if (setsid() < 0)
        return false;
    return cleanup_watch_group(getpid());
}

static void reset_signals(void) {
    static const int changed[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ};
    for (size_t i = 0; i < COUNT_OF(changed); i++)
        signal(changed[i], SIG_DFL);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* Returns only on failure, which it leaves in the memory that it shares with the parent. */
static __attribute__((noinline)) void become_child(const struct launch *launch, pid_t parent, volatile int *failure) {
    char *const *environment = environ;
    if (launch->environment)
        environment = (char *const *)launch->environment;

    if (die_with_parent(parent) && join_group(launch) && place_descriptors(launch)) {
        set_limits(launch);
        reset_signals();
        execve(launch->argv[0], (char *const *)launch->argv, environment);
    }
    *failure = errno ? errno : ECHILD;
}

bool process_start(const struct launch *launch, struct process *process, struct errors *errors) {
    /* Our handlers must not run in the child, which shares our memory. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);

    /* fork would copy the page tables of every loaded case, and posix_spawn cannot set limits. */
    volatile int failure = 0;
    pid_t parent = getpid();
    pid_t pid = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    if (pid == 0) {
        become_child(launch, parent, &failure); /* NOLINT(clang-analyzer-unix.Vfork) */
        _exit(EXEC_FAILED_STATUS);
    }
    if (pid < 0) {
        failure = errno;
        pid = 0;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    process->pid = pid;
    if (!failure)
        return true;

    process_end(process);
    errno = failure;
    return errors_system(errors, "run", launch->argv[0]);
}

/* Leaves the child to be reaped by process_end. */
static struct process_status wait_for(const struct process *process, int options) {
    siginfo_t info = {0};
    long failed = TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOWAIT | options));
    cleanup_yield();

    if (failed)
        return (struct process_status){.state = PROCESS_KILLED, .code = SIGKILL};
    if (!info.si_pid)
        return (struct process_status){.state = PROCESS_RUNNING};
    if (info.si_code == CLD_STOPPED)
        return (struct process_status){.state = PROCESS_STOPPED, .code = info.si_status};
    if (info.si_code == CLD_EXITED)
        return (struct process_status){.state = PROCESS_EXITED, .code = info.si_status};
    return (struct process_status){.state = PROCESS_KILLED, .code = info.si_status};
}

struct process_status process_check(const struct process *process) {
    return wait_for(process, WSTOPPED | WNOHANG);
}

void process_end(struct process *process) {
    if (!process->pid)
        return;

    /* Until it is reaped, its number cannot pass to another process. */
    kill(-process->pid, SIGKILL);
    kill(process->pid, SIGKILL);
    cleanup_forget_group(process->pid);
    TEMP_FAILURE_RETRY(waitpid(process->pid, NULL, 0));

    process->pid = 0;
    cleanup_yield();
}

/* Empty if it cannot be read. */
static const char *read_proc(const struct process *process, const char *name, struct buf *text) {
    char path[PROC_PATH_BYTES];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)process->pid, name);
    file_read(path, text);
    return buf_string(text);
}

/* stat = pid " (" name ") " state ...   The name may hold parentheses. */
bool process_is_asleep(const struct process *process) {
    struct buf text = {0};
    const char *name_end = strrchr(read_proc(process, "stat", &text), ')');
    bool is_runnable = name_end && text_starts_with(name_end, ") R");
    bool waits_for_disk = name_end && text_starts_with(name_end, ") D");

    buf_release(&text);
    return !is_runnable && !waits_for_disk;
}

int64_t process_cpu_ns(const struct process *process) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(process->pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return 0;
    return used.tv_sec * 1000 * NS_PER_MS + used.tv_nsec;
}

uint64_t process_resident_bytes(const struct process *process) {
    struct buf text = {0};
    const char *second_field = strchr(read_proc(process, "statm", &text), ' ');
    uint64_t pages = 0;
    if (second_field)
        pages = strtoull(second_field, NULL, 10);

    buf_release(&text);
    return pages * (uint64_t)getpagesize();
}

/* Until the end or the deadline. It goes on reading past what it keeps: a full pipe would look like a timeout. */
static void drain(int fd, int64_t deadline_ns, struct buf *output) {
    while (clock_now_ns() < deadline_ns) {
        struct pollfd readable = {.fd = fd, .events = POLLIN};
        if (poll(&readable, 1, CAPTURE_TICK_MS) <= 0)
            continue;

        char block[CAPTURE_BLOCK_BYTES];
        ssize_t got = TEMP_FAILURE_RETRY(read(fd, block, sizeof block));
        if (got <= 0)
            return;
        if (output->length < MEBIBYTE)
            buf_add(output, block, (size_t)got);
    }
}

/* A tool's output can close a moment before it ends, or long before if it is a wrapper that redirects. */
static struct process_status wait_until(const struct process *process, int64_t deadline_ns) {
    for (;;) {
        struct process_status status = wait_for(process, WNOHANG);
        if (status.state != PROCESS_RUNNING)
            return status;
        if (clock_now_ns() >= deadline_ns)
            return (struct process_status){.state = PROCESS_TIMED_OUT};
        usleep(EXIT_POLL_US);
    }
}

bool process_capture(struct launch launch, int64_t limit_ms, struct buf *output, struct process_status *status,
                     struct errors *errors) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errors_system(errors, "run", launch.argv[0]);

    launch.fds[STDIN_FILENO] = LAUNCH_NULL_FD;
    launch.fds[STDOUT_FILENO] = ends[1];
    launch.fds[STDERR_FILENO] = ends[1];
    launch.fd_count = STANDARD_FD_COUNT;

    struct process process;
    bool started = process_start(&launch, &process, errors);
    close(ends[1]);

    if (started) {
        int64_t deadline_ns = clock_now_ns() + limit_ms * NS_PER_MS;
        drain(ends[0], deadline_ns, output);
        *status = wait_until(&process, deadline_ns);
        process_end(&process);
    }
    close(ends[0]);
    return started;
}

bool process_interact(struct launch launch, struct process_status *status, struct errors *errors) {
    for (int fd = 0; fd < STANDARD_FD_COUNT; fd++)
        launch.fds[fd] = fd;
    launch.fd_count = STANDARD_FD_COUNT;
    launch.foreground = true;

    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &before);

    struct process process;
    bool started = process_start(&launch, &process, errors);
    if (started) {
        *status = wait_for(&process, 0);
        process_end(&process);
    }

    sigaction(SIGINT, &before, NULL);
    return started;
}

uint64_t process_stack_allowed_bytes(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0)
        return UINT64_MAX;
    return limit.rlim_max;
}
