#include "run/diagnose.h"

#include "base/clock.h"
#include "base/text.h"
#include "process/sandbox.h"
#include "run/sanitizer.h"
#include "run/symbols.h"
#include "run/unset.h"

#include <signal.h>
#include <string.h>

enum { NULL_PAGE_BYTES = 65536 };
/* The most that the sanitizer's realloc is taken to cost, for each megabyte that it moves. */
enum { REALLOC_MS_PER_MB_MAX = 4 };

struct finding {
    enum verdict verdict;
    const char *message;
    const char *kind; /* the sanitizer's or the signal's name for it, or NULL */
    bool is_ours;     /* the judge's fault, and no verdict */
};

static struct finding finding(enum verdict verdict, const char *message) {
    return (struct finding){verdict, message, NULL};
}

static struct finding own_fault(const char *message) {
    return (struct finding){.message = message, .is_ours = true};
}

static const char *signal_name(int number, struct arena *arena) {
#define NAMED(signal) [signal] = #signal
    static const char *const names[NSIG] = {
        NAMED(SIGHUP),  NAMED(SIGINT),  NAMED(SIGQUIT), NAMED(SIGILL),  NAMED(SIGTRAP), NAMED(SIGABRT), NAMED(SIGBUS),
        NAMED(SIGFPE),  NAMED(SIGKILL), NAMED(SIGUSR1), NAMED(SIGSEGV), NAMED(SIGUSR2), NAMED(SIGPIPE), NAMED(SIGALRM),
        NAMED(SIGTERM), NAMED(SIGSTOP), NAMED(SIGTSTP), NAMED(SIGXCPU), NAMED(SIGXFSZ), NAMED(SIGPROF), NAMED(SIGSYS),
    };
#undef NAMED
    if (number > 0 && number < NSIG && names[number])
        return names[number];
    return arena_printf(arena, "signal %d", number);
}

/* libc explains its own aborts on the last line that it prints. */
static const char *explain_abort(const struct value *printed, struct arena *arena) {
    const char *end = printed->string + printed->count - (printed->count > 0), *line = end;
    while (line > printed->string && line[-1] != '\n')
        line--;
    line = arena_text(arena, line, (size_t)(end - line));
    const char *assertion = strstr(line, "Assertion `"), *closing = assertion ? strstr(assertion, "' failed.") : NULL;
    if (closing) {
        assertion += strlen("Assertion `");
        return arena_printf(arena, "fails assert(%.*s)", (int)(closing - assertion), assertion);
    }
    if (strstr(line, "double free") || strstr(line, "corrupt") || strstr(line, "(): ") || strstr(line, "smashing"))
        return arena_printf(arena, "corrupts its memory: %s", line);
    return "calls abort";
}

static struct finding explain_signal(int number, uint64_t address, const struct value *printed, struct arena *arena) {
    struct finding found = {VERDICT_RE, "is killed by a signal", signal_name(number, arena)};
    if (number == SIGSEGV || number == SIGBUS)
        found.message = address < NULL_PAGE_BYTES ? "dereferences a NULL pointer"
                                                  : "uses a wild pointer, or writes to read-only memory";
    else if (number == SIGFPE)
        found.message = "divides by zero, or INT_MIN by -1";
    else if (number == SIGABRT)
        found.message = explain_abort(printed, arena);
    else if (number == SIGILL || number == SIGTRAP)
        found.message = "reaches code that the compiler proved undefined, such as a NULL dereference";
    else if (number == SIGSYS) /* libc blocks signals while it starts a process, so the worker could not say more */
        found.message = "tried to start a process, or the like; the sandbox refused";
    return found;
}

static struct finding explain_memory(const struct session *session, uint64_t bytes, const char *kind,
                                     struct arena *arena) {
    if (bytes > INT64_MAX)
        return finding(VERDICT_RE, "asks for a negative or overflowing amount of memory");
    uint64_t limit_mb = session->limits.memory_bytes / MEBIBYTE, mb = bytes / MEBIBYTE;
    if (mb <= limit_mb)
        return finding(VERDICT_MLE,
                       arena_printf(arena, "takes more than the memory limit of %s MB", text_numeral(limit_mb).text));
    return finding(VERDICT_MLE, arena_printf(arena, "takes %s MB of %s, over the limit of %s MB", text_numeral(mb).text,
                                             kind, text_numeral(limit_mb).text));
}

