#include "generate/input_source.h"

#include "base/text.h"
#include "bind/promises.h"

enum { LISTED_AT_ONCE = 1024, ROUNDS_MAX = 12, ROUND_INPUTS_MAX = 4096, WASTED_WEIGHT_MAX = 1 << 18 };
enum { PROBE_SIZE = 4, PROBE_INPUTS = 32 };

/* Whether a few tries give any input. It has a maker of its own, so that it changes nothing that is drawn later. */
static bool can_meet(const struct binding *binding, const struct constraints *constraints, const case_list *examples) {
    bool has_signature = binding->problem.settings.signature != NULL;
    struct input_maker maker;
    bool is_ready = maker_open(&maker, constraints, examples, has_signature, 0) == MAKER_READY;
    bool is_met = false;
    for (size_t i = 0; is_ready && !is_met && i < PROBE_INPUTS; i++) {
        struct value input;
        is_met = draw_input_somehow(&maker, &(struct draw_plan){.size = 1 + i}, &input, &maker.arena);
    }
    maker_release(&maker);
    return is_met;
}

void input_source_test_promises(struct binding *binding, const case_list *examples) {
    const struct constraints *promised = binding_drawing_constraints(binding);
    if (binding->has_promises && !can_meet(binding, promised, examples) &&
        can_meet(binding, &binding->constraints, examples))
        promises_stand_down(binding, "contradict its own constraints");
}

static bool open_maker(struct input_source *input_source, const struct input_source_request *request) {
    struct binding *binding = input_source->binding;
    input_source_test_promises(binding, request->examples);

    const struct settings *settings = &binding->problem.settings;
    enum maker_state state = maker_open(&input_source->maker, binding_drawing_constraints(binding), request->examples,
                                        settings->signature != NULL, request->seed);
    if (state == MAKER_READY)
        return true;

    size_t offset = settings_offset(settings, "constraints");
    if (state == MAKER_IMPOSSIBLE) {
        errors_at(&binding->errors, settings->source, offset, "no valid input can meet these constraints");
        return errors_remedy(&binding->errors, "look for bounds that contradict each other");
    }
    errors_at(&binding->errors, settings->source, offset, "even the smallest input would have more than %s items",
              text_numeral(DRAWN_ITEMS_MAX).text);
    return errors_remedy(&binding->errors, "that is the most that is drawn, so lower the least lengths");
}

/* A recipe's generator knows only the page's bounds, and the user may have set narrower ones. */
static bool suits_constraints(struct input_source *input_source) {
    struct arena scratch = {0};
    struct random before = input_source->maker.random;
    value_list inputs = {0};
    input_source_draw(input_source, &(struct draw_plan){.size = PROBE_SIZE}, PROBE_INPUTS, &inputs, &scratch);
    input_source->maker.random = before;
    arena_release(&scratch);
    return inputs.count > 0;
}

static bool is_described_by_constraints(struct binding *binding) {
    if (interface_takes_any(&binding->interface))
        return false;
    return binding_drawing_constraints(binding)->is_given || !interface_input_count(&binding->interface);
}

bool input_source_can_draw(struct binding *binding) {
    return binding->problem.generator || is_described_by_constraints(binding);
}

bool input_source_open(struct input_source *input_source, const struct input_source_request *request) {
    struct binding *binding = &request->judged->binding;
    *input_source = (struct input_source){.binding = binding, .checker = &request->judged->checker};
    if (!validator_open(&input_source->validator, request->judged, request->limits) ||
        !open_maker(input_source, request))
        return false;

    bool is_described = is_described_by_constraints(binding);
    if (is_described && request->listed_max)
        input_source->listed_count = draw_count_all(&input_source->maker, request->listed_max);

    if (input_source->listed_count)
        input_source->mode = SOURCE_EXHAUSTIVE;
    else if (binding->problem.generator)
        input_source->mode = SOURCE_GENERATOR;
    else if (is_described)
        input_source->mode = SOURCE_RANDOM;
    if (input_source->mode != SOURCE_GENERATOR)
        return true;
    if (!program_prepare(&input_source->program, binding, request->limits))
        return false;

    if (is_described && recipe_holds(binding->problem.generator) && !suits_constraints(input_source))
        input_source->mode = SOURCE_RANDOM;
    return !errors_any(&binding->errors);
}

const char *input_source_describe_defaults(const struct input_source *input_source, struct arena *arena) {
    if (input_source->mode != SOURCE_RANDOM || !input_source->maker.has_defaults)
        return NULL;

    const struct interface *interface = &input_source->binding->interface;
    struct buf names = {0};
    if (interface->is_class)
        buf_puts(&names, "some parameter, or the number of calls,");
    for (size_t i = 0; !interface->is_class && i < interface_input_count(interface); i++)
        if (input_source->maker.open_inputs >> i & 1)
            buf_join(&names, ", ", interface_input_name(interface, i));
    return arena_printf(arena,
                        "the constraints leave %s open in some way; where a bound is missing, numbers stay within "
                        "1,000, lengths within 100, and characters among those of the cases",
                        buf_finish(&names, arena));
}

void input_source_close(struct input_source *input_source) {
    validator_stop(&input_source->validator);
    maker_release(&input_source->maker);
    odometer_release(&input_source->odometer);
}

