#include "run.h"

#include "base/clock.h"
#include "call_time.h"
#include "crash.h"
#include "dead_stack.h"
#include "fault.h"
#include "heap.h"
#include "library.h"
#include "results.h"
#include "trace.h"

#include <fcntl.h>
#include <setjmp.h>
#include <stdio.h>
#include <unistd.h>

/* A batch ends early after this much, so that the supervisor can show progress and change its plans. */
enum { BATCH_RESULT_BYTES = 4 << 20, BATCH_MS = 50 };
enum { NOTABLE_STATIC_BYTES = 1 << 20, REFUSAL_BYTES = 512 };

/* Leaks, and the inputs, which are never freed, do not count against later cases, but must not fill the machine. */
#define STATEFUL_LEAK_BYTES ((size_t)1 << 30)

/* A driver refuses a case by calling judge_fail, which jumps back to write_answer. */
static struct {
    jmp_buf escape;
    bool can_escape;
    bool failed;
    char why[REFUSAL_BYTES];
} driver;

EXPORTED _Noreturn void judge_fail(const char *why);

void judge_fail(const char *why) {
    crash_if_overrun();
    if (!driver.can_escape)
        fault_raise(FAULT_MISUSE, "judge_fail: %s", why);

    snprintf(driver.why, sizeof driver.why, "%s", why ? why : "");
    driver.failed = true;
    longjmp(driver.escape, 1);
}

EXPORTED _Noreturn void judge_bad_case(const char *why);
void judge_bad_case(const char *why) {
    char marked[REFUSAL_BYTES];
    snprintf(marked, sizeof marked, BAD_CASE_PREFIX "%s", why ? why : "");
    judge_fail(marked);
}

static void check_inputs_are_kept(void) {
    char name[REFUSAL_BYTES / 2];
    if (!inputs_name_changed(name, sizeof name))
        return;

    char why[REFUSAL_BYTES];
    snprintf(why, sizeof why, "changes %s, and \"keeps_input\" forbids that", name);
    judge_fail(why);
}

/* The solution is left in mid-call, with its globals in any state, so the worker takes no further case. */
static void cut_case_short(void) {
    channel->retiring = true;
    judge_fail("cut short");
}

/* The case in progress. It is static, to survive the jump out of judge_fail. */
static struct {
    struct wire_writer *writer;
    int64_t time_ns;
} current;

/* The answer is written at once, since a later call may reuse or free its memory. */
static void make_call(size_t index) {
    const struct cjudge_plan *plan = libraries->plan;
    struct step *step = inputs_step(index);
    channel->call = plan->is_class ? (uint32_t)index + 1 : 0;

    enter_phase(PHASE_CALL);
    heap.metering = true;
    int64_t start_ns = call_time_start();
    step->call(step->slots, &step->result);
    current.time_ns += call_time_since(start_ns);
    heap.metering = false;
    crash_if_overrun();

    enter_phase(PHASE_READ);
    if (step->method != plan->destructor)
        results_write(plan, step, current.writer);

    /* A class's destructor may free what the class was given. */
    size_t last_index = inputs_step_count() - (plan->destructor ? 2 : 1);
    if (channel->keeps_input && index == last_index)
        check_inputs_are_kept();
}

static void make_later_calls(void *unused) {
    (void)unused;
    for (size_t i = 1; i < inputs_step_count(); i++)
        make_call(i);
}

static void make_calls(void) {
    const struct cjudge_plan *plan = libraries->plan;
    if (plan->is_class) {
        size_t answer_count = inputs_step_count();
        if (plan->destructor)
            answer_count--;
        wire_put_tagged(current.writer, WIRE_ARRAY, answer_count);
    }

    make_call(0);
    if (plan->is_class && channel->finds_dead_locals)
        dead_stack_call_below(make_later_calls, NULL);
    else
        make_later_calls(NULL);
    channel->call = 0;
}

/* Writes the answer and the driver's refusal, one of which is NULL. */
static void write_answer(struct wire_writer *writer) {
    unsigned char *start = writer->at;
    current.writer = writer;
    current.time_ns = 0;
    channel->reallocated_bytes = 0;

    driver.failed = false;
    driver.can_escape = true;
    if (setjmp(driver.escape) == 0)
        make_calls();
    driver.can_escape = false;
    current.writer = NULL;
    heap.metering = false;

    if (driver.failed) {
        writer->at = start;
        wire_put_byte(writer, WIRE_NULL);
        wire_put_string(writer, driver.why, strlen(driver.why));
    } else {
        wire_put_byte(writer, WIRE_NULL);
    }
}

