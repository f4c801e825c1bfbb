/* A round has three stages. Small inputs find most wrong answers. Middling ones show which shapes cost the most. Those
 * shapes, and the usual extreme ones, are then tried at the largest size. */
#include "search/search.h"

#include "base/clock.h"
#include "base/file.h"
#include "generate/dice.h"
#include "search/batch.h"
#include "search/mutate.h"
#include "search/plans.h"

enum {
    SMALL_SIZE = 8,
    SMALL_SIZE_MAX = 40,
    MIDDLE_SIZE = 1000,
    LARGEST_SIZE = 2000000,
    GENERATOR_LARGEST_SIZE = 100000,
    BATCH_INPUTS = 512,
    BATCH_WEIGHT = 1 << 15,
    STORED_CASES_STUDIED = 256,
    EMPTY_BATCHES_MAX = 8,
    CHECKER_RUNG = 4,
};

enum stage_kind { STAGE_SMALL, STAGE_MIDDLE, STAGE_LARGE, STAGE_COUNT };

static const struct {
    const char *name;
    uint64_t budget;
    size_t percent_of_count;
    size_t least_inputs; /* whatever they cost */
} stages[STAGE_COUNT] = {
    [STAGE_SMALL] = {"small inputs", 200000000, 60, 256},
    [STAGE_MIDDLE] = {"middling inputs", 130000000, 20, 16},
    [STAGE_LARGE] = {"the largest inputs", 420000000, 10, 8},
};

#define LISTING_BUDGET_PER_INPUT 4000

struct stage {
    struct search *search;
    struct drawer *drawer;
    enum stage_kind kind;
    size_t largest; /* size */
    bool is_first_round;
    size_t turn; /* inputs asked for so far */
    struct input_batch batch;
    size_t batch_weight;
};

static bool is_over(const struct search *search) {
    return search->has_failed || !variant_set_running_count(&search->set) ||
           search->client.is_satisfied(search->client.context);
}

static void show_progress(const struct search *search, const char *stage) {
    if (search->options.on_progress)
        search->options.on_progress(search->set.binding->problem.name, stage, search->inputs);
}

static void add_input(struct stage *stage, struct value input, struct recipe recipe) {
    VEC_PUSH(&stage->batch.arena, &stage->batch.inputs, input);
    VEC_PUSH(&stage->batch.arena, &stage->batch.recipes, recipe);
    stage->batch_weight += value_weight(&input);
}

static void add_drawn(struct stage *stage, struct draw_plan plan) {
    struct recipe recipe = {.is_known = !plan.model, .plan = plan, .random = stage->drawer->random};
    struct value input;
    if (draw_input_somehow(stage->drawer, &plan, &input, &stage->batch.arena))
        add_input(stage, input, recipe);
}

static void add_mutated(struct stage *stage, const struct value *original) {
    const struct value *donor = corpus_pick(&stage->search->corpus, &stage->drawer->random);
    struct value input;
    if (original && mutate_input(stage->drawer, original, donor ? donor : original, &input, &stage->batch.arena))
        add_input(stage, input, (struct recipe){0});
}

static void add_scaled(struct stage *stage, const struct value *model, size_t size) {
    enum scaling scaling = SCALING_TILE + dice_index(&stage->drawer->random, SCALING_COUNT - SCALING_TILE);
    if (model)
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true, .model = model, .scaling = scaling});
}

/* The same choices as before, at another size. */
static void add_redrawn(struct stage *stage, const struct costly_input *costly, size_t size) {
    if (!costly->recipe.is_known) {
        add_scaled(stage, &costly->input, size);
        return;
    }

    struct random present = stage->drawer->random;
    struct draw_plan plan = costly->recipe.plan;
    plan.size = size;
    plan.is_exact = true;
    stage->drawer->random = costly->recipe.random;
    add_drawn(stage, plan);
    stage->drawer->random = present;
}

