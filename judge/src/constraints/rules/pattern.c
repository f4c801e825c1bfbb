/* Thompson's construction, then the subset construction, then each state's distances to a match. */
#include "constraints/rules/pattern.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_MAX = 20000000, NODES_MAX = 500000, NODE_MATCH = 0 };
enum { BUCKET_COUNT = 1 << 12, HASH_MULTIPLIER = 31 };
enum { NON_ASCII_BIT = 0x80, UTF8_TAG_MASK = 0xc0, UTF8_CONTINUATION = 0x80 };

/* With symbols it steps to next[0]; without, it leads freely to both. */
struct node {
    const struct symbol_set *symbols;
    uint32_t next[2];
    uint32_t stamp;
};

typedef VEC(uint32_t) number_list;

struct subset {
    const uint32_t *nodes; /* sorted */
    size_t count;
    uint32_t same_bucket;
};

struct builder {
    struct pattern *pattern;
    VEC(struct node) nodes;
    VEC(struct subset) subsets;
    number_list table; /* the next state, by state and class */
    number_list pending;
    number_list reached;
    uint32_t *buckets;
    uint32_t stamp;
    long work;
    struct arena arena;
};

/* Each call counts as a step of work. */
static bool overworked(struct builder *builder) {
    builder->work++;
    return builder->work > WORK_MAX || builder->nodes.count > NODES_MAX || builder->subsets.count > NODES_MAX;
}

static uint32_t add_node(struct builder *builder, const struct symbol_set *symbols, uint32_t first, uint32_t second) {
    VEC_PUSH(&builder->arena, &builder->nodes, (struct node){.symbols = symbols, .next = {first, second}});
    return (uint32_t)builder->nodes.count - 1;
}

static uint32_t emit(struct builder *builder, const struct regex *regex, uint32_t then);

static uint32_t emit_repeat(struct builder *builder, const struct regex *repeat, uint32_t then) {
    const struct regex *body = repeat->parts.items[0];
    uint32_t start = then;
    if (repeat->most == REGEX_UNBOUNDED) {
        start = add_node(builder, NULL, then, then);
        uint32_t again = emit(builder, body, start);
        builder->nodes.items[start].next[0] = again;
    } else {
        for (size_t i = repeat->least; i < repeat->most && !overworked(builder); i++)
            start = add_node(builder, NULL, emit(builder, body, start), then);
    }

    for (size_t i = 0; i < repeat->least && !overworked(builder); i++)
        start = emit(builder, body, start);
    return start;
}

/* Builds backwards: returns the node that matches `regex` and goes on to `then`. */
static uint32_t emit(struct builder *builder, const struct regex *regex, uint32_t then) {
    if (regex->kind == REGEX_SYMBOL)
        return add_node(builder, regex->symbols, then, then);
    if (regex->kind == REGEX_REPEAT)
        return emit_repeat(builder, regex, then);

    uint32_t start = then;
    for (size_t i = regex->parts.count; i-- > 0 && !overworked(builder);) {
        const struct regex *part = regex->parts.items[i];
        bool is_last = i + 1 == regex->parts.count;
        if (regex->kind == REGEX_SEQUENCE || is_last)
            start = emit(builder, part, start);
        else
            start = add_node(builder, NULL, emit(builder, part, then), start);
    }
    return start;
}

static int compare_numbers(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a;
    uint32_t right = *(const uint32_t *)b;
    if (left < right)
        return -1;
    return left > right;
}

/* The state for the reached nodes, which is added if it is new. */
static uint32_t intern_reached(struct builder *builder) {
    const number_list *reached = &builder->reached;
    size_t size = reached->count * sizeof *reached->items;
    qsort(reached->items, reached->count, sizeof *reached->items, compare_numbers);

    uint32_t hash = 0;
    VEC_EACH (node, reached)
        hash = (hash * HASH_MULTIPLIER + *node) % BUCKET_COUNT;

    for (uint32_t state = builder->buckets[hash]; state; state = builder->subsets.items[state].same_bucket) {
        const struct subset *known = &builder->subsets.items[state];
        if (known->count == reached->count && memcmp(known->nodes, reached->items, size) == 0)
            return state;
    }

    struct subset subset = {
        .nodes = arena_copy(&builder->arena, reached->items, size),
        .count = reached->count,
        .same_bucket = builder->buckets[hash],
    };
    VEC_PUSH(&builder->arena, &builder->subsets, subset);
    builder->buckets[hash] = (uint32_t)builder->subsets.count - 1;
    return builder->buckets[hash];
}

