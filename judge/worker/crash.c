#include "crash.h"

#include "dead_stack.h"
#include "fault.h"
#include "inputs.h"
#include "library.h"
#include "results.h"
#include "sanitizer.h"
#include "stack.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <ucontext.h>
#include <unwind.h>

enum {
    FRAMES_SEARCHED = 64,
    REGISTERS_SEARCHED = 16,
    MEMBER_OFFSET_MAX = 4096, /* how far from a pointer to a struct one of its members may be */
    SHADOW_SCALE = 3,         /* AddressSanitizer shifts an address by this to find its shadow */
    HANDLER_STACK_BYTES = 1 << 17,
};

/* The first access that the object-size check objected to. The solution runs on, since AddressSanitizer is usually
 * about to report the same access, and can name the array. Its frames are in the channel already. */
static struct {
    const char *access; /* a verb, such as "reads"; NULL if there has been none */
    uintptr_t address;
} overrun;

/* Keeps the frame if it is the solution's. `counter` counts all frames seen. */
static _Unwind_Reason_Code note_frame(struct _Unwind_Context *context, void *counter) {
    struct worker_fault *fault = &channel->fault;
    int *searched = counter;

    int was_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &was_interrupted);
    if (!was_interrupted)
        address--; /* a return address lies after its call */
    if (address >= libraries->base && address < libraries->end)
        fault->frames[fault->frame_count++] = address - libraries->base;

    ++*searched;
    if (*searched == FRAMES_SEARCHED || fault->frame_count >= FAULT_MAX_FRAMES)
        return _URC_END_OF_STACK;
    return _URC_NO_REASON;
}

static void record_frames(void) {
    /* A frame is an offset, which does not say into which library. */
    channel->fault.frame_count = 0;
    if (library_count != 1)
        return;
    if (!libraries->end)
        library_locate(libraries, channel->libraries);

    int searched = 0;
    _Unwind_Backtrace(note_frame, &searched);
}

/* Whether a fault that follows an overrun says more than that does. Any other may be a mere result of it. */
static bool explains_overrun(enum fault_kind kind) {
    if (kind == FAULT_ADDRESS)
        return true;
    return kind == FAULT_SIGNAL && (channel->fault.address == overrun.address || channel->fault.is_near_fill);
}

/* The frames come last, since walking a smashed stack can fault again. */
static void record_fault(enum fault_kind kind) {
    struct worker_fault *fault = &channel->fault;
    bool blames_overrun = overrun.access && !explains_overrun(kind);
    if (blames_overrun)
        snprintf(fault->text, sizeof fault->text, "%s", overrun.access);
    else
        fault->frame_count = 0;

    fault->kind = blames_overrun ? FAULT_OVERRUN : kind;
    fault->size_is_unset = inputs_size_is_unset();
    if (kind != FAULT_OUTPUT)
        fflush_unlocked(stdout);
    if (!blames_overrun)
        record_frames();
}

void crash_if_overrun(void) {
    if (overrun.access)
        fault_raise(FAULT_OVERRUN, "%s outside the bounds of its array or block", overrun.access);
}

/* As opposed to one sent by kill or raise. */
static bool is_from_kernel(const siginfo_t *info) {
    return info->si_code > 0;
}

static enum fault_kind kind_of_signal(int number, const siginfo_t *info) {
    if (number == SIGXFSZ)
        return FAULT_OUTPUT;
    if (number == SIGSYS && is_from_kernel(info))
        return FAULT_REFUSED;
    if (number == SIGSEGV && is_from_kernel(info) && stack_holds(info->si_addr))
        return FAULT_STACK;
    return FAULT_SIGNAL;
}

/* UINT64_MAX if there is none, as for a pointer that is out of range altogether. */
static uint64_t address_of_signal(const siginfo_t *info) {
    if (!is_from_kernel(info) || info->si_code == SI_KERNEL)
        return UINT64_MAX;
    return (uintptr_t)info->si_addr;
}

/* Whether the word is the address of the item that an unset index picks from a heap block. */
static bool is_item_at_unset_index(uint64_t word) {
#ifdef CJUDGE_SANITIZED
    for (int kind = 0; kind < FILL_KINDS; kind++) {
        int32_t index = (int32_t)fill_word(kind);
        for (int64_t item_size = 1; item_size <= (int64_t)sizeof(void *); item_size *= 2) {
            uint64_t block = word - (uint64_t)(item_size * index);
            if (__sanitizer_get_ownership((void *)block))
                return true;
        }
    }
#endif
    (void)word;
    return false;
}

