#include "search/shrink/simplify.h"

#include "literal/patterns.h"
#include "search/inputs/parts.h"
#include "signature/calls.h"

enum {
    SHORT_BYTES = 400,
    SAVING_DIVISOR = 10, /* a simpler input has to save a tenth of the bytes */
    STRETCH_MIN = 16,
    REPEATED_CELLS = 8,
    KEPT_AT_ENDS = 2,
    PIECES_MAX = 4,
    DRAWS_MAX = 40,
};

enum filling {
    FILL_LEAST,
    FILL_MOST,
    FILL_FIRST,
    FILL_RISING,
    FILL_FALLING,
    FILL_ALTERNATING,
    FILL_REPEATING,
    FILLING_COUNT
};

/* Some of the cells of one input. */
struct stretch {
    size_t input, start, end;
};

struct simplifier {
    const struct shrink_job *job;
    const struct interface *interface;
    struct value best;
    size_t bytes; /* of the best, as an expression */
    size_t trials, draws;
    struct arena *arena;
    struct arena scratch;
};

static bool is_done(const struct simplifier *simplifier) {
    return simplifier->bytes <= SHORT_BYTES || simplifier->trials >= simplifier->job->trials_max ||
           simplifier->draws >= DRAWS_MAX;
}

/* The arguments of all a class's calls count as one input. */
static cell_list cells_of_input(struct simplifier *simplifier, const struct value *whole, size_t input) {
    if (!simplifier->interface->is_class) {
        struct value one = value_slice(whole, input, 1);
        return cells_of(simplifier->interface, &one, &simplifier->scratch);
    }
    struct value *arguments = calls_arguments(whole);
    struct value calls[] = {*calls_names(whole), value_slice(arguments, 1, arguments->count - 1U)};
    struct value without_constructor = value_array(calls, COUNT_OF(calls));
    return cells_of(simplifier->interface, &without_constructor, &simplifier->scratch);
}

static void fill(const struct cell *cells, size_t count, enum filling filling) {
    long double first = cell_get(cells[0]);
    long double least = first;
    long double most = first;
    for (size_t i = 0; i < count; i++) {
        least = number_min(least, cell_get(cells[i]));
        most = number_max(most, cell_get(cells[i]));
    }

    for (size_t i = 0; i < count; i++) {
        const long double numbers[FILLING_COUNT] = {
            [FILL_LEAST] = least,
            [FILL_MOST] = most,
            [FILL_FIRST] = first,
            [FILL_RISING] = number_min(least + (long double)i, most),
            [FILL_FALLING] = number_max(most - (long double)i, least),
            [FILL_ALTERNATING] = i % 2 ? most : least,
            [FILL_REPEATING] = cell_get(cells[i % REPEATED_CELLS]),
        };
        cell_set(cells[i], numbers[filling]);
    }
}

static bool try_filling(struct simplifier *simplifier, struct stretch stretch, enum filling filling) {
    const struct shrink_job *job = simplifier->job;
    arena_reset(&simplifier->scratch);
    struct value sketch = value_copy(&simplifier->best, &simplifier->scratch);
    cell_list cells = cells_of_input(simplifier, &sketch, stretch.input);
    if (stretch.end > cells.count)
        return false;

    fill(&cells.items[stretch.start], stretch.end - stretch.start, filling);
    if (value_equal(&sketch, &simplifier->best))
        return false;

    struct value candidate;
    simplifier->draws++;
    if (!draw_input(job->maker, &(struct draw_plan){.sketch = &sketch}, &candidate, &simplifier->scratch))
        return false;
    size_t limit = simplifier->bytes - simplifier->bytes / SAVING_DIVISOR;
    size_t bytes = patterns_length(&candidate, limit);
    if (bytes >= limit)
        return false;

    simplifier->trials++;
    if (!job->still_fails(job->context, &candidate))
        return false;
    simplifier->best = value_copy(&candidate, simplifier->arena);
    simplifier->bytes = bytes;
    return true;
}

static bool simplify_stretch(struct simplifier *simplifier, struct stretch stretch) {
    if (stretch.end < stretch.start + STRETCH_MIN)
        return false;
    for (enum filling filling = 0; filling < FILLING_COUNT && !is_done(simplifier); filling++)
        if (try_filling(simplifier, stretch, filling))
            return true;
    return false;
}

/* All its cells; or all but its ends, where an odd value often matters; or else each quarter that can be. */
static void simplify_one(struct simplifier *simplifier, size_t input) {
    size_t count = cells_of_input(simplifier, &simplifier->best, input).count;
    if (count < STRETCH_MIN || simplify_stretch(simplifier, (struct stretch){input, 0, count}))
        return;
    if (simplify_stretch(simplifier, (struct stretch){input, KEPT_AT_ENDS, count - KEPT_AT_ENDS}))
        return;
    for (size_t i = 0; i < PIECES_MAX; i++)
        simplify_stretch(simplifier, (struct stretch){input, i * count / PIECES_MAX, (i + 1) * count / PIECES_MAX});
}

bool simplify_input(const struct shrink_job *job, struct value *input, struct arena *arena) {
    size_t bytes = patterns_length(input, UINT32_MAX);
    struct simplifier simplifier = {
        .job = job, .interface = job->maker->constraints->interface, .best = *input, .bytes = bytes, .arena = arena};
    size_t input_count = simplifier.interface->is_class ? 1 : input->count;
    for (size_t i = 0; i < input_count && !is_done(&simplifier); i++)
        simplify_one(&simplifier, i);

    arena_release(&simplifier.scratch);
    *input = simplifier.best;
    return simplifier.bytes < bytes;
}
