#include "generate/supply.h"

#include "base/text.h"

#include <math.h>

enum {
    DOMAIN_MAX = 1000000,
    LISTING_STEPS_MAX = 40000000,
    INPUT_STEPS_MAX = 20000000,
    BATCH_INPUTS = 1024,
    BATCH_WEIGHT = 1 << 18,
    ATTEMPTS_PER_INPUT = 100,
    BOUNDARY_INPUTS = 12,
    LARGEST_SIZE = 100000,
    LARGEST_INPUTS = 4,
    SIZED_ATTEMPTS = 8,
    VALIDATED_SIZE_MAX = 1024, /* `valid` is often quadratic */
};

/* How many inputs the constraints allow; 0 if they are too many to list. */
static size_t count_domain(const struct constraints *constraints) {
    struct arena scratch = {0};
    struct drawer drawer = {.constraints = constraints,
                            .chooser.is_exhaustive = true,
                            .step_limit = 2 * (uint64_t)LISTING_STEPS_MAX,
                            .arena = &scratch};
    size_t count = 0;
    bool has_more = true;
    while (has_more && !drawer.is_endless && count <= DOMAIN_MAX && drawer.chooser.steps < LISTING_STEPS_MAX) {
        struct value input;
        count += draw_input(&drawer, &input);
        has_more = chooser_advance(&drawer.chooser);
        arena_reset(&scratch);
    }
    chooser_release(&drawer.chooser);
    arena_release(&scratch);
    return has_more || drawer.is_endless || count > DOMAIN_MAX ? 0 : count;
}

static void add_method(struct supply *supply, const struct value *name) {
    const struct method *method =
        name->kind == VALUE_STRING ? interface_find(&supply->binding->interface, name->string) : NULL;
    if (method && !method->makes_object && !text_in(method->name, supply->methods.items, supply->methods.count))
        VEC_PUSH(&supply->binding->arena, &supply->methods, method->name);
}

/* Without a signature, a helper can look like a method; one that a stored case calls is sure to be one. */
static void list_methods(struct supply *supply) {
    const struct binding *binding = supply->binding;
    const struct value *choices = rule_for_item(&binding->constraints.calls, 0)->choices;
    for (size_t i = 0; choices && i < choices->count; i++)
        add_method(supply, &choices->items[i]);
    for (size_t i = 0; !choices && !binding->problem.settings.signature && i < binding->cases.count; i++)
        for (size_t call = 0; call < binding->cases.items[i].input.items[0].count; call++)
            add_method(supply, &binding->cases.items[i].input.items[0].items[call]);
    for (size_t i = 0, found = supply->methods.count; !found && i < binding->interface.methods.count; i++)
        add_method(supply, (struct value[]){value_string(binding->interface.methods.items[i].name)});
}

bool supply_open(struct supply *supply, struct binding *binding, struct checker *checker, struct limits limits,
                 uint64_t seed, size_t count) {
    *supply = (struct supply){.binding = binding, .checker = checker, .seed = seed, .wanted = count};
    supply->drawer =
        (struct drawer){.constraints = &binding->constraints, .chooser.random = {seed}, .methods = &supply->methods};
    bool is_class = binding->interface.is_class, has_inputs = interface_input_count(&binding->interface);
    size_t domain =
        !is_class && (binding->constraints.is_given || !has_inputs) ? count_domain(&binding->constraints) : 0;
    if (is_class)
        list_methods(supply);
    if (domain) {
        supply->mode = SUPPLY_EXHAUSTIVE;
        supply->wanted = domain;
        supply->drawer.chooser.is_exhaustive = true;
    } else if (binding->problem.generator) {
        supply->mode = SUPPLY_GENERATOR;
        return program_prepare(&supply->program, binding, limits);
    } else if (binding->constraints.is_given) {
        supply->mode = SUPPLY_RANDOM;
    }
    return true;
}

