/* Start-up, and the loop that waits for batches. With a file's name as its argument, the worker runs the cases in
 * that channel file with nothing caught and nothing limited, for a debugger. */
#include "base/landlock.h"
#include "fault.h"
#include "heap.h"
#include "library.h"
#include "region.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { PROGRAM_ARGUMENTS_MAX = 8 };

struct channel *channel;

/* The linker sends a solution's atexit here. The worker never exits in the usual way, so there is nothing to keep. */
EXPORTED int __wrap_atexit(void (*handler)(void));

int __wrap_atexit(void (*handler)(void)) {
    (void)handler;
    return 0;
}

static void map_channel(int fd) {
    channel = mmap(NULL, CHANNEL_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (channel == MAP_FAILED) {
        perror("cannot map the channel");
        _exit(1);
    }
    close(fd);
    mprotect(channel_requests(channel), CHANNEL_REQUEST_BYTES, PROT_READ); /* safe from stray writes */
}

/* Buffered, so that printing hardly counts against the time limit. Every way of ending flushes it, if it can. */
static void prepare_output(void) {
    static char buffer[1 << 13], no_name[] = "";
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    program_invocation_short_name = no_name; /* which a failed assert would print */
}

static _Noreturn void refuse_sandbox(void) {
    fault_raise(FAULT_SETUP, "cannot enter the sandbox (%s); --no-sandbox runs without it", strerror(errno));
}

/* Landlock comes first, since the filter would refuse its system call. */
static void enter_sandbox(void) {
    if ((channel->has_ruleset || channel->filter_length) && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        refuse_sandbox();

    if (channel->has_ruleset && syscall(LANDLOCK_CALL_RESTRICT, CHANNEL_RULESET_FD, 0) != 0)
        refuse_sandbox();
    close(CHANNEL_RULESET_FD);

    struct sock_fprog program = {.len = (unsigned short)channel->filter_length,
                                 .filter = (struct sock_filter *)channel->filter};
    if (program.len && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0)
        refuse_sandbox();
}

static _Noreturn void run_program(void) {
    struct wire_reader reader = {channel_requests(channel), channel_results(channel), false};
    char *arguments[PROGRAM_ARGUMENTS_MAX + 1] = {0};
    int (**program_main)(int, char **) = dlsym(libraries->handle, "cjudge_main");
    wire_get_byte(&reader);
    int count = (int)wire_get_varint(&reader);
    for (int i = 0; i < count && i < PROGRAM_ARGUMENTS_MAX; i++) {
        wire_get_byte(&reader);
        size_t length = wire_get_varint(&reader);
        arguments[i] = strndup((const char *)wire_get_bytes(&reader, length), length);
    }
    enter_phase(PHASE_CALL);
    heap.metering = true;
    exit((*program_main)(count, arguments));
}

static bool wait_for_batch(void) {
    char byte;
    return TEMP_FAILURE_RETRY(read(CHANNEL_BELL_FD, &byte, 1)) == 1;
}

static void load(void) {
    enter_sandbox();
    heap_install();
    enter_phase(PHASE_LOAD);
    heap.metering = true;
    library_load_all();
    heap.metering = false;
}

static void serve(void) {
    if (!wait_for_batch())
        return;
    load();
    do {
        if (channel->role == ROLE_PROGRAM)
            run_program();
        if (channel->role == ROLE_TIME)
            timing_batch();
        else
            run_batch(true);
        enter_phase(PHASE_IDLE);
        channel->finished = true;
    } while (write(CHANNEL_BELL_FD, "", 1) == 1 && wait_for_batch());
}

int main(int argc, char **argv) {
    map_channel(argc > 1 ? open(argv[1], O_RDWR) : CHANNEL_MEMORY_FD);
    prepare_output();
    if (argc > 1) {
        library_load_all();
        run_batch(false);
        fflush(stdout);
    } else {
        fault_install(argv);
        serve();
    }
    _exit(0);
}
