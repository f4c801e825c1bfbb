#include "run/diagnose.h"

#include "base/clock.h"
#include "base/text.h"
#include "process/sandbox.h"
#include "run/sanitizer.h"
#include "run/symbols.h"
#include "run/unset.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>

#define WORKER_FAILED "the worker failed: %.300s"
#define UNKNOWN_ADDRESS UINT64_MAX

enum { KIBIBYTE = 1024, NULL_PAGE_BYTES = 65536 };
/* The most that the sanitizer's realloc is taken to cost, for each megabyte that it moves. */
enum { REALLOC_MS_PER_MB_MAX = 4 };

struct finding {
    enum verdict verdict;
    const char *message;
    const char *kind;   /* the sanitizer's or the signal's name for it, or NULL */
    bool is_ours;       /* the judge's fault, and no verdict */
    const char *remedy; /* for such a fault, or NULL */
};

static struct finding finding(enum verdict verdict, const char *message) {
    return (struct finding){.verdict = verdict, .message = message};
}

static struct finding crash(const char *message, const char *kind) {
    return (struct finding){.verdict = VERDICT_RE, .message = message, .kind = kind};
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

/* Without its line break. */
static const char *last_line(const struct value *text, struct arena *arena) {
    if (!text->count)
        return "";

    const char *end = text->string + text->count - 1;
    const char *start = end;
    while (start > text->string && start[-1] != '\n')
        start--;
    return arena_text(arena, start, (size_t)(end - start));
}

/* libc explains its own aborts on the last line that it prints. */
static const char *explain_abort(const struct value *printed, struct arena *arena) {
    const char *line = last_line(printed, arena);
    const char *opening = strstr(line, "Assertion `");
    const char *closing = opening ? strstr(opening, "' failed.") : NULL;
    if (closing) {
        const char *condition = opening + strlen("Assertion `");
        return arena_printf(arena, "fails assert(%.*s)", (int)(closing - condition), condition);
    }

    if (strstr(line, "double free") || strstr(line, "corrupt") || strstr(line, "(): ") || strstr(line, "smashing"))
        return arena_printf(arena, "corrupts its memory: %s", line);
    return "calls abort";
}

static const char *describe_signal(int number, uint64_t address, const struct value *printed, struct arena *arena) {
    switch (number) {
    case SIGSEGV:
    case SIGBUS:
        if (address < NULL_PAGE_BYTES)
            return "dereferences a NULL pointer";
        return "uses a wild pointer, or writes to read-only memory";
    case SIGFPE:
        return "divides by zero, or INT_MIN by -1";
    case SIGABRT:
        return explain_abort(printed, arena);
    case SIGILL:
    case SIGTRAP:
        return "reaches code that the compiler proved undefined, such as a NULL dereference";
    case SIGSYS: /* libc blocks signals while it starts a process, so the worker could not say more */
        return "tried to start a process, or the like; the sandbox refused";
    default:
        return "is killed by a signal";
    }
}

static struct finding explain_signal(int number, uint64_t address, const struct value *printed, struct arena *arena) {
    return crash(describe_signal(number, address, printed, arena), signal_name(number, arena));
}

/* For when the amount that it took is not known. */
static struct finding explain_memory_limit(const struct session *session, struct arena *arena) {
    struct numeral limit = text_numeral(session->limits.memory_bytes / MEBIBYTE);
    return finding(VERDICT_MLE, arena_printf(arena, "takes more than the memory limit of %s MB", limit.text));
}

static struct finding explain_memory(const struct session *session, uint64_t bytes, const char *kind,
                                     struct arena *arena) {
    if (bytes > INT64_MAX)
        return finding(VERDICT_RE, "asks for a negative or overflowing amount of memory");

    uint64_t taken_mb = bytes / MEBIBYTE;
    uint64_t limit_mb = session->limits.memory_bytes / MEBIBYTE;
    if (taken_mb <= limit_mb)
        return explain_memory_limit(session, arena);