/* Boundaries first, then sizes that grow: most stay small, where faults are plain and runs are quick. */
static struct draw_plan plan_for(struct supply *supply) {
    static const enum flavour boundaries[] = {FLAVOUR_LEAST, FLAVOUR_LOW, FLAVOUR_HIGH};
    static const unsigned boundary_shares[] = {0, 0, 0, 1, 1, 4, 8};
    struct random *random = &supply->drawer.chooser.random;
    size_t index = supply->attempts, count = supply->wanted;
    if (index < BOUNDARY_INPUTS)
        return (struct draw_plan){index == 0 ? FLAVOUR_LEAST : boundaries[1 + index % 2], (index + 1) / 2, 1};
    if (index < count && index + LARGEST_INPUTS >= count && count >= BATCH_INPUTS && !supply->binding->checker.outline)
        return (struct draw_plan){index % 2   ? FLAVOUR_UNIFORM
                                  : index % 4 ? FLAVOUR_LOW
                                              : FLAVOUR_HIGH,
                                  LARGEST_SIZE, UINT64_MAX};
    /* Once round, `valid` or the constraints have been refusing inputs, and small ones are the likelier to pass. */
    double progress = index < count ? (double)index / (double)count : 0.85 * random_fraction(random);
    double size = progress < 0.4   ? 2 + 15 * progress
                  : progress < 0.9 ? 8 * pow(8, 2 * (progress - 0.4))
                                   : 64 * pow(32, 10 * (progress - 0.9));
    uint64_t bits = 1 + random_up_to(random, random_up_to(random, 3) ? 1 + (uint64_t)(8 * progress) : 62);
    uint64_t spread = 1 + random_up_to(random, UINT64_C(1) << bits);
    return (struct draw_plan){FLAVOUR_MIXED, (size_t)size, spread,
                              boundary_shares[random_up_to(random, COUNT_OF(boundary_shares) - 1)]};
}

static void draw_batch(struct supply *supply, case_list *inputs, struct arena *arena) {
    struct drawer *drawer = &supply->drawer;
    bool is_random = supply->mode == SUPPLY_RANDOM;
    /* A checker may be slow on large inputs, which smaller batches find out sooner. */
    uint64_t weight = supply->binding->checker.outline ? BATCH_WEIGHT / 32 : BATCH_WEIGHT;
    drawer->arena = arena;
    for (uint64_t first_step = drawer->chooser.steps;
         !supply->is_spent && inputs->count < BATCH_INPUTS && drawer->chooser.steps - first_step < weight;) {
        struct test_case input = {0};
        if (is_random && supply->given + inputs->count == supply->wanted)
            return;
        drawer->step_limit = drawer->chooser.steps + INPUT_STEPS_MAX;
        if (is_random)
            drawer->plan = plan_for(supply);
        if (draw_input(drawer, &input.input))
            VEC_PUSH(arena, inputs, input);
        supply->is_spent = !chooser_advance(&drawer->chooser) ||
                           (is_random && ++supply->attempts >= ATTEMPTS_PER_INPUT * supply->wanted + BATCH_INPUTS);
    }
}

/* Each call gets a seed of its own that fits an int. */
static bool ask_generator(struct supply *supply, size_t size, size_t count, case_list *inputs, struct arena *arena) {
    return program_run(&supply->program, random_up_to(&supply->drawer.chooser.random, INT32_MAX - 1) + 1, size, count,
                       inputs, arena);
}

static bool generate_batch(struct supply *supply, case_list *inputs, struct arena *arena) {
    static const size_t sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, 256, 1000};
    enum { LAPS_MAX = 4, LARGE_FROM = 32 };
    size_t step = supply->attempts++, share = (supply->wanted + COUNT_OF(sizes) - 1) / COUNT_OF(sizes),
           left = supply->wanted - supply->given;
    supply->is_spent = supply->attempts == LAPS_MAX * COUNT_OF(sizes);
    size_t size = sizes[step % COUNT_OF(sizes)], count = size > LARGE_FROM ? 1 + share * LARGE_FROM / size : share;
    return ask_generator(supply, size, count < left ? count : left, inputs, arena);
}