void input_source_fork(const struct input_source *input_source, struct input_source *fork, struct binding *binding,
                       struct checker *checker) {
    *checker = *input_source->checker;
    checker->runner.session = (struct session){0};

    *fork = *input_source;
    fork->maker = *maker_fork(&fork->maker, &binding->arena);
    fork->maker.random.state = random_next(&fork->maker.random); /* or the next fork would get the same numbers */
    fork->binding = fork->program.binding = fork->validator.binding = binding;
    fork->checker = fork->validator.checker = checker;
    for (size_t i = 0; i < fork->validator.python_count; i++)
        fork->validator.pythons[i].interpreter = (struct interpreter){0};
}

void input_source_join(struct input_source *input_source, const struct input_source *fork) {
    maker_join(&input_source->maker, &fork->maker);
    if (fork->validator.slow_weight < input_source->validator.slow_weight)
        input_source->validator.slow_weight = fork->validator.slow_weight;
    if (fork->checker->slow_weight)
        checker_note_slow_weight(input_source->checker, fork->checker->slow_weight);
}

bool input_source_keep_valid(struct input_source *input_source, value_list *inputs, size_t first, struct arena *arena) {
    if (!validator_exists(&input_source->validator))
        return true;

    VEC(struct question) questions = {0};
    for (size_t i = first; i < inputs->count; i++)
        if (!validator_is_slow_on(&input_source->validator, &inputs->items[i]))
            VEC_PUSH(arena, &questions, (struct question){.input = &inputs->items[i]});
    if (!validator_ask(&input_source->validator, questions.items, questions.count, true, arena))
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

bool input_source_is_valid(struct input_source *input_source, const struct value *input, bool *is_valid) {
    struct question question = {.input = input};
    struct arena scratch = {0};
    bool is_sound = validator_ask(&input_source->validator, &question, 1, false, &scratch);
    *is_valid = is_sound && !question.objection;
    arena_release(&scratch);
    return is_sound;
}

bool input_source_list(struct input_source *input_source, size_t count, value_list *inputs, struct arena *arena) {
    size_t first = inputs->count;
    struct value input;
    while (inputs->count - first < count && inputs->count - first < LISTED_AT_ONCE &&
           draw_next_listed(&input_source->maker, &input_source->odometer, &input_source->is_listed_out, &input, arena))
        VEC_PUSH(arena, inputs, input);
    return input_source_keep_valid(input_source, inputs, first, arena);
}

/* Each call gets a seed of its own that fits an int. */
static bool ask_generator(struct input_source *input_source, size_t size, size_t count, value_list *inputs,
                          struct arena *arena) {
    uint64_t seed = 1 + random_up_to(&input_source->maker.random, INT32_MAX - 1);
    value_list printed = {0};
    if (!program_run(&input_source->program, seed, size ? size : 1, count, &printed, arena))
        return false;

    VEC_EACH (input, &printed)
        if (constraints_allow(input_source->maker.constraints, input, NULL))
            VEC_PUSH(arena, inputs, *input);
    return true;
}

static bool draw_round(struct input_source *input_source, const struct draw_plan *plan, size_t count,
                       value_list *inputs, struct arena *arena) {
    if (input_source->mode == SOURCE_GENERATOR)
        return ask_generator(input_source, plan->size, count, inputs, arena);

    struct value input;
    for (size_t i = 0; i < count; i++)
        if (draw_input_somehow(&input_source->maker, plan, &input, arena))
            VEC_PUSH(arena, inputs, input);
    return true;
}

/* Where `valid` refuses many, each round asks for twice as many as the last. */
bool input_source_draw(struct input_source *input_source, const struct draw_plan *plan, size_t count,
                       value_list *inputs, struct arena *arena) {
    size_t wanted = inputs->count + count;
    size_t rounds = validator_exists(&input_source->validator) ? ROUNDS_MAX : 1;
    for (size_t round = 0; round < rounds && inputs->count < wanted; round++) {
        size_t asked = (wanted - inputs->count) << round;
        if (round && (asked > ROUND_INPUTS_MAX || asked * plan->size > WASTED_WEIGHT_MAX))
            break;

        size_t first = inputs->count;
        if (!draw_round(input_source, plan, asked, inputs, arena) ||
            !input_source_keep_valid(input_source, inputs, first, arena))
            return false;
    }

    if (inputs->count > wanted)
        inputs->count = wanted;
    return true;
}

bool input_source_refuse_empty(const struct input_source *input_source) {
    struct binding *binding = input_source->binding;
    const char *origin = input_source->mode == SOURCE_GENERATOR ? binding->problem.generator : "the constraints";
    errors_add(&binding->errors, "%s: no valid input came of %s", binding->problem.name, origin);
    return errors_remedy(&binding->errors,
                         "look for bounds that contradict each other; if `valid` is rarely true, write a generator.c");
}

bool input_source_allows_changes(const struct input_source *input_source) {
    if (validator_exists(&input_source->validator))
        return !interface_takes_any(&input_source->binding->interface);
    return input_source->mode == SOURCE_EXHAUSTIVE || input_source->mode == SOURCE_RANDOM;
}
