/* The variants of a problem, run side by side on the same inputs. It keeps a slow one off the inputs that would be too
 * much for it, so that it does not hold the others up. */
#pragma once

#include "verdict/judge.h"
#include "verdict/vote.h"

enum { MAGNITUDES = 65 };

/* How large an input is, in the two ways that can make a solution slow. */
struct extent {
    size_t items;  /* in all its sequences and strings */
    int magnitude; /* the bits of the numbers that are inputs by themselves */
};

struct contender {
    struct variant *variant;
    struct runner runner;
    int64_t time_ms;                 /* its limit, unless it is hurried */
    bool is_running;                 /* it compiles, is selected, and has not crashed too often */
    bool is_resting;                 /* it is left out of runs for now */
    const char *fault;               /* why it is not ranked; NULL while it is trusted */
    size_t ran, declined;            /* inputs that it answered, and that were too large for it */
    size_t largest_from[MAGNITUDES]; /* by magnitude: the most items that it answered, plus one; 0 for none */
    size_t crashes;
    int64_t slow_ns;              /* spent on slow inputs */
    size_t slow_from[MAGNITUDES]; /* by magnitude: the fewest items that were slow, plus one; 0 for none */
    int64_t slowest_ns;           /* of its answers */
    struct value hang;            /* the smallest input that it timed out on, or null */
};

struct field {
    struct binding *binding;
    struct checker *checker;
    struct contender *contenders; /* one for each of the binding's variants */
    size_t count;
};

void field_open(struct field *field, struct problem_result *result, struct limits limits);
/* Returns the outcomes, by input and then by contender, or NULL for the judge's own fault. One that was not run is
 * VERDICT_SKIPPED. With `is_probe`, each input runs as if alone, and nothing is held against anyone. */
struct outcome *field_run(struct field *field, const case_list *inputs, bool is_probe, struct arena *arena);
/* Learns from an outcome that was got elsewhere. */
void field_note(struct contender *contender, const struct value *input, const struct outcome *outcome);
/* Whether its timeout looks like an endless loop rather than slowness. */
bool field_suspects_hang(const struct contender *contender);
/* In the largest input that it answered. */
size_t field_most_items(const struct contender *contender);
void field_stop(struct field *field);

static inline struct contender *field_contender(const struct field *field, const struct variant *variant) {
    return &field->contenders[variant - field->binding->variants.items];
}

struct extent extent_of(const struct value *input);
struct vote field_vote(const struct field *field, const struct value *input, const struct outcome *outcomes);
