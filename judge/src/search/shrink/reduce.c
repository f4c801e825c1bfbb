#include "search/shrink/reduce.h"

#include "search/shrink/simplify.h"

enum {
    GENERATED_SIZES = 8,
    GENERATED_AT_ONCE = 200,
    HANG_TRIALS = 150,
    SIMPLIFY_TRIALS = 24,
    SHRINK_STEPS = 600000000
};

struct reduction {
    struct search *search;
    input_test *test;
    void *context;
};

static bool is_valid_and_fails(void *context, const struct value *input) {
    struct reduction *reduction = context;
    struct search *search = reduction->search;
    bool is_valid = false;
    if (!search_has_failed(search))
        input_source_is_valid(&search->input_source, input, &is_valid);

    struct arena scratch = {0};
    bool fails = is_valid && reduction->test(reduction->context, input, &scratch);
    arena_release(&scratch);
    return fails;
}

/* Only the generator knows which inputs are valid, so it is asked for more of the smallest. */
static struct value ask_for_smaller(struct reduction *reduction, struct value smallest, struct arena *arena) {
    struct search *search = reduction->search;
    struct arena scratch = {0};
    for (size_t size = 1; size < value_weight(&smallest) && size <= GENERATED_SIZES && !search_has_failed(search);
         size++) {
        value_list inputs = {0};
        input_source_draw(&search->input_source, &(struct draw_plan){.size = size}, GENERATED_AT_ONCE, &inputs,
                          &scratch);
        VEC_EACH (input, &inputs)
            if (value_weight(input) < value_weight(&smallest) && is_valid_and_fails(reduction, input))
                smallest = value_copy(input, arena);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return smallest;
}

bool reduce_to_patterns(struct search *search, struct value *input, input_test *test, void *context) {
    struct reduction reduction = {.search = search, .test = test, .context = context};
    struct shrink_job job = {
        .maker = &search->input_source.maker,
        .still_fails = is_valid_and_fails,
        .context = &reduction,
        .trials_max = SIMPLIFY_TRIALS,
    };
    return input_source_allows_changes(&search->input_source) && simplify_input(&job, input, &search->binding->arena);
}

struct shrunk reduce_failure(struct search *search, const struct value *input, input_test *test, void *context,
                             size_t trials_max) {
    struct arena *arena = &search->binding->arena;
    struct reduction reduction = {.search = search, .test = test, .context = context};
    if (input_source_allows_changes(&search->input_source)) {
        struct shrink_job job = {
            .maker = &search->input_source.maker,
            .still_fails = is_valid_and_fails,
            .context = &reduction,
            .trials_max = trials_max,
            .steps = &search->set.steps,
            .steps_max = search->set.steps + SHRINK_STEPS,
        };
        struct shrunk shrunk = shrink_input(&job, input, arena);
        if (!shrunk.is_smallest)
            reduce_to_patterns(search, &shrunk.input, test, context);
        return shrunk;
    }

    struct shrunk shrunk = {.input = value_copy(input, arena)};
    if (search->input_source.mode == SOURCE_GENERATOR)
        shrunk.input = ask_for_smaller(&reduction, shrunk.input, arena);
    return shrunk;
}

struct hang_test {
    struct search *search;
    const struct member *member;
};

static bool uses_up_steps(void *context, const struct value *input, struct arena *scratch) {
    const struct hang_test *test = context;
    struct run_request request = {.mode = RUN_TRACED, .inputs = input, .only = test->member};
    return variant_set_run_one(&test->search->set, request, scratch).verdict == VERDICT_TLE;
}

struct shrunk reduce_to_hang(struct search *search, struct member *member, const struct value *input) {
    enum { HANG_STEPS = 1000000 };
    struct hang_test test = {.search = search, .member = member};
    uint64_t allowance = member->step_allowance;
    member->step_allowance = HANG_STEPS;
    struct shrunk shrunk = reduce_failure(search, input, uses_up_steps, &test, HANG_TRIALS);
    member->step_allowance = allowance;
    return shrunk;
}
