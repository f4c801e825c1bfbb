#include "bind/validate.h"

#include "base/text.h"
#include "bind/arrange.h"
#include "bind/fit.h"
#include "problem/settings.h"
#include "signature/calls.h"
#include "json/write.h"

#include <ctype.h>
#include <stdio.h>

enum { AMBIGUOUS_SHOWN_BYTES = 24 };

struct validation {
    const struct interface *interface;
    const struct source *source;
    struct errors *errors; /* NULL to check quietly */
};

static struct fit_site site_named(const struct validation *validation, const char *name) {
    return (struct fit_site){.source = validation->source, .name = name, .errors = validation->errors};
}

static const char *list_inputs(const struct method *method, struct arena *arena) {
    if (!method->input_count)
        return "none";

    struct buf names = {0};
    for (size_t i = 0; i < method->input_count; i++)
        buf_join(&names, ", ", method->inputs[i].name);
    return buf_finish(&names, arena);
}

/* Whether the function has parameters besides its inputs and its object. */
static bool takes_sizes(const struct method *method) {
    size_t parameters = method->function->parameters.count;
    if (method->takes_object)
        parameters--;
    return parameters > method->input_count;
}

static bool refuse_count(const struct validation *validation, const struct method *method, const struct value *at,
                         size_t given) {
    struct errors *errors = validation->errors;
    if (!errors)
        return false;
    errors_at(errors, validation->source, at->offset, "%zu value%s given, but %s takes %zu", given, text_plural(given),
              method->name, method->input_count);

    const char *inputs = list_inputs(method, &errors->arena);
    if (takes_sizes(method) && given > method->input_count)
        return errors_remedy(errors, "its inputs are: %s; sizes are never written", inputs);
    return errors_remedy(errors, "its inputs are: %s", inputs);
}

static bool check_arguments(const struct validation *validation, const struct method *method,
                            const struct value *arguments) {
    bool sound = true;
    for (size_t i = 0; i < method->input_count; i++) {
        struct fit_site site = site_named(validation, method->inputs[i].name);
        if (!fit_check(&arguments->items[i], method->inputs[i].type, &site))
            sound = false;
    }
    return sound;
}

static bool refuse(const struct validation *validation, const struct value *at, const char *cause, const char *remedy) {
    if (!validation->errors)
        return false;
    errors_at(validation->errors, validation->source, at->offset, "%s", cause);
    return errors_remedy(validation->errors, "%s", remedy);
}

static bool advise_on_method_name(const struct interface *interface, const char *name, struct errors *errors) {
    const struct method *methods = interface->methods.items;
    string_list names = {0};
    for (size_t i = 1; i < interface->methods.count; i++)
        VEC_PUSH(&errors->arena, &names, methods[i].name);
    if (text_nearest(name, names.items, names.count))
        return errors_suggest(errors, name, names.items, names.count);

    const char *class_name = methods[0].name;
    char *prefix = arena_string(&errors->arena, class_name);
    char *rest = arena_string(&errors->arena, name);
    *prefix = (char)tolower((unsigned char)*prefix);
    *rest = (char)toupper((unsigned char)*rest);
    return errors_remedy(errors, "a method's function has the class's name as its prefix: %s%s(%s* obj, ...)", prefix,
                         rest, class_name);
}

static bool refuse_method(const struct validation *validation, const struct value *name, bool is_first) {
    struct errors *errors = validation->errors;
    if (!errors)
        return false;

    const char *class_name = validation->interface->methods.items[0].name;
    if (is_first || interface_find(validation->interface, name->string)) {
        const char *cause =
            arena_printf(&errors->arena, "the constructor, %s, must be the first call and no other", class_name);
        return refuse(validation, name, cause, "a case makes one object");
    }

    errors_at(errors, validation->source, name->offset, "%s has no method \"%s\"", class_name, name->string);
    return advise_on_method_name(validation->interface, name->string, errors);
}

/* Some pages write the arguments of a call that has none as null, or as [null]. */
static bool stands_for_no_arguments(const struct value *arguments) {
    if (arguments->kind == VALUE_ARRAY && arguments->count == 1)
        return arguments->items[0].kind == VALUE_NULL;
    return arguments->kind == VALUE_NULL;
}

static bool check_one_call(const struct validation *validation, const struct call *call) {
    const struct method *method = call->method;
    struct value *name = &calls_names(call->input)->items[call->index];
    bool is_first = call->index == 0;
    if (!method || is_first != method->makes_object)
        return refuse_method(validation, name, is_first);
    if (!text_equal(name->string, method->name))
        name->string = method->name; /* the same but for letter case */

    struct value *arguments = call->arguments;
    if (!method->input_count && stands_for_no_arguments(arguments))
        *arguments = (struct value){.kind = VALUE_ARRAY, .offset = arguments->offset};
    if (arguments->kind != VALUE_ARRAY)
        return refuse(validation, arguments, "each call's arguments must be an array",
                      "write [] for none, [1] for one");
    if (arguments->count != method->input_count)
        return refuse_count(validation, method, arguments, arguments->count);
    return check_arguments(validation, method, arguments);
}

static bool check_calls(const struct validation *validation, const struct value *input) {
    struct value *names = calls_names(input);
    struct fit_site site = site_named(validation, "calls");
    if (!fit_check(names, (struct type){.element = ELEMENT_STRING, .depth = 1}, &site))
        return false;
    if (!names->count)
        return refuse(validation, names, "there are no calls", "start with the constructor");

    const struct value *arguments = calls_arguments(input);
    if (arguments->kind != VALUE_ARRAY || arguments->count != names->count)
        return refuse(validation, arguments, "\"args\" must have as many items as \"calls\"",
                      "give each call an array of its arguments");

    for (struct call call = calls_first(validation->interface, input); calls_remain(&call); calls_next(&call))
        if (!check_one_call(validation, &call))
            return false;
    return true;
}

