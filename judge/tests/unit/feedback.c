/* Which traces show something new. */
#include "search/feedback.h"

#include <criterion/criterion.h>

TestSuite(feedback, .timeout = 60);

enum { BLOCK = 0x40, OTHER_BLOCK = 0x80, WEIGHT = 16 };

static struct feedback feedback;

static unsigned run_block(uint32_t place, uint32_t times) {
    struct trace trace = {.blocks = {.items = &(struct trace_site){.place = place, .value = times}, .count = 1}};
    return feedback_learn(&feedback, &trace, 0, WEIGHT);
}

static unsigned compare(uint32_t place, uint32_t nearness) {
    struct trace trace = {.comparisons = {&(struct trace_site){.place = place, .value = nearness}, 1}};
    return feedback_learn(&feedback, &trace, 0, WEIGHT);
}

static unsigned take_steps(uint64_t steps, size_t weight) {
    return feedback_learn(&feedback, &(struct trace){.steps = steps}, 0, weight);
}

Test(feedback, a_block_is_new_only_the_first_time) {
    cr_expect(!feedback_has_run(&feedback, BLOCK));
    cr_expect_eq(run_block(BLOCK, 1), NOVELTY_PATH);
    cr_expect_eq(run_block(BLOCK, 1), NOVELTY_NONE);
    cr_expect(feedback_has_run(&feedback, BLOCK));
    cr_expect(!feedback_has_run(&feedback, OTHER_BLOCK));
    cr_expect_eq(run_block(OTHER_BLOCK, 1), NOVELTY_PATH);
}

Test(feedback, small_counts_are_each_new_and_larger_ones_by_powers_of_two) {
    static const uint32_t firsts[] = {1, 2, 3, 4, 8, 1024};
    static const uint32_t alike[] = {3, 7, 15, 2047};
    for (size_t i = 0; i < COUNT_OF(firsts); i++)
        cr_expect_eq(run_block(BLOCK, firsts[i]), NOVELTY_PATH, "%u", firsts[i]);
    for (size_t i = 0; i < COUNT_OF(alike); i++)
        cr_expect_eq(run_block(BLOCK, alike[i]), NOVELTY_NONE, "%u", alike[i]);
}

Test(feedback, a_comparison_is_new_when_it_comes_nearer_than_it_has_been) {
    cr_expect_eq(compare(1, 30), NOVELTY_PATH);
    cr_expect_eq(compare(1, 29), NOVELTY_NONE);
    cr_expect_eq(compare(1, 30), NOVELTY_NONE);
    cr_expect_eq(compare(1, 31), NOVELTY_PATH);
    cr_expect_eq(compare(2, 5), NOVELTY_PATH);
}

Test(feedback, a_cost_is_new_when_it_clearly_beats_those_of_inputs_as_large) {
    cr_expect_eq(take_steps(800, WEIGHT), NOVELTY_COST);
    cr_expect_eq(take_steps(900, WEIGHT + 1), NOVELTY_NONE);
    cr_expect_eq(take_steps(901, WEIGHT), NOVELTY_COST);
    cr_expect_eq(take_steps(100, WEIGHT / 2), NOVELTY_COST);
}

Test(feedback, the_heap_and_the_stack_each_have_their_own_record) {
    take_steps(5000, WEIGHT);
    cr_expect_eq(feedback_learn(&feedback, &(struct trace){0}, 1000, WEIGHT), NOVELTY_COST);
    cr_expect_eq(feedback_learn(&feedback, &(struct trace){.stack_bytes = 500}, 0, WEIGHT), NOVELTY_COST);
    cr_expect_eq(feedback_learn(&feedback, &(struct trace){.stack_bytes = 500}, 1000, WEIGHT), NOVELTY_NONE);
}