/* A changed input may grow, but those that have are changed further only now and then. */
static const struct value *pick_small(struct stage *stage) {
    const struct value *input = corpus_pick(&stage->search->corpus, &stage->drawer->random);
    for (int attempt = 0; input && attempt < 3 && value_weight(input) > 4 * (size_t)SMALL_SIZE_MAX; attempt++)
        input = corpus_pick(&stage->search->corpus, &stage->drawer->random);
    return input;
}

static void add_small(struct stage *stage) {
    struct random *random = &stage->drawer->random;
    struct draw_plan plan;
    if (stage->is_first_round && plans_boundary(stage->turn, &plan))
        add_drawn(stage, plan);
    else if (dice_one_in(random, 2))
        add_mutated(stage, pick_small(stage));
    else
        add_drawn(stage, (struct draw_plan){
                             .size = 1 + dice_index(random, dice_one_in(random, 8) ? SMALL_SIZE_MAX : SMALL_SIZE)});
}

static const struct costly_input *pick_costly(const struct stage *stage) {
    const struct corpus *corpus = &stage->search->corpus;
    if (!corpus->costly_count)
        return NULL;
    return &corpus->costly[dice_any_size(&stage->drawer->random, corpus->costly_count - 1)];
}

static void add_middling(struct stage *stage) {
    struct random *random = &stage->drawer->random;
    size_t most = stage->largest < MIDDLE_SIZE ? stage->largest : MIDDLE_SIZE;
    size_t size = dice_one_in(random, 2) ? most : most / (1 + dice_any_size(random, MIDDLE_SIZE / SMALL_SIZE_MAX));
    const struct costly_input *costly = pick_costly(stage);
    struct draw_plan plan;

    if (stage->is_first_round && plans_extreme(stage->turn, most, &plan))
        add_drawn(stage, plan);
    else if (dice_one_in(random, 2))
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true});
    else if (dice_one_in(random, 2))
        add_scaled(stage, pick_small(stage), size);
    else if (costly && dice_one_in(random, 2))
        add_mutated(stage, &costly->input);
    else
        add_mutated(stage, corpus_pick(&stage->search->corpus, random));
}

/* A checker may be quadratic, so it meets larger inputs by degrees, and is seen to be slow before it runs out of time.
 */
static size_t size_for_checker(const struct stage *stage) {
    const struct variant_set *set = &stage->search->set;
    size_t size = MIDDLE_SIZE;
    for (size_t turn = 0; turn <= stage->turn && size < stage->largest; turn++)
        size *= CHECKER_RUNG;

    bool is_cautious = set->checker->path && stage->is_first_round && !set->checker->slow_weight;
    return is_cautious && size < stage->largest ? size : stage->largest;
}

/* At first, the usual extremes take turns with the shapes that have cost the most. */
static void add_large(struct stage *stage) {
    struct random *random = &stage->drawer->random;
    const struct corpus *corpus = &stage->search->corpus;
    size_t size = size_for_checker(stage);
    size_t learnt = stage->turn / 3;
    bool is_learnt_turn = stage->turn % 3 == 2;
    const struct costly_input *costly = pick_costly(stage);
    struct draw_plan plan;

    if (size < stage->largest)
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true});
    else if (is_learnt_turn && learnt < corpus->costly_count)
        add_redrawn(stage, &corpus->costly[learnt], size);
    else if (!is_learnt_turn && stage->is_first_round && plans_extreme(stage->turn - learnt, size, &plan))
        add_drawn(stage, plan);
    else if (dice_one_in(random, 2))
        add_drawn(stage,
                  (struct draw_plan){.size = size - (dice_one_in(random, 4) ? dice_any_size(random, size / 2) : 0),
                                     .is_exact = true});
    else if (!costly || dice_one_in(random, 2))
        add_scaled(stage, corpus_pick(corpus, random), size);
    else if (size > MIDDLE_SIZE)
        add_scaled(stage, &costly->input, size);
    else
        add_mutated(stage, &costly->input);
}