    const char *message = arena_printf(arena, "takes %s MB of %s, over the limit of %s MB", text_numeral(taken_mb).text,
                                       kind, text_numeral(limit_mb).text);
    return finding(VERDICT_MLE, message);
}

static const char *missing_symbol(const char *loader_message) {
    static const char mark[] = "undefined symbol: ";
    const char *found = strstr(loader_message, mark);
    if (!found)
        return NULL;
    return found + strlen(mark);
}

static struct finding explain_link(const struct session *session, const char *text, struct arena *arena) {
    const char *symbol = missing_symbol(text);
    if (symbol)
        return finding(VERDICT_CE, arena_printf(arena, "`%s` is used but never defined", symbol));
    if (strstr(text, "cannot map zero-fill"))
        return explain_memory_limit(session, arena);

    struct finding failure = own_fault(text);
    bool is_denied = strstr(text, "Permission denied") != NULL;
    if (is_denied && session->channel->has_ruleset)
        failure.remedy = "the sandbox may not work on this file system; --no-sandbox runs without it";
    return failure;
}

static struct finding explain_address(const struct session *session, const struct worker_fault *fault,
                                      struct arena *arena) {
    if (fault->is_dead_local)
        return crash("uses a local of the constructor, which ended when that returned; use malloc",
                     "stack-use-after-return");