static const char *missing_symbol(const char *loader_message) {
    static const char mark[] = "undefined symbol: ";
    const char *found = strstr(loader_message, mark);
    return found ? found + strlen(mark) : NULL;
}

static struct finding explain_link(const struct session *session, const char *text, struct arena *arena) {
    if (missing_symbol(text))
        return finding(VERDICT_CE, arena_printf(arena, "`%s` is used but never defined", missing_symbol(text)));
    return strstr(text, "cannot map zero-fill") ? explain_memory(session, 0, "", arena) : own_fault(text);
}

static struct finding explain_address(const struct session *session, const struct worker_fault *fault,
                                      struct arena *arena) {
    struct address_fault access = sanitizer_read_report(fault->report, fault->text, fault->address, arena);
    if (fault->is_dead_local)
        return (struct finding){VERDICT_RE,
                                "uses a local of the constructor, which ended when that returned; use malloc",
                                "stack-use-after-return"};
    if (access.requested_bytes)
        return explain_memory(session, access.requested_bytes, "heap", arena);
    return (struct finding){VERDICT_RE, access.message, access.kind};
}

static struct finding explain_stack_overflow(struct arena *arena) {
    struct finding found = {.verdict = VERDICT_RE,
                            .message = "overflows the 64 MiB stack, by endless recursion or a huge local array",
                            .kind = "stack-overflow"};
    uint64_t allowed_bytes = process_stack_allowed_bytes();
    if (allowed_bytes < STACK_LIMIT_BYTES)
        found.message = arena_printf(arena, "overflows the stack, which `ulimit -s` holds to %s KiB here, not 64 MiB",
                                     text_numeral(allowed_bytes >> 10).text);
    return found;
}

static struct finding explain_flood(void) {
    return finding(VERDICT_OLE, "prints more than the limit of 1 MiB");
}

static struct finding explain_fault(const struct session *session, const struct worker_fault *fault,
                                    const struct value *printed, struct arena *arena) {
    switch (fault->kind) {
    case FAULT_SETUP:
        return own_fault(fault->text);
    case FAULT_LINK:
        return explain_link(session, fault->text, arena);
    case FAULT_SIGNAL:
        return explain_signal(fault->number, fault->address, printed, arena);
    case FAULT_STACK:
        return explain_stack_overflow(arena);
    case FAULT_ADDRESS:
        return explain_address(session, fault, arena);
    case FAULT_UNDEFINED:
        return finding(VERDICT_RE, sanitizer_reword_undefined(fault->text, arena));
    case FAULT_MEMORY:
        return explain_memory(session, fault->address, fault->text, arena);
    case FAULT_OUTPUT:
        return explain_flood();
    case FAULT_REFUSED:
        return finding(VERDICT_RE,
                       arena_printf(arena, "tried to %s; the sandbox refused", sandbox_describe(fault->number, arena)));
    default:
        return finding(VERDICT_RE, fault->text);
    }
}

static struct finding explain_end(const struct session *session, const struct batch_result *batch,
                                  const struct value *printed, struct arena *arena) {
    if (batch->end == BATCH_TIMED_OUT)
        return finding(VERDICT_TLE, arena_printf(arena, "is still %s at the time limit of %s ms",
                                                 batch->was_asleep ? "waiting" : "running",
                                                 text_numeral((uint64_t)session->limits.time_ms).text));
    if (batch->end == BATCH_STALLED)
        return finding(VERDICT_RE, "leaves its process stuck, perhaps by corrupting memory");
    if (batch->end == BATCH_TOO_LARGE)
        return explain_memory(session, 0, "", arena);
    if (batch->end == BATCH_FLOODED)
        return explain_flood();
    if (batch->status.state == PROCESS_STOPPED)
        return (struct finding){VERDICT_RE, "stops its own process", signal_name(batch->status.code, arena)};
    if (batch->status.state == PROCESS_KILLED)
        return batch->status.code == SIGXFSZ ? explain_flood()
                                             : explain_signal(batch->status.code, UINT64_MAX, printed, arena);
    return finding(VERDICT_RE, arena_printf(arena, "calls exit(%d) instead of returning", batch->status.code));
}

static bool has_read_unset_memory(const struct worker_fault *fault) {
    switch (fault->kind) {
    case FAULT_UNDEFINED:
        return unset_shows_in_message(fault->text);
    case FAULT_MEMORY:
        return unset_shows_in_size(fault->address);
    case FAULT_SIGNAL:
        return fault->is_near_fill && fault->address >= NULL_PAGE_BYTES;
    case FAULT_ADDRESS:
        return fault->is_near_fill && sanitizer_may_be_string(fault->report);
    default:
        return fault->is_near_fill;
    }
}

