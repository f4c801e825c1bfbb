#include "bind/validate.h"

#include "base/text.h"
#include "bind/arrange.h"
#include "bind/fit.h"
#include "problem/settings.h"
#include "signature/calls.h"
#include "json/write.h"

#include <ctype.h>
#include <stdio.h>

struct validation {
    const struct interface *interface;
    const struct source *source;
    struct errors *errors; /* NULL to check quietly */
};

static const char *list_inputs(const struct method *method, struct arena *arena) {
    struct buf names = {0};
    for (size_t i = 0; i < method->input_count; i++)
        buf_join(&names, ", ", method->inputs[i].name);
    return method->input_count ? buf_finish(&names, arena) : "none";
}

static bool refuse_count(const struct validation *validation, const struct method *method, const struct value *at,
                         size_t given) {
    struct errors *errors = validation->errors;
    if (!errors)
        return false;
    errors_at(errors, validation->source, at->offset, "%zu value%s given, but %s takes %zu", given, text_plural(given),
              method->name, method->input_count);
    bool has_sizes = method->function->parameters.count - method->takes_object > method->input_count;
    return errors_remedy(errors, "its inputs are: %s%s", list_inputs(method, &errors->arena),
                         has_sizes && given > method->input_count ? "; sizes are never written" : "");
}

static bool check_inputs(const struct validation *validation, const struct method *method, struct value *inputs) {
    bool sound = true;
    for (size_t i = 0; i < method->input_count; i++)
        sound &= fit_check(&inputs[i], method->inputs[i].type,
                           &(struct fit_site){validation->source, method->inputs[i].name, validation->errors});
    return sound;
}

static bool refuse(const struct validation *validation, const struct value *at, const char *cause, const char *remedy) {
    if (!validation->errors)
        return false;
    errors_at(validation->errors, validation->source, at->offset, "%s", cause);
    return errors_remedy(validation->errors, "%s", remedy);
}

static bool refuse_method(const struct validation *validation, const struct value *name, bool is_first) {
    struct errors *errors = validation->errors;
    const struct method *methods = validation->interface->methods.items;
    if (!errors)
        return false;
    if (is_first || interface_find(validation->interface, name->string))
        return refuse(
            validation, name,
            arena_printf(&errors->arena, "the constructor, %s, must be the first call and no other", methods->name),
            "a case makes one object");
    string_list names = {0};
    for (size_t i = 1; i < validation->interface->methods.count; i++)
        VEC_PUSH(&errors->arena, &names, methods[i].name);
    errors_at(errors, validation->source, name->offset, "%s has no method \"%s\"", methods->name, name->string);
    if (text_nearest(name->string, names.items, names.count))
        return errors_suggest(errors, name->string, names.items, names.count);

    char *prefix = arena_string(&errors->arena, methods->name);
    char *rest = arena_string(&errors->arena, name->string);
    *prefix = (char)tolower((unsigned char)*prefix);
    *rest = (char)toupper((unsigned char)*rest);
    return errors_remedy(errors, "a method's function has the class's name as its prefix: %s%s(%s* obj, ...)", prefix,
                         rest, methods->name);
}

static bool check_call(const struct validation *validation, struct value *name, struct value *arguments,
                       bool is_first) {
    const struct method *method = interface_find(validation->interface, name->string);
    if (!method || is_first != method->makes_object)
        return refuse_method(validation, name, is_first);
    if (!text_equal(name->string, method->name))
        name->string = method->name; /* the same but for letter case */
    /* Some pages write the arguments of a call that has none as null, or as [null]. */
    bool is_null = arguments->kind == VALUE_NULL ||
                   (arguments->kind == VALUE_ARRAY && arguments->count == 1 && arguments->items->kind == VALUE_NULL);
    if (is_null && !method->input_count)
        *arguments = (struct value){.kind = VALUE_ARRAY, .offset = arguments->offset};
    if (arguments->kind != VALUE_ARRAY)
        return refuse(validation, arguments, "each call's arguments must be an array",
                      "write [] for none, [1] for one");
    return arguments->count == method->input_count ? check_inputs(validation, method, arguments->items)
                                                   : refuse_count(validation, method, arguments, arguments->count);
}

static bool check_calls(const struct validation *validation, struct value *inputs) {
    struct value *calls = &inputs[0], *arguments = &inputs[1];
    if (!fit_check(calls, (struct type){ELEMENT_STRING, 1},
                   &(struct fit_site){validation->source, "calls", validation->errors}))
        return false;
    if (!calls->count)
        return refuse(validation, calls, "there are no calls", "start with the constructor");
    if (arguments->kind != VALUE_ARRAY || arguments->count != calls->count)
        return refuse(validation, arguments, "\"args\" must have as many items as \"calls\"",
                      "give each call an array of its arguments");
    for (size_t i = 0; i < calls->count; i++)
        if (!check_call(validation, &calls->items[i], &arguments->items[i], i == 0))
            return false;
    return true;
}

