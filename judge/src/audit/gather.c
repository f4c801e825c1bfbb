#include "audit/gather.h"

#include "audit/audited.h"
#include "audit/specimens.h"
#include "value/value_set.h"

#include <stdlib.h>

/* Every change that stays unnoticed is run on all that is kept, so that is bounded. */
enum {
    SMALL_KEPT_WHOLE = 6000,
    SMALL_KEPT_MAX = 12000,
    SMALL_STRIDE = 16,
    MIDDLING_WEIGHT_MAX = 150000,
};

struct gathering {
    struct audit *audit;
    struct arena *arena;
    case_list kept;
    struct value_set seen;
    size_t small_count;
    size_t middling_weight;
    bool *has_touched; /* by bound */
    struct specimens specimens;
};

/* The search must not depend on what earlier audits have stored, or the next would find yet other gaps. */
static case_list choose_examples(struct binding *binding) {
    case_list examples = {0};
    VEC_EACH (stored, &binding->cases)
        if (stored->origin != ORIGIN_AUDIT)
            VEC_PUSH(&binding->arena, &examples, *stored);
    return examples;
}

static void keep(struct gathering *gathering, const struct value *input) {
    if (value_set_has(&gathering->seen, input))
        return;

    struct value copy = value_copy(input, gathering->arena);
    value_set_add(&gathering->seen, &copy, gathering->arena);
    VEC_PUSH(gathering->arena, &gathering->kept, (struct test_case){.input = copy});
}

static bool touches_new_bound(struct gathering *gathering, const struct value *input) {
    const struct audit *audit = gathering->audit;
    bool is_new = false;
    for (size_t i = 0; i < audit->bounds.count; i++) {
        if (gathering->has_touched[i] ||
            !bound_is_touched(&audit->problem.judged.binding.constraints, &audit->bounds.items[i], input))
            continue;
        gathering->has_touched[i] = true;
        is_new = true;
    }
    return is_new;
}

static bool has_room_for(struct gathering *gathering, size_t weight) {
    if (weight > LARGE_WEIGHT)
        return false;
    if (weight > SMALL_WEIGHT) {
        gathering->middling_weight += weight;
        return gathering->middling_weight <= MIDDLING_WEIGHT_MAX;
    }

    gathering->small_count++;
    if (gathering->small_count <= SMALL_KEPT_WHOLE)
        return true;
    return gathering->kept.count < SMALL_KEPT_MAX && gathering->small_count % SMALL_STRIDE == 0;
}

static size_t first_variant(const struct audit *audit) {
    return binding_variant_index(&audit->problem.judged.binding, audit->variants.items->variant);
}

static void observe_subjects(void *context, const struct trial *trial) {
    struct gathering *gathering = context;
    struct audit *audit = gathering->audit;
    bool is_answered = true;
    VEC_EACH (audited, &audit->variants) {
        size_t variant = binding_variant_index(&audit->problem.judged.binding, audited->variant);
        if (trial_fault(trial, variant) != FINDING_NONE) {
            audit->doubted++;
            return;
        }
        is_answered &= trial->sheet.outcomes[variant].has_answer;
    }

    /* Once some inputs have turned out not to be valid, only those that the reference has answered are kept. */
    const struct refusals *refusals = &audit->problem.search.refusals;
    bool may_be_invalid = (refusals->ruled_out.count || refusals->unanswered.count) && !trial->sheet.expected;
    if (!is_answered || may_be_invalid)
        return;

    specimens_offer(&gathering->specimens, trial, &trial->sheet.outcomes[first_variant(audit)].answer);
    bool is_notable = trial->is_notable && trial->weight <= LARGE_WEIGHT;
    if (touches_new_bound(gathering, trial->sheet.input) || has_room_for(gathering, trial->weight) || is_notable)
        keep(gathering, trial->sheet.input);
}

/* A second search, for the declared variants that no case fails. */
struct hunt {
    struct gathering *gathering;
    bool *is_hunted; /* by variant */
    size_t left;
};

