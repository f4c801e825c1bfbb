/* The valid inputs to compare on, batch by batch: every one, or seeded random ones, or a generator's. */
#pragma once

#include "generate/draw.h"
#include "generate/program.h"
#include "verdict/checker.h"

enum supply_mode { SUPPLY_NONE, SUPPLY_EXHAUSTIVE, SUPPLY_RANDOM, SUPPLY_GENERATOR };

struct supply {
    enum supply_mode mode;
    struct binding *binding;
    struct checker *checker;
    struct drawer drawer;
    struct program program;
    string_list methods;
    uint64_t seed;
    size_t wanted; /* the size of the domain before `valid`, or --count */
    size_t given, attempts;
    bool is_spent;
};

/* All report to the binding's errors. Inputs come as cases with no source and no answer. */

bool supply_open(struct supply *supply, struct binding *binding, struct checker *checker, struct limits limits,
                 uint64_t seed, size_t count);
/* Gives no inputs once there are no more. */
bool supply_next(struct supply *supply, case_list *inputs, struct arena *arena);
/* Up to `count` more inputs of about one size, apart from the main sequence. */
bool supply_sized(struct supply *supply, size_t size, size_t count, case_list *inputs, struct arena *arena);
/* Notes what the user should know about the inputs given. */
void supply_close(struct supply *supply);
