/* What came of one case in one variant. An arena owns all that it points to. */
#pragma once

#include "problem/verdict.h"
#include "run/trace.h"
#include "value/value.h"

enum { DIFFERENCE_DEPTH_MAX = 6 };

/* Where a wrong answer first departs from the expected one. */
struct difference {
    size_t path[DIFFERENCE_DEPTH_MAX]; /* indexes; the last may be of a byte in a string, or just past the end */
    int depth;
    bool is_located; /* false when the order is free, and there is no first place */
};

/* What only a failure, or a solution that prints, has. */
struct details {
    const char *message;
    const char *sort;           /* the message without its place and its numbers, by which crashes are told apart */
    const char *hint;           /* what may be behind it */
    const char *report;         /* a sanitizer's full text */
    const char *missing_symbol; /* behind VERDICT_CE */
    struct value printed;
    const struct difference *difference;
    bool passes_alone, overflowed_stack, overflowed_integer;
};

struct outcome {
    enum verdict verdict; /* VERDICT_UNCHECKED until an answer is checked; VERDICT_SKIPPED if the case never ran */
    bool has_answer;
    bool was_first;        /* in its process, so no earlier case can have affected it */
    bool is_suspect;       /* all variants agree on this answer, against the case */
    bool is_provisional;   /* only a traced build has hit this limit, which gives no verdict */
    int64_t time_ns;       /* as the limit counts it */
    uint64_t memory_bytes; /* at its peak */
    struct value answer;
    struct details *details;   /* NULL if there are none */
    const struct trace *trace; /* NULL unless the build is traced, and did not crash */
};

static inline struct details *outcome_details(struct outcome *outcome, struct arena *arena) {
    if (!outcome->details)
        outcome->details = ARENA_NEW(arena, struct details, 1);
    return outcome->details;
}

static inline void outcome_fail(struct outcome *outcome, enum verdict verdict, const char *message,
                                struct arena *arena) {
    outcome->verdict = verdict;
    outcome_details(outcome, arena)->message = message;
}

static inline bool outcome_hit_limit(const struct outcome *outcome) {
    return outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_MLE;
}

static inline const char *outcome_sort(const struct outcome *outcome) {
    return outcome->details && outcome->details->sort ? outcome->details->sort : "";
}

static inline const char *outcome_message(const struct outcome *outcome) {
    if (!outcome->details || !outcome->details->message)
        return "";
    return outcome->details->message;
}
