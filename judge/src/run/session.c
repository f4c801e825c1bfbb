#include "run/session.h"

#include "base/clock.h"
#include "compile/elf.h"
#include "process/file_access.h"
#include "process/sandbox.h"
#include "value/transfer.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BATCH_BYTES = 1 << 18,
    TICK_MAX_MS = 10,
    LAST_WORDS_MS = 50,
    OVERHEAD_LIMIT_MS = 20000, /* for the worker's own part of a case: starting, building inputs, reading results */
    BULK_OUTPUT_BYTES = 1 << 28,
    LARGEST_INPUT_BLOCK_MB = 512,
};
/* Beyond twice the limit: room for the stack, and for the sanitizer's quarantine. */
#define RESIDENT_SLACK_BYTES (384 * MEBIBYTE)

/* The worker catches signals itself, and the supervisor resolves addresses. RLIMIT_AS would break the sanitizer, so
 * the worker meters the heap, and the sanitizer only refuses what would be slow even to set up. */
#define SANITIZER_OPTIONS                                                                                              \
    "ASAN_OPTIONS=detect_leaks=0:symbolize=0:print_legend=0:color=never:detect_odr_violation=0:"                       \
    "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:malloc_context_size=2:quarantine_size_mb=64"
#define NO_FILL_OPTIONS "detect_stack_use_after_return=0"

static uint64_t output_limit(enum role role) {
    return role == ROLE_RUN ? OUTPUT_LIMIT_BYTES : BULK_OUTPUT_BYTES;
}

/* Sealed, so that the solution cannot shrink it under the supervisor's feet. Only touched pages take memory. */
static int create_channel(struct session *session) {
    int fd = memfd_create("channel", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    bool sized =
        fd >= 0 && ftruncate(fd, CHANNEL_BYTES) == 0 && fcntl(fd, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) == 0;
    void *memory = sized ? mmap(NULL, CHANNEL_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0) : MAP_FAILED;
    session->channel = memory == MAP_FAILED ? NULL : memory;
    return fd;
}

/* The solution gets none of the user's environment, which may hold secrets. */
static bool launch_worker(struct session *session, const char *path, int bell, int memory, struct errors *errors) {
    struct arena arena = {0};
    const struct limits *limits = &session->limits;
    const char *library_path = getenv("LD_LIBRARY_PATH");
    const char *environment[] = {
        arena_printf(&arena, SANITIZER_OPTIONS ":%s:max_allocation_size_mb=%zu",
                     limits->fills ? FILL_OPTIONS : NO_FILL_OPTIONS,
                     (size_t)(limits->memory_bytes / MEBIBYTE + LARGEST_INPUT_BLOCK_MB)),
        library_path ? arena_printf(&arena, "LD_LIBRARY_PATH=%s", library_path) : NULL,
        NULL,
    };
    struct launch launch = {
        .argv = (const char *[]){path, NULL},
        .environment = environment,
        .fds = {LAUNCH_NULL_FD, session->output, session->role == ROLE_PROGRAM ? LAUNCH_NULL_FD : session->output,
                [CHANNEL_BELL_FD] = bell, [CHANNEL_MEMORY_FD] = memory,
                [CHANNEL_RULESET_FD] = session->ruleset > 0 ? session->ruleset : LAUNCH_NULL_FD},
        .fd_count = LAUNCH_FDS_MAX,
        .stack_bytes = STACK_LIMIT_BYTES,
        .file_bytes = output_limit(session->role) + 1,
        .fixed_addresses = limits->sanitize, /* older runtimes loop at start under wide randomization */
    };
    bool started = process_start(&launch, &session->process, errors);
    arena_release(&arena);
    return started;
}

static void close_if_open(int fd) {
    if (fd > 0)
        close(fd);
}

static bool refuse_setup(struct errors *errors) {
    bool is_too_large = errno == EFBIG;
    errors_system(errors, "set up its shared memory", "the worker");
    if (is_too_large)
        errors_remedy(errors, "that counts as a file of %d MiB, though it is nearly empty; lift `ulimit -f`",
                      (CHANNEL_BYTES >> 20) + 1);
    return false;
}

/* Opens all that the supervisor keeps, and sets `far_bell` to the worker's end of the bell. */
static bool open_descriptors(struct session *session, int *far_bell) {
    session->output = memfd_create("output", MFD_CLOEXEC);
    if (session->output < 0 || fcntl(session->output, F_SETFL, O_APPEND) != 0)
        return false;

    int bells[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, bells) != 0)
        return false;
    session->bell = bells[0];
    *far_bell = bells[1];

    if (session->limits.sandbox && file_access_is_offered())
        session->ruleset = file_access_create();
    return session->ruleset >= 0;
}

