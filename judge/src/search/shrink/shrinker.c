#include "search/shrink/shrinker.h"

enum { WORK_MAX = 4000000, REMEMBERED_WEIGHT = 256 };

static void add_cost(struct shrink_cost *cost, const struct value *value) {
    if (value->kind == VALUE_ARRAY) {
        for (size_t i = 0; i < value->count; i++)
            add_cost(cost, &value->items[i]);
    } else if (value->kind == VALUE_STRING) {
        for (size_t i = 0; i < value->count; i++)
            cost->magnitude += (unsigned char)value->string[i];
    } else if (value->kind == VALUE_BOOL) {
        cost->magnitude += value->boolean;
    } else if (value->kind != VALUE_NULL) {
        long double number = value_number(value);
        cost->magnitude += fabsl(number);
        cost->negatives += number < 0;
    }
}

static struct shrink_cost cost_of(const struct value *input) {
    struct shrink_cost cost = {.weight = value_weight(input)};
    add_cost(&cost, input);
    return cost;
}

static bool is_less(struct shrink_cost a, struct shrink_cost b) {
    if (a.weight != b.weight)
        return a.weight < b.weight;
    if (a.magnitude != b.magnitude)
        return a.magnitude < b.magnitude;
    return a.negatives < b.negatives;
}

struct value shrinker_sketch(struct shrinker *shrinker) {
    if (!shrinker->cost.weight)
        shrinker->cost = cost_of(&shrinker->best);
    shrinker->work += shrinker->cost.weight;
    arena_reset(&shrinker->scratch);
    return value_copy(&shrinker->best, &shrinker->scratch);
}

bool shrinker_is_spent(const struct shrinker *shrinker) {
    const struct shrink_job *job = shrinker->job;
    return shrinker->trials >= job->trials_max || *job->steps >= job->steps_max || shrinker->work >= WORK_MAX;
}

bool shrinker_offer(struct shrinker *shrinker, const struct value *sketch) {
    struct value candidate;
    if (shrinker_is_spent(shrinker) ||
        !draw_input(shrinker->job->maker, &(struct draw_plan){.sketch = sketch}, &candidate, &shrinker->scratch))
        return false;

    struct shrink_cost cost = cost_of(&candidate);
    if (!is_less(cost, shrinker->cost) || value_set_has(&shrinker->tried, &candidate))
        return false;
    if (cost.weight <= REMEMBERED_WEIGHT) {
        struct value copy = value_copy(&candidate, &shrinker->kept);
        value_set_add(&shrinker->tried, &copy, &shrinker->kept);
    }

    shrinker->trials++;
    if (!shrinker->job->still_fails(shrinker->job->context, &candidate))
        return false;

    shrinker->best = value_copy(&candidate, &shrinker->kept);
    shrinker->cost = cost;
    shrinker->has_progressed = true;
    return true;
}

size_t shrinker_next_count(size_t count) {
    return count > 3 ? count / 2 : count - 1;
}

bool shrinker_is_worth_a_trial(size_t end, size_t count, size_t length) {
    enum { SHORT_LENGTH = 128, FEW_PIECES = 8 };
    return length <= SHORT_LENGTH || length / count <= FEW_PIECES || end + count > length || end < 2 * count + 1;
}
