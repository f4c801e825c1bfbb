#include "fault.h"

#include "dead_stack.h"
#include "inputs.h"
#include "library.h"
#include "results.h"
#include "sanitizer.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

enum { REGISTERS_SEARCHED = 16, MEMBER_OFFSET_MAX = 4096, SHADOW_SCALE = 3 };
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

/* Whether the word is the address of the item that an unset index picks from a heap block. */
static bool is_item_at_unset_index(uint64_t word) {
#ifdef CJUDGE_SANITIZED
    for (int kind = 0; kind < FILL_KINDS; kind++)
        for (int64_t item_size = 1; item_size <= (int64_t)sizeof(void *); item_size *= 2)
            if (__sanitizer_get_ownership((void *)(word - (uint64_t)(item_size * (int32_t)fill_word(kind)))))
                return true;
#endif
    (void)word;
    return false;
}

/* The kernel reports no address for a pointer made of fill, and the address that an unset index leads to says
 * nothing. But the pointer, its shadow or the index is still in a register. */
static bool registers_hold_fill(const ucontext_t *context) {
    uint64_t words[REGISTERS_SEARCHED];
    memcpy(words, &context->uc_mcontext, sizeof words);
    for (size_t i = 0; i < REGISTERS_SEARCHED; i++)
        if (fill_is_near(words[i], MEMBER_OFFSET_MAX) || fill_is_near(words[i] << SHADOW_SCALE, MEMBER_OFFSET_MAX) ||
            is_item_at_unset_index(words[i]))
            return true;
    return false;
}

static void on_signal(int number, siginfo_t *info, void *context) {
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
    channel->fault.is_near_fill = number == SIGSEGV && registers_hold_fill(context);
    record(kind);
    _exit(GAVE_UP_STATUS);
}

#ifdef CJUDGE_SANITIZED
/* This runs before the report is written, which can take long enough to look like a timeout. */
EXPORTED void __asan_on_error(void) {
    struct worker_fault *fault = &channel->fault;
    if (!top_of_stack)
        return;
    const unsigned char *address = __asan_get_report_address();
    fault->address = inputs_name_nearest(address, fault->text, sizeof fault->text);
    fault->is_dead_local = dead_stack_holds(address);
    if (strstr(__asan_get_report_description(), "buffer-overflow") && !__asan_address_is_poisoned(address - 1))
        fault->is_near_fill = fill_is_byte(address[-1]);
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
