#include "audit/gather.h"

#include "audit/subject.h"
#include "base/text.h"
#include "search/search.h"
#include "value/value_set.h"

#include <stdlib.h>

/* Every change that stays unnoticed is run on all that is kept, so that is bounded. */
enum {
    SMALL_KEPT_WHOLE = 6000,
    SMALL_KEPT_MAX = 12000,
    SMALL_STRIDE = 16,
    MIDDLING_WEIGHT_MAX = 150000,
    LARGEST_KEPT_MAX = 32,
    LARGEST_WEIGHT_MAX = 8000000,
    SHAPES_MAX = 10,
};

struct gathering {
    struct audit *audit;
    struct arena *arena;
    case_list kept;
    struct value_set seen;
    size_t small_count;
    size_t middling_weight;
    bool *has_touched; /* by bound */

    value_list largest; /* in the order tried */
    size_t largest_weight;
    struct arena largest_arena;
};

/* The search must not depend on what earlier audits have stored, or the next would find yet other gaps. */
static case_list hide_saved_cases(struct binding *binding) {
    case_list all = binding->cases;
    binding->cases = (case_list){0};
    VEC_EACH (stored, &all)
        if (!stored->name || !text_starts_with(stored->name, AUDIT_NAME_PREFIX))
            VEC_PUSH(&binding->arena, &binding->cases, *stored);
    return all;
}

bool gather_open(struct audit *audit, const struct search_options *options) {
    struct binding *binding = &audit->judged.binding;
    case_list all = hide_saved_cases(binding);
    bool is_open = search_open(&audit->search, &audit->judged, audit->limits, options);
    binding->cases = all;
    return is_open;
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
            !bound_is_touched(&audit->judged.binding.constraints, &audit->bounds.items[i], input))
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

static void offer_largest(struct gathering *gathering, const struct trial *trial) {
    if (gathering->largest.count == LARGEST_KEPT_MAX || gathering->largest_weight > LARGEST_WEIGHT_MAX)
        return;
    gathering->largest_weight += trial->weight;
    VEC_PUSH(&gathering->largest_arena, &gathering->largest, value_copy(trial->input, &gathering->largest_arena));
}

static bool goes_against(const struct trial *trial, size_t member) {
    return trial->objections[member] || verdict_is_failure(trial->outcomes[member].verdict);
}

static void examine_trial(struct gathering *gathering, const struct trial *trial) {
    struct audit *audit = gathering->audit;
    bool is_answered = true;
    VEC_EACH (subject, &audit->subjects) {
        size_t member = (size_t)(subject->member - audit->search.set.members);
        if (goes_against(trial, member)) {
            audit->doubted++;
            return;
        }
        is_answered &= trial->outcomes[member].has_answer;
    }
    if (!is_answered)
        return;

    if (audit->search.is_at_largest)
        offer_largest(gathering, trial);
    if (touches_new_bound(gathering, trial->input) || has_room_for(gathering, trial->weight))
        keep(gathering, trial->input);
}

static bool examine(void *context, const struct trial *trials, size_t count) {
    for (size_t i = 0; i < count; i++)
        examine_trial(context, &trials[i]);
    return true;
}

static bool is_never_satisfied(void *context) {
    (void)context;
    return false;
}

/* A second search, for the declared variants that no case fails. */
struct hunt {
    struct gathering *gathering;
    struct search search;
    size_t left;
};

static bool examine_declared(void *context, const struct trial *trials, size_t count) {
    struct hunt *hunt = context;
    VEC_EACH (mutant, &hunt->gathering->audit->mutants) {
        if (!mutant->declared)
            continue;

        size_t index = variant_set_index(&hunt->search.set, mutant->declared);
        struct member *member = &hunt->search.set.members[index];
        for (size_t i = 0; i < count && member->is_running; i++) {
            if (!goes_against(&trials[i], index))
                continue;
            keep(hunt->gathering, trials[i].input);
            member->is_running = false;
            hunt->left--;
        }
    }
    return true;
}

static bool has_found_all(void *context) {
    const struct hunt *hunt = context;
    return hunt->left == 0;
}