/* Each call of a generator starts a process, so it is asked for a whole batch. */
static bool add_generated(struct stage *stage, size_t count) {
    struct random *random = &stage->drawer->random;
    size_t size = 1 + stage->search->inputs / (BATCH_INPUTS / 8) % (2 * (size_t)SMALL_SIZE);
    if (stage->kind == STAGE_MIDDLE)
        size = 2 * (size_t)SMALL_SIZE + dice_any_size(random, MIDDLE_SIZE);
    else if (stage->kind == STAGE_LARGE)
        size = size_for_checker(stage);

    size_t affordable = 1 + BATCH_WEIGHT / (size + SMALL_SIZE_MAX * (size_t)SMALL_SIZE);
    stage->turn++;
    return supply_draw(&stage->search->supply, &(struct draw_plan){.size = size},
                       count < affordable ? count : affordable, &stage->batch.inputs, &stage->batch.arena);
}

/* A batch grows with what has been tried, so that an early failure, or a slow solution, wastes little. */
static bool fill_batch(struct stage *stage, size_t most) {
    static void (*const adders[STAGE_COUNT])(struct stage *) = {add_small, add_middling, add_large};
    struct supply *supply = &stage->search->supply;
    size_t count = stage->kind == STAGE_SMALL ? SMALL_SIZE + stage->turn / 2 : 1 + stage->turn / SMALL_SIZE;
    if (count > BATCH_INPUTS || supply->mode == SUPPLY_GENERATOR)
        count = BATCH_INPUTS;
    if (count > most)
        count = most;
    if (supply->mode == SUPPLY_GENERATOR)
        return add_generated(stage, count);

    stage->batch_weight = 0;
    for (size_t i = 0; i < count && stage->batch_weight < BATCH_WEIGHT; i++, stage->turn++)
        adders[stage->kind](stage);

    size_t drawn = stage->batch.inputs.count;
    bool is_sound = supply_keep_valid(supply, &stage->batch.inputs, 0, &stage->batch.arena);
    stage->search->spent += (count - stage->batch.inputs.count) * LISTING_BUDGET_PER_INPUT +
                            (drawn > stage->batch.inputs.count ? 100 * stage->batch_weight : 0);
    if (stage->batch.inputs.count < drawn)
        stage->batch.recipes.count = 0;
    return is_sound;
}

static size_t largest_size(struct search *search) {
    const struct drawer *drawer = &search->supply.drawer;
    size_t largest = drawer_largest_size(drawer);
    if (search->supply.mode == SUPPLY_GENERATOR && (drawer->open_inputs || !search->set.binding->constraints.is_given))
        return GENERATOR_LARGEST_SIZE;

    search->is_size_capped = largest > LARGEST_SIZE;
    return search->is_size_capped ? LARGEST_SIZE : largest;
}

/* Ends after `most` inputs, or else when `budget` is spent. */
static void run_stage(struct search *search, enum stage_kind kind, bool is_first_round, size_t most, uint64_t budget) {
    struct stage stage = {
        .search = search,
        .drawer = &search->supply.drawer,
        .kind = kind,
        .largest = largest_size(search),
        .is_first_round = is_first_round,
    };
    size_t first_input = search->inputs;
    uint64_t first_spent = search->spent;

    for (size_t empty = 0; !is_over(search) && search->inputs - first_input < most && empty < EMPTY_BATCHES_MAX;) {
        bool has_enough = stage.turn >= stages[kind].least_inputs && search->spent - first_spent >= budget;
        if (has_enough || (!is_first_round && search->deadline_ns && clock_now_ns() > search->deadline_ns))
            break;

        search->has_failed = !fill_batch(&stage, most - (search->inputs - first_input));
        empty = stage.batch.inputs.count || (kind == STAGE_SMALL && stage.turn < 100 * (size_t)BATCH_INPUTS &&
                                             search->supply.mode != SUPPLY_GENERATOR)
                    ? 0
                    : empty + 1;
        batch_try(search, &stage.batch);
        show_progress(search, stages[kind].name);
    }
    arena_release(&stage.batch.arena);
}

