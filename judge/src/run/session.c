#include "run/session.h"

#include "base/clock.h"
#include "compile/elf.h"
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
    TICKS_PER_LIMIT = 50,
    TICK_MIN_MS = 1,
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

/* A search runs many small inputs, and filling a large fixed buffer for each would take nearly all of its time. */
#define TRACED_FILL_OPTIONS ":max_malloc_fill_size=65536"

static uint64_t output_limit(enum role role) {
    if (role == ROLE_RUN)
        return OUTPUT_LIMIT_BYTES;
    return BULK_OUTPUT_BYTES;
}

/* Sealed, so that the solution cannot shrink it under the supervisor's feet. Only touched pages take memory.
 * Returns the descriptor, for the caller to close; on failure, `session->channel` stays NULL. */
static int create_channel(struct session *session) {
    int fd = memfd_create("channel", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (fd < 0 || ftruncate(fd, CHANNEL_BYTES) != 0)
        return fd;
    if (fcntl(fd, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) != 0)
        return fd;

    void *memory = mmap(NULL, CHANNEL_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (memory != MAP_FAILED)
        session->channel = memory;
    return fd;
}

/* The solution gets none of the user's environment, which may hold secrets. */
static string_list worker_environment(const struct limits *limits, struct arena *arena) {
    string_list variables = {0};
    const char *fill_options = limits->fills ? FILL_OPTIONS : NO_FILL_OPTIONS;
    if (limits->fills && limits->steps)
        fill_options = FILL_OPTIONS TRACED_FILL_OPTIONS;
    size_t largest_block_mb = (size_t)(limits->memory_bytes / MEBIBYTE + LARGEST_INPUT_BLOCK_MB);
    const char *options =
        arena_printf(arena, SANITIZER_OPTIONS ":%s:max_allocation_size_mb=%zu", fill_options, largest_block_mb);
    VEC_PUSH(arena, &variables, options);

    const char *library_path = getenv("LD_LIBRARY_PATH");
    if (library_path)
        VEC_PUSH(arena, &variables, arena_printf(arena, "LD_LIBRARY_PATH=%s", library_path));

    VEC_PUSH(arena, &variables, NULL);
    return variables;
}

/* `bell` and `memory` are the worker's ends, which the caller closes. */
static bool launch_worker(struct session *session, const char *path, int bell, int memory, struct errors *errors) {
    struct arena arena = {0};
    const char *argv[] = {path, NULL};
    struct launch launch = {
        .argv = argv,
        .environment = worker_environment(&session->limits, &arena).items,
        .fds =
            {
                [STDIN_FILENO] = LAUNCH_NULL_FD,
                [STDOUT_FILENO] = session->output,
                [STDERR_FILENO] = session->output,
                [CHANNEL_BELL_FD] = bell,
                [CHANNEL_MEMORY_FD] = memory,
                [CHANNEL_RULESET_FD] = LAUNCH_NULL_FD,
            },
        .fd_count = LAUNCH_FDS_MAX,
        .stack_bytes = STACK_LIMIT_BYTES,
        .file_bytes = output_limit(session->role) + 1,
        .fixed_addresses = session->limits.sanitize, /* older runtimes loop at start under wide randomization */
    };
    if (session->role == ROLE_PROGRAM)
        launch.fds[STDERR_FILENO] = LAUNCH_NULL_FD;
    if (session->ruleset > 0)
        launch.fds[CHANNEL_RULESET_FD] = session->ruleset;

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
                      (int)(CHANNEL_BYTES / MEBIBYTE) + 1);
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
    file_access_release(&session->loaded_paths);
    file_access_release(&session->readable_paths);
    *session = (struct session){0};
}

/* Each path is terminated, and an empty one ends the list. Returns whether they fit. */
static bool write_libraries(struct channel *channel, const string_list *libraries) {
    unsigned char *start = (unsigned char *)channel->libraries;
    struct wire_writer writer = {.at = start, .end = start + sizeof channel->libraries};
    VEC_EACH (path, libraries)
        wire_put_bytes(&writer, *path, strlen(*path) + 1);
    wire_put_byte(&writer, 0);
    return !writer.full;
}

/* Returns how many went in. Inputs that are timed are not split into batches. */
static size_t write_inputs(struct channel *channel, enum role role, const struct value *inputs, size_t count) {
    unsigned char *start = channel_requests(channel);
    struct wire_writer writer = {.at = start, .end = channel_results(channel)};
    for (size_t i = 0; i < count; i++) {
        if (role != ROLE_TIME && writer.at - start >= BATCH_BYTES)
            return i;
        transfer_write(&writer, &inputs[i]);
        if (writer.full)
            return i;
    }
    return count;
}

size_t session_fill(struct channel *channel, enum role role, const string_list *libraries, const struct value *inputs,
                    size_t count) {
    size_t filled = 0;
    if (write_libraries(channel, libraries))
        filled = write_inputs(channel, role, inputs, count);

    channel->role = role;
    channel->request_count = (uint32_t)filled;
    channel->finished = 0;
    channel->done = 0;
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

static bool has_flooded(const struct session *session) {
    struct stat output;
    return fstat(session->output, &output) == 0 && (uint64_t)output.st_size > output_limit(session->role);
}

/* Returns BATCH_FINISHED while all is well. */
static enum batch_end check_limits(const struct session *session, struct meter *meter, bool is_solution) {
    uint64_t resident = process_resident_bytes(&session->process);
    if (!meter->resident_bytes && is_solution)
        meter->resident_bytes = resident;
    uint64_t resident_max = meter->resident_bytes + 2 * session->limits.memory_bytes + RESIDENT_SLACK_BYTES;

    if (has_flooded(session))
        return BATCH_FLOODED;
    if (is_solution && resident > resident_max)
        return BATCH_TOO_LARGE;
    if (meter->overhead_ns > OVERHEAD_LIMIT_MS * NS_PER_MS)
        return BATCH_STALLED;
    if (meter->solution_ns > session->limits.time_ms * NS_PER_MS)
        return BATCH_TIMED_OUT;
    return BATCH_FINISHED;
}

/* A tick costs its processor time, or all of it if the worker is asleep. Waiting for a core is never charged, so
 * other jobs cannot turn a pass into a timeout. */
static enum batch_end tick(const struct session *session, struct meter *meter, struct batch_result *result) {
    int64_t wall_ns = clock_now_ns();
    int64_t cpu_ns = process_cpu_ns(&session->process);
    result->was_asleep = process_is_asleep(&session->process);
    int64_t charge_ns = result->was_asleep ? wall_ns - meter->wall_ns : cpu_ns - meter->cpu_ns;

    bool is_solution = solution_has_control(session->channel);
    bool is_new_case = !meter->is_running || result->done > meter->done;
    if (is_new_case)
        *meter = (struct meter){.done = result->done, .is_running = true};
    else if (is_solution)
        meter->solution_ns += charge_ns;
    else
        meter->overhead_ns += charge_ns;
    meter->wall_ns = wall_ns;
    meter->cpu_ns = cpu_ns;

    return check_limits(session, meter, is_solution);
}

/* The solution could have written any number there. */
static size_t count_done(const struct session *session, size_t filled) {
    size_t done = session->channel->done;
    return done < filled ? done : filled;
}

static int tick_length_ms(int64_t time_limit_ms) {
    int64_t tick_ms = time_limit_ms / TICKS_PER_LIMIT;
    if (tick_ms < TICK_MIN_MS)
        return TICK_MIN_MS;
    if (tick_ms > TICK_MAX_MS)
        return TICK_MAX_MS;
    return (int)tick_ms;
}

/* Once the worker has closed its end, this only sleeps, and briefly. */
static void wait_for_bell(struct pollfd *bell, int tick_ms) {
    int timeout_ms = bell->fd < 0 ? TICK_MIN_MS : tick_ms;
    if (poll(bell, 1, timeout_ms) <= 0)
        return;

    char bytes[256];
    if (read(bell->fd, bytes, sizeof bytes) <= 0)
        bell->fd = -1;
}

/* The bell only wakes us. The solution can close it or write to it, so what it means is read from the channel. */
static void supervise(const struct session *session, size_t filled, struct batch_result *result) {
    int tick_ms = tick_length_ms(session->limits.time_ms);
    struct pollfd bell = {.fd = session->bell, .events = POLLIN};
    struct meter meter = {.wall_ns = clock_now_ns()};
    *result = (struct batch_result){.end = BATCH_FINISHED, .sent = filled};

    while (result->end == BATCH_FINISHED) {
        wait_for_bell(&bell, tick_ms);

        /* In this order: a worker seen dead has written all it will, and one seen finished has counted every case. */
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
        file_access_allow_system(session->ruleset, session->process.pid, &session->loaded_paths);
        VEC_EACH (path, libraries)
            file_access_allow(session->ruleset, *path, &session->loaded_paths);
        if (session->limits.readable_folder)
            file_access_allow(session->ruleset, session->limits.readable_folder, &session->readable_paths);

        close(session->ruleset);
        session->ruleset = 0;
        channel->has_ruleset = true;
    }
    return sandbox_filter(session->process.pid, channel->filter, FILTER_MAX_INSTRUCTIONS, &channel->filter_length,
                          errors);
}

/* Gives a worker whose time is up a moment to record where it is. */
static void wait_for_last_words(const struct session *session) {
    struct pollfd bell = {.fd = session->bell, .events = POLLIN};
    if (kill(session->process.pid, SIGNAL_TIME_IS_UP) == 0)
        poll(&bell, 1, LAST_WORDS_MS);
}

bool session_run(struct session *session, const string_list *libraries, const struct value *inputs, size_t count,
                 struct batch_result *result, struct errors *errors) {
    struct channel *channel = session->channel;
    size_t filled = session_fill(channel, session->role, libraries, inputs, count);
    if (count && !filled)
        return errors_add(errors, "a case is too large to send to the worker");

    channel->memory_limit_bytes = session->limits.memory_bytes;
    channel->step_limit = session->limits.steps;
    channel->keeps_input = session->limits.keeps_input;
    session->batches++;
    if (session->batches == 1) {
        channel->is_silent = elf_is_silent(libraries->items[0]);
        channel->keeps_state = elf_keeps_state(libraries->items[0]);
        channel->finds_dead_locals = session->limits.fills;
        if (session->limits.sandbox && !prepare_sandbox(session, libraries, errors))
            return false;
    }

    send(session->bell, "", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
    supervise(session, filled, result);
    file_access_release(&session->loaded_paths);
    if (result->end == BATCH_TIMED_OUT)
        wait_for_last_words(session);
    if (result->end != BATCH_FINISHED)
        process_end(&session->process);
    return true;
}

struct value session_printed(const struct session *session, size_t limit_bytes, struct arena *arena) {
    struct stat output;
    size_t size = 0;
    if (fstat(session->output, &output) == 0)
        size = (size_t)output.st_size;
    if (size > limit_bytes)
        size = limit_bytes;

    char *text = arena_alloc(arena, size + 1);
    ssize_t length = pread(session->output, text, size, 0);
    if (length < 0)
        length = 0;
    text[length] = '\0';
    return value_text(text, (size_t)length);
}
