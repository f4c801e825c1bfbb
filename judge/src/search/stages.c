#include "search/stages.h"

#include "base/clock.h"
#include "base/text.h"
#include "process/pool.h"
#include "search/inputs/order.h"
#include "search/inputs/plans.h"
#include "search/reach.h"

enum { LARGEST_SIZE = 2000000, GENERATOR_LARGEST_SIZE = 100000 };
enum {
    OVERRUN_MAX = 2,
    EMPTY_BATCHES_MAX = 16,
    FRUITLESS_TURNS_MAX = 50000,
    LISTING_BUDGET_PER_INPUT = 4000,
    SHAPES_BUDGET = 80000000
};
enum { REFERENCE_LISTING_MS = 2000, REFERENCE_SUBTLE_MS = 250 };

static const struct {
    const char *name;
    uint64_t budget;
    uint64_t patience; /* how much of that it spends without learning anything */
    size_t percent_of_count;
    size_t least_inputs; /* even if they cost up to OVERRUN_MAX times the budget */
    struct quota quota;
} stages[STAGE_COUNT] = {
    [STAGE_SMALL] = {"small inputs", 320000000, 180000000, 60, 256, {180, 500}},
    [STAGE_MIDDLE] = {"middling inputs", 100000000, 40000000, 20, 8, {70, 48}},
    [STAGE_LARGE] = {"the largest inputs", 400000000, 80000000, 10, 20, {60, 0}},
};

static bool is_over(const struct search *search) {
    const struct search_observer *observer = &search->request.observer;
    if (search_has_failed(search) || (observer->is_satisfied && observer->is_satisfied(observer->context)))
        return true;

    for (size_t i = 0; i < search->set.count; i++)
        if (search->set.members[i].is_running && !search->set.members[i].only_serves)
            return false;
    return true;
}

static void show_progress(const struct search *search, const char *stage) {
    const struct search_options *options = &search->request.options;
    if (!options->on_progress)
        return;

    struct buf activity = {0};
    buf_printf(&activity, "%s, %s so far", stage, text_numeral(search->result->inputs).text);
    options->on_progress(search->binding->problem.name, activity.data);
    buf_release(&activity);
}

static void begin_stage(struct search *search, struct quota quota) {
    search->spent_when_learnt = search->spent;
    consult_begin_stage(&search->consultation, quota);
    for (size_t i = 0; i < search->set.count; i++)
        search->set.members[i].stage_crashes = 0;
}

static size_t largest_size(struct search *search) {
    const struct input_maker *maker = &search->input_source.maker;
    size_t largest = maker_largest_size(maker);
    if (search->input_source.mode == SOURCE_GENERATOR && (maker->open_inputs || !maker->constraints->is_given))
        return GENERATOR_LARGEST_SIZE;

    search->result->is_size_capped = largest > LARGEST_SIZE;
    return search->result->is_size_capped ? LARGEST_SIZE : largest;
}

/* Valid inputs may be rare, and small ones are cheap to keep trying for. */
static bool is_fruitless(const struct stage *stage, size_t empty_batches) {
    if (empty_batches < EMPTY_BATCHES_MAX)
        return false;
    return stage->kind != STAGE_SMALL || stage->turn >= FRUITLESS_TURNS_MAX;
}

static bool is_past_deadline(const struct search *search) {
    return search->deadline_ns && clock_now_ns() > search->deadline_ns;
}

struct stage_run {
    struct search *search;
    struct stage stage;
    struct batch_order order;
    struct input_batch waiting; /* has been run, and is yet to be reviewed */
    size_t most;                /* inputs */
    uint64_t budget;
    size_t first_input;
    uint64_t first_spent;
};

/* A wrong answer need not run any new code. So where each small input is checked for free, all are worth trying. */
static bool may_end_early(const struct stage_run *run) {
    const struct search *search = run->search;
    bool checks_all = search->request.goal == GOAL_AGREEMENT || search->request.reference->kind == REFERENCE_VARIANT;
    if (run->stage.kind == STAGE_SMALL && checks_all && search->request.goal != GOAL_INPUTS)
        return false;
    return run->most == SIZE_MAX && !search->deadline_ns && stage_has_tried_plans(&run->stage);
}

static size_t count_under_way(const struct stage_run *run) {
    return run->stage.batch.inputs.count + run->waiting.inputs.count;
}

