/* The memory that a supervisor and its worker share: a `struct channel`, then the requests, then the results.
 *
 * The supervisor writes a batch of requests and sends a byte on the bell socket. The worker appends a result for
 * each, and rings back. The solution can write here too, so the supervisor checks all that it reads.
 *
 *   ROLE_RUN       request = the positional inputs
 *                  result  = (answer | NULL) (STRING of judge_fail | NULL) varint:time_ns varint:memory_bytes
 *                           (STRING printed) trace?
 *                  trace   = steps was_cut_short stack_bytes count (offset runs)* count (slot nearness)*
 *                            count constant* count mark*, all varints; it is there if `step_limit` is not 0
 *   ROLE_PROGRAM   request = the arguments of main; what it prints is its result
 *   ROLE_TIME      requests = the pool of inputs; result = a `struct channel_timing` for each library, then one
 *                  for an empty function
 */
#pragma once

#include <signal.h>
#include <stdint.h>

/* The worker's descriptors, after standard input and the two that lead to the output file. */
enum { CHANNEL_BELL_FD = 3, CHANNEL_MEMORY_FD = 4, CHANNEL_RULESET_FD = 5 };

enum {
    CHANNEL_HEADER_BYTES = 1 << 18,
    CHANNEL_REQUEST_BYTES = 1 << 28,
    CHANNEL_RESULT_BYTES = 1 << 27,
    CHANNEL_BYTES = CHANNEL_HEADER_BYTES + CHANNEL_REQUEST_BYTES + CHANNEL_RESULT_BYTES,
    OUTPUT_LIMIT_BYTES = 1 << 20,
    OUTPUT_KEPT_BYTES = 1 << 14,
    STACK_LIMIT_BYTES = 1 << 26,
    FILTER_MAX_INSTRUCTIONS = 1024,
    LIBRARY_PATHS_BYTES = 1 << 17,
    TRACE_SLOTS = 1 << 16,
    FAULT_MAX_FRAMES = 8,
    FAULT_TEXT_BYTES = 512,
    FAULT_REPORT_BYTES = 1 << 15,
};

/* Starts a refusal that is of the case, and not of the answer. */
#define BAD_CASE_PREFIX "judge_bad_case: "

/* Asks the worker for what the solution has printed, just before it is killed. */
#define SIGNAL_TIME_IS_UP SIGXCPU

enum role { ROLE_RUN, ROLE_PROGRAM, ROLE_TIME };

/* Only PHASE_LOAD (constructors) and PHASE_CALL run the solution's code. */
enum phase { PHASE_START, PHASE_LOAD, PHASE_IDLE, PHASE_BUILD, PHASE_CALL, PHASE_READ };

/* Why a worker gave up. */
enum fault_kind {
    FAULT_NONE,
    FAULT_SETUP,     /* text: the judge's own fault */
    FAULT_LINK,      /* text: the loader's message */
    FAULT_SIGNAL,    /* number, address */
    FAULT_STACK,     /* it overflowed */
    FAULT_ADDRESS,   /* report: AddressSanitizer's; text and address: the input block nearest the fault */
    FAULT_UNDEFINED, /* text: UndefinedBehaviorSanitizer's message; report: with its place */
    FAULT_OVERRUN,   /* that only the object-size check saw; text: a verb, such as "reads" */
    FAULT_MEMORY,    /* address: the bytes in use; text: of what kind */
    FAULT_OUTPUT,
    FAULT_REFUSED, /* number: the system call */
    FAULT_MISUSE,  /* text: an unusable result, or the like */
};

struct worker_fault {
    uint32_t kind; /* an enum fault_kind, which says what the other members hold */
    int32_t number;
    uint64_t address;
    uint32_t size_is_unset; /* the call had yet to set *returnSize */
    uint32_t is_near_fill;  /* the bytes before the address, or a register, held what unset memory is filled with */
    uint32_t is_dead_local; /* the address is in the stack that a class's constructor used */
    uint32_t frame_count;
    uint64_t frames[FAULT_MAX_FRAMES]; /* offsets into the library, innermost first */
    char text[FAULT_TEXT_BYTES];
    char report[FAULT_REPORT_BYTES];
};

struct channel_timing {
    double ns_per_call;
    uint64_t peak_heap_bytes;
    uint32_t remembers; /* it is faster on inputs that it has seen, so every call was timed from a fresh start */
};

struct channel {
    /* Written by the supervisor. */
    uint32_t role;
    uint32_t request_count;
    uint64_t memory_limit_bytes;
    uint64_t step_limit;
    int64_t timing_budget_ns;
    uint32_t is_silent;   /* the library cannot print, so no system call need look for its output after each case */
    uint32_t keeps_state; /* so a new process might answer a case differently */
    uint32_t has_ruleset; /* of Landlock, at CHANNEL_RULESET_FD */
    uint32_t finds_dead_locals; /* the use of a local after its function has returned */
    uint32_t keeps_input;       /* a case fails if the solution changes an input */
    uint32_t filter_length;     /* 0 for no seccomp filter */
    uint64_t filter[FILTER_MAX_INSTRUCTIONS];
    char libraries[LIBRARY_PATHS_BYTES]; /* terminated paths, ended by an empty one */

    /* Written by the worker. */
    _Atomic uint32_t phase;
    _Atomic uint32_t done;      /* requests of this batch that have their result */
    _Atomic uint32_t finished;  /* the batch is over, perhaps early to bound the results */
    uint32_t retiring;          /* the worker holds too much leaked memory and wants replacing */
    uint32_t call;              /* in a class, the call in progress, from 1 */
    uint64_t reallocated_bytes; /* that the sanitizer's realloc has copied in the case in progress */
    struct worker_fault fault;
};

_Static_assert(sizeof(struct channel) <= CHANNEL_HEADER_BYTES, "the header fits its place");

static inline unsigned char *channel_requests(struct channel *channel) {
    return (unsigned char *)channel + CHANNEL_HEADER_BYTES;
}

static inline unsigned char *channel_results(struct channel *channel) {
    return channel_requests(channel) + CHANNEL_REQUEST_BYTES;
}