/* With a count, the small inputs make up what the other stages leave. Single numbers have no larger sizes. */
static void run_round(struct search *search, bool is_first) {
    size_t count = search->options.count;
    size_t largest = largest_size(search);
    for (enum stage_kind kind = 0; kind < STAGE_COUNT; kind++) {
        size_t most = count ? (count * stages[kind].percent_of_count + 99) / 100 : SIZE_MAX;
        if (count && most > count - search->inputs)
            most = count - search->inputs;

        uint64_t budget = stages[kind].budget;
        if (kind == STAGE_SMALL || largest > 0)
            run_stage(search, kind, is_first, most,
                      kind == STAGE_LARGE && largest <= SMALL_SIZE_MAX ? budget / 3 : budget);
    }

    if (count)
        run_stage(search, STAGE_SMALL, false, count - search->inputs, UINT64_MAX);
    else if (!largest)
        run_stage(search, STAGE_SMALL, false, SIZE_MAX, stages[STAGE_SMALL].budget);
}

static void study_stored_cases(struct search *search) {
    const case_list *cases = &search->set.binding->cases;
    struct input_batch batch = {.is_stored = true};
    for (size_t i = 0; i < cases->count && i < STORED_CASES_STUDIED; i++)
        if (value_weight(&cases->items[i].input) <= BATCH_WEIGHT)
            VEC_PUSH(&batch.arena, &batch.inputs, cases->items[i].input);
    batch_try(search, &batch);
    arena_release(&batch.arena);
}

static void study_sources(struct search *search) {
    for (size_t i = 0; i < search->set.count; i++) {
        struct buf text = {0};
        const struct member *member = &search->set.members[i];
        if (member->is_running && file_read(member->variant->path, &text))
            dictionary_add_source(&search->supply.drawer.dictionary, buf_string(&text), text.length);
        buf_release(&text);
    }
}

/* A domain that costs too much to go through is searched like a large one after all. */
static void list_all(struct search *search) {
    struct supply *supply = &search->supply;
    struct input_batch batch = {0};
    uint64_t budget = (uint64_t)search->options.listed_max * LISTING_BUDGET_PER_INPUT;
    while (!supply->is_listed_out && !is_over(search) && search->spent < budget) {
        search->has_failed = !supply_list(supply, SMALL_SIZE + search->inputs / 4, &batch.inputs, &batch.arena);
        batch_try(search, &batch);
        show_progress(search, "every input");
    }
    arena_release(&batch.arena);

    if (!supply->is_listed_out && !is_over(search)) {
        supply->mode = SUPPLY_RANDOM;
        search->options.count = 0;
    }
}

bool search_open(struct search *search, struct problem_result *result, struct limits limits,
                 const struct search_options *options) {
    *search = (struct search){.options = *options};
    if (options->seconds)
        search->deadline_ns = clock_now_ns() + options->seconds * 1000 * NS_PER_MS;
    variant_set_open(&search->set, result, limits);
    return result->binding.has_interface &&
           supply_open(&search->supply, &result->binding, &result->checker, limits, options->seed, options->listed_max);
}

bool search_prepare(struct search *search) {
    return (search->supply.mode == SUPPLY_NONE && !supply_allows_changes(&search->supply)) ||
           variant_set_build(&search->set);
}

bool search_run(struct search *search) {
    if (search->supply.mode == SUPPLY_NONE || is_over(search))
        return true;

    study_sources(search);
    study_stored_cases(search);
    if (search->supply.mode == SUPPLY_EXHAUSTIVE)
        list_all(search);
    if (search->supply.mode != SUPPLY_EXHAUSTIVE) {
        run_round(search, true);
        while (search->inputs && clock_now_ns() < search->deadline_ns && !is_over(search))
            run_round(search, false);
    }

    if (!search->inputs && !search->has_failed)
        return supply_refuse_empty(&search->supply);
    return !search->has_failed;
}

void search_stop(struct search *search) {
    variant_set_stop(&search->set);
    if (search->set.checker)
        checker_stop(search->set.checker);
    supply_close(&search->supply);
}

void search_release(struct search *search) {
    variant_set_release(&search->set);
    corpus_release(&search->corpus);
}