static bool check_input(const struct validation *validation, const struct value *input) {
    if (validation->interface->is_class)
        return check_calls(validation, input);
    return check_arguments(validation, validation->interface->methods.items, input);
}

static bool check_answer(const struct validation *validation, const struct value *input, struct value *answer) {
    const struct interface *interface = validation->interface;
    struct fit_site site = site_named(validation, "expected");
    if (!interface->is_class)
        return fit_check(answer, method_answer_type(interface->methods.items), &site);

    if (answer->kind != VALUE_ARRAY || answer->count != calls_count(interface, input))
        return refuse(validation, answer, "\"expected\" must have as many items as \"calls\"",
                      "write null for a call that returns nothing");

    char name[sizeof "expected[18446744073709551615]"];
    site.name = name;
    for (struct call call = calls_first(interface, input); calls_remain(&call); calls_next(&call)) {
        snprintf(name, sizeof name, "expected[%zu]", call.index);
        if (!fit_check(&answer->items[call.index], method_answer_type(call.method), &site))
            return false;
    }
    return true;
}

static bool refuse_ambiguous(const struct validation *validation, const struct value *input, struct arena *arena) {
    const char *name = interface_input_name(validation->interface, 0);
    const char *whole = json_brief(input, AMBIGUOUS_SHOWN_BYTES, arena);
    const char *inner = json_brief(input->items, AMBIGUOUS_SHOWN_BYTES, arena);

    const char *cause = arena_printf(arena, "this is ambiguous: %s could be %s or %s", name, whole, inner);
    const char *remedy = arena_printf(arena, "name it: {\"%s\": %s} or {\"%s\": %s}", name, whole, name, inner);
    return refuse(validation, input, cause, remedy);
}

/* Replaces the input as written with the array of inputs by position. */
static bool arrange(const struct validation *validation, struct value *input, struct arena *arena) {
    const struct interface *interface = validation->interface;
    const struct method *first = interface->methods.items;
    struct arrangement arrangement;
    arrange_input(input, interface, &arrangement);

    if (arrangement.state == ARRANGE_AMBIGUOUS)
        return refuse_ambiguous(validation, input, arena);
    if (arrangement.state == ARRANGE_WRONG_COUNT) {
        if (!interface->is_class)
            return refuse_count(validation, first, input, arrangement.given);
        const char *remedy =
            arena_printf(arena, "write {\"calls\": [\"%s\", ...], \"args\": [[...], ...]}", first->name);
        return refuse(validation, input, "a class's input is its calls and their arguments", remedy);
    }

    size_t count = interface_input_count(interface);
    uint32_t offset = input->offset;
    *input = value_array(arena_copy(arena, arrangement.inputs, count * sizeof *arrangement.inputs), count);
    input->offset = offset;
    return true;
}

static bool check_constraints(const struct validation *validation, const struct constraints *constraints,
                              const struct value *inputs) {
    struct violation violation;
    if (constraints_allow(constraints, inputs, &violation))
        return true;
    errors_at(validation->errors, validation->source, violation.at->offset, "%s %s", violation.path, violation.cause);
    if (constraints->lines.count)
        return errors_remedy(validation->errors, "correct the case, or the line `%s` in " SETTINGS_FILE,
                             constraints->lines.items[violation.line]);
    return errors_remedy(validation->errors, "correct the case, or the constraints in " SETTINGS_FILE);
}

bool validate_case(struct test_case *test_case, const struct constraints *constraints, bool needs_answer,
                   struct arena *arena, struct errors *errors) {
    struct validation validation = {.interface = constraints->interface, .source = test_case->source, .errors = errors};
    if (!arrange(&validation, &test_case->input, arena))
        return false;

    bool fits = check_input(&validation, &test_case->input);
    bool sound = fits && check_constraints(&validation, constraints, &test_case->input);

    /* The types of a class's answers follow from its calls, so those must be sound. */
    if (fits || !constraints->interface->is_class) {
        for (size_t i = 0; i < test_case->answers.count; i++)
            if (!check_answer(&validation, &test_case->input, &test_case->answers.items[i]))
                sound = false;
    }

    if (needs_answer && !test_case->answers.count && !test_case->is_unchecked) {
        errors_at(errors, test_case->source, test_case->offset, "the case has no \"expected\"");
        return errors_remedy(errors, "add the answer, or \"unchecked\": true to run it without one");
    }
    return sound;
}

bool validate_for_variant(const struct value *input, const struct source *source, const struct interface *interface,
                          struct errors *errors) {
    struct validation validation = {.interface = interface, .source = source, .errors = errors};
    for (struct call call = calls_first(interface, input); calls_remain(&call); calls_next(&call)) {
        if (!call.method)
            return refuse_method(&validation, &calls_names(input)->items[call.index], false);
        if (!check_arguments(&validation, call.method, call.arguments))
            return false;
    }
    return true;
}

bool validate_answer(const struct interface *interface, const struct value *inputs, struct value *answer) {
    struct validation quietly = {.interface = interface};
    return check_answer(&quietly, inputs, answer);
}

struct value inputs_by_name(const struct interface *interface, const struct value *inputs, struct arena *arena) {
    struct value *members = ARENA_NEW(arena, struct value, 2 * (size_t)inputs->count);
    for (size_t i = 0; i < inputs->count; i++) {
        members[2 * i] = value_string(interface_input_name(interface, i));
        members[2 * i + 1] = inputs->items[i];
    }
    return value_object(members, inputs->count);
}