static bool check_all_inputs(const struct validation *validation, struct value *inputs) {
    const struct interface *interface = validation->interface;
    return interface->is_class ? check_calls(validation, inputs)
                               : check_inputs(validation, interface->methods.items, inputs);
}

static bool check_answer(const struct validation *validation, const struct value *inputs, struct value *answer) {
    const struct interface *interface = validation->interface;
    struct fit_site site = {validation->source, "expected", validation->errors};
    if (!interface->is_class)
        return fit_check(answer, method_answer_type(interface->methods.items), &site);
    if (answer->kind != VALUE_ARRAY || answer->count != inputs[0].count)
        return refuse(validation, answer, "\"expected\" must have as many items as \"calls\"",
                      "write null for a call that returns nothing");
    for (size_t i = 0; i < answer->count; i++) {
        char name[48];
        snprintf(name, sizeof name, "expected[%zu]", i);
        site.name = name;
        if (!fit_check(&answer->items[i], method_answer_type(interface_find(interface, inputs[0].items[i].string)),
                       &site))
            return false;
    }
    return true;
}

static bool arrange(const struct validation *validation, struct test_case *test_case, struct arena *arena) {
    const struct interface *interface = validation->interface;
    struct arrangement arrangement;
    arrange_input(&test_case->input, interface, &arrangement);
    if (arrangement.state == ARRANGE_AMBIGUOUS) {
        const char *name = interface_input_name(interface, 0), *whole = json_brief(&test_case->input, 24, arena);
        const char *inner = json_brief(test_case->input.items, 24, arena);
        return refuse(validation, &test_case->input,
                      arena_printf(arena, "this is ambiguous: %s could be %s or %s", name, whole, inner),
                      arena_printf(arena, "name it: {\"%s\": %s} or {\"%s\": %s}", name, whole, name, inner));
    }
    if (arrangement.state == ARRANGE_WRONG_COUNT && interface->is_class)
        return refuse(validation, &test_case->input, "a class's input is its calls and their arguments",
                      arena_printf(arena, "write {\"calls\": [\"%s\", ...], \"args\": [[...], ...]}",
                                   interface->methods.items->name));
    if (arrangement.state == ARRANGE_WRONG_COUNT)
        return refuse_count(validation, interface->methods.items, &test_case->input, arrangement.given);
    size_t count = interface_input_count(interface);
    uint32_t offset = test_case->input.offset;
    test_case->input = value_array(arena_copy(arena, arrangement.inputs, count * sizeof *arrangement.inputs), count);
    test_case->input.offset = offset;
    return true;
}

static bool check_constraints(const struct validation *validation, const struct constraints *constraints,
                              const struct value *inputs) {
    struct violation violation;
    if (constraints_allow(constraints, inputs, &violation))
        return true;
    errors_at(validation->errors, validation->source, violation.at->offset, "%s %s", violation.path, violation.cause);
    return errors_remedy(validation->errors, "correct the case, or the constraints in " SETTINGS_FILE);
}

bool validate_case(struct test_case *test_case, const struct constraints *constraints, bool needs_answer,
                   struct arena *arena, struct errors *errors) {
    struct validation validation = {constraints->interface, test_case->source, errors};
    if (!arrange(&validation, test_case, arena))
        return false;
    bool fits = check_all_inputs(&validation, test_case->input.items);
    bool sound = fits && check_constraints(&validation, constraints, &test_case->input);
    for (size_t i = 0; i < test_case->answers.count && (fits || !constraints->interface->is_class); i++)
        sound &= check_answer(&validation, test_case->input.items, &test_case->answers.items[i]);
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
        if (!check_inputs(&validation, call.method, call.arguments->items))
            return false;
    }
    return true;
}

bool validate_answer(const struct interface *interface, const struct value *inputs, struct value *answer) {
    return check_answer(&(struct validation){.interface = interface}, inputs->items, answer);
}

struct value inputs_by_name(const struct interface *interface, const struct value *inputs, struct arena *arena) {
    struct value *members = ARENA_NEW(arena, struct value, 2 * (size_t)inputs->count);
    for (size_t i = 0; i < inputs->count; i++) {
        members[2 * i] = value_string(interface_input_name(interface, i));
        members[2 * i + 1] = inputs->items[i];
    }
    return value_object(members, inputs->count);
}
