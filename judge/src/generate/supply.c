#include "generate/supply.h"

#include "base/text.h"

enum { LISTED_AT_ONCE = 1024, ROUNDS_MAX = 12, ROUND_INPUTS_MAX = 4096, WASTED_WEIGHT_MAX = 1 << 18 };
enum { PROBE_SIZE = 4, PROBE_INPUTS = 32 };

static bool open_drawer(struct supply *supply, const struct supply_request *request) {
    struct binding *binding = supply->binding;
    const struct settings *settings = &binding->problem.settings;
    enum drawer_state state = drawer_open(&supply->drawer, binding_drawing_constraints(binding), request->examples,
                                          settings->signature != NULL, request->seed);
    if (state == DRAWER_READY)
        return true;

    size_t offset = settings_offset(settings, "constraints");
    if (state == DRAWER_IMPOSSIBLE) {
        errors_at(&binding->errors, settings->source, offset, "no valid input can meet these constraints");
        return errors_remedy(&binding->errors, "look for bounds that contradict each other");
    }
    errors_at(&binding->errors, settings->source, offset, "even the smallest input would have more than %s items",
              text_numeral(DRAWN_ITEMS_MAX).text);
    return errors_remedy(&binding->errors, "that is the most that is drawn, so lower the least lengths");
}

/* A recipe's generator knows only the page's bounds, and the user may have set narrower ones. */
static bool suits_constraints(struct supply *supply) {
    struct arena scratch = {0};
    struct random before = supply->drawer.random;
    value_list inputs = {0};
    supply_draw(supply, &(struct draw_plan){.size = PROBE_SIZE}, PROBE_INPUTS, &inputs, &scratch);
    supply->drawer.random = before;
    arena_release(&scratch);
    return inputs.count > 0;
}

static bool is_described_by_constraints(struct binding *binding) {
    if (interface_takes_any(&binding->interface))
        return false;
    return binding_drawing_constraints(binding)->is_given || !interface_input_count(&binding->interface);
}

bool supply_can_draw(struct binding *binding) {
    return binding->problem.generator || is_described_by_constraints(binding);
}

bool supply_open(struct supply *supply, const struct supply_request *request) {
    struct binding *binding = &request->judged->binding;
    *supply = (struct supply){.binding = binding, .checker = &request->judged->checker};
    if (!open_drawer(supply, request))
        return false;

    bool is_described = is_described_by_constraints(binding);
    if (is_described && request->listed_max)
        supply->listed_count = draw_count_all(&supply->drawer, request->listed_max);

    if (supply->listed_count)
        supply->mode = SUPPLY_EXHAUSTIVE;
    else if (binding->problem.generator)
        supply->mode = SUPPLY_GENERATOR;
    else if (is_described)
        supply->mode = SUPPLY_RANDOM;
    if (supply->mode != SUPPLY_GENERATOR)
        return true;
    if (!program_prepare(&supply->program, binding, request->limits))
        return false;

    if (is_described && recipe_holds(binding->problem.generator) && !suits_constraints(supply))
        supply->mode = SUPPLY_RANDOM;
    return !errors_any(&binding->errors);
}

const char *supply_describe_defaults(const struct supply *supply, struct arena *arena) {
    if (supply->mode != SUPPLY_RANDOM || !supply->drawer.has_defaults)
        return NULL;

    const struct interface *interface = &supply->binding->interface;
    struct buf names = {0};
    if (interface->is_class)
        buf_puts(&names, "some parameter, or the number of calls,");
    for (size_t i = 0; !interface->is_class && i < interface_input_count(interface); i++)
        if (supply->drawer.open_inputs >> i & 1)
            buf_join(&names, ", ", interface_input_name(interface, i));
    return arena_printf(arena,
                        "the constraints leave %s open in some way; where a bound is missing, numbers stay within "
                        "1,000, lengths within 100, and characters among those of the cases",
                        buf_finish(&names, arena));
}

void supply_close(struct supply *supply) {
    drawer_release(&supply->drawer);
    odometer_release(&supply->odometer);
}

