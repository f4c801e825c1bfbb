#include "search/shrink/shrink_calls.h"

#include "base/text.h"
#include "signature/calls.h"

/* Which calls go together. The constructor and the last call, where the failure shows, are in no group. */
enum grouping {
    GROUP_OF_METHOD,  /* each call of one method, alone */
    GROUP_WITH_ROOM,  /* the same, and the constructor's numbers go down by one for each, as a capacity may have to */
    GROUP_BY_KEY,     /* all the calls with the same first argument */
    GROUP_AS_STACK,   /* a call of one method, with the latest unpaired call of another before it */
    GROUP_AS_QUEUE,   /* or with the earliest */
    GROUP_EACH_ALONE, /* each call */
};

struct pass {
    enum grouping grouping;
    const char *method; /* for a pair, that of the earlier call */
    const char *later_method;
};

struct groups {
    size_t *of_call; /* from 1; 0 for a call that is in none */
    size_t count;
};

static size_t length_of(const struct value *input) {
    return calls_names(input)->count;
}

static bool is_call_of(const struct value *input, size_t index, const char *method) {
    return text_equal(calls_names(input)->items[index].string, method);
}

static void group_singly(struct groups *groups, const struct value *input, const char *method) {
    for (size_t i = 1; i + 1 < length_of(input); i++)
        if (!method || is_call_of(input, i, method))
            groups->of_call[i] = ++groups->count;
}

static void group_in_pairs(struct groups *groups, const struct value *input, struct pass pass, struct arena *arena) {
    size_t *unpaired = ARENA_NEW(arena, size_t, length_of(input));
    size_t first = 0;
    size_t end = 0;
    for (size_t i = 1; i + 1 < length_of(input); i++) {
        if (is_call_of(input, i, pass.method)) {
            unpaired[end++] = i;
        } else if (first < end && is_call_of(input, i, pass.later_method)) {
            size_t partner = pass.grouping == GROUP_AS_STACK ? unpaired[--end] : unpaired[first++];
            groups->of_call[i] = ++groups->count;
            groups->of_call[partner] = groups->count;
        }
    }
}

/* Each key is sorted with the index of its call, as an array of two. */
static void group_by_key(struct groups *groups, const struct value *input, struct arena *arena) {
    value_list keyed = {0};
    for (size_t i = 1; i + 1 < length_of(input); i++) {
        const struct value *arguments = &calls_arguments(input)->items[i];
        if (!arguments->count)
            continue;
        struct value pair[] = {arguments->items[0], value_unsigned(i)};
        VEC_PUSH(arena, &keyed, value_array(arena_copy(arena, pair, sizeof pair), 2));
    }
    if (!keyed.count)
        return;

    value_sort(keyed.items, keyed.count);
    for (size_t i = 0; i < keyed.count; i++) {
        const struct value *pair = keyed.items[i].items;
        if (i == 0 || !value_equal(&pair[0], &keyed.items[i - 1].items[0]))
            groups->count++;
        groups->of_call[pair[1].integer] = groups->count;
    }
}

static struct groups find_groups(const struct value *input, struct pass pass, struct arena *arena) {
    struct groups groups = {.of_call = ARENA_NEW(arena, size_t, length_of(input))};
    if (pass.grouping == GROUP_BY_KEY)
        group_by_key(&groups, input, arena);
    else if (pass.later_method)
        group_in_pairs(&groups, input, pass, arena);
    else
        group_singly(&groups, input, pass.method);
    return groups;
}

static void keep_first_calls(struct value *sketch, size_t count) {
    *calls_names(sketch) = value_slice(calls_names(sketch), 0, count);
    *calls_arguments(sketch) = value_slice(calls_arguments(sketch), 0, count);
}

/* Returns whether there was any to lower. */
static bool lower_constructor(struct value *sketch, int64_t amount) {
    struct value *arguments = &calls_arguments(sketch)->items[0];
    bool has_lowered = false;
    for (size_t i = 0; i < arguments->count; i++) {
        struct value *number = &arguments->items[i];
        if (number->kind == VALUE_INT && number->integer > amount) {
            number->integer -= amount;
            has_lowered = true;
        }
    }
    return has_lowered;
}

