#include "process/sandbox.h"

#include "base/text.h"
#include "process/file_access.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <pthread.h>
#include <sched.h>
#include <seccomp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

/* The filter is built once, with this in place of the worker's own process id. */
enum { OWN_PID = 0x5e1f5e1f };

static struct {
    bool has_seccomp;
    struct sock_filter filter[BPF_MAXINSNS];
    size_t filter_length;
} sandbox;

/* Calls are given by name, so that a libseccomp which lacks a recent one still builds the rest. */
/* clang-format off */
static const char *const allowed[] = {
    /* descriptors that it has */
    "read", "readv", "pread64", "write", "writev", "lseek", "ftruncate", "close",
    "close_range", "dup", "dup2", "dup3", "fsync", "poll", "ppoll", "select",
    "pselect6",
    /* looking at files */
    "fstat", "stat", "lstat", "newfstatat", "statx", "access", "faccessat",
    "faccessat2", "readlink", "readlinkat", "getcwd", "getdents64",
    /* memory */
    "mmap", "munmap", "mremap", "mprotect", "madvise", "mincore", "brk",
    /* time */
    "clock_gettime", "clock_getres", "clock_nanosleep", "nanosleep", "gettimeofday", "time",
    "times", "getrusage", "alarm", "setitimer", "getitimer", "pause",
    /* its own signals and threads */
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend", "rt_sigtimedwait",
    "rt_sigpending", "sigaltstack", "restart_syscall", "futex", "set_robust_list", "rseq",
    "sched_yield", "sched_getaffinity", "exit", "exit_group",
    /* facts */
    "getpid", "getppid", "gettid", "getuid", "geteuid", "getgid", "getegid",
    "getpgrp", "getrlimit", "getrandom", "sysinfo", "uname", "getcpu",
};

#define WRITING (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)
#define INT_BITS 0xffffffffU

/* Allowed when (argument & mask) == value. */
static const struct { const char *call; unsigned argument; uint64_t mask, value; } allowed_when[] = {
    {"open", 1, WRITING, 0},
    {"openat", 2, WRITING, 0},
    {"kill", 0, INT_BITS, OWN_PID},
    {"tgkill", 0, INT_BITS, OWN_PID},
    {"clone", 0, CLONE_THREAD, CLONE_THREAD},
    {"fcntl", 1, INT_BITS & ~3U, 0}, /* F_DUPFD, F_GETFD, F_SETFD, F_GETFL; not F_SETOWN, which signals others */
    {"prlimit64", 0, INT_BITS, 0},
};

/* These fail with an error that libc and the sanitizers expect, and do not end the case. */
static const struct { const char *call; unsigned error; } failing[] = {
    {"clone3", ENOSYS}, /* a filter cannot see its flags; this answer makes libc use clone */
    {"prctl", EINVAL},  /* the sanitizers name their memory with it */
    {"ioctl", ENOTTY},  /* no descriptor is a terminal, whichever request this libc's isatty makes */
};
/* clang-format on */

/* `test` may be NULL. A call that libseccomp does not know is passed over. */
static bool add_rule(scmp_filter_ctx rules, uint32_t action, const char *name, const struct scmp_arg_cmp *test) {
    int call = seccomp_syscall_resolve_name(name);
    if (call == __NR_SCMP_ERROR)
        return true;

    unsigned test_count = test ? 1 : 0;
    return seccomp_rule_add_array(rules, action, call, test_count, test) == 0;
}

static bool add_rules(scmp_filter_ctx rules) {
    for (size_t i = 0; i < COUNT_OF(allowed); i++) {
        if (!add_rule(rules, SCMP_ACT_ALLOW, allowed[i], NULL))
            return false;
    }

    for (size_t i = 0; i < COUNT_OF(allowed_when); i++) {
        struct scmp_arg_cmp test = {
            .arg = allowed_when[i].argument,
            .op = SCMP_CMP_MASKED_EQ,
            .datum_a = allowed_when[i].mask,
            .datum_b = allowed_when[i].value,
        };
        if (!add_rule(rules, SCMP_ACT_ALLOW, allowed_when[i].call, &test))
            return false;
    }

    for (size_t i = 0; i < COUNT_OF(failing); i++) {
        if (!add_rule(rules, SCMP_ACT_ERRNO(failing[i].error), failing[i].call, NULL))
            return false;
    }
    return true;
}

