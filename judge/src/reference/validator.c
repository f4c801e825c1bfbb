#include "reference/validator.h"

#include "reference/built_in.h"
#include "json/write.h"

enum {
    PATIENCE_MS = 100,
    FIRST_SLOW_WEIGHT = 5000,
    STEPS_PER_INPUT = 8000,
    STEPS_PER_ITEM = 300,
    INPUT_SHOWN_BYTES = 60
};

static bool is_yes(const struct outcome *outcome) {
    return outcome->answer.kind == VALUE_BOOL && outcome->answer.boolean;
}

static bool take_outcome(struct validator *validator, const struct python *python, struct question *question,
                         const struct outcome *outcome, bool may_pass_over) {
    struct binding *binding = validator->binding;
    size_t weight = value_weight(question->input);
    validator->steps += STEPS_PER_INPUT + STEPS_PER_ITEM * weight;
    if (outcome->verdict == VERDICT_RE && !python->is_built_in)
        return errors_add(&binding->errors, "%s, in `valid`, on %s", outcome_message(outcome),
                          json_brief(question->input, INPUT_SHOWN_BYTES, &binding->arena));

    bool is_passed_over = may_pass_over && !outcome->has_answer && !verdict_is_defect(outcome->verdict);
    if (is_passed_over && weight < validator->slow_weight)
        validator->slow_weight = weight;
    if (!is_passed_over && !is_yes(outcome))
        question->objection = python->source->path;
    return true;
}

static bool ask_python(struct validator *validator, struct python *python, struct question *questions, size_t count,
                       bool may_pass_over, struct arena *arena) {
    struct value *inputs = ARENA_NEW(arena, struct value, count);
    for (size_t i = 0; i < count; i++)
        inputs[i] = *questions[i].input;

    struct reference_request request = {
        .inputs = inputs,
        .count = count,
        .patience_ms = may_pass_over ? PATIENCE_MS : 0,
        .timeouts_max = may_pass_over ? 1 : 0,
        .outcomes = ARENA_NEW(arena, struct outcome, count),
        .arena = arena,
    };
    bool is_sound = python_run(python, &request, &validator->binding->errors);
    for (size_t i = 0; is_sound && i < count; i++)
        is_sound = take_outcome(validator, python, &questions[i], &request.outcomes[i], may_pass_over);
    return is_sound;
}

bool validator_ask(struct validator *validator, struct question *questions, size_t count, bool may_pass_over,
                   struct arena *arena) {
    struct binding *binding = validator->binding;
    if (binding->has_valid && !checker_ask(validator->checker, questions, count, arena, &binding->errors))
        return false;
    for (size_t i = 0; i < count; i++)
        if (questions[i].objection)
            questions[i].objection = validator->checker->path;

    for (size_t i = 0; i < validator->python_count; i++)
        if (!ask_python(validator, &validator->pythons[i], questions, count, may_pass_over, arena))
            return false;
    return true;
}

/* The user's own comes first among the texts. */
bool validator_check_case(struct validator *validator, const struct test_case *test_case) {
    struct binding *binding = validator->binding;
    struct question question = {.input = &test_case->input};
    if (!binding->has_own_python_valid)
        return true;
    if (!ask_python(validator, validator->pythons, &question, 1, false, &binding->arena))
        return false;
    if (!question.objection)
        return true;

    errors_at(&binding->errors, test_case->source, test_case->offset, "`valid` in %s refuses this case",
              question.objection);
    return errors_remedy(&binding->errors, "correct the case, or `valid`");
}

static bool check_stored_cases(struct validator *validator) {
    VEC_EACH (stored, &validator->binding->cases) {
        bool is_asked = stored->origin == ORIGIN_WRITTEN && !validator_is_slow_on(validator, &stored->input);
        if (is_asked && !validator_check_case(validator, stored))
            return false;
    }
    return true;
}

static bool add_python(struct validator *validator, const struct source *source, struct limits limits,
                       bool is_built_in) {
    struct binding *binding = validator->binding;
    struct python *python = &validator->pythons[validator->python_count];
    *python = (struct python){.source = source,
                              .interface = &binding->interface,
                              .limits = limits,
                              .validates = true,
                              .is_built_in = is_built_in};
    bool has_valid = false;
    if (!python_load(python, &has_valid, &binding->errors))
        return false;

    validator->python_count += has_valid;
    return true;
}

bool validator_open(struct validator *validator, struct problem_result *judged, struct limits limits) {
    struct binding *binding = &judged->binding;
    *validator = (struct validator){.binding = binding, .checker = &judged->checker, .slow_weight = FIRST_SLOW_WEIGHT};
    if (binding->problem.python) {
        const struct source *own = source_load(binding->problem.python, LIMIT_WHOLE, &binding->arena, &binding->errors);
        if (!own || (python_defines_valid(own->text) && !add_python(validator, own, limits, false)))
            return false;
    }
    binding->has_own_python_valid = validator->python_count > 0;
    if (!check_stored_cases(validator))
        return false;

    const struct source *built_in = built_in_find(binding, BUILT_IN_VALIDATORS, "the catalogue");
    binding->lacks_python_for_valid = built_in && !interpreter_exists();
    return !built_in || binding->lacks_python_for_valid || add_python(validator, built_in, limits, true);
}

void validator_stop(struct validator *validator) {
    for (size_t i = 0; i < validator->python_count; i++)
        python_stop(&validator->pythons[i]);
}

bool validator_exists(const struct validator *validator) {
    return validator->binding->has_valid || validator->python_count;
}

bool validator_is_slow_on(const struct validator *validator, const struct value *input) {
    if (validator->python_count && value_weight(input) >= validator->slow_weight)
        return true;
    return validator->binding->has_valid && checker_is_slow_on(validator->checker, input);
}
