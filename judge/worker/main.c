/* Start-up, and the loop that waits for batches. With a file's name as its argument, the worker runs the cases in
 * that channel file with nothing caught and nothing limited, for a debugger. */
#include "base/landlock.h"
#include "crash.h"
#include "fault.h"
#include "heap.h"
#include "library.h"
#include "run.h"
#include "stack.h"
#include "timing.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { PROGRAM_ARGUMENTS_MAX = 8, STDOUT_BUFFER_BYTES = 1 << 13 };

/* The linker sends a solution's atexit here. The worker never exits in the usual way, so there is nothing to keep. */
EXPORTED int __wrap_atexit(void (*handler)(void));

int __wrap_atexit(void (*handler)(void)) {
    (void)handler;
    return 0;
}

/* Buffered, so that printing hardly counts against the time limit. Every way of ending flushes it, if it can. */
static void prepare_output(void) {
    static char buffer[STDOUT_BUFFER_BYTES];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);

    static char no_name[] = "";
    program_invocation_short_name = no_name; /* which a failed assert would print */
}

static _Noreturn void refuse_sandbox(void) {
    fault_raise(FAULT_SETUP, "cannot enter the sandbox (%s); --no-sandbox runs without it", strerror(errno));
}

/* Landlock comes first, since the filter would refuse its system call. */
static void enter_sandbox(void) {
    bool is_confined = channel->has_ruleset || channel->filter_length;
    if (is_confined && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        refuse_sandbox();

    if (channel->has_ruleset && syscall(LANDLOCK_CALL_RESTRICT, CHANNEL_RULESET_FD, 0) != 0)
        refuse_sandbox();
    close(CHANNEL_RULESET_FD);

    struct sock_fprog program = {
        .len = (unsigned short)channel->filter_length,
        .filter = (struct sock_filter *)channel->filter,
    };
    if (program.len && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0)
        refuse_sandbox();
}

/* request = [string, ...]. Returns how many there are. */
static int read_program_arguments(char *arguments[PROGRAM_ARGUMENTS_MAX]) {
    struct wire_reader reader = request_reader(channel_requests(channel));
    wire_get_byte(&reader);
    int count = (int)wire_get_varint(&reader);

    for (int i = 0; i < count && i < PROGRAM_ARGUMENTS_MAX; i++) {
        wire_get_byte(&reader);
        size_t length = wire_get_varint(&reader);
        arguments[i] = strndup((const char *)wire_get_bytes(&reader, length), length);
    }
    return count;
}

static _Noreturn void run_program(void) {
    int (**program_main)(int, char **) = dlsym(libraries->handle, "cjudge_main");
    char *arguments[PROGRAM_ARGUMENTS_MAX + 1] = {0};
    int count = read_program_arguments(arguments);

    enter_phase(PHASE_CALL);
    heap.metering = true;
    int status = (*program_main)(count, arguments);
    crash_if_overrun();
    exit(status);
}

static bool wait_for_batch(void) {
    char byte;
    return TEMP_FAILURE_RETRY(read(CHANNEL_BELL_FD, &byte, 1)) == 1;
}

/* False if the supervisor has gone. */
static bool report_batch_finished(void) {
    enter_phase(PHASE_IDLE);
    channel->finished = true;
    return write(CHANNEL_BELL_FD, "", 1) == 1;
}

/* Their constructors are the solution's code, so they are metered like a call. */
static void load_metered(void) {
    heap_install();
    enter_phase(PHASE_LOAD);
    heap.metering = true;
    library_load_all();
    heap.metering = false;
}

static void serve(void) {
    /* Only by the first batch is the supervisor sure to have named the libraries and the sandbox's rules. */
    if (!wait_for_batch())
        return;
    enter_sandbox();
    load_metered();

    do {
        if (channel->role == ROLE_PROGRAM)
            run_program();
        else if (channel->role == ROLE_TIME)
            timing_batch();
        else
            run_batch();
    } while (report_batch_finished() && wait_for_batch());
}

int main(int argc, char **argv) {
    bool is_debugged = argc > 1;
    worker_map_channel(is_debugged ? open(argv[1], O_RDWR) : CHANNEL_MEMORY_FD);
    prepare_output();

    if (is_debugged) {
        library_load_all();
        run_for_debugger();
        fflush(stdout);
    } else {
        stack_set_top(argv);
        crash_install_handlers();
        serve();
    }
    _exit(0);
}