bool session_start(struct session *session, const struct toolchain *toolchain, enum role role, struct limits limits,
                   struct errors *errors) {
    *session = (struct session){.limits = limits, .role = role};
    int far_bell = 0;
    int memory = create_channel(session);

    bool ready;
    if (session->channel && open_descriptors(session, &far_bell))
        ready = launch_worker(session, toolchain->workers[limits.sanitize], far_bell, memory, errors);
    else
        ready = refuse_setup(errors);

    close_if_open(far_bell);
    close_if_open(memory);
    if (!ready)
        session_end(session);
    return ready;
}

void session_end(struct session *session) {
    process_end(&session->process);
    if (session->channel)
        munmap(session->channel, CHANNEL_BYTES);
    close_if_open(session->bell);
    close_if_open(session->output);
    close_if_open(session->ruleset);
    *session = (struct session){0};
}

size_t session_fill(struct channel *channel, enum role role, const string_list *libraries, const struct value *inputs,
                    size_t count) {
    struct wire_writer paths = {(unsigned char *)channel->libraries, (unsigned char *)(&channel->libraries + 1), false};
    VEC_EACH (path, libraries)
        wire_put_bytes(&paths, *path, strlen(*path) + 1);
    wire_put_byte(&paths, 0);

    unsigned char *start = channel_requests(channel);
    struct wire_writer writer = {start, channel_results(channel), false};
    size_t filled = 0;
    while (filled < count && !paths.full && (role == ROLE_TIME || writer.at - start < BATCH_BYTES)) {
        transfer_write(&writer, &inputs[filled]);
        if (writer.full)
            break;
        filled++;
    }
    channel->role = role;
    channel->request_count = (uint32_t)filled;
    channel->done = channel->finished = 0;
    return filled;
}

/* What has been charged to the case in progress. */
struct meter {
    size_t done;
    bool is_running;
    int64_t wall_ns, cpu_ns; /* at the last tick */
    int64_t solution_ns, overhead_ns;
    uint64_t resident_bytes; /* when the solution was first seen at work */
};

static bool solution_has_control(const struct channel *channel) {
    uint32_t phase = channel->phase;
    return (phase == PHASE_CALL || phase == PHASE_LOAD) && channel->fault.kind == FAULT_NONE;
}

/* A tick costs its processor time, or all of it if the worker is asleep. Waiting for a core is never charged, so
 * other jobs cannot turn a pass into a timeout. Returns BATCH_FINISHED while all is well. */
static enum batch_end tick(const struct session *session, struct meter *meter, struct batch_result *result) {
    int64_t wall_ns = clock_now_ns(), cpu_ns = process_cpu_ns(&session->process);
    result->was_asleep = process_is_asleep(&session->process);
    int64_t charge_ns = result->was_asleep ? wall_ns - meter->wall_ns : cpu_ns - meter->cpu_ns;
    bool is_solution = solution_has_control(session->channel);
    if (!meter->is_running || result->done > meter->done)
        *meter = (struct meter){.done = result->done, .is_running = true};
    else
        *(is_solution ? &meter->solution_ns : &meter->overhead_ns) += charge_ns;
    meter->wall_ns = wall_ns;
    meter->cpu_ns = cpu_ns;

    uint64_t resident = process_resident_bytes(&session->process);
    if (!meter->resident_bytes && is_solution)
        meter->resident_bytes = resident;
    struct stat output;
    if (fstat(session->output, &output) == 0 && (uint64_t)output.st_size > output_limit(session->role))
        return BATCH_FLOODED;
    if (is_solution && resident > meter->resident_bytes + 2 * session->limits.memory_bytes + RESIDENT_SLACK_BYTES)
        return BATCH_TOO_LARGE;
    if (meter->overhead_ns > OVERHEAD_LIMIT_MS * NS_PER_MS)
        return BATCH_STALLED;
    return meter->solution_ns > session->limits.time_ms * NS_PER_MS ? BATCH_TIMED_OUT : BATCH_FINISHED;
}