/* The state for everything that the pending nodes lead to freely. */
static uint32_t close_pending(struct builder *builder) {
    builder->stamp++;
    builder->reached.count = 0;

    while (builder->pending.count) {
        uint32_t index = builder->pending.items[--builder->pending.count];
        struct node *node = &builder->nodes.items[index];
        if (node->stamp == builder->stamp)
            continue;

        node->stamp = builder->stamp;
        builder->work++;
        if (node->symbols || index == NODE_MATCH) {
            VEC_PUSH(&builder->arena, &builder->reached, index);
        } else {
            VEC_PUSH(&builder->arena, &builder->pending, node->next[0]);
            VEC_PUSH(&builder->arena, &builder->pending, node->next[1]);
        }
    }

    return builder->reached.count ? intern_reached(builder) : PATTERN_DEAD;
}

static bool are_alike(const struct parsed_regex *parsed, int symbol, int other) {
    VEC_EACH (set, &parsed->sets)
        if ((*set)->has[symbol] != (*set)->has[other])
            return false;
    return true;
}

/* Fills `examples` with one symbol of each class. */
static void find_classes(struct pattern *pattern, const struct parsed_regex *parsed, int *examples) {
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        size_t class_id = 0;
        while (class_id < pattern->class_count && !are_alike(parsed, symbol, examples[class_id]))
            class_id++;

        if (class_id == pattern->class_count)
            examples[pattern->class_count++] = symbol;
        pattern->class_of[symbol] = (unsigned char)class_id;
    }
}

/* The state that the symbol leads to from `state`. */
static uint32_t follow_symbol(struct builder *builder, size_t state, int symbol) {
    struct subset subset = builder->subsets.items[state];
    for (size_t i = 0; i < subset.count; i++) {
        const struct node *node = &builder->nodes.items[subset.nodes[i]];
        if (node->symbols && node->symbols->has[symbol])
            VEC_PUSH(&builder->arena, &builder->pending, node->next[0]);
    }

    builder->work += (long)subset.count + 1;
    return close_pending(builder);
}

static void build_table(struct builder *builder, uint32_t start, const int *examples) {
    /* PATTERN_DEAD, then PATTERN_START. */
    VEC_PUSH(&builder->arena, &builder->subsets, (struct subset){0});
    VEC_PUSH(&builder->arena, &builder->pending, start);
    close_pending(builder);

    for (size_t state = 0; state < builder->subsets.count && !overworked(builder); state++) {
        for (size_t class_id = 0; class_id < builder->pattern->class_count; class_id++) {
            uint32_t next = follow_symbol(builder, state, examples[class_id]);
            VEC_PUSH(&builder->arena, &builder->table, next);
        }
    }
}

/* Breadth first from the matching states. Steps into states that lead to no match are then cut. */
static void find_shortest(struct builder *builder, const number_list *sources) {
    struct pattern *pattern = builder->pattern;
    number_list queue = {0};
    for (uint32_t state = 0; state < builder->subsets.count; state++) {
        const struct subset *subset = &builder->subsets.items[state];
        bool matches = subset->count && subset->nodes[0] == NODE_MATCH;
        pattern->states[state].shortest = matches ? 0 : REGEX_UNBOUNDED;
        if (matches)
            VEC_PUSH(&builder->arena, &queue, state);
    }

    for (size_t i = 0; i < queue.count; i++) {
        VEC_EACH (source, &sources[queue.items[i]]) {
            if (pattern->states[*source].shortest == REGEX_UNBOUNDED) {
                pattern->states[*source].shortest = pattern->states[queue.items[i]].shortest + 1;
                VEC_PUSH(&builder->arena, &queue, *source);
            }
        }
    }

    for (size_t i = 0; i < builder->table.count; i++)
        if (pattern->states[pattern->next[i]].shortest == REGEX_UNBOUNDED)
            pattern->next[i] = PATTERN_DEAD;
}