bool supply_keep_valid(struct supply *supply, value_list *inputs, size_t first, struct arena *arena) {
    if (!supply->binding->has_valid)
        return true;

    VEC(struct question) questions = {0};
    for (size_t i = first; i < inputs->count; i++)
        if (!checker_is_slow_on(supply->checker, &inputs->items[i]))
            VEC_PUSH(arena, &questions, (struct question){.input = &inputs->items[i]});
    if (!checker_ask(supply->checker, questions.items, questions.count, arena, &supply->binding->errors))
        return false;

    VEC_EACH (question, &questions)
        if (question->objection)
            inputs->items[question->input - inputs->items].kind = VALUE_NULL;

    size_t kept = first;
    for (size_t i = first; i < inputs->count; i++)
        if (inputs->items[i].kind != VALUE_NULL)
            inputs->items[kept++] = inputs->items[i];
    inputs->count = kept;
    return true;
}

bool supply_is_valid(struct supply *supply, const struct value *input, bool *is_valid) {
    struct binding *binding = supply->binding;
    struct question question = {.input = input};
    struct arena scratch = {0};
    bool is_sound = !binding->has_valid || checker_ask(supply->checker, &question, 1, &scratch, &binding->errors);
    *is_valid = is_sound && !question.objection;
    arena_release(&scratch);
    return is_sound;
}

bool supply_list(struct supply *supply, size_t count, value_list *inputs, struct arena *arena) {
    size_t first = inputs->count;
    struct value input;
    while (inputs->count - first < count && inputs->count - first < LISTED_AT_ONCE &&
           draw_next_listed(&supply->drawer, &supply->odometer, &supply->is_listed_out, &input, arena))
        VEC_PUSH(arena, inputs, input);
    return supply_keep_valid(supply, inputs, first, arena);
}

/* Each call gets a seed of its own that fits an int. */
static bool ask_generator(struct supply *supply, size_t size, size_t count, value_list *inputs, struct arena *arena) {
    uint64_t seed = 1 + random_up_to(&supply->drawer.random, INT32_MAX - 1);
    value_list printed = {0};
    if (!program_run(&supply->program, seed, size ? size : 1, count, &printed, arena))
        return false;

    VEC_EACH (input, &printed)
        if (constraints_allow(supply->drawer.constraints, input, NULL))
            VEC_PUSH(arena, inputs, *input);
    return true;
}

static bool draw_round(struct supply *supply, const struct draw_plan *plan, size_t count, value_list *inputs,
                       struct arena *arena) {
    if (supply->mode == SUPPLY_GENERATOR)
        return ask_generator(supply, plan->size, count, inputs, arena);

    struct value input;
    for (size_t i = 0; i < count; i++)
        if (draw_input_somehow(&supply->drawer, plan, &input, arena))
            VEC_PUSH(arena, inputs, input);
    return true;
}

/* Where `valid` refuses many, each round asks for twice as many as the last. */
bool supply_draw(struct supply *supply, const struct draw_plan *plan, size_t count, value_list *inputs,
                 struct arena *arena) {
    size_t wanted = inputs->count + count;
    size_t rounds = supply->binding->has_valid ? ROUNDS_MAX : 1;
    for (size_t round = 0; round < rounds && inputs->count < wanted; round++) {
        size_t asked = (wanted - inputs->count) << round;
        if (round && (asked > ROUND_INPUTS_MAX || asked * plan->size > WASTED_WEIGHT_MAX))
            break;

        size_t first = inputs->count;
        if (!draw_round(supply, plan, asked, inputs, arena) || !supply_keep_valid(supply, inputs, first, arena))
            return false;
    }

    if (inputs->count > wanted)
        inputs->count = wanted;
    return true;
}

bool supply_refuse_empty(const struct supply *supply) {
    struct binding *binding = supply->binding;
    const char *origin = supply->mode == SUPPLY_GENERATOR ? binding->problem.generator : "the constraints";
    errors_add(&binding->errors, "%s: no valid input came of %s", binding->problem.name, origin);
    return errors_remedy(&binding->errors,
                         "look for bounds that contradict each other; if `valid` is rarely true, write a generator.c");
}

bool supply_allows_changes(const struct supply *supply) {
    if (supply->binding->has_valid)
        return !interface_takes_any(&supply->binding->interface);
    return supply->mode == SUPPLY_EXHAUSTIVE || supply->mode == SUPPLY_RANDOM;
}