/* The kernel reports no address for a pointer made of fill, and the address that an unset index leads to says
 * nothing. But the pointer, its shadow or the index is still in a register. */
static bool registers_hold_fill(const ucontext_t *context) {
    uint64_t words[REGISTERS_SEARCHED];
    memcpy(words, &context->uc_mcontext, sizeof words);

    for (size_t i = 0; i < REGISTERS_SEARCHED; i++) {
        bool is_fill = fill_is_near(words[i], MEMBER_OFFSET_MAX);
        bool is_shadow_of_fill = fill_is_near(words[i] << SHADOW_SCALE, MEMBER_OFFSET_MAX);
        if (is_fill || is_shadow_of_fill || is_item_at_unset_index(words[i]))
            return true;
    }
    return false;
}

static void on_signal(int number, siginfo_t *info, void *context) {
    struct worker_fault *fault = &channel->fault;
    if (number == SIGNAL_TIME_IS_UP) {
        record_fault(FAULT_NONE);
        fault_exit();
    }

    /* Recording one fault has led to another. The first stands. */
    if (fault->kind != FAULT_NONE)
        fault_exit();
    if (channel->phase == PHASE_READ && (number == SIGSEGV || number == SIGBUS))
        results_fault();

    enum fault_kind kind = kind_of_signal(number, info);
    fault->number = kind == FAULT_REFUSED ? info->si_syscall : number;
    fault->address = address_of_signal(info);
    fault->is_near_fill = number == SIGSEGV && registers_hold_fill(context);
    record_fault(kind);
    fault_exit();
}

static void catch_signals(void) {
    static const int fatal[] = {
        SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS, SIGXFSZ, SIGNAL_TIME_IS_UP,
    };

    /* An overflow leaves no room for the handler on the usual stack. */
    static char handler_stack[HANDLER_STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);

    struct sigaction action = {
        .sa_sigaction = on_signal,
        .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER,
    };
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &action, NULL);
}

#ifdef CJUDGE_SANITIZED
/* This runs before the report is written, which can take long enough to look like a timeout. */
EXPORTED void __asan_on_error(void) {
    if (!fault_has_recorder())
        return;

    struct worker_fault *fault = &channel->fault;
    const unsigned char *address = __asan_get_report_address();
    fault->address = inputs_name_nearest(address, fault->text, sizeof fault->text);
    fault->is_dead_local = dead_stack_holds(address);

    bool is_overflow = strstr(__asan_get_report_description(), "buffer-overflow") != NULL;
    if (is_overflow && !__asan_address_is_poisoned(address - 1))
        fault->is_near_fill = fill_is_byte(address[-1]);
    record_fault(FAULT_ADDRESS);
}

static void keep_report(const char *report) {
    snprintf(channel->fault.report, sizeof channel->fault.report, "%s", report);
    fault_exit();
}

EXPORTED void __ubsan_on_report(void) {
    if (!fault_has_recorder())
        return;

    const char *kind;
    const char *message;
    const char *file;
    unsigned line;
    unsigned column;
    char *address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);

    snprintf(channel->fault.report, sizeof channel->fault.report,
             "%s:%u:%u: runtime error: %s\nSUMMARY: UndefinedBehaviorSanitizer: %s\n", file, line, column, message,
             kind);
    fault_raise(FAULT_UNDEFINED, "%s", message);
}

/* The linker sends the object-size check here, since no other check calls the handler that returns. */
EXPORTED void __wrap___ubsan_handle_type_mismatch_v1(const struct ubsan_mismatch *mismatch, uintptr_t address) {
    if (overrun.access)
        return;

    if (mismatch->access == UBSAN_LOAD)
        overrun.access = "reads";
    else if (mismatch->access == UBSAN_STORE)
        overrun.access = "writes";
    else
        overrun.access = "reaches";
    overrun.address = address;
    record_frames();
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

void crash_install_handlers(void) {
    fault_set_recorder(record_fault);
    catch_signals();
    catch_sanitizer_reports();
}
