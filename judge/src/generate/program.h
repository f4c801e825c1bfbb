/* A problem's generator.c: an ordinary program, run confined, that prints one JSON input a line. */
#pragma once

#include "bind/binding.h"
#include "run/session.h"

struct program {
    struct binding *binding;
    struct limits limits;
    const char *library;
};

/* Both report to the binding's errors: a generator's failure is the judge's, never a variant's. */
bool program_prepare(struct program *program, struct binding *binding, struct limits limits);
/* Appends its inputs, which fit the interface but may break the constraints. */
bool program_run(const struct program *program, uint64_t seed, size_t size, size_t count, value_list *inputs,
                 struct arena *arena);