static bool keep_valid(struct supply *supply, case_list *inputs, struct arena *arena) {
    struct binding *binding = supply->binding;
    size_t kept = 0;
    VEC_EACH (input, inputs)
        if ((supply->mode != SUPPLY_GENERATOR || constraints_allow(&binding->constraints, &input->input, NULL)) &&
            (supply->mode == SUPPLY_EXHAUSTIVE || !checker_is_slow_on(supply->checker, &input->input)))
            inputs->items[kept++] = *input;
    inputs->count = kept;
    if (!binding->has_valid)
        return true;
    struct question *questions = ARENA_NEW(arena, struct question, inputs->count);
    for (size_t i = 0; i < inputs->count; i++)
        questions[i].input = &inputs->items[i].input;
    if (!checker_ask(supply->checker, questions, inputs->count, arena, &binding->errors))
        return false;
    kept = 0;
    for (size_t i = 0; i < inputs->count; i++)
        if (!questions[i].objection)
            inputs->items[kept++] = inputs->items[i];
    inputs->count = kept;
    return true;
}

static bool refuse_empty(const struct supply *supply) {
    const struct problem *problem = &supply->binding->problem;
    errors_add(&supply->binding->errors, "%s: no valid input came of %s", problem->name,
               supply->mode == SUPPLY_GENERATOR ? problem->generator : "the constraints");
    return errors_remedy(&supply->binding->errors,
                         "look for bounds that contradict each other; if `valid` is rarely true, write a generator.c");
}

bool supply_next(struct supply *supply, case_list *inputs, struct arena *arena) {
    *inputs = (case_list){0};
    while (supply->mode != SUPPLY_NONE && !inputs->count && !supply->is_spent && supply->given < supply->wanted) {
        arena_reset(arena);
        *inputs = (case_list){0};
        if (supply->mode != SUPPLY_GENERATOR)
            draw_batch(supply, inputs, arena);
        if ((supply->mode == SUPPLY_GENERATOR && !generate_batch(supply, inputs, arena)) ||
            !keep_valid(supply, inputs, arena))
            return false;
    }
    supply->given += inputs->count;
    return supply->given || supply->mode == SUPPLY_NONE || refuse_empty(supply);
}

static bool draw_sized(struct supply *supply, struct draw_plan plan, size_t count, case_list *inputs,
                       struct arena *arena) {
    struct drawer drawer = {&supply->binding->constraints,
                            {.random = {supply->seed + plan.size + plan.spread}},
                            plan,
                            &supply->methods,
                            .arena = arena};
    case_list drawn = {0};
    for (size_t attempt = 0; drawn.count < count && attempt < count + SIZED_ATTEMPTS; attempt++) {
        struct test_case input = {0};
        if (draw_input(&drawer, &input.input))
            VEC_PUSH(arena, &drawn, input);
    }
    bool sound = keep_valid(supply, &drawn, arena);
    VEC_EACH (input, &drawn)
        VEC_PUSH(arena, inputs, *input);
    return sound;
}

/* Where `valid` wants a coincidence, such as a pair with a given sum, values must be closer together than the
 * constraints ask, and how close depends on the size. So ever narrower ranges are tried. */
bool supply_sized(struct supply *supply, size_t size, size_t count, case_list *inputs, struct arena *arena) {
    *inputs = (case_list){0};
    if (supply->mode == SUPPLY_GENERATOR)
        return ask_generator(supply, size, count, inputs, arena) && keep_valid(supply, inputs, arena);
    if (supply->binding->has_valid && size > VALIDATED_SIZE_MAX)
        return true;
    bool sound = draw_sized(supply, (struct draw_plan){FLAVOUR_UNIFORM, size, UINT64_MAX}, count, inputs, arena);
    for (uint64_t spread = 2 * (uint64_t)size * size;
         sound && supply->binding->has_valid && spread && 2 * inputs->count < count; spread /= 4)
        sound = draw_sized(supply, (struct draw_plan){FLAVOUR_UNIFORM, size, spread}, count, inputs, arena);
    return sound;
}

void supply_close(struct supply *supply) {
    struct binding *binding = supply->binding;
    struct buf names = {0};
    for (size_t i = 0; binding && !binding->interface.is_class && i < INPUTS_MAX; i++)
        if (supply->drawer.open_inputs >> i & 1)
            buf_join(&names, ", ", interface_input_name(&binding->interface, i));
    if (names.length) {
        errors_add(&binding->notes, "%s: the constraints leave %s open", binding->problem.name, names.data);
        errors_remedy(&binding->notes, "so numbers stay within 1,000, lengths within 100, and letters in a-z");
    }
    buf_release(&names);
    chooser_release(&supply->drawer.chooser);
}
