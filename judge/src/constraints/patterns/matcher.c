#include "constraints/patterns/matcher.h"

enum { NON_ASCII_BIT = 0x80, UTF8_TAG_MASK = 0xc0, UTF8_CONTINUATION = 0x80 };

/* Goes on in that state once the attempt that it waits for has matched. */
struct waiter {
    uint32_t state;
    struct attempt *attempt;
    const struct waiter *next;
};

/* One rule, tried from one position. */
struct attempt {
    size_t position;
    const struct waiter *waiters;
    struct attempt *outermost; /* that ends whenever this does, since each is the last step of the next; or itself */
    struct lengths beyond;     /* what the whole match may have after it */
    bool has_matched_nothing;
    size_t stamp;    /* the position at which `latest` was set */
    uint32_t latest; /* as `sibling` is */
};

static struct attempt *new_attempt(const struct matcher *matcher) {
    struct attempt *attempt = arena_alloc(matcher->arena, sizeof *attempt);
    *attempt = (struct attempt){.position = matcher->position, .outermost = attempt};
    return attempt;
}

static void add_progress(struct matcher *matcher, uint32_t state, struct attempt *attempt) {
    matcher->work++;
    if (attempt->stamp != matcher->position)
        attempt->latest = 0;
    for (uint32_t known = attempt->latest; known; known = matcher->open.items[known - 1].sibling)
        if (matcher->open.items[known - 1].state == state)
            return;

    struct progress progress = {.state = state, .sibling = attempt->latest, .attempt = attempt};
    VEC_PUSH(matcher->arena, &matcher->open, progress);
    attempt->stamp = matcher->position;
    attempt->latest = (uint32_t)matcher->open.count;
}

static void finish_attempt(struct matcher *matcher, struct attempt *attempt) {
    attempt->has_matched_nothing |= attempt->position == matcher->position;
    matcher->is_match |= attempt->outermost == matcher->whole;
    for (const struct waiter *waiter = attempt->outermost->waiters; waiter; waiter = waiter->next)
        add_progress(matcher, waiter->state, waiter->attempt);
}

/* NULL unless an attempt at that rule starts at this position. */
static struct attempt *started_here(const struct matcher *matcher, size_t callee) {
    struct attempt *attempt = matcher->started[callee];
    return attempt && attempt->position == matcher->position ? attempt : NULL;
}

static void start_attempts(struct matcher *matcher, struct progress caller) {
    const struct pattern *pattern = matcher->pattern;
    for (size_t callee = 0; callee < pattern->callee_count; callee++) {
        uint32_t after = pattern_step(pattern, caller.state, SYMBOL_CALL + (int)callee);
        if (after == PATTERN_DEAD)
            continue;
        if (!started_here(matcher, callee)) {
            matcher->started[callee] = new_attempt(matcher);
            add_progress(matcher, pattern->callee_starts[callee], matcher->started[callee]);
        }

        struct attempt *attempt = matcher->started[callee];
        struct waiter waiter = {.state = after, .attempt = caller.attempt, .next = attempt->waiters};
        attempt->waiters = arena_copy(matcher->arena, &waiter, sizeof waiter);
        if (attempt->has_matched_nothing)
            add_progress(matcher, after, caller.attempt);
    }
}

/* Returns whether that changed anything. `is_circular` says that a greatest length that grows will never stop. */
static bool widen_beyond(const struct pattern *pattern, struct attempt *attempt, bool is_circular) {
    bool has_grown = false;
    for (const struct waiter *waiter = attempt->waiters; waiter; waiter = waiter->next) {
        struct lengths lengths = lengths_in_turn(pattern->states[waiter->state].endings, waiter->attempt->beyond);
        has_grown |= lengths_add_near(&attempt->beyond, lengths);
        if (lengths.most > attempt->beyond.most) {
            attempt->beyond.most = is_circular ? LENGTH_UNBOUNDED : lengths.most;
            has_grown = true;
        }
    }
    return has_grown;
}

/* New attempts may wait for each other. What still grows after a round for each of them is in a circle. */
static void measure_new_attempts(const struct matcher *matcher) {
    const struct pattern *pattern = matcher->pattern;
    bool is_growing = true;
    for (size_t round = 0; is_growing; round++) {
        is_growing = false;
        for (size_t callee = 0; callee < pattern->callee_count; callee++)
            if (started_here(matcher, callee))
                is_growing |= widen_beyond(pattern, matcher->started[callee], round >= pattern->callee_count);
    }

    /* Without this short cut, a rule that ends in itself would take quadratic time. */
    for (size_t callee = 0; callee < pattern->callee_count; callee++) {
        struct attempt *attempt = started_here(matcher, callee);
        if (attempt && !attempt->waiters->next && !pattern->states[attempt->waiters->state].has_steps)
            attempt->outermost = attempt->waiters->attempt->outermost;
    }
}

/* Adds all that the open progress leads to without another symbol. */
static void close_position(struct matcher *matcher) {
    matcher->is_match = false;
    for (size_t i = 0; i < matcher->open.count; i++) {
        struct progress progress = matcher->open.items[i];
        const struct pattern_state *state = &matcher->pattern->states[progress.state];
        if (state->is_match)
            finish_attempt(matcher, progress.attempt);
        if (state->has_calls)
            start_attempts(matcher, progress);
    }
    measure_new_attempts(matcher);
}

struct matcher matcher_start(const struct pattern *pattern, struct arena *arena) {
    struct matcher matcher = {.pattern = pattern, .position = 1, .arena = arena};
    matcher.whole = new_attempt(&matcher);
    matcher.whole->beyond = lengths_exactly(0);
    add_progress(&matcher, PATTERN_START, matcher.whole);
    close_position(&matcher);
    return matcher;
}

bool matcher_read(struct matcher *matcher, int symbol) {
    progress_list spare = matcher->before;
    matcher->before = matcher->open;
    matcher->open = spare;
    matcher->open.count = 0;
    matcher->position++;

    VEC_EACH (progress, &matcher->before) {
        uint32_t next = pattern_step(matcher->pattern, progress->state, symbol);
        if (next != PATTERN_DEAD)
            add_progress(matcher, next, progress->attempt);
    }
    close_position(matcher);
    return matcher->open.count > 0;
}

bool matcher_read_text(struct matcher *matcher, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((text[i] & UTF8_TAG_MASK) == UTF8_CONTINUATION)
            continue;
        if (!matcher_read(matcher, (text[i] & NON_ASCII_BIT) ? SYMBOL_OTHER : text[i]))
            return false;
    }
    return true;
}

enum fit matcher_fit(const struct matcher *matcher, int symbol, size_t left) {
    enum fit fit = FIT_NONE;
    size_t own = pattern_length_of(matcher->pattern, symbol);
    VEC_EACH (progress, &matcher->open) {
        uint32_t next = pattern_step(matcher->pattern, progress->state, symbol);
        if (next == PATTERN_DEAD)
            continue;

        struct lengths endings = matcher->pattern->states[next].endings;
        struct lengths beyond = progress->attempt->beyond;
        if (length_sum(own, length_sum(endings.least, beyond.least)) > left)
            continue;
        if (lengths_reach(endings, beyond, left - own))
            return FIT_EXACT;
        fit = FIT_TOO_SHORT;
    }
    return fit;
}
