/* What a traced build did on one input; see worker/trace.h. An arena owns it. */
#pragma once

#include "base/memory.h"
#include "value/wire.h"

struct trace_site {
    uint32_t place; /* of a block, its offset in the library; of a comparison, its slot */
    uint32_t value; /* how often the block ran, or how near the two sides came: 65 for equal */
};

struct trace_sites {
    struct trace_site *items;
    size_t count;
};

struct trace {
    uint64_t steps;
    bool was_cut_short; /* at the step limit */
    uint64_t stack_bytes;
    struct trace_sites blocks, comparisons;
    VEC(int64_t) constants; /* each is told once by a worker */
    VEC(uint16_t) marks;    /* that the code has passed to cjudge_mark */
};

/* Marks the reader as bad if the trace is not sound. */
struct trace *trace_read(struct wire_reader *reader, struct arena *arena);
