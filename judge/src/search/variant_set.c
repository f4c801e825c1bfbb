#include "search/variant_set.h"

#include "process/pool.h"

enum { FIRST_STEP_ALLOWANCE = 2000000, STEPS_PER_ITEM = 300, TIMEOUTS_PER_BATCH = 16, CUTS_BEFORE_SPARING = 16 };

void variant_set_open(struct variant_set *set, struct binding *binding, struct search_result *result) {
    size_t count = binding->variants.count;
    *set = (struct variant_set){
        .binding = binding,
        .members = ARENA_NEW(&binding->arena, struct member, count),
        .witnesses = ARENA_NEW(&binding->arena, bool, count),
        .count = count,
    };

    for (size_t i = 0; i < count; i++) {
        struct variant *variant = &binding->variants.items[i];
        set->members[i] = (struct member){
            .variant = variant,
            .record = &result->records[i],
            .ordinary = runner_for_variant(binding->toolchain, variant, result->limits),
            .traced = runner_for_variant(binding->toolchain, variant, result->limits),
            .step_allowance = FIRST_STEP_ALLOWANCE,
        };
        set->members[i].traced.limits.skips_places = true;
    }
}

static void build_member(void *context, size_t index) {
    struct variant_set *set = context;
    struct member *member = &set->members[index];
    struct variant *variant = member->variant;
    struct library library = {0};
    member->record->was_searched = member->is_running;
    if (!member->is_running || !variant_build(set->binding->toolchain, variant, BUILD_TO_TRACE, &library))
        return;

    if (!library.path)
        errors_add(&variant->errors, "%s does not compile with -fsanitize-coverage:\n%s", variant->path, library.log);
    member->traced.library = library.path;
    member->feedback = ARENA_NEW(&variant->arena, struct feedback, 1);
}

bool variant_set_build(struct variant_set *set) {
    pool_for(set->count, build_member, set);
    return binding_gather_errors(set->binding);
}

struct side_by_side {
    struct variant_set *set;
    const struct run_request *request;
    struct trial *trials;
    size_t most_weight;
    struct arena *arenas; /* by member */
};

struct own_share {
    const struct member *member;
    const struct value *inputs;
};

/* A member that is known to be slow is spared what is as large as an input that used up its steps. */
static bool is_within_reach(void *context, size_t index) {
    const struct own_share *part = context;
    const struct member *member = part->member;
    if (member->stage_crashes >= STAGE_CRASHES_MAX)
        return false;
    if (!member->has_hit_limit || member->cuts < CUTS_BEFORE_SPARING)
        return true;

    return extent_is_less(extent_of(&part->inputs[index]), member->least_cut);
}

static bool takes_part(const struct run_request *request, const struct member *member, size_t index) {
    if (request->only)
        return member == request->only;
    return request->among ? request->among[index] : member->is_running;
}

/* One member's part of a request. */
struct member_run {
    const struct side_by_side *all;
    struct member *member;
    struct runner *runner;
    size_t slices, lanes;
    struct errors errors[BATCH_SLICES]; /* by lane */
    struct arena arenas[BATCH_SLICES];  /* by slice */
};

static void run_slice(struct member_run *run, struct runner *runner, size_t slice, struct errors *errors) {
    const struct run_request *request = run->all->request;
    size_t first = request->count * slice / run->slices;
    size_t count = request->count * (slice + 1) / run->slices - first;
    struct own_share share = {.member = run->member, .inputs = request->inputs + first};
    struct run_job job = {
        .inputs = share.inputs,
        .count = count,
        .policy = {.each_alone = true, .expects_timeouts = request->expects_timeouts},
        .outcomes = ARENA_NEW(&run->arenas[slice], struct outcome, count),
        .arena = &run->arenas[slice],
        .errors = errors,
    };

    /* With a fresh process for each batch, the batch is all the history that a failure can depend on. */
    if (request->mode == RUN_SEARCHING || request->mode == RUN_REPLAYING) {
        job.policy = (struct run_policy){.timeouts_max = TIMEOUTS_PER_BATCH / run->slices,
                                         .crashes_max = STAGE_CRASHES_MAX / run->slices,
                                         .wants = is_within_reach,
                                         .context = &share};
        if (runner->state == STATE_KEPT)
            runner_stop(runner);
    }

    runner_run(runner, &job);
    size_t index = variant_set_index(run->all->set, run->member);
    for (size_t i = 0; i < count; i++)
        run->all->trials[first + i].sheet.outcomes[index] = job.outcomes[i];
}