/* How many more inputs the stage wants, beyond those that are under way. */
static size_t count_wanted(const struct stage_run *run) {
    const struct search *search = run->search;
    const struct stage *stage = &run->stage;
    size_t taken = search->result->inputs - run->first_input + count_under_way(run);
    uint64_t spent = search->spent - run->first_spent;
    bool owes_inputs = stage->turn < stages[stage->kind].least_inputs && spent / OVERRUN_MAX < run->budget;
    bool is_spent = spent >= run->budget && !owes_inputs;
    bool is_stale = may_end_early(run) && search->spent - search->spent_when_learnt >= stages[stage->kind].patience;
    if (taken >= run->most || is_spent || is_stale || (!stage->is_first_round && is_past_deadline(search)))
        return 0;
    return run->most - taken;
}

static void try_or_draw(void *context, size_t job) {
    struct stage_run *run = context;
    if (job == 0)
        batch_try_after(run->search, &run->stage.batch, &run->waiting);
    else
        order_draw(&run->order);
}

/* Ends after `most` inputs, or else when `budget` is spent or nothing new has been learnt for long. */
static void run_stage(struct search *search, enum stage_kind kind, bool is_first_round, size_t most, uint64_t budget) {
    struct stage_run run = {.search = search,
                            .waiting.is_largest = kind == STAGE_LARGE,
                            .most = most,
                            .budget = budget,
                            .first_input = search->result->inputs,
                            .first_spent = search->spent};
    struct stage *stage = &run.stage;
    *stage = (struct stage){
        .kind = kind,
        .largest = largest_size(search),
        .is_first_round = is_first_round,
        .has_generator = search->input_source.mode == SOURCE_GENERATOR,
        .corpus = &search->corpus,
        .maker = &search->input_source.maker,
        .batch.is_largest = kind == STAGE_LARGE,
    };
    const struct checker *checker = search->input_source.checker;
    if (kind == STAGE_LARGE && is_first_round && checker->path && !checker->slow_weight)
        stage->rungs = stage_count_rungs(stage->largest);
    begin_stage(search, stages[kind].quota);

    size_t empty_batches = 0;
    while (!is_over(search) && !is_fruitless(stage, empty_batches) && (count_wanted(&run) || count_under_way(&run))) {
        order_place(&run.order, stage, count_wanted(&run));
        pool_for(2, try_or_draw, &run);
        order_deliver(&run.order, stage, search);
        empty_batches = stage->batch.inputs.count ? 0 : empty_batches + 1;

        search->spent += search->input_source.validator.steps;
        search->input_source.validator.steps = 0;
        show_progress(search, stages[kind].name);
    }
    arena_release(&stage->batch.arena);
    arena_release(&run.waiting.arena);
}

static bool needs_reference(const struct search *search) {
    const struct reference *reference = search->request.reference;
    for (size_t i = 0; reference_exists(reference) && i < search->set.count; i++)
        if (search->set.members[i].is_running && search->set.members[i].variant != reference->variant)
            return true;
    return false;
}

/* Two inputs keep two workers busy. */
static bool has_room(const struct input_batch *batch, size_t weight) {
    return batch->inputs.count < 2 || (batch->inputs.count < SMALL_SIZE && weight < MIDDLE_SIZE);
}

/* For a fixed series of inputs. They go a few at a time, so that a slow solution is spared the last of them. */
static void try_in_turn(struct search *search, const struct input_batch *all) {
    uint64_t first_spent = search->spent;
    struct input_batch some = {0};
    size_t count = all->inputs.count;
    for (size_t next = 0; next < count && !is_over(search) && search->spent - first_spent < SHAPES_BUDGET;) {
        some.answers = all->answers ? &all->answers[next] : NULL;
        for (size_t weight = 0; next < count && has_room(&some, weight); next++) {
            VEC_PUSH(&some.arena, &some.inputs, all->inputs.items[next]);
            if (next < all->origins.count)
                VEC_PUSH(&some.arena, &some.origins, all->origins.items[next]);
            weight += value_weight(&all->inputs.items[next]);
        }
        batch_try(search, &some);
        show_progress(search, "special shapes");
    }
    arena_release(&some.arena);
}

