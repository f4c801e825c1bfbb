#include "reference/interpreter.h"

#include "base/clock.h"
#include "base/embedded.h"
#include "process/sandbox.h"
#include "value/channel.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PROBE_LIMIT_MS = 20000, TICK_MS = 20, SEND_LIMIT_SECONDS = 20, BLOCK_BYTES = 1 << 16 };
enum { HOST_CHANNEL_FD = 3, HOST_RULESET_FD = 4 };

/* Python's values take several times the room of C's. */
enum { MEMORY_FACTOR = 4 };
#define HOST_STACK_BYTES (512 * MEBIBYTE)

#define PROBE                                                                                                          \
    "import sys; print('', sys.executable, sys.base_prefix + '/lib', *filter(None, sys.path), sep='\\0', end='\\0')"
#define BOOTSTRAP "import sys; sys.path[:] = sys.argv[2:]; exec(compile(sys.argv[1], 'host.py', 'exec'))"

/* `python3` may be a wrapper that needs the user's environment, which a solution must not get. So it is asked once
 * where the real program and its libraries are. */
static struct {
    const char *program;
    string_list libraries;
    struct arena arena;
} python;

static void probe(void) {
    const char *name = getenv("PYTHON");
    const char *wrapper = process_find(name && *name ? name : "python3", &python.arena);
    struct launch launch = {.argv = (const char *[]){wrapper, "-c", PROBE, NULL}};
    struct buf output = {0};
    struct errors ignored = {0};
    struct process_status status;
    bool has_run = wrapper && process_capture(launch, PROBE_LIMIT_MS, &output, &status, &ignored) &&
                   status.state == PROCESS_EXITED && status.code == 0;
    errors_release(&ignored);

    /* Any warnings come before the first NUL. */
    size_t length = has_run ? output.length : 0;
    const char *text = buf_finish(&output, &python.arena);
    for (size_t at = strlen(text) + 1; at < length; at += strlen(text + at) + 1) {
        if (python.program)
            VEC_PUSH(&python.arena, &python.libraries, text + at);
        else
            python.program = text + at;
    }
}

bool interpreter_exists(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, probe);
    return python.program != NULL;
}

/* Until the host has started, what Python has to complain of comes as a reply. */
static bool launch_host(struct interpreter *interpreter, int channel, int ruleset, struct limits limits,
                        struct errors *errors) {
    struct arena arena = {0};
    const char *const words[] = {
        python.program, "-B", "-S", "-Wignore", "-c", BOOTSTRAP, embedded_text("references/host.py")};
    string_list argv = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        VEC_PUSH(&arena, &argv, words[i]);
    VEC_EACH (library, &python.libraries)
        VEC_PUSH(&arena, &argv, *library);
    VEC_PUSH(&arena, &argv, NULL);

    const char *library_path = getenv("LD_LIBRARY_PATH");
    const char *environment[] = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1",
                                 library_path ? arena_printf(&arena, "LD_LIBRARY_PATH=%s", library_path) : NULL, NULL};
    struct launch launch = {
        .argv = argv.items,
        .environment = environment,
        .fds = {[STDIN_FILENO] = LAUNCH_NULL_FD,
                [STDOUT_FILENO] = LAUNCH_NULL_FD,
                [STDERR_FILENO] = channel,
                [HOST_CHANNEL_FD] = channel,
                [HOST_RULESET_FD] = ruleset > 0 ? ruleset : LAUNCH_NULL_FD},
        .fd_count = HOST_RULESET_FD + 1,
        .stack_bytes = HOST_STACK_BYTES,
        .address_bytes = HOST_STACK_BYTES + MEMORY_FACTOR * limits.memory_bytes,
    };
    bool started = process_start(&launch, &interpreter->process, errors);
    arena_release(&arena);
    return started;
}

