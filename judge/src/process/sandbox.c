#include "process/sandbox.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <pthread.h>
#include <sched.h>
#include <seccomp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The filter is built once, with this in place of the worker's own process id. */
enum { OWN_PID = 0x5e1f5e1f };

/* Named by number, as headers older than the kernel lack them. */
enum { LANDLOCK_REFER = 1 << 13, LANDLOCK_TRUNCATE = 1 << 14, LANDLOCK_FIRST_RIGHTS = (1 << 13) - 1 };

static struct {
    bool has_seccomp;
    int ruleset; /* -1 without Landlock */
    struct sock_filter filter[BPF_MAXINSNS];
    size_t filter_length;
} sandbox = {.ruleset = -1};

#define CALL SCMP_SYS

/* clang-format off */
static const int allowed[] = {
    /* descriptors that it has */
    CALL(read), CALL(readv), CALL(pread64), CALL(write), CALL(writev), CALL(lseek), CALL(ftruncate), CALL(close),
    CALL(close_range), CALL(dup), CALL(dup2), CALL(dup3), CALL(fsync), CALL(poll), CALL(ppoll), CALL(select),
    CALL(pselect6),
    /* looking at files */
    CALL(fstat), CALL(stat), CALL(lstat), CALL(newfstatat), CALL(statx), CALL(access), CALL(faccessat),
    CALL(faccessat2), CALL(readlink), CALL(readlinkat), CALL(getcwd), CALL(getdents64),
    /* memory */
    CALL(mmap), CALL(munmap), CALL(mremap), CALL(mprotect), CALL(madvise), CALL(mincore), CALL(brk),
    /* time */
    CALL(clock_gettime), CALL(clock_getres), CALL(clock_nanosleep), CALL(nanosleep), CALL(gettimeofday), CALL(time),
    CALL(times), CALL(getrusage), CALL(alarm), CALL(setitimer), CALL(getitimer), CALL(pause),
    /* its own signals and threads */
    CALL(rt_sigaction), CALL(rt_sigprocmask), CALL(rt_sigreturn), CALL(rt_sigsuspend), CALL(rt_sigtimedwait),
    CALL(rt_sigpending), CALL(sigaltstack), CALL(restart_syscall), CALL(futex), CALL(set_robust_list), CALL(rseq),
    CALL(sched_yield), CALL(sched_getaffinity), CALL(exit), CALL(exit_group),
    /* facts */
    CALL(getpid), CALL(getppid), CALL(gettid), CALL(getuid), CALL(geteuid), CALL(getgid), CALL(getegid),
    CALL(getpgrp), CALL(getrlimit), CALL(getrandom), CALL(sysinfo), CALL(uname), CALL(getcpu),
};

#define WRITING (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)
#define INT_BITS 0xffffffffU

/* Allowed when (argument & mask) == value. */
static const struct { int call; unsigned argument; uint64_t mask, value; } allowed_when[] = {
    {CALL(open), 1, WRITING, 0},
    {CALL(openat), 2, WRITING, 0},
    {CALL(kill), 0, INT_BITS, OWN_PID},
    {CALL(tgkill), 0, INT_BITS, OWN_PID},
    {CALL(clone), 0, CLONE_THREAD, CLONE_THREAD},
    {CALL(fcntl), 1, INT_BITS & ~3U, 0}, /* F_DUPFD, F_GETFD, F_SETFD, F_GETFL; not F_SETOWN, which signals others */
    {CALL(ioctl), 1, INT_BITS, TCGETS},
    {CALL(prlimit64), 0, INT_BITS, 0},
};
/* clang-format on */

static bool add_rules(scmp_filter_ctx rules) {
    int failed = 0;
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        failed |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, allowed[i], 0);
    for (size_t i = 0; i < COUNT_OF(allowed_when); i++) {
        struct scmp_arg_cmp test = {allowed_when[i].argument, SCMP_CMP_MASKED_EQ, allowed_when[i].mask,
                                    allowed_when[i].value};
        failed |= seccomp_rule_add_array(rules, SCMP_ACT_ALLOW, allowed_when[i].call, 1, &test);
    }
    /* A filter cannot see clone3's flags; this answer makes libc use clone. The sanitizers name memory with prctl. */
    failed |= seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS), CALL(clone3), 0);
    failed |= seccomp_rule_add(rules, SCMP_ACT_ERRNO(EINVAL), CALL(prctl), 0);
    return !failed;
}

static void build_filter(void) {
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_TRAP);
    int fd = memfd_create("filter", MFD_CLOEXEC);
    if (rules && fd >= 0 && add_rules(rules) && seccomp_export_bpf(rules, fd) == 0) {
        ssize_t size = pread(fd, sandbox.filter, sizeof sandbox.filter, 0);
        sandbox.filter_length = size < 0 ? 0 : (size_t)size / sizeof *sandbox.filter;
    }
    if (fd >= 0)
        close(fd);
    seccomp_release(rules);
}

static int create_ruleset(void) {
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 1)
        return -1;
    uint64_t reading = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    uint64_t rights =
        LANDLOCK_FIRST_RIGHTS | (version >= 2 ? LANDLOCK_REFER : 0) | (version >= 3 ? LANDLOCK_TRUNCATE : 0);
    struct landlock_ruleset_attr forbidden = {.handled_access_fs = rights & ~reading};
    return (int)syscall(SYS_landlock_create_ruleset, &forbidden, sizeof forbidden, 0);
}

void sandbox_prepare(struct errors *notes) {
    /* A kernel that has filters gets as far as finding that there is none at NULL. */
    sandbox.has_seccomp = prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT;
    if (sandbox.ruleset < 0)
        sandbox.ruleset = create_ruleset();
    if (!sandbox.has_seccomp && sandbox.ruleset < 0)
        errors_add(notes, "this kernel offers neither seccomp nor Landlock, so solutions are not confined");
    else if (!sandbox.has_seccomp)
        errors_add(notes, "this kernel offers no seccomp, so sockets, processes, signals and chmod are not refused");
    else if (sandbox.ruleset < 0)
        errors_add(notes, "this kernel offers no Landlock, so solutions can read other processes' memory in /proc");
}

bool sandbox_restrict_files(void) {
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           (sandbox.ruleset < 0 || syscall(SYS_landlock_restrict_self, sandbox.ruleset, 0) == 0);
}

bool sandbox_filter(pid_t pid, uint64_t *instructions, size_t capacity, uint32_t *length, struct errors *errors) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    *length = 0;
    if (!sandbox.has_seccomp)
        return true;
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

const char *sandbox_describe(int system_call, struct arena *arena) {
    static const struct {
        const char *purpose, *names;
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
    char *resolved = seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, system_call);
    const char *name = resolved ? arena_string(arena, resolved) : arena_printf(arena, "number %d", system_call);
    free(resolved);
    for (size_t i = 0; i < COUNT_OF(purposes); i++)
        if (strstr(purposes[i].names, arena_printf(arena, " %s ", name)))
            return arena_printf(arena, "%s (%s)", purposes[i].purpose, name);
    return arena_printf(arena, "make the system call %s", name);
}