static bool hunt_declared(struct gathering *gathering) {
    struct audit *audit = gathering->audit;
    struct hunt hunt = {.gathering = gathering};
    VEC_EACH (mutant, &audit->mutants)
        hunt.left += mutant->declared ? 1 : 0;
    if (!hunt.left)
        return true;

    bool is_sound = search_open(&hunt.search, &audit->judged, audit->limits, &audit->search.options);
    struct variant_set *set = &hunt.search.set;
    set->members[variant_set_index(set, audit->subjects.items->member->variant)].is_running = true;
    VEC_EACH (mutant, &audit->mutants)
        if (mutant->declared)
            set->members[variant_set_index(set, mutant->declared)].is_running = true;

    hunt.search.client =
        (struct search_client){.examine = examine_declared, .is_satisfied = has_found_all, .context = &hunt};
    is_sound = is_sound && search_prepare(&hunt.search) && search_run(&hunt.search);
    search_release(&hunt.search);
    return is_sound;
}

/* Those of the search that took a new path or gave a rare answer. */
static void keep_notable(struct gathering *gathering, const value_list *inputs) {
    VEC_EACH (input, inputs)
        if (value_weight(input) <= LARGE_WEIGHT)
            keep(gathering, input);
}

/* The costliest, and the first few that are of full size, for the search tries the likeliest shapes first. */
static value_list choose_largest(struct gathering *gathering) {
    const struct audit *audit = gathering->audit;
    value_list chosen = {0};
    const struct value *costliest = &audit->subjects.items->member->record.costliest;
    if (costliest->kind != VALUE_NULL)
        VEC_PUSH(gathering->arena, &chosen, *costliest);

    size_t most_items = 0;
    VEC_EACH (input, &gathering->largest)
        if (extent_of(input).items > most_items)
            most_items = extent_of(input).items;

    VEC_EACH (input, &gathering->largest)
        if (chosen.count < SHAPES_MAX && 4 * extent_of(input).items >= most_items)
            VEC_PUSH(gathering->arena, &chosen, *input);

    VEC_EACH (input, &chosen)
        keep(gathering, input);
    return chosen;
}

static int compare_samples(const void *a, const void *b) {
    const struct sample *left = *(const struct sample *const *)a;
    const struct sample *right = *(const struct sample *const *)b;
    if (left->weight != right->weight)
        return left->weight < right->weight ? -1 : 1;
    return value_compare(&left->as_case.input, &right->as_case.input);
}

static void find_largest_samples(struct audit *audit, const value_list *inputs) {
    struct arena *arena = &audit->judged.binding.arena;
    struct value_set found = {0};
    VEC_EACH (input, inputs) {
        if (!value_set_add(&found, input, arena))
            continue;
        VEC_EACH (sample, &audit->drawn)
            if (value_equal(&(*sample)->as_case.input, input))
                VEC_PUSH(arena, &audit->largest, *sample);
    }
}

bool gather_samples(struct audit *audit) {
    struct binding *binding = &audit->judged.binding;
    struct search *search = &audit->search;
    struct gathering gathering = {
        .audit = audit,
        .arena = &binding->arena,
        .has_touched = ARENA_NEW(&binding->arena, bool, audit->bounds.count),
    };
    search->client =
        (struct search_client){.examine = examine, .is_satisfied = is_never_satisfied, .context = &gathering};

    case_list all = hide_saved_cases(binding);
    bool is_sound = search_run(search) && hunt_declared(&gathering);
    binding->cases = all;
    search->client = (struct search_client){0};

    keep_notable(&gathering, &search->corpus.novel);
    keep_notable(&gathering, &search->corpus.unusual);
    value_list largest = choose_largest(&gathering);
    is_sound = is_sound && subjects_measure(audit, &gathering.kept, &audit->drawn, &binding->arena);
    if (audit->drawn.count)
        qsort(audit->drawn.items, audit->drawn.count, sizeof(const struct sample *), compare_samples);

    find_largest_samples(audit, &largest);
    arena_release(&gathering.largest_arena);
    return is_sound;
}
