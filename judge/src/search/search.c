#include "search/search.h"

#include "base/clock.h"
#include "base/file.h"
#include "search/inputs/stage.h"

enum { LARGEST_SIZE = 2000000, GENERATOR_LARGEST_SIZE = 100000, STORED_CASES_STUDIED = 256 };
enum { EMPTY_BATCHES_MAX = 16, FRUITLESS_TURNS_MAX = 50000 };

static const struct {
    const char *name;
    uint64_t budget;
    size_t percent_of_count;
    size_t least_inputs; /* whatever they cost */
} stages[STAGE_COUNT] = {
    [STAGE_SMALL] = {"small inputs", 400000000, 60, 256},
    [STAGE_MIDDLE] = {"middling inputs", 130000000, 20, 16},
    [STAGE_LARGE] = {"the largest inputs", 420000000, 10, 8},
};

#define LISTING_BUDGET_PER_INPUT 4000

static bool is_over(const struct search *search) {
    return search->has_failed || !variant_set_running_count(&search->set) ||
           search->client.is_satisfied(search->client.context);
}

static void show_progress(const struct search *search, const char *stage) {
    if (search->options.on_progress)
        search->options.on_progress(search->set.binding->problem.name, stage, search->inputs);
}

static size_t largest_size(struct search *search) {
    const struct drawer *drawer = &search->supply.drawer;
    size_t largest = drawer_largest_size(drawer);
    if (search->supply.mode == SUPPLY_GENERATOR && (drawer->open_inputs || !drawer->constraints->is_given))
        return GENERATOR_LARGEST_SIZE;

    search->is_size_capped = largest > LARGEST_SIZE;
    return search->is_size_capped ? LARGEST_SIZE : largest;
}

/* Valid inputs may be rare, and small ones are cheap to keep trying for. */
static bool is_fruitless(const struct stage *stage, size_t empty_batches) {
    return empty_batches >= EMPTY_BATCHES_MAX && (stage->kind != STAGE_SMALL || stage->turn >= FRUITLESS_TURNS_MAX);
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
    search->is_at_largest = kind == STAGE_LARGE;
    size_t first_input = search->inputs;
    uint64_t first_spent = search->spent;

    for (size_t empty = 0; !is_over(search) && search->inputs - first_input < most && !is_fruitless(&stage, empty);) {
        bool has_enough = stage.turn >= stages[kind].least_inputs && search->spent - first_spent >= budget;
        if (has_enough || (!is_first_round && search->deadline_ns && clock_now_ns() > search->deadline_ns))
            break;

        search->has_failed = !stage_fill_batch(&stage, most - (search->inputs - first_input));
        empty = stage.batch.inputs.count ? 0 : empty + 1;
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
}

void search_release(struct search *search) {
    variant_set_release(&search->set);
    supply_close(&search->supply);
    corpus_release(&search->corpus);
}