static void observe_declared(void *context, const struct trial *trial) {
    struct hunt *hunt = context;
    for (size_t i = 0; i < hunt->gathering->audit->problem.judged.binding.variants.count; i++) {
        if (!hunt->is_hunted[i] || trial_fault(trial, i) == FINDING_NONE)
            continue;
        keep(hunt->gathering, trial->sheet.input);
        hunt->is_hunted[i] = false;
        hunt->left--;
    }
}

static bool has_found_all(void *context) {
    const struct hunt *hunt = context;
    return hunt->left == 0;
}

static bool hunt_declared(struct gathering *gathering, struct search_request request) {
    struct audit *audit = gathering->audit;
    const struct binding *binding = &audit->problem.judged.binding;
    struct hunt hunt = {.gathering = gathering,
                        .is_hunted = ARENA_NEW(gathering->arena, bool, binding->variants.count)};
    VEC_EACH (mutant, &audit->mutants) {
        if (!mutant->declared)
            continue;
        hunt.is_hunted[binding_variant_index(binding, mutant->declared)] = true;
        hunt.left++;
    }
    if (!hunt.left)
        return true;

    bool *candidates = arena_copy(gathering->arena, hunt.is_hunted, binding->variants.count * sizeof(bool));
    candidates[first_variant(audit)] = true;
    request.candidates = candidates;
    request.observer =
        (struct search_observer){.on_trial = observe_declared, .is_satisfied = has_found_all, .context = &hunt};

    struct search_result result;
    bool is_sound = search_run(&request, &result);
    search_release(&result);
    return is_sound;
}

static int compare_samples(const void *a, const void *b) {
    const struct sample *left = *(const struct sample *const *)a;
    const struct sample *right = *(const struct sample *const *)b;
    if (left->weight != right->weight)
        return left->weight < right->weight ? -1 : 1;
    return value_compare(&left->as_case.input, &right->as_case.input);
}

static void find_samples_of(struct audit *audit, const specimen_list *specimens) {
    struct arena *arena = &audit->problem.judged.binding.arena;
    VEC_EACH (specimen, specimens) {
        VEC_EACH (sample, &audit->drawn)
            if (value_equal(&(*sample)->as_case.input, &specimen->input))
                VEC_PUSH(arena, &audit->specimens,
                         (struct proposal){.sample = *sample, .name = arena_string(arena, specimen->name)});
    }
}

bool gather_samples(struct audit *audit, const struct search_options *options) {
    struct binding *binding = &audit->problem.judged.binding;
    struct gathering gathering = {
        .audit = audit,
        .arena = &binding->arena,
        .has_touched = ARENA_NEW(&binding->arena, bool, audit->bounds.count),
    };
    bool *candidates = ARENA_NEW(&binding->arena, bool, binding->variants.count);
    VEC_EACH (audited, &audit->variants)
        candidates[binding_variant_index(binding, audited->variant)] = true;

    case_list examples = choose_examples(binding);
    struct search_request request = {
        .goal = GOAL_INPUTS,
        .options = *options,
        .judged = &audit->problem.judged,
        .reference = &audit->problem.reference,
        .candidates = candidates,
        .examples = &examples,
        .observer = {.on_trial = observe_subjects, .context = &gathering},
    };
    bool is_sound = search_run(&request, &audit->problem.search) && hunt_declared(&gathering, request);

    const struct search_result *search = &audit->problem.search;
    specimen_list specimens =
        specimens_choose(&gathering.specimens, &search->records[first_variant(audit)].costliest, &search->usual_answer);
    VEC_EACH (specimen, &specimens)
        keep(&gathering, &specimen->input);
    is_sound = is_sound && subjects_measure(audit, &gathering.kept, &audit->drawn, &binding->arena);
    if (audit->drawn.count)
        qsort(audit->drawn.items, audit->drawn.count, sizeof(const struct sample *), compare_samples);

    find_samples_of(audit, &specimens);
    arena_release(&gathering.specimens.arena);
    return is_sound;
}
