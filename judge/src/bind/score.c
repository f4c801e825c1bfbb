#include "bind/score.h"

#include "bind/arrange.h"
#include "bind/fit.h"

#include <strings.h>

enum { SAMPLE_CASES = 32, SAMPLE_CALLS = 1000 };

static size_t sample_size(const case_list *cases) {
    return cases->count < SAMPLE_CASES ? cases->count : SAMPLE_CASES;
}

static const struct test_case *sample_case(const case_list *cases, size_t index) {
    return &cases->items[index * cases->count / sample_size(cases)];
}

/* Whether C converts a `from` to a `to` without changing its meaning. Older solutions use int for bool. */
static bool converts(struct type from, struct type to) {
    enum family source = type_family(from), target = type_family(to);
    if (from.depth != to.depth)
        return false;
    if (source == target || (source == FAMILY_INTEGER && target == FAMILY_REAL))
        return true;
    return !from.depth &&
           ((source == FAMILY_BOOL && target == FAMILY_INTEGER) || (source == FAMILY_INTEGER && target == FAMILY_BOOL));
}

bool score_stands_for(const struct method *method, const struct method *model) {
    if (method->input_count != model->input_count ||
        (method->source == RESULT_PREFIX) != (model->source == RESULT_PREFIX))
        return false;
    for (size_t i = 0; i < model->input_count; i++)
        if (!converts(model->inputs[i].type, method->inputs[i].type))
            return false;
    return model->source == RESULT_NONE || converts(method_answer_type(method), method_answer_type(model));
}

static struct score score_against_model(const struct interface *interface, const struct interface *model) {
    const struct method *method = interface->methods.items, *wanted = model->methods.items;
    struct score score = {0};
    if (interface->is_class != model->is_class)
        return score;
    score.is_fit =
        score_stands_for(method, wanted) && (!model->is_class || strcasecmp(method->name, wanted->name) == 0);
    score.fits = score.is_fit;
    score.closeness = 1 + (method->input_count == wanted->input_count);
    for (size_t i = 0; i < method->input_count; i++)
        score.names += method_find_input(wanted, method->inputs[i].name) >= 0;
    return score;
}

/* The calls and their arguments, if the case has the shape of a class's. */
static bool find_calls(const struct test_case *test_case, struct arrangement *arrangement) {
    arrange_input(&test_case->input, &(struct interface){.is_class = true}, arrangement);
    const struct value *calls = &arrangement->inputs[0], *arguments = &arrangement->inputs[1];
    return arrangement->state == ARRANGED && calls->kind == VALUE_ARRAY && calls->count &&
           calls->items->kind == VALUE_STRING && arguments->kind == VALUE_ARRAY;
}

static size_t count_shapes(const struct method *method, const struct value *inputs, const struct value *answer) {
    size_t shapes = !answer || fit_has_shape(answer, method_answer_type(method));
    for (size_t i = 0; i < method->input_count; i++)
        shapes += fit_has_shape(&inputs[i], method->inputs[i].type);
    return shapes;
}

static size_t count_fitting_calls(const struct method *method, const struct test_case *test_case) {
    struct arrangement arrangement;
    if (!find_calls(test_case, &arrangement))
        return 0;
    const struct value *calls = &arrangement.inputs[0], *arguments = &arrangement.inputs[1];
    const struct value *answers =
        test_case->answers.count && test_case->answers.items->kind == VALUE_ARRAY ? test_case->answers.items : NULL;
    size_t fits = 0;
    for (size_t i = 0; i < calls->count && i < arguments->count && i < SAMPLE_CALLS; i++) {
        const struct value *name = &calls->items[i], *given = &arguments->items[i];
        if (name->kind == VALUE_STRING && strcasecmp(name->string, method->name) == 0 && given->kind == VALUE_ARRAY &&
            given->count == method->input_count)
            fits += count_shapes(method, given->items, answers && i < answers->count ? &answers->items[i] : NULL) >
                    given->count;
    }
    return fits;
}

size_t score_method(const struct method *method, const struct criteria *criteria) {
    if (criteria->model) {
        const struct method *wanted = interface_find(criteria->model, method->name);
        return wanted && score_stands_for(method, wanted);
    }
    size_t fits = 0;
    for (size_t i = 0; i < sample_size(criteria->cases); i++)
        fits += count_fitting_calls(method, sample_case(criteria->cases, i));
    return fits;
}

static void score_case(const struct interface *interface, const struct test_case *test_case, struct score *score) {
    const struct method *method = interface->methods.items;
    struct arrangement arrangement;
    if (interface->is_class) {
        bool has_calls = find_calls(test_case, &arrangement);
        score->closeness += has_calls ? INPUTS_MAX + 3 : 0;
        score->fits += has_calls && strcasecmp(arrangement.inputs[0].items->string, method->name) == 0;
        score->names += has_calls ? interface->methods.count : 0; /* of two variants, the one with every method */
        return;
    }
    arrange_input(&test_case->input, interface, &arrangement);
    if (arrangement.state == ARRANGE_WRONG_COUNT)
        return;
    size_t shapes =
        count_shapes(method, arrangement.inputs, test_case->answers.count ? test_case->answers.items : NULL);
    score->closeness += 1 + shapes;
    score->fits += shapes > method->input_count;
    score->names += arrangement.named;
}

struct score score_interface(const struct interface *interface, const struct criteria *criteria) {
    if (criteria->model)
        return score_against_model(interface, criteria->model);
    struct score score = {0};
    size_t size = sample_size(criteria->cases);
    for (size_t i = 0; i < size; i++)
        score_case(interface, sample_case(criteria->cases, i), &score);
    score.is_fit = 2 * score.fits >= size;
    return score;
}
