#include "search/variant_set.h"

#include "process/pool.h"

enum { FIRST_STEP_ALLOWANCE = 2000000, STEPS_PER_ITEM = 300, TIMEOUTS_PER_BATCH = 16, CUTS_BEFORE_SPARING = 16 };

void variant_set_open(struct variant_set *set, struct problem_result *result, struct limits limits) {
    struct binding *binding = &result->binding;
    *set = (struct variant_set){
        .binding = binding,
        .checker = &result->checker,
        .members = ARENA_NEW(&binding->arena, struct member, binding->variants.count),
        .count = binding->variants.count,
    };

    for (size_t i = 0; i < set->count; i++) {
        struct variant *variant = &binding->variants.items[i];
        set->members[i] = (struct member){
            .variant = variant,
            .ordinary = runner_for_variant(binding->toolchain, variant, limits),
            .traced = runner_for_variant(binding->toolchain, variant, limits),
            .step_allowance = FIRST_STEP_ALLOWANCE,
        };
    }
}

static void build_member(void *context, size_t index) {
    struct variant_set *set = context;
    struct member *member = &set->members[index];
    struct variant *variant = member->variant;
    struct library library = {0};
    if (!member->is_running || !variant_build(set->binding->toolchain, variant, BUILD_TO_TRACE, &library))
        return;

    if (!library.path)
        errors_add(&variant->errors, "%s does not compile with -fsanitize-coverage:\n%s", variant->path, library.log);
    member->ordinary.library = variant->library.path;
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

struct own_part {
    const struct member *member;
    const struct value *inputs;
};

/* A member that is known to be slow is spared what is as large as an input that used up its steps. */
static bool is_within_reach(void *context, size_t index) {
    const struct own_part *part = context;
    const struct member *member = part->member;
    if (!member->has_hit_limit || member->cuts < CUTS_BEFORE_SPARING)
        return true;

    return extent_is_less(extent_of(&part->inputs[index]), member->least_cut);
}

static bool takes_part(const struct run_request *request, const struct member *member, size_t index) {
    if (request->only)
        return member == request->only;
    return request->among ? request->among[index] : member->is_running;
}

static void run_member(void *context, size_t index) {
    const struct side_by_side *all = context;
    const struct run_request *request = all->request;
    struct member *member = &all->set->members[index];
    if (!takes_part(request, member, index))
        return;

    bool is_traced = request->mode == RUN_SEARCHING || request->mode == RUN_TRACED;
    struct runner *runner = is_traced ? &member->traced : &member->ordinary;
    if (is_traced)
        runner->limits.steps =
            request->step_limit ? request->step_limit : member->step_allowance + STEPS_PER_ITEM * all->most_weight;

    struct own_part part = {.member = member, .inputs = request->inputs};
    struct run_job job = {
        .inputs = request->inputs,
        .count = request->count,
        .policy.each_alone = true,
        .outcomes = ARENA_NEW(&all->arenas[index], struct outcome, request->count),
        .arena = &all->arenas[index],
        .errors = &member->variant->errors,
    };

    /* With a fresh process for each batch, the batch is all the history that a failure can depend on. */
    if (request->mode == RUN_SEARCHING || request->mode == RUN_REPLAYING) {
        job.policy = (struct run_policy){.timeouts_max = TIMEOUTS_PER_BATCH,
                                         .crashes_max = CRASHES_BEFORE_LEAVING,
                                         .wants = is_within_reach,
                                         .context = &part};
        if (runner_keeps_state(&member->ordinary))
            runner_stop(runner);
    }
    runner->state = runner_keeps_state(&member->ordinary) ? STATE_KEPT : STATE_NONE;

    runner_run(runner, &job);
    for (size_t i = 0; i < request->count; i++)
        all->trials[i].outcomes[index] = job.outcomes[i];
}

struct trial trial_for(const struct variant_set *set, const struct value *input, struct arena *arena) {
    return (struct trial){
        .input = input,
        .weight = value_weight(input),
        .outcomes = ARENA_NEW(arena, struct outcome, set->count),
        .objections = ARENA_NEW(arena, uint8_t, set->count),
    };
}

struct trial *variant_set_run(struct variant_set *set, const struct run_request *request, struct arena *arena) {
    struct side_by_side all = {
        .set = set,
        .request = request,
        .trials = ARENA_NEW(arena, struct trial, request->count + 1),
        .arenas = ARENA_NEW(arena, struct arena, set->count),
    };
    for (size_t i = 0; i < request->count; i++) {
        all.trials[i] = trial_for(set, &request->inputs[i], arena);
        if (all.trials[i].weight > all.most_weight)
            all.most_weight = all.trials[i].weight;
    }

    pool_for(set->count, run_member, &all);
    for (size_t i = 0; i < set->count; i++) {
        arena_adopt(arena, &all.arenas[i]);
        for (const struct trial *trial = all.trials; trial < all.trials + request->count; trial++)
            if (trial->outcomes[i].trace)
                set->steps += trial->outcomes[i].trace->steps;
    }
    return binding_gather_errors(set->binding) ? all.trials : NULL;
}

void variant_set_stop(struct variant_set *set) {
    for (size_t i = 0; i < set->count; i++) {
        runner_stop(&set->members[i].ordinary);
        runner_stop(&set->members[i].traced);
    }
}

void variant_set_release(struct variant_set *set) {
    variant_set_stop(set);
    for (size_t i = 0; i < set->count; i++)
        arena_release(&set->members[i].record.costliest_arena);
}

struct vote variant_set_vote(const struct variant_set *set, const struct value *input, const struct outcome *outcomes) {
    struct input_results results = {.input = input, .outcomes = outcomes, .count = set->count};
    return vote_on(&set->checker->rules, results, binding_reference(set->binding));
}

size_t variant_set_running_count(const struct variant_set *set) {
    size_t count = 0;
    for (size_t i = 0; i < set->count; i++)
        count += set->members[i].is_running;
    return count;
}