static void try_subtle_shapes(struct search *search, size_t largest) {
    if (is_over(search) || !largest || search->input_source.mode != SOURCE_RANDOM)
        return;

    struct input_maker *maker = &search->input_source.maker;
    struct input_batch all = {0};
    struct origin origin = {.is_known = true};
    for (size_t i = 0; plans_subtle(i, &origin.plan); i++) {
        origin.plan.size = origin.plan.size < largest ? origin.plan.size : largest;
        origin.random = maker->random;
        struct value input;
        if (draw_input(maker, &origin.plan, &input, &all.arena)) {
            VEC_PUSH(&all.arena, &all.inputs, input);
            VEC_PUSH(&all.arena, &all.origins, origin);
        }
    }
    begin_stage(search, QUOTA_OF_ALL(REFERENCE_SUBTLE_MS));
    batch_keep_valid(search, &all);
    try_in_turn(search, &all);
    arena_release(&all.arena);
}

/* Single numbers have no larger sizes. */
static void run_share_of_round(struct search *search, enum stage_kind kind, bool is_first) {
    size_t count = search->request.options.count;
    size_t largest = largest_size(search);
    if (kind != STAGE_SMALL && !largest)
        return;

    size_t most = SIZE_MAX;
    if (count)
        most = (count * stages[kind].percent_of_count + 99) / 100;
    if (count && most > count - search->result->inputs)
        most = count - search->result->inputs;

    uint64_t budget = stages[kind].budget;
    if (kind == STAGE_LARGE && largest <= SMALL_SIZE_MAX)
        budget /= 3;
    run_stage(search, kind, is_first, most, budget);
}

static void try_small_inputs(struct search *search, bool is_first) {
    run_share_of_round(search, STAGE_SMALL, is_first);
    if (is_first && !search->request.options.count)
        try_subtle_shapes(search, largest_size(search));
}

struct side_by_side {
    struct search *search;
    struct reach reach;
};

static void search_or_explore(void *context, size_t job) {
    struct side_by_side *work = context;
    if (job == 0) {
        try_small_inputs(work->search, true);
        work->reach.is_called_off = is_over(work->search);
    } else {
        reach_explore(&work->reach);
    }
}

static void try_small_inputs_and_explore(struct search *search) {
    struct side_by_side work = {.search = search};
    reach_open(&work.reach, search, largest_size(search));
    pool_for(2, search_or_explore, &work);
    input_source_join(&search->input_source, &work.reach.input_source);
    if (work.reach.most < work.reach.largest)
        search->consultation.reach = work.reach.most;
    begin_stage(search, (struct quota){0});
    try_in_turn(search, &(struct input_batch){.inputs = work.reach.inputs, .answers = work.reach.outcomes.items});
    reach_close(&work.reach, search);
}

/* With a count, the small inputs make up what the other stages leave. */
static void run_round(struct search *search, bool is_first) {
    size_t count = search->request.options.count;
    if (is_first && !count && largest_size(search) > SMALL_SIZE && needs_reference(search))
        try_small_inputs_and_explore(search);
    else
        try_small_inputs(search, is_first);

    run_share_of_round(search, STAGE_MIDDLE, is_first);
    run_share_of_round(search, STAGE_LARGE, is_first);
    if (count)
        run_stage(search, STAGE_SMALL, false, count - search->result->inputs, UINT64_MAX);
}

/* A domain that costs too much to go through is searched like a large one after all. */
static void list_all(struct search *search) {
    struct input_source *input_source = &search->input_source;
    struct input_batch batch = {.is_listed = true};
    uint64_t budget = (uint64_t)search->request.options.listed_max * LISTING_BUDGET_PER_INPUT;
    begin_stage(search, QUOTA_OF_ALL(REFERENCE_LISTING_MS));
    while (!input_source->is_listed_out && !is_over(search) && search->spent < budget) {
        input_source_list(input_source, SMALL_SIZE + search->result->inputs / 4, &batch.inputs, &batch.arena);
        batch_try(search, &batch);
        show_progress(search, "every input");
    }
    arena_release(&batch.arena);

    if (!input_source->is_listed_out) {
        input_source->mode = SOURCE_RANDOM;
        search->request.options.count = 0;
    }
}

void stages_run(struct search *search) {
    if (is_over(search))
        return;
    if (search->input_source.mode == SOURCE_EXHAUSTIVE)
        list_all(search);
    if (search->input_source.mode != SOURCE_EXHAUSTIVE) {
        run_round(search, true);
        while (search->result->inputs && search->deadline_ns && !is_past_deadline(search) && !is_over(search))
            run_round(search, false);
    }

    if (!search->result->inputs && !search_has_failed(search))
        input_source_refuse_empty(&search->input_source);
}