static size_t count_done(const struct session *session, size_t filled) {
    size_t done = session->channel->done;
    return done < filled ? done : filled;
}

/* The bell only wakes us. The solution can close it or write to it, so what it means is read from the channel. */
static void supervise(const struct session *session, size_t filled, struct batch_result *result) {
    int64_t tick_ms = session->limits.time_ms / 50;
    tick_ms = tick_ms < 1 ? 1 : tick_ms > TICK_MAX_MS ? TICK_MAX_MS : tick_ms;
    struct pollfd bell = {session->bell, POLLIN, 0};
    struct meter meter = {.wall_ns = clock_now_ns()};
    for (*result = (struct batch_result){.sent = filled}; result->end == BATCH_FINISHED;) {
        char bytes[256];
        if (poll(&bell, 1, bell.fd < 0 ? 1 : (int)tick_ms) > 0 && read(bell.fd, bytes, sizeof bytes) <= 0)
            bell.fd = -1;
        result->status = process_check(&session->process);
        bool finished = session->channel->finished;
        result->done = count_done(session, filled);
        if (finished)
            return;
        if (result->status.state != PROCESS_RUNNING)
            result->end = BATCH_DIED;
        else if (clock_now_ns() - meter.wall_ns >= tick_ms * NS_PER_MS / 2)
            result->end = tick(session, &meter, result);
        /* A limit counts only against the case that it was measured on. */
        if (result->end != BATCH_DIED && count_done(session, filled) > result->done)
            result->end = BATCH_FINISHED;
    }
}

/* Tells the worker how to confine itself, which it does just before it loads the libraries. */
static bool prepare_sandbox(struct session *session, const string_list *libraries, struct errors *errors) {
    struct channel *channel = session->channel;
    if (session->ruleset > 0) {
        file_access_allow_system(session->ruleset, session->process.pid);
        VEC_EACH (path, libraries)
            file_access_allow(session->ruleset, *path);
        if (session->limits.readable_folder)
            file_access_allow(session->ruleset, session->limits.readable_folder);

        close(session->ruleset);
        session->ruleset = 0;
        channel->has_ruleset = true;
    }
    return sandbox_filter(session->process.pid, channel->filter, FILTER_MAX_INSTRUCTIONS, &channel->filter_length,
                          errors);
}

bool session_run(struct session *session, const string_list *libraries, const struct value *inputs, size_t count,
                 struct batch_result *result, struct errors *errors) {
    struct channel *channel = session->channel;
    size_t filled = session_fill(channel, session->role, libraries, inputs, count);
    if (count && !filled)
        return errors_add(errors, "a case is too large to send to the worker");
    channel->memory_limit_bytes = session->limits.memory_bytes;
    if (session->batches++ == 0) {
        channel->is_silent = elf_is_silent(libraries->items[0]);
        channel->finds_dead_locals = session->limits.fills;
        if (session->limits.sandbox && !prepare_sandbox(session, libraries, errors))
            return false;
    }

    send(session->bell, "", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
    supervise(session, filled, result);
    if (result->end == BATCH_TIMED_OUT && kill(session->process.pid, SIGNAL_TIME_IS_UP) == 0)
        poll(&(struct pollfd){session->bell, POLLIN, 0}, 1, LAST_WORDS_MS);
    if (result->end != BATCH_FINISHED)
        process_end(&session->process);
    return true;
}

struct value session_printed(const struct session *session, size_t limit_bytes, struct arena *arena) {
    struct stat output;
    size_t size = fstat(session->output, &output) == 0 ? (size_t)output.st_size : 0;
    char *text = arena_alloc(arena, (size = size < limit_bytes ? size : limit_bytes) + 1);
    ssize_t got = pread(session->output, text, size, 0);
    size = got < 0 ? 0 : (size_t)got;
    text[size] = '\0';
    return value_text(text, size);
}