static bool send_job(struct interpreter *interpreter, const char *job, int ruleset, struct limits limits,
                     struct errors *errors) {
    uint64_t filter[FILTER_MAX_INSTRUCTIONS];
    uint32_t length = 0;
    if (limits.sandbox && !sandbox_filter(interpreter->process.pid, filter, COUNT_OF(filter), &length, errors))
        return false;
    if (ruleset > 0) {
        file_access_allow_system(ruleset, interpreter->process.pid, &interpreter->readable);
        VEC_EACH (library, &python.libraries)
            file_access_allow(ruleset, *library, &interpreter->readable);
    }

    struct buf line = {0};
    buf_printf(&line, "{%s,\"has_ruleset\":%s,\"filter\":[", job, ruleset > 0 ? "true" : "false");
    for (size_t i = 0; i < length; i++)
        buf_printf(&line, "%s%" PRIu64, i ? "," : "", filter[i]);
    buf_puts(&line, "]}\n");
    interpreter_send(interpreter, &line);
    buf_release(&line);
    return true;
}

bool interpreter_start(struct interpreter *interpreter, const char *job, struct limits limits, struct errors *errors) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errors_system(errors, "run", python.program);
    *interpreter = (struct interpreter){.channel = ends[0]};
    struct timeval patience = {.tv_sec = SEND_LIMIT_SECONDS};
    setsockopt(ends[0], SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);

    int ruleset = limits.sandbox && file_access_is_offered() ? file_access_create() : 0;
    bool started = ruleset < 0 ? errors_system(errors, "confine", python.program)
                               : launch_host(interpreter, ends[1], ruleset, limits, errors);
    close(ends[1]);
    started = started && send_job(interpreter, job, ruleset, limits, errors);
    if (ruleset > 0)
        close(ruleset);
    if (!started)
        interpreter_end(interpreter);
    return started;
}

void interpreter_send(struct interpreter *interpreter, const struct buf *lines) {
    for (size_t sent = 0; sent < lines->length;) {
        ssize_t more =
            TEMP_FAILURE_RETRY(send(interpreter->channel, lines->data + sent, lines->length - sent, MSG_NOSIGNAL));
        if (more <= 0)
            return;
        sent += (size_t)more;
    }
}

/* As for a worker, sleeping is charged, and waiting for a core is not. Returns whether more has come. */
static bool wait_for_more(struct interpreter *interpreter, int64_t *left_ns) {
    while (*left_ns > 0) {
        struct pollfd channel = {.fd = interpreter->channel, .events = POLLIN};
        int64_t cpu_ns = process_cpu_ns(&interpreter->process);
        int ready = poll(&channel, 1, TICK_MS);
        if (!ready && process_is_asleep(&interpreter->process))
            *left_ns -= TICK_MS * NS_PER_MS;
        else
            *left_ns -= process_cpu_ns(&interpreter->process) - cpu_ns;
        if (ready <= 0)
            continue;

        char block[BLOCK_BYTES];
        ssize_t length = read(interpreter->channel, block, sizeof block);
        if (length > 0)
            buf_add(&interpreter->received, block, (size_t)length);
        return length > 0;
    }
    return false;
}

const char *interpreter_receive(struct interpreter *interpreter, int64_t limit_ms) {
    struct buf *received = &interpreter->received;
    if (interpreter->taken == received->length) {
        buf_truncate(received, 0);
        interpreter->taken = 0;
    }

    int64_t left_ns = limit_ms * NS_PER_MS;
    size_t end = interpreter->taken;
    for (;;) {
        while (end < received->length && received->data[end] != '\n')
            end++;
        if (end < received->length)
            break;
        if (!wait_for_more(interpreter, &left_ns))
            return NULL;
    }

    const char *line = received->data + interpreter->taken;
    received->data[end] = '\0';
    interpreter->taken = end + 1;
    return line;
}

void interpreter_end(struct interpreter *interpreter) {
    process_end(&interpreter->process);
    if (interpreter->channel > 0)
        close(interpreter->channel);
    file_access_release(&interpreter->readable);
    buf_release(&interpreter->received);
    *interpreter = (struct interpreter){0};
}
