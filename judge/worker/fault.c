#include "fault.h"

#include "inputs.h"
#include "library.h"
#include "results.h"
#include "sanitizer.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <unwind.h>

enum { FRAMES_SEARCHED = 64, STACK_SLACK_BYTES = 1 << 20, GAVE_UP_STATUS = 70 };

static uintptr_t top_of_stack; /* 0 until the handlers are installed */

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *context, void *searched) {
    struct worker_fault *fault = &channel->fault;
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    address -= !interrupted; /* a return address lies after its call */
    if (address >= libraries->base && address < libraries->end)
        fault->frames[fault->frame_count++] = address - libraries->base;
    bool enough = ++*(int *)searched == FRAMES_SEARCHED || fault->frame_count >= FAULT_MAX_FRAMES;
    return enough ? _URC_END_OF_STACK : _URC_NO_REASON;
}

/* Everything else is recorded before this, since walking a smashed stack can fault again. */
static void record(enum fault_kind kind) {
    int searched = 0;
    channel->fault.kind = kind;
    channel->fault.frame_count = 0;
    channel->fault.size_is_unset = inputs_size_is_unset();
    if (kind != FAULT_OUTPUT)
        fflush_unlocked(stdout);
    if (library_count != 1)
        return;
    if (!libraries->end)
        library_locate(libraries, channel->libraries);
    _Unwind_Backtrace(note_frame, &searched);
}

void fault_raise(enum fault_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(channel->fault.text, sizeof channel->fault.text, format, arguments);
    va_end(arguments);
    if (!top_of_stack) {
        fprintf(stderr, "cjudge: %s\n", channel->fault.text);
        abort();
    }
    record(kind);
    _exit(GAVE_UP_STATUS);
}

bool fault_on_stack(const void *address) {
    return top_of_stack && top_of_stack - (uintptr_t)address < STACK_LIMIT_BYTES + STACK_SLACK_BYTES;
}

static enum fault_kind kind_of_signal(int number, const siginfo_t *info) {
    if (number == SIGXFSZ)
        return FAULT_OUTPUT;
    if (number == SIGSYS && info->si_code > 0)
        return FAULT_REFUSED;
    return number == SIGSEGV && info->si_code > 0 && fault_on_stack(info->si_addr) ? FAULT_STACK : FAULT_SIGNAL;
}

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    if (number == SIGNAL_TIME_IS_UP)
        fflush_unlocked(stdout);
    if (number == SIGNAL_TIME_IS_UP || channel->fault.kind != FAULT_NONE)
        _exit(GAVE_UP_STATUS);
    if (channel->phase == PHASE_READ && (number == SIGSEGV || number == SIGBUS))
        results_fault();
    enum fault_kind kind = kind_of_signal(number, info);
    channel->fault.number = kind == FAULT_REFUSED ? info->si_syscall : number;
    /* The kernel gives no address for a pointer that is out of range altogether. */
    channel->fault.address = info->si_code > 0 && info->si_code != SI_KERNEL ? (uintptr_t)info->si_addr : UINT64_MAX;
    record(kind);
    _exit(GAVE_UP_STATUS);
}

#ifdef CJUDGE_SANITIZED
/* This runs before the report is written, which can take long enough to look like a timeout. */
EXPORTED void __asan_on_error(void) {
    struct worker_fault *fault = &channel->fault;
    if (!top_of_stack)
        return;
    fault->address = inputs_name_nearest(__asan_get_report_address(), fault->text, sizeof fault->text);
    record(FAULT_ADDRESS);
}

static void keep_report(const char *report) {
    snprintf(channel->fault.report, sizeof channel->fault.report, "%s", report);
    _exit(GAVE_UP_STATUS);
}

EXPORTED void __ubsan_on_report(void) {
    const char *kind, *message, *file;
    unsigned line, column;
    char *address;
    if (!top_of_stack)
        return;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    snprintf(channel->fault.report, sizeof channel->fault.report,
             "%s:%u:%u: runtime error: %s\nSUMMARY: UndefinedBehaviorSanitizer: %s\n", file, line, column, message,
             kind);
    fault_raise(FAULT_UNDEFINED, "%s", message);
}

static void catch_sanitizer_reports(void) {
    /* Its own printing goes nowhere, so that it never mixes with the solution's. */
    __sanitizer_set_report_fd((void *)(intptr_t)open("/dev/null", O_RDONLY));
    __asan_set_error_report_callback(keep_report);
}
#else
static void catch_sanitizer_reports(void) {
}
#endif

void fault_install(const void *stack_top) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS, SIGXFSZ, SIGNAL_TIME_IS_UP};
    static char handler_stack[1 << 17];
    top_of_stack = (uintptr_t)stack_top;
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &action, NULL);
    catch_sanitizer_reports();
}
