#include "run/trace.h"

#include "value/channel.h"

static size_t read_count(struct wire_reader *reader) {
    uint64_t count = wire_get_varint(reader);
    if (count > TRACE_SLOTS)
        reader->bad = true;
    return reader->bad ? 0 : count;
}

static struct trace_sites read_sites(struct wire_reader *reader, struct arena *arena) {
    struct trace_sites sites = {.count = read_count(reader)};
    sites.items = arena_alloc(arena, sites.count * sizeof *sites.items);
    for (size_t i = 0; i < sites.count; i++) {
        sites.items[i].place = (uint32_t)wire_get_varint(reader);
        sites.items[i].value = (uint32_t)wire_get_varint(reader);
    }
    return sites;
}

struct trace *trace_read(struct wire_reader *reader, struct arena *arena) {
    struct trace *trace = ARENA_NEW(arena, struct trace, 1);
    trace->steps = wire_get_varint(reader) & INT64_MAX;
    trace->was_cut_short = wire_get_varint(reader);
    trace->stack_bytes = wire_get_varint(reader);
    trace->blocks = read_sites(reader, arena);
    trace->comparisons = read_sites(reader, arena);
    for (size_t left = read_count(reader); left; left--)
        VEC_PUSH(arena, &trace->constants, (int64_t)wire_get_varint(reader));
    for (size_t left = read_count(reader); left; left--)
        VEC_PUSH(arena, &trace->marks, (uint16_t)wire_get_varint(reader));
    return trace;
}
