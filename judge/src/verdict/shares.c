#include "verdict/shares.h"

#include "compile/elf.h"
#include "process/pool.h"

#include <stdatomic.h>
#include <string.h>

/* With a few shares for each thread, one that is busy at first holds nothing up. */
enum { SHARE_CASES_MIN = 16384, SHARES_PER_THREAD = 3 };

struct sharing {
    const struct problem_result *problem;
    const struct value *inputs;
    const struct variant_result *result;
    const struct judge_options *options;
    size_t share_count;
    struct arena *arenas; /* one for each share; it owns what the outcomes point to */
    atomic_bool has_failed;
};

struct share {
    struct sharing *sharing;
    const struct test_case *cases;
    struct checker checker;
    struct arena arena;
    struct errors errors; /* the run that follows a failure finds them again */
};

/* Returning false ends the share's job. */
static bool check_answers(void *context, size_t first, size_t count, struct outcome *outcomes) {
    struct share *share = context;
    bool all_pass =
        checker_decide(&share->checker, &share->cases[first], count, outcomes, &share->arena, &share->errors);
    for (size_t i = 0; i < count && all_pass; i++)
        all_pass = outcomes[i].verdict == VERDICT_AC;

    const struct judge_options *options = share->sharing->options;
    if (options->on_progress)
        options->on_progress(count);
    return all_pass && !share->sharing->has_failed;
}

static void run_share(void *context, size_t index) {
    struct sharing *sharing = context;
    const case_list *cases = &sharing->problem->binding.cases;
    size_t first = cases->count * index / sharing->share_count;
    struct share share = {.sharing = sharing, .cases = &cases->items[first], .checker = sharing->problem->checker};

    const struct runner *model = &sharing->result->runner;
    struct runner runner = {.toolchain = model->toolchain, .limits = model->limits, .library = model->library};
    struct run_job job = {
        .inputs = &sharing->inputs[first],
        .count = cases->count * (index + 1) / sharing->share_count - first,
        .policy = {.check = check_answers, .context = &share},
        .outcomes = &sharing->result->outcomes[first],
        .arena = &share.arena,
        .errors = &share.errors,
    };
    if (!sharing->has_failed && !runner_run(&runner, &job))
        sharing->has_failed = true;

    runner_stop(&runner);
    checker_stop(&share.checker);
    errors_release(&share.errors);
    sharing->arenas[index] = share.arena;
}

bool shares_all_pass(const struct problem_result *problem, const struct value *inputs, struct variant_result *result,
                     const struct judge_options *options) {
    size_t case_count = problem->binding.cases.count;
    size_t threads = pool_size() / problem->variants.count;
    size_t share_count = threads > 1 ? threads * SHARES_PER_THREAD : 1;
    if (share_count > case_count / SHARE_CASES_MIN)
        share_count = case_count / SHARE_CASES_MIN;
    if (share_count < 2 || result->declared != VERDICT_AC)
        return false;

    /* libc keeps state too, but not in the few functions that a silent library calls. */
    if (runner_keeps_state(&result->runner) || !elf_is_silent(result->runner.library))
        return false;

    struct arena *arena = &result->variant->arena;
    struct sharing sharing = {
        .problem = problem,
        .inputs = inputs,
        .result = result,
        .options = options,
        .share_count = share_count,
        .arenas = ARENA_NEW(arena, struct arena, share_count),
    };
    pool_for(share_count, run_share, &sharing);

    for (size_t i = 0; i < share_count; i++)
        arena_adopt(arena, &sharing.arenas[i]);
    if (sharing.has_failed)
        memset(result->outcomes, 0, case_count * sizeof *result->outcomes);
    return !sharing.has_failed;
}
