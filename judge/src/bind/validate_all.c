#include "bind/validate_all.h"

#include "process/pool.h"

enum { PARALLEL_CASES_MIN = 2048 };

/* What one thread checks. */
struct lane {
    case_list cases;
    const struct constraints *constraints;
    bool needs_answer;
    struct arena arena;
    struct errors errors;
};

/* It works on a copy, since threads that write side by side in memory slow each other down. */
static void validate_lane(void *context, size_t index) {
    struct lane *lanes = context;
    struct lane lane = lanes[index];
    for (size_t i = 0; i < lane.cases.count && !lane.errors.dropped; i++)
        validate_case(&lane.cases.items[i], lane.constraints, lane.needs_answer, &lane.arena, &lane.errors);
    lanes[index] = lane;
}

bool validate_all(const case_list *cases, const struct constraints *constraints, bool needs_answer, struct arena *arena,
                  struct errors *errors) {
    if (!cases->count)
        return true;

    size_t count = cases->count < PARALLEL_CASES_MIN ? 1 : pool_size();
    struct lane *lanes = ARENA_NEW(arena, struct lane, count);
    for (size_t i = 0; i < count; i++) {
        size_t first = cases->count * i / count;
        case_list part = {.items = &cases->items[first], .count = cases->count * (i + 1) / count - first};
        lanes[i] = (struct lane){.cases = part, .constraints = constraints, .needs_answer = needs_answer};
    }
    pool_for(count, validate_lane, lanes);

    bool is_sound = true;
    for (size_t i = 0; i < count; i++) {
        is_sound &= !errors_any(&lanes[i].errors);
        arena_adopt(arena, &lanes[i].arena);
        errors_take(errors, &lanes[i].errors);
    }

    /* Each lane stops once it has more than are kept, so only that there are more is known. */
    if (errors->dropped > 1)
        errors->dropped = 1;
    return is_sound;
}