static const char *find_hint(const struct worker_fault *fault) {
    bool is_undefined = fault->kind == FAULT_UNDEFINED;
    bool is_wild = fault->kind == FAULT_SIGNAL && fault->number == SIGSEGV && fault->address >= NULL_PAGE_BYTES;
    if (fault->size_is_unset && (is_wild || (is_undefined && strstr(fault->text, "index -"))))
        return "*returnSize had not been set yet; if it is used as an index, start it at 0";
    if (has_read_unset_memory(fault))
        return UNSET_HINT;
    if (is_undefined && strstr(fault->text, "shift of") && strstr(fault->text, "places cannot be represented"))
        return "1 << 31 does not fit an int; shift an unsigned or a wider value, as in 1u << 31 or 1LL << 31";
    return NULL;
}

static const char *find_timeout_hint(const struct session *session) {
    uint64_t copied_mb = session->channel->reallocated_bytes / MEBIBYTE;
    if (copied_mb * REALLOC_MS_PER_MB_MAX < (uint64_t)session->limits.time_ms)
        return NULL;
    return "the sanitizer's realloc copies the whole block on every call; grow the block by doubling, not by one item";
}

/* The solution could have written anything here. */
static const struct worker_fault *copy_fault(const struct channel *channel, struct arena *arena) {
    struct worker_fault *fault = arena_copy(arena, &channel->fault, sizeof *fault);
    fault->text[sizeof fault->text - 1] = fault->report[sizeof fault->report - 1] = '\0';
    if (fault->frame_count > FAULT_MAX_FRAMES)
        fault->frame_count = 0;
    return fault;
}

static const char *compose(const struct finding *found, const char *place, bool in_constructor, struct arena *arena) {
    struct buf text = {0};
    buf_printf(&text, "%s%s", in_constructor && found->verdict != VERDICT_CE ? "while loading, in a constructor: " : "",
               found->message);
    if (place)
        buf_printf(&text, ", at %s", place);
    if (found->kind)
        buf_printf(&text, " (%s)", found->kind);
    return buf_finish(&text, arena);
}

bool diagnose_failure(const struct session *session, const struct batch_result *batch, const char *library,
                      struct outcome *outcome, struct arena *arena, struct errors *errors) {
    struct arena scratch = {0};
    const struct worker_fault *fault = copy_fault(session->channel, &scratch);
    struct value printed = session_printed(session, OUTPUT_LIMIT_BYTES, &scratch);
    uint32_t phase = session->channel->phase;
    struct finding found = fault->kind != FAULT_NONE ? explain_fault(session, fault, &printed, &scratch)
                                                     : explain_end(session, batch, &printed, &scratch);
    bool is_ours = found.is_ours || (phase == PHASE_START && !batch->done);
    *outcome = (struct outcome){.time_ns = found.verdict == VERDICT_TLE ? session->limits.time_ms * NS_PER_MS : 0};
    if (is_ours) {
        errors_add(errors, "the worker failed: %.300s", printed.count && !fault->kind ? printed.string : found.message);
        if (!found.is_ours && process_stack_allowed_bytes() < MEBIBYTE)
            errors_remedy(errors, "its stack is too small; lift `ulimit -s`");
        else if (!found.is_ours)
            errors_remedy(errors, "if it is the sanitizers that cannot run here, pass --no-sanitize");
    } else {
        const char *place = symbols_first_place(library, fault->frames, fault->frame_count, &scratch);
        outcome_fail(outcome, found.verdict, compose(&found, place, phase == PHASE_LOAD, arena), arena);
        size_t kept = printed.count < OUTPUT_KEPT_BYTES ? printed.count : OUTPUT_KEPT_BYTES;
        outcome->details->printed = value_text(arena_text(arena, printed.string, kept), kept);
        if (found.verdict == VERDICT_CE)
            outcome->details->missing_symbol = arena_string(arena, missing_symbol(fault->text));
        outcome->details->hint = found.verdict == VERDICT_TLE ? find_timeout_hint(session) : find_hint(fault);
        outcome->details->overflowed_stack = fault->kind == FAULT_STACK;
        outcome->details->report = *fault->report ? symbols_annotate(library, fault->report, arena) : NULL;
    }
    arena_release(&scratch);
    return !is_ours;
}