/* A state is settled once all that it steps to are. Those that never are can reach a loop. */
static void find_longest(struct builder *builder, const number_list *sources) {
    struct pattern *pattern = builder->pattern;
    size_t count = builder->subsets.count;
    size_t *unsettled = ARENA_NEW(&builder->arena, size_t, count);
    for (size_t i = 0; i < builder->table.count; i++)
        if (pattern->next[i] != PATTERN_DEAD)
            unsettled[i / pattern->class_count]++;

    number_list queue = {0};
    for (uint32_t state = 0; state < count; state++)
        if (!unsettled[state] && pattern->states[state].shortest == 0)
            VEC_PUSH(&builder->arena, &queue, state);

    for (size_t i = 0; i < queue.count; i++) {
        size_t length = pattern->states[queue.items[i]].longest + 1;
        VEC_EACH (source, &sources[queue.items[i]]) {
            if (length > pattern->states[*source].longest)
                pattern->states[*source].longest = length;
            unsettled[*source]--;
            if (unsettled[*source] == 0)
                VEC_PUSH(&builder->arena, &queue, *source);
        }
    }

    for (size_t state = 0; state < count; state++)
        if (unsettled[state])
            pattern->states[state].longest = REGEX_UNBOUNDED;
}

static void measure(struct builder *builder, struct arena *arena) {
    struct pattern *pattern = builder->pattern;
    pattern->next = arena_copy(arena, builder->table.items, builder->table.count * sizeof *pattern->next);
    pattern->state_count = builder->subsets.count;
    pattern->states = ARENA_NEW(arena, struct pattern_state, builder->subsets.count);

    number_list *sources = ARENA_NEW(&builder->arena, number_list, builder->subsets.count);
    for (size_t i = 0; i < builder->table.count; i++)
        if (pattern->next[i] != PATTERN_DEAD)
            VEC_PUSH(&builder->arena, &sources[pattern->next[i]], (uint32_t)(i / pattern->class_count));

    find_shortest(builder, sources);
    find_longest(builder, sources);
}

static void find_usable(struct pattern *pattern, const struct parsed_regex *parsed) {
    pattern->is_closed = true;
    for (int symbol = 1; symbol < SYMBOL_COUNT; symbol++) {
        pattern->usable.has[symbol] = (symbol >= ' ' && symbol <= '~') || parsed->spelled.has[symbol];
        VEC_EACH (set, &parsed->sets)
            if ((*set)->has[symbol] && !pattern->usable.has[symbol])
                pattern->is_closed = false;
    }
}

/* Returns the fault, or NULL if there is none. */
static const char *build(struct builder *builder, struct arena *arena) {
    struct parsed_regex parsed = regex_parse(builder->pattern->text, &builder->arena);
    if (parsed.fault)
        return parsed.fault;

    int examples[SYMBOL_COUNT] = {0};
    builder->buckets = ARENA_NEW(&builder->arena, uint32_t, BUCKET_COUNT);
    find_classes(builder->pattern, &parsed, examples);
    find_usable(builder->pattern, &parsed);

    uint32_t match = add_node(builder, NULL, NODE_MATCH, NODE_MATCH);
    uint32_t start = emit(builder, parsed.root, match);
    build_table(builder, start, examples);
    if (overworked(builder))
        return "it is too complex; use minLength and maxLength instead of large counts";

    measure(builder, arena);
    if (builder->pattern->states[PATTERN_START].shortest == REGEX_UNBOUNDED)
        return "no string matches it";
    return NULL;
}

const struct pattern *pattern_compile(const char *text, const char **fault, struct arena *arena) {
    struct builder builder = {.pattern = ARENA_NEW(arena, struct pattern, 1)};
    builder.pattern->text = text;
    *fault = build(&builder, arena);
    arena_release(&builder.arena);
    return *fault ? NULL : builder.pattern;
}

bool pattern_matches(const struct pattern *pattern, const char *string, size_t length) {
    uint32_t state = PATTERN_START;
    for (size_t i = 0; i < length; i++) {
        /* A character of several bytes is one symbol. */
        if ((string[i] & UTF8_TAG_MASK) == UTF8_CONTINUATION)
            continue;
        int symbol = (string[i] & NON_ASCII_BIT) ? SYMBOL_OTHER : string[i];
        state = pattern_step(pattern, state, symbol);
    }
    return pattern->states[state].shortest == 0;
}

bool pattern_uses(const struct pattern *pattern, int symbol) {
    for (uint32_t state = PATTERN_START; state < pattern->state_count; state++)
        if (pattern_step(pattern, state, symbol) != PATTERN_DEAD)
            return true;
    return false;
}