    struct address_fault access = sanitizer_read_report(fault->report, fault->text, fault->address, arena);
    if (access.requested_bytes)
        return explain_memory(session, access.requested_bytes, "heap", arena);
    return crash(access.message, access.kind);
}

static struct finding explain_stack_overflow(struct arena *arena) {
    const char *message = "overflows the 64 MiB stack, by endless recursion or a huge local array";
    uint64_t allowed_bytes = process_stack_allowed_bytes();
    if (allowed_bytes < STACK_LIMIT_BYTES)
        message = arena_printf(arena, "overflows the stack, which `ulimit -s` holds to %s KiB here, not 64 MiB",
                               text_numeral(allowed_bytes / KIBIBYTE).text);
    return crash(message, "stack-overflow");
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
    case FAULT_OVERRUN:
        return crash(arena_printf(arena, "%s outside the bounds of its array or block", fault->text), "object-size");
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

static struct finding explain_timeout(const struct session *session, bool was_asleep, struct arena *arena) {
    const char *activity = was_asleep ? "waiting" : "running";
    struct numeral limit = text_numeral((uint64_t)session->limits.time_ms);
    return finding(VERDICT_TLE, arena_printf(arena, "is still %s at the time limit of %s ms", activity, limit.text));
}

static struct finding explain_death(struct process_status status, const struct value *printed, struct arena *arena) {
    if (status.state == PROCESS_STOPPED)
        return crash("stops its own process", signal_name(status.code, arena));
    if (status.state != PROCESS_KILLED)
        return finding(VERDICT_RE, arena_printf(arena, "calls exit(%d) instead of returning", status.code));
    if (status.code == SIGXFSZ)
        return explain_flood();
    return explain_signal(status.code, UNKNOWN_ADDRESS, printed, arena);
}

/* For a worker that left no word of a fault. */
static struct finding explain_end(const struct session *session, const struct batch_result *batch,
                                  const struct value *printed, struct arena *arena) {
    switch (batch->end) {
    case BATCH_TIMED_OUT:
        return explain_timeout(session, batch->was_asleep, arena);
    case BATCH_STALLED:
        return finding(VERDICT_RE, "leaves its process stuck, perhaps by corrupting memory");
    case BATCH_TOO_LARGE:
        return explain_memory_limit(session, arena);
    case BATCH_FLOODED:
        return explain_flood();
    default:
        return explain_death(batch->status, printed, arena);
    }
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
    bool is_negative_index = is_undefined && strstr(fault->text, "index -");

    if (fault->size_is_unset && (is_wild || is_negative_index))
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
    fault->text[sizeof fault->text - 1] = '\0';
    fault->report[sizeof fault->report - 1] = '\0';
    if (fault->frame_count > FAULT_MAX_FRAMES)
        fault->frame_count = 0;
    return fault;
}

static const char *compose(const struct finding *found, const char *place, bool in_constructor, struct arena *arena) {
    struct buf text = {0};
    if (in_constructor && found->verdict != VERDICT_CE)
        buf_puts(&text, "while loading, in a constructor: ");
    buf_puts(&text, found->message);
    if (place)
        buf_printf(&text, ", at %s", place);
    if (found->kind)
        buf_printf(&text, " (%s)", found->kind);
    return buf_finish(&text, arena);
}

/* A worker that ends before it has loaded anything cannot have been ended by the solution. */
static void report_failed_start(const char *cause, struct errors *errors) {
    errors_add(errors, WORKER_FAILED, cause);
    if (process_stack_allowed_bytes() < MEBIBYTE)
        errors_remedy(errors, "its stack is too small; lift `ulimit -s`");
    else
        errors_remedy(errors, "if it is the sanitizers that cannot run here, pass --no-sanitize");
}

static void add_details(const struct session *session, const struct worker_fault *fault, const struct value *printed,
                        const char *library, struct outcome *outcome, struct arena *arena) {
    struct details *details = outcome->details;
    size_t kept = printed->count < OUTPUT_KEPT_BYTES ? printed->count : OUTPUT_KEPT_BYTES;
    details->printed = value_text(arena_text(arena, printed->string, kept), kept);
    details->overflowed_stack = fault->kind == FAULT_STACK;
    details->overflowed_integer = fault->kind == FAULT_UNDEFINED && sanitizer_is_overflow(fault->text);
    if (*fault->report && !session->limits.skips_places)
        details->report = symbols_annotate(library, fault->report, arena);
    if (outcome->verdict == VERDICT_CE)
        details->missing_symbol = arena_string(arena, missing_symbol(fault->text));

    if (outcome->verdict == VERDICT_TLE)
        details->hint = find_timeout_hint(session);
    else
        details->hint = find_hint(fault);
}

static const char *without_numbers(const char *message, struct arena *arena) {
    struct buf letters = {0};
    for (; *message; message++)
        if (isalpha((unsigned char)*message))
            buf_putc(&letters, *message);
    return buf_finish(&letters, arena);
}

bool diagnose_failure(const struct session *session, const struct batch_result *batch, const char *library,
                      struct outcome *outcome, struct arena *arena, struct errors *errors) {
    struct arena scratch = {0};
    const struct worker_fault *fault = copy_fault(session->channel, &scratch);
    struct value printed = session_printed(session, OUTPUT_LIMIT_BYTES, &scratch);
    uint32_t phase = session->channel->phase;

    struct finding found;
    if (fault->kind == FAULT_NONE)
        found = explain_end(session, batch, &printed, &scratch);
    else
        found = explain_fault(session, fault, &printed, &scratch);

    *outcome = (struct outcome){0};
    if (found.verdict == VERDICT_TLE)
        outcome->time_ns = session->limits.time_ms * NS_PER_MS;

    bool never_started = phase == PHASE_START && !batch->done;
    if (found.is_ours) {
        errors_add(errors, WORKER_FAILED, found.message);
        if (found.remedy)
            errors_remedy(errors, "%s", found.remedy);
    } else if (never_started) {
        bool has_only_printed = printed.count && fault->kind == FAULT_NONE;
        report_failed_start(has_only_printed ? printed.string : found.message, errors);
    } else {
        size_t frame_count = session->limits.skips_places ? 0 : fault->frame_count;
        const char *place = symbols_first_place(library, fault->frames, frame_count, &scratch);
        outcome_fail(outcome, found.verdict, compose(&found, place, phase == PHASE_LOAD, arena), arena);
        add_details(session, fault, &printed, library, outcome, arena);
        outcome->details->sort = without_numbers(found.message, arena);
    }

    arena_release(&scratch);
    return !found.is_ours && !never_started;
}