static void run_case(struct wire_reader *reader, struct wire_writer *writer) {
    enter_phase(PHASE_BUILD);
    inputs_reset();
    inputs_build(libraries->plan, reader);
    if (channel->keeps_input)
        inputs_remember();

    heap.used = 0;
    heap.peak = 0;
    if (channel->step_limit)
        trace_start(cut_case_short);
    write_answer(writer);
}

/* The case's peak. Finding which static data has been touched takes a system call, so that is left out where it can
 * neither pass the limit nor have grown by much. */
static size_t measure_memory(void) {
    bool may_exceed = heap.peak + libraries->static_bytes > channel->memory_limit_bytes;
    bool may_have_grown = libraries->static_bytes > NOTABLE_STATIC_BYTES && current.time_ns > NS_PER_MS;
    if (!may_exceed && !may_have_grown)
        return heap.peak;

    size_t total = heap.peak + library_resident_static_bytes(libraries);
    if (total > channel->memory_limit_bytes)
        heap_exceeded(total, heap.peak ? "static data and heap" : "static data");
    return total;
}

/* Standard output and error are one file in memory. It is emptied after each case, so its size limit is a case's. */
static void write_printed(struct wire_writer *writer) {
    fflush_unlocked(stdout);
    off_t size = lseek(STDOUT_FILENO, 0, SEEK_END);
    if (size < 0 || fcntl(CHANNEL_BELL_FD, F_GETFD) < 0)
        fault_raise(FAULT_MISUSE, "closed file descriptors that it did not open");
    if (size > OUTPUT_LIMIT_BYTES)
        fault_raise(FAULT_OUTPUT, "output");
    if (size == 0) {
        wire_put_string(writer, "", 0);
        return;
    }

    static char printed[OUTPUT_KEPT_BYTES];
    ssize_t kept = pread(STDOUT_FILENO, printed, sizeof printed, 0);
    if (kept < 0 || ftruncate(STDOUT_FILENO, 0) != 0)
        fault_raise(FAULT_MISUSE, "replaced its standard output");
    wire_put_string(writer, printed, (size_t)kept);
}

/* The rest of a result, after the answer. */
static void write_measurements(struct wire_writer *writer) {
    wire_put_varint(writer, (uint64_t)current.time_ns);
    wire_put_varint(writer, measure_memory());
    if (channel->is_silent)
        wire_put_string(writer, "", 0);
    else
        write_printed(writer);
}

static struct wire_writer result_writer(void) {
    unsigned char *results = channel_results(channel);
    return (struct wire_writer){.at = results, .end = results + CHANNEL_RESULT_BYTES};
}

/* A new process forgets the solution's globals, and could hide a fault in them. So a solution that has any may leak
 * far more before this one ends. */
static bool has_leaked_too_much(void) {
    size_t allowance = channel->keeps_state ? STATEFUL_LEAK_BYTES : 0;
    return heap.live > channel->memory_limit_bytes + allowance;
}

void run_batch(void) {
    struct wire_reader reader = request_reader(channel_requests(channel));
    struct wire_writer writer = result_writer();
    const unsigned char *results = writer.at;
    uint32_t count = channel->request_count;
    int64_t batch_ns = 0;

    for (uint32_t i = 0; i < count; i++) {
        run_case(&reader, &writer);
        write_measurements(&writer);
        if (channel->step_limit)
            trace_write(&writer);
        __atomic_store_n((uint32_t *)&channel->done, i + 1, __ATOMIC_RELEASE);

        batch_ns += current.time_ns;
        channel->retiring |= has_leaked_too_much();
        bool is_enough = writer.at - results > BATCH_RESULT_BYTES || batch_ns > BATCH_MS * NS_PER_MS;
        if (channel->retiring || is_enough)
            return;
    }
}

/* gdb stops here, with the library loaded, to set its breakpoints. */
EXPORTED __attribute__((noinline)) void before_the_case(void);

void before_the_case(void) {
    __asm__ volatile("");
}

void run_for_debugger(void) {
    struct wire_reader reader = request_reader(channel_requests(channel));
    struct wire_writer writer = result_writer();
    uint32_t count = channel->request_count;

    for (uint32_t i = 0; i < count; i++) {
        if (i + 1 == count)
            before_the_case();
        run_case(&reader, &writer);
    }
}
