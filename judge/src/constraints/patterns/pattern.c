/* Thompson's construction, then the subset construction, then each state's distances to a match. */
#include "constraints/patterns/pattern.h"

#include "constraints/patterns/grammar.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_MAX = 20000000, NODES_MAX = 500000, NODE_MATCH = 0 };
enum { BUCKET_COUNT = 1 << 12, HASH_MULTIPLIER = 31 };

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
    int examples[SYMBOL_COUNT]; /* one symbol of each class */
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

/* A break and a call have lengths of their own, so they share no class. */
static void find_classes(struct pattern *pattern, const struct parsed_regex *parsed, int *examples) {
    for (int symbol = 0; symbol < SYMBOL_CALL + (int)parsed->callees.count; symbol++) {
        size_t class_id = symbol == SYMBOL_BREAK || symbol >= SYMBOL_CALL ? pattern->class_count : 1;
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

static uint32_t add_start(struct builder *builder, const struct regex *regex) {
    uint32_t node = emit(builder, regex, NODE_MATCH);
    VEC_PUSH(&builder->arena, &builder->pending, node);
    return close_pending(builder);
}

static void build_table(struct builder *builder, const struct parsed_regex *parsed) {
    /* NODE_MATCH and PATTERN_DEAD, then PATTERN_START. */
    add_node(builder, NULL, NODE_MATCH, NODE_MATCH);
    VEC_PUSH(&builder->arena, &builder->subsets, (struct subset){0});
    add_start(builder, parsed->root);
    VEC_EACH (callee, &parsed->callees)
        builder->pattern->callee_starts[builder->pattern->callee_count++] = add_start(builder, *callee);

    for (size_t state = 0; state < builder->subsets.count && !overworked(builder); state++) {
        for (size_t class_id = 0; class_id < builder->pattern->class_count; class_id++) {
            uint32_t next = follow_symbol(builder, state, builder->examples[class_id]);
            VEC_PUSH(&builder->arena, &builder->table, next);
        }
    }
}

/* A step is an index into the table. */
static struct pattern_state *source_of(const struct builder *builder, size_t step) {
    return &builder->pattern->states[step / builder->pattern->class_count];
}

static struct lengths lengths_of_step(const struct builder *builder, size_t step) {
    const struct pattern *pattern = builder->pattern;
    int symbol = builder->examples[step % pattern->class_count];
    if (symbol < SYMBOL_CALL)
        return lengths_exactly(pattern_length_of(pattern, symbol));

    struct lengths lengths = pattern->states[pattern->callee_starts[symbol - SYMBOL_CALL]].endings;
    lengths.most = LENGTH_UNBOUNDED;
    return lengths;
}

/* Of the endings that start with the step. */
static struct lengths lengths_through(const struct builder *builder, size_t step) {
    const struct pattern *pattern = builder->pattern;
    return lengths_in_turn(lengths_of_step(builder, step), pattern->states[pattern->next[step]].endings);
}

/* Backwards from the states that are known to lead to a match. Returns whether any gained a short ending. */
static bool shorten_endings(struct builder *builder, const number_list *steps_into) {
    struct pattern *pattern = builder->pattern;
    number_list queue = {0};
    for (uint32_t state = 0; state < pattern->state_count; state++)
        if (pattern->states[state].endings.near)
            VEC_PUSH(&builder->arena, &queue, state);

    size_t known = queue.count;
    for (size_t i = 0; i < queue.count && !overworked(builder); i++) {
        uint32_t state = queue.items[i];
        VEC_EACH (step, &steps_into[state])
            if (lengths_add_near(&source_of(builder, *step)->endings, lengths_through(builder, *step)))
                VEC_PUSH(&builder->arena, &queue, (uint32_t)(*step / pattern->class_count));
    }
    return queue.count > known;
}

/* A call is as short as its rule, which a round may shorten. Steps that lead to no match are then cut. */
static void find_shortest(struct builder *builder, const number_list *steps_into) {
    struct pattern *pattern = builder->pattern;
    for (uint32_t state = 0; state < pattern->state_count; state++) {
        const struct subset *subset = &builder->subsets.items[state];
        pattern->states[state].is_match = subset->count && subset->nodes[0] == NODE_MATCH;
        if (pattern->states[state].is_match)
            pattern->states[state].endings = lengths_exactly(0);
    }
    while (shorten_endings(builder, steps_into) && pattern->callee_count)
        continue;

    for (size_t step = 0; step < builder->table.count; step++) {
        if (!lengths_through(builder, step).near) {
            pattern->next[step] = PATTERN_DEAD;
            continue;
        }
        source_of(builder, step)->has_steps = true;
        source_of(builder, step)->has_calls |= builder->examples[step % pattern->class_count] >= SYMBOL_CALL;
    }
}

/* A state is settled once all that it steps to are. Those that never are can reach a loop. */
static void find_longest(struct builder *builder, const number_list *steps_into) {
    struct pattern *pattern = builder->pattern;
    size_t *unsettled = ARENA_NEW(&builder->arena, size_t, pattern->state_count);
    for (size_t step = 0; step < builder->table.count; step++)
        if (pattern->next[step] != PATTERN_DEAD)
            unsettled[step / pattern->class_count]++;

    number_list queue = {0};
    for (uint32_t state = 0; state < pattern->state_count; state++)
        if (!unsettled[state])
            VEC_PUSH(&builder->arena, &queue, state);

    for (size_t i = 0; i < queue.count; i++) {
        uint32_t state = queue.items[i];
        VEC_EACH (step, &steps_into[state]) {
            if (pattern->next[*step] == PATTERN_DEAD)
                continue;
            size_t length = lengths_through(builder, *step).most;
            if (length > source_of(builder, *step)->endings.most)
                source_of(builder, *step)->endings.most = length;
            if (--unsettled[*step / pattern->class_count] == 0)
                VEC_PUSH(&builder->arena, &queue, (uint32_t)(*step / pattern->class_count));
        }
    }

    for (size_t state = 0; state < pattern->state_count; state++)
        if (unsettled[state])
            pattern->states[state].endings.most = LENGTH_UNBOUNDED;
}

static void measure(struct builder *builder, struct arena *arena) {
    struct pattern *pattern = builder->pattern;
    pattern->next = arena_copy(arena, builder->table.items, builder->table.count * sizeof *pattern->next);
    pattern->state_count = builder->subsets.count;
    pattern->states = ARENA_NEW(arena, struct pattern_state, builder->subsets.count);

    number_list *steps_into = ARENA_NEW(&builder->arena, number_list, builder->subsets.count);
    for (uint32_t step = 0; step < builder->table.count; step++)
        if (pattern->next[step] != PATTERN_DEAD)
            VEC_PUSH(&builder->arena, &steps_into[pattern->next[step]], step);

    find_shortest(builder, steps_into);
    find_longest(builder, steps_into);
}

static bool has_step_for(const struct pattern *pattern, int symbol) {
    for (uint32_t state = PATTERN_START; state < pattern->state_count; state++)
        if (pattern_step(pattern, state, symbol) != PATTERN_DEAD)
            return true;
    return false;
}

static void find_alphabet(struct pattern *pattern, const struct parsed_regex *parsed) {
    size_t count = 0;
    for (int symbol = 1; symbol < SYMBOL_OTHER; symbol++) {
        bool is_usable = (symbol >= ' ' && symbol <= '~') || parsed->spelled.has[symbol];
        if (is_usable && has_step_for(pattern, symbol))
            pattern->alphabet[count++] = (char)symbol;
    }
}

/* Returns the fault, or NULL if there is none. */
static const char *build(struct builder *builder, const char *text, struct arena *arena) {
    struct pattern *pattern = builder->pattern;
    struct parsed_regex parsed =
        pattern->form == PATTERN_REGEX ? regex_parse(text, &builder->arena) : grammar_parse(text, &builder->arena);
    if (parsed.fault)
        return arena_string(arena, parsed.fault);

    builder->buckets = ARENA_NEW(&builder->arena, uint32_t, BUCKET_COUNT);
    find_classes(pattern, &parsed, builder->examples);
    build_table(builder, &parsed);
    if (!overworked(builder))
        measure(builder, arena);
    if (overworked(builder))
        return "it is too complex; bound the length with a line of its own, instead of large counts";

    if (!pattern->states[PATTERN_START].endings.near)
        return "no string matches it";
    if (pattern->form == PATTERN_GRAMMAR && has_step_for(pattern, SYMBOL_BREAK))
        return "a bare comma parts the items of an array; in a string, write ','";
    find_alphabet(pattern, &parsed);
    return NULL;
}

const struct pattern *pattern_compile(const char *text, enum pattern_form form, const char **fault,
                                      struct arena *arena) {
    struct builder builder = {.pattern = ARENA_NEW(arena, struct pattern, 1)};
    builder.pattern->form = form;
    *fault = build(&builder, text, arena);
    arena_release(&builder.arena);
    return *fault ? NULL : builder.pattern;
}