/* libseccomp hands over its program only through a descriptor. */
static void export_filter(scmp_filter_ctx rules) {
    int fd = memfd_create("filter", MFD_CLOEXEC);
    if (fd < 0)
        return;

    if (seccomp_export_bpf(rules, fd) == 0) {
        ssize_t size = pread(fd, sandbox.filter, sizeof sandbox.filter, 0);
        if (size > 0)
            sandbox.filter_length = (size_t)size / sizeof *sandbox.filter;
    }
    close(fd);
}

/* On failure the filter's length stays 0. */
static void build_filter(void) {
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_TRAP);
    if (!rules)
        return;

    if (add_rules(rules))
        export_filter(rules);
    seccomp_release(rules);
}

void sandbox_prepare(struct errors *notes) {
    /* A kernel that has filters gets as far as finding that there is none at NULL. */
    sandbox.has_seccomp = prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT;
    bool has_landlock = file_access_is_offered();

    if (!sandbox.has_seccomp && !has_landlock)
        errors_add(notes, "this kernel offers neither seccomp nor Landlock, so solutions are not confined");
    else if (!sandbox.has_seccomp)
        errors_add(notes, "this kernel offers no seccomp, so sockets, processes, signals and chmod are not refused");
    else if (!has_landlock)
        errors_add(notes, "this kernel offers no Landlock, so solutions can read your files");
}

bool sandbox_filter(pid_t pid, uint64_t *instructions, size_t capacity, uint32_t *length, struct errors *errors) {
    *length = 0;
    if (!sandbox.has_seccomp)
        return true;

    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build_filter);
    if (!sandbox.filter_length || sandbox.filter_length > capacity) {
        errors_add(errors, "libseccomp could not build the sandbox's filter");
        return errors_remedy(errors, "--no-sandbox runs solutions without one");
    }

    for (size_t i = 0; i < sandbox.filter_length; i++) {
        struct sock_filter instruction = sandbox.filter[i];
        if (instruction.k == OWN_PID)
            instruction.k = (uint32_t)pid;
        memcpy(&instructions[i], &instruction, sizeof instruction);
    }
    *length = (uint32_t)sandbox.filter_length;
    return true;
}

static const char *name_of_call(int system_call, struct arena *arena) {
    char *resolved = seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, system_call);
    if (!resolved)
        return arena_printf(arena, "number %d", system_call);

    const char *name = arena_string(arena, resolved);
    free(resolved);
    return name;
}

const char *sandbox_describe(int system_call, struct arena *arena) {
    static const struct {
        const char *purpose;
        const char *names; /* each between spaces */
    } purposes[] = {
        {"open a socket", " socket socketpair connect bind "},
        {"start a process", " fork vfork clone execve execveat "},
        {"signal another process", " kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal "},
        {"create or change a file",
         " open openat openat2 creat truncate mkdir mkdirat mknod mknodat link linkat symlink "
         "symlinkat rename renameat renameat2 utime utimes utimensat "},
        {"remove a file", " unlink unlinkat rmdir "},
        {"change a file's permissions", " chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat "},
    };

    const char *name = name_of_call(system_call, arena);
    const char *spaced_name = arena_printf(arena, " %s ", name);
    for (size_t i = 0; i < COUNT_OF(purposes); i++) {
        if (strstr(purposes[i].names, spaced_name))
            return arena_printf(arena, "%s (%s)", purposes[i].purpose, name);
    }
    return arena_printf(arena, "make the system call %s", name);
}