static void run_lane(void *context, size_t lane) {
    struct member_run *run = context;
    struct runner *runner = lane ? &run->member->helpers[lane - 1] : run->runner;
    for (size_t slice = lane; slice < run->slices; slice += run->lanes)
        run_slice(run, runner, slice, &run->errors[lane]);
}

static void run_member(void *context, size_t index) {
    const struct side_by_side *all = context;
    const struct run_request *request = all->request;
    struct member *member = &all->set->members[index];
    if (!takes_part(request, member, index))
        return;

    bool is_traced = request->mode == RUN_SEARCHING || request->mode == RUN_TRACED;
    struct member_run run = {
        .all = all, .member = member, .runner = is_traced ? &member->traced : &member->ordinary, .slices = 1};
    if (is_traced)
        run.runner->limits.steps =
            request->step_limit ? request->step_limit : member->step_allowance + STEPS_PER_ITEM * all->most_weight;
    run.runner->state = runner_keeps_state(&member->ordinary) ? STATE_KEPT : STATE_NONE;

    if (request->mode == RUN_SEARCHING && run.runner->state == STATE_NONE)
        run.slices = request->count < BATCH_SLICES ? request->count : BATCH_SLICES;
    run.lanes = run.slices < pool_size() ? run.slices : pool_size();
    for (size_t lane = 1; lane < run.lanes; lane++) {
        struct session own = member->helpers[lane - 1].session;
        member->helpers[lane - 1] = member->traced;
        member->helpers[lane - 1].session = own;
    }

    pool_for(run.lanes, run_lane, &run);
    for (size_t i = 0; i < BATCH_SLICES; i++) {
        errors_take(&member->variant->errors, &run.errors[i]);
        arena_adopt(&all->arenas[index], &run.arenas[i]);
    }
}

struct trial variant_set_new_trial(const struct variant_set *set, const struct value *input, struct arena *arena) {
    return (struct trial){
        .sheet.input = input,
        .sheet.outcomes = ARENA_NEW(arena, struct outcome, set->count),
        .sheet.reviews = ARENA_NEW(arena, enum review, set->count),
        .weight = value_weight(input),
    };
}

struct trial *variant_set_run_aside(struct variant_set *set, const struct run_request *request, struct arena *arena) {
    struct side_by_side all = {
        .set = set,
        .request = request,
        .trials = ARENA_NEW(arena, struct trial, request->count + 1),
        .arenas = ARENA_NEW(arena, struct arena, set->count),
    };
    for (size_t i = 0; i < request->count; i++) {
        all.trials[i] = variant_set_new_trial(set, &request->inputs[i], arena);
        if (all.trials[i].weight > all.most_weight)
            all.most_weight = all.trials[i].weight;
    }

    pool_for(set->count, run_member, &all);
    for (size_t i = 0; i < set->count; i++) {
        arena_adopt(arena, &all.arenas[i]);
        for (const struct trial *trial = all.trials; trial < all.trials + request->count; trial++)
            if (trial->sheet.outcomes[i].trace)
                set->steps += trial->sheet.outcomes[i].trace->steps;
    }
    return all.trials;
}

struct trial *variant_set_run(struct variant_set *set, const struct run_request *request, struct arena *arena) {
    struct trial *trials = variant_set_run_aside(set, request, arena);
    return binding_gather_errors(set->binding) ? trials : NULL;
}

struct outcome variant_set_run_one(struct variant_set *set, struct run_request request, struct arena *arena) {
    request.count = 1;
    const struct trial *trial = variant_set_run(set, &request, arena);
    if (!trial)
        return (struct outcome){0};
    return trial->sheet.outcomes[variant_set_index(set, request.only)];
}

void variant_set_stop(struct variant_set *set) {
    for (size_t i = 0; i < set->count; i++) {
        runner_stop(&set->members[i].ordinary);
        runner_stop(&set->members[i].traced);
        for (size_t lane = 1; lane < BATCH_SLICES; lane++)
            runner_stop(&set->members[i].helpers[lane - 1]);
    }
}

void variant_set_release(struct variant_set *set) {
    variant_set_stop(set);
    for (size_t i = 0; i < set->count; i++)
        costliest_release(&set->members[i].costliest);
}
