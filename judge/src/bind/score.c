#include "bind/score.h"

#include "bind/arrange.h"
#include "bind/fit.h"
#include "signature/calls.h"

#include <strings.h>

enum { SAMPLE_CASES = 32, SAMPLE_CALLS = 1000 };
/* A case that lists calls is closer to a class than it can be to any function; see score_function_on_case. */
enum { CLASS_CLOSENESS = INPUTS_MAX + 3 };

static size_t sample_size(const case_list *cases) {
    return cases->count < SAMPLE_CASES ? cases->count : SAMPLE_CASES;
}

/* The sample is spread evenly over the cases. */
static const struct test_case *sample_case(const case_list *cases, size_t index) {
    return &cases->items[index * cases->count / sample_size(cases)];
}

/* Whether C converts a `from` to a `to` without changing its meaning. Older solutions use int for bool. */
static bool converts(struct type from, struct type to) {
    if (from.depth != to.depth)
        return false;

    enum family source = type_family(from);
    enum family target = type_family(to);
    if (source == target || (source == FAMILY_INTEGER && target == FAMILY_REAL))
        return true;

    bool is_bool_to_int = source == FAMILY_BOOL && target == FAMILY_INTEGER;
    bool is_int_to_bool = source == FAMILY_INTEGER && target == FAMILY_BOOL;
    return !from.depth && (is_bool_to_int || is_int_to_bool);
}

bool score_stands_for(const struct method *method, const struct method *established) {
    if (method->input_count != established->input_count)
        return false;
    if ((method->source == RESULT_PREFIX) != (established->source == RESULT_PREFIX))
        return false;

    for (size_t i = 0; i < established->input_count; i++)
        if (!converts(established->inputs[i].type, method->inputs[i].type))
            return false;
    return established->source == RESULT_NONE || converts(method_answer_type(method), method_answer_type(established));
}

static struct score score_against_established(const struct interface *interface, const struct interface *established) {
    if (interface->is_class != established->is_class)
        return (struct score){0};

    const struct method *method = interface->methods.items;
    const struct method *wanted = established->methods.items;
    struct score score = {.closeness = 1};
    if (method->input_count == wanted->input_count)
        score.closeness++;

    bool is_other_class = established->is_class && strcasecmp(method->name, wanted->name) != 0;
    if (!is_other_class && score_stands_for(method, wanted)) {
        score.is_fit = true;
        score.fits = 1;
    }

    for (size_t i = 0; i < method->input_count; i++)
        if (method_find_input(wanted, method->inputs[i].name) >= 0)
            score.names++;
    return score;
}

/* Of a case that has not been validated: two arrays, perhaps of different lengths. The first name is a string. */
struct written_calls {
    struct value names;
    struct value arguments;
};

/* Returns whether the case has the shape of a class's. */
static bool find_calls(const struct test_case *test_case, struct written_calls *calls) {
    struct interface any_class = {.is_class = true};
    struct arrangement arrangement;
    arrange_input(&test_case->input, &any_class, &arrangement);
    if (arrangement.state != ARRANGED)
        return false;

    struct value input = value_array(arrangement.inputs, arrangement.given);
    calls->names = *calls_names(&input);
    calls->arguments = *calls_arguments(&input);
    if (calls->names.kind != VALUE_ARRAY || calls->arguments.kind != VALUE_ARRAY)
        return false;
    return calls->names.count && calls->names.items[0].kind == VALUE_STRING;
}

static const struct value *first_answer(const struct test_case *test_case) {
    if (!test_case->answers.count)
        return NULL;
    return &test_case->answers.items[0];
}

static const struct value *answer_to_call(const struct test_case *test_case, size_t call) {
    const struct value *answer = first_answer(test_case);
    if (!answer || answer->kind != VALUE_ARRAY || call >= answer->count)
        return NULL;
    return &answer->items[call];
}

/* How many of the inputs and the answer have the method's shapes. An answer that is not given counts. */
static size_t count_shapes(const struct method *method, const struct value *inputs, const struct value *answer) {
    size_t shapes = 0;
    for (size_t i = 0; i < method->input_count; i++)
        if (fit_has_shape(&inputs[i], method->inputs[i].type))
            shapes++;
    if (!answer || fit_has_shape(answer, method_answer_type(method)))
        shapes++;
    return shapes;
}

static bool call_fits(const struct method *method, const struct value *name, const struct value *arguments,
                      const struct value *answer) {
    if (name->kind != VALUE_STRING || strcasecmp(name->string, method->name) != 0)
        return false;
    if (arguments->kind != VALUE_ARRAY || arguments->count != method->input_count)
        return false;
    return count_shapes(method, arguments->items, answer) == method->input_count + 1;
}

static size_t count_fitting_calls(const struct method *method, const struct test_case *test_case) {
    struct written_calls calls;
    if (!find_calls(test_case, &calls))
        return 0;

    size_t fits = 0;
    for (size_t i = 0; i < calls.names.count && i < calls.arguments.count && i < SAMPLE_CALLS; i++)
        if (call_fits(method, &calls.names.items[i], &calls.arguments.items[i], answer_to_call(test_case, i)))
            fits++;
    return fits;
}

size_t score_method(const struct method *method, const struct criteria *criteria) {
    if (criteria->established) {
        const struct method *wanted = interface_find(criteria->established, method->name);
        return wanted && score_stands_for(method, wanted);
    }

    size_t fits = 0;
    for (size_t i = 0; i < sample_size(criteria->cases); i++)
        fits += count_fitting_calls(method, sample_case(criteria->cases, i));
    return fits;
}

static void score_class_on_case(const struct interface *interface, const struct test_case *test_case,
                                struct score *score) {
    struct written_calls calls;
    if (!find_calls(test_case, &calls))
        return;

    const struct method *constructor = interface->methods.items;
    if (strcasecmp(calls.names.items[0].string, constructor->name) == 0)
        score->fits++;
    score->closeness += CLASS_CLOSENESS;
    score->names += interface->methods.count; /* of two variants, the one with every method */
}

static void score_function_on_case(const struct interface *interface, const struct test_case *test_case,
                                   struct score *score) {
    struct arrangement arrangement;
    arrange_input(&test_case->input, interface, &arrangement);
    if (arrangement.state == ARRANGE_WRONG_COUNT)
        return;

    const struct method *method = interface->methods.items;
    size_t shapes = count_shapes(method, arrangement.inputs, first_answer(test_case));
    if (shapes == method->input_count + 1)
        score->fits++;
    score->closeness += 1 + shapes;
    score->names += arrangement.named;
}

struct score score_interface(const struct interface *interface, const struct criteria *criteria) {
    if (criteria->established)
        return score_against_established(interface, criteria->established);

    struct score score = {0};
    size_t size = sample_size(criteria->cases);
    for (size_t i = 0; i < size; i++) {
        const struct test_case *test_case = sample_case(criteria->cases, i);
        if (interface->is_class)
            score_class_on_case(interface, test_case, &score);
        else
            score_function_on_case(interface, test_case, &score);
    }
    score.is_fit = 2 * score.fits >= size;
    return score;
}