/* Takes out the `count` groups up to and with `last`. */
static bool try_without(struct shrinker *shrinker, struct pass pass, const struct groups *groups, size_t last,
                        size_t count) {
    struct value sketch = shrinker_sketch(shrinker);
    if (pass.grouping == GROUP_WITH_ROOM && !lower_constructor(&sketch, (int64_t)count))
        return false;

    struct value *names = calls_names(&sketch)->items;
    struct value *arguments = calls_arguments(&sketch)->items;
    size_t kept = 0;
    for (size_t i = 0; i < length_of(&sketch); i++) {
        if (groups->of_call[i] > last - count && groups->of_call[i] <= last)
            continue;
        names[kept] = names[i];
        arguments[kept++] = arguments[i];
    }
    keep_first_calls(&sketch, kept);
    return shrinker_offer(shrinker, &sketch);
}

/* All the groups first, then halves, and so on. With `is_coarse`, it stops at quarters, so that one pass does not use
 * up the trials that another would make better use of. */
static void cut_groups(struct shrinker *shrinker, struct pass pass, bool is_coarse) {
    enum { COARSE_PIECES = 4 };
    struct arena arena = {0};
    struct groups groups = find_groups(&shrinker->best, pass, &arena);
    for (size_t count = groups.count; count; count = shrinker_next_count(count)) {
        if (is_coarse && groups.count / count > COARSE_PIECES)
            break;
        for (size_t last = groups.count; last >= count && !shrinker_is_spent(shrinker); last -= count) {
            if (last > groups.count || !shrinker_is_worth_a_trial(last, count, groups.count))
                continue;
            if (!try_without(shrinker, pass, &groups, last, count))
                continue;
            arena_reset(&arena);
            groups = find_groups(&shrinker->best, pass, &arena);
        }
    }
    arena_release(&arena);
}

/* No call can affect one before it, so the first that fails can be found by bisection. */
static void cut_after_failure(struct shrinker *shrinker) {
    size_t passing = 0;
    size_t failing = length_of(&shrinker->best);
    for (size_t count = failing - 1; count > passing && !shrinker_is_spent(shrinker); count = (passing + failing) / 2) {
        struct value sketch = shrinker_sketch(shrinker);
        keep_first_calls(&sketch, count);
        if (shrinker_offer(shrinker, &sketch))
            failing = count;
        else
            passing = count;
        if (failing > length_of(&shrinker->best))
            return;
    }
}

static void cut_pairs(struct shrinker *shrinker, const struct method *earlier, bool is_coarse) {
    VEC_EACH (later, &shrinker->interface->methods) {
        if (later == earlier)
            continue;
        cut_groups(shrinker, (struct pass){GROUP_AS_STACK, earlier->name, later->name}, is_coarse);
        cut_groups(shrinker, (struct pass){GROUP_AS_QUEUE, earlier->name, later->name}, is_coarse);
    }
}

/* Returns whether any call went. */
static bool cut_every_way(struct shrinker *shrinker, bool is_coarse) {
    size_t before = length_of(&shrinker->best);
    cut_after_failure(shrinker);
    VEC_EACH (method, &shrinker->interface->methods)
        cut_groups(shrinker, (struct pass){.grouping = GROUP_OF_METHOD, .method = method->name}, is_coarse);
    cut_groups(shrinker, (struct pass){.grouping = GROUP_BY_KEY}, is_coarse);

    VEC_EACH (method, &shrinker->interface->methods) {
        cut_pairs(shrinker, method, is_coarse);
        cut_groups(shrinker, (struct pass){.grouping = GROUP_WITH_ROOM, .method = method->name}, is_coarse);
    }
    cut_groups(shrinker, (struct pass){.grouping = GROUP_EACH_ALONE}, is_coarse);
    return length_of(&shrinker->best) < before;
}

/* A capacity that is lower makes the calls that filled it needless. */
static bool halve_constructor(struct shrinker *shrinker) {
    bool has_halved = false;
    for (size_t i = 0; i < calls_arguments(&shrinker->best)->items[0].count;) {
        struct value sketch = shrinker_sketch(shrinker);
        struct value *number = &calls_arguments(&sketch)->items[0].items[i];
        if (number->kind == VALUE_INT)
            number->integer /= 2;
        if (shrinker_offer(shrinker, &sketch))
            has_halved = true;
        else
            i++;
    }
    return has_halved;
}

void shrink_calls(struct shrinker *shrinker) {
    bool has_shrunk = true;
    while (has_shrunk && !shrinker_is_spent(shrinker))
        has_shrunk = halve_constructor(shrinker) || cut_every_way(shrinker, true) || cut_every_way(shrinker, false);
}
