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

enum { CAPTURE_TICK_MS = 100, EXIT_POLL_US = 100, FALLBACK_FD_LIMIT = 1024 };

static bool is_program(const char *path) {
    return access(path, X_OK) == 0 && !folder_exists(path);
}

const char *process_find(const char *name, struct arena *arena) {
    if (strchr(name, '/'))
        return is_program(name) ? name : NULL;
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/usr/bin:/bin"; *at; at += *at == ':') {
        int length = (int)strcspn(at, ":");
        const char *path = arena_printf(arena, "%.*s/%s", length, at, name);
        if (length && is_program(path))
            return path;
        at += length;
    }
    return NULL;
}

const char *const *process_environment(const char *const *settings, struct arena *arena) {
    string_list all = {0};
    for (char **variable = environ; *variable; variable++) {
        bool replaced = false;
        for (const char *const *setting = settings; *setting; setting++)
            replaced |= strncmp(*variable, *setting, strcspn(*setting, "=") + 1) == 0;
        if (!replaced)
            VEC_PUSH(arena, &all, *variable);
    }
    while (*settings)
        VEC_PUSH(arena, &all, *settings++);
    VEC_PUSH(arena, &all, NULL);
    return all.items;
}

/* From here to become_child, the code runs between vfork and exec: system calls only. */

static bool place_descriptors(const struct launch *launch) {
    int moved[LAUNCH_FDS_MAX];
    for (int i = 0; i < launch->fd_count; i++) {
        int fd = launch->fds[i] == LAUNCH_NULL_FD ? open("/dev/null", O_RDONLY) : launch->fds[i];
        if ((moved[i] = fcntl(fd, F_DUPFD, LAUNCH_FDS_MAX)) < 0)
            return false;
    }
    for (int i = 0; i < launch->fd_count; i++)
        if (dup2(moved[i], i) < 0)
            return false;
    if (syscall(SYS_close_range, launch->fd_count, ~0U, 0) != 0)
        for (int fd = launch->fd_count; fd < FALLBACK_FD_LIMIT; fd++)
            close(fd);
    return true;
}

static void set_limit(int resource, uint64_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = limit.rlim_max = wanted < limit.rlim_max ? wanted : limit.rlim_max;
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

static bool join_group(const struct launch *launch, pid_t parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        return false;
    return launch->foreground || (setsid() >= 0 && cleanup_watch_group(getpid()));
}

static void reset_signals(void) {
    static const int changed[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ};
    for (size_t i = 0; i < COUNT_OF(changed); i++)
        signal(changed[i], SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* Returns only on failure. */
static __attribute__((noinline)) void become_child(const struct launch *launch, pid_t parent, volatile int *failure) {
    if (join_group(launch, parent) && place_descriptors(launch)) {
        set_limits(launch);
        reset_signals();
        execve(launch->argv[0], (char *const *)launch->argv,
               launch->environment ? (char *const *)launch->environment : environ);
    }
    *failure = errno ? errno : ECHILD;
}

bool process_start(const struct launch *launch, struct process *process, struct errors *errors) {
    volatile int failure = 0;
    pid_t parent = getpid();
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before); /* our handlers must not run in the child, which shares our memory */
    /* fork would copy the page tables of every loaded case, and posix_spawn cannot set limits. */
    pid_t pid = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    if (pid == 0) {
        become_child(launch, parent, &failure); /* NOLINT(clang-analyzer-unix.Vfork) */
        _exit(127);
    }
    if (pid < 0)
        failure = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    process->pid = pid < 0 ? 0 : pid;
    if (!failure)
        return true;
    process_end(process);
    errno = failure;
    return errors_system(errors, "run", launch->argv[0]);
}

static struct process_status wait_for(const struct process *process, int options) {
    siginfo_t info = {0};
    long failed = TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOWAIT | options));
    cleanup_yield();
    if (failed)
        return (struct process_status){PROCESS_KILLED, SIGKILL};
    if (!info.si_pid)
        return (struct process_status){PROCESS_RUNNING, 0};
    if (info.si_code == CLD_STOPPED)
        return (struct process_status){PROCESS_STOPPED, info.si_status};
    return (struct process_status){info.si_code == CLD_EXITED ? PROCESS_EXITED : PROCESS_KILLED, info.si_status};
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
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)process->pid, name);
    file_read(path, text);
    return buf_string(text);
}

bool process_is_asleep(const struct process *process) {
    struct buf text = {0};
    const char *name_end = strrchr(read_proc(process, "stat", &text), ')');
    bool asleep = !name_end || !(text_starts_with(name_end, ") R") || text_starts_with(name_end, ") D"));
    buf_release(&text);
    return asleep;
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
    uint64_t pages = second_field ? strtoull(second_field, NULL, 10) : 0;
    buf_release(&text);
    return pages * (uint64_t)getpagesize();
}

/* Until the end or the deadline. It goes on reading past what it keeps: a full pipe would look like a timeout. */
static void drain(int fd, int64_t deadline_ns, struct buf *output) {
    while (clock_now_ns() < deadline_ns) {
        if (poll(&(struct pollfd){fd, POLLIN, 0}, 1, CAPTURE_TICK_MS) <= 0)
            continue;
        char block[16384];
        ssize_t got = TEMP_FAILURE_RETRY(read(fd, block, sizeof block));
        if (got <= 0)
            return;
        if (output->length < MEBIBYTE)
            buf_add(output, block, (size_t)got);
    }
}

bool process_capture(struct launch launch, int64_t limit_ms, struct buf *output, struct process_status *status,
                     struct errors *errors) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errors_system(errors, "run", launch.argv[0]);
    launch.fds[0] = LAUNCH_NULL_FD;
    launch.fds[1] = launch.fds[2] = ends[1];
    launch.fd_count = 3;
    struct process process;
    bool started = process_start(&launch, &process, errors);
    close(ends[1]);
    if (started) {
        int64_t deadline_ns = clock_now_ns() + limit_ms * NS_PER_MS;
        drain(ends[0], deadline_ns, output);
        /* Its output can close a moment before it ends, or long before if it is a wrapper that redirects. */
        while ((*status = wait_for(&process, WNOHANG)).state == PROCESS_RUNNING && clock_now_ns() < deadline_ns)
            usleep(EXIT_POLL_US);
        status->state = status->state == PROCESS_RUNNING ? PROCESS_TIMED_OUT : status->state;
        process_end(&process);
    }
    close(ends[0]);
    return started;
}

bool process_interact(struct launch launch, struct process_status *status, struct errors *errors) {
    for (launch.fd_count = 0; launch.fd_count <= STDERR_FILENO; launch.fd_count++)
        launch.fds[launch.fd_count] = launch.fd_count;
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
    return getrlimit(RLIMIT_STACK, &limit) == 0 ? limit.rlim_max : UINT64_MAX;
}
