#include "signature/interface.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define CREATE "Create"

const char *interface_class_name(const struct function *function, struct arena *arena) {
    size_t length = strlen(function->name);
    struct c_type returns = function->returns;
    bool makes_object = returns.pointers > 0 && !returns.is_exotic;
    if (!makes_object || length <= strlen(CREATE) || !text_equal(function->name + length - strlen(CREATE), CREATE))
        return NULL;

    char *name = arena_text(arena, function->name, length - strlen(CREATE));
    *name = (char)toupper((unsigned char)*name);
    return name;
}

const char *interface_method_name(const struct function *constructor, const struct function *function,
                                  struct arena *arena) {
    size_t prefix = strlen(constructor->name) - strlen(CREATE);
    bool extends_class_name = strncasecmp(function->name, constructor->name, prefix) == 0 && function->name[prefix];
    bool takes_object = function->parameters.count && function->parameters.items[0].type.pointers;
    if (function == constructor || !extends_class_name || !takes_object)
        return NULL;

    char *name = arena_string(arena, function->name + prefix);
    *name = (char)tolower((unsigned char)*name);
    return name;
}

struct type method_answer_type(const struct method *method) {
    bool in_argument = method->source == RESULT_ARGUMENT || method->source == RESULT_PREFIX;
    return in_argument ? method->inputs[0].type : method->result.type;
}

/* An exact match wins over one in another letter case. */
const struct method *interface_find(const struct interface *interface, const char *name) {
    const struct method *found = NULL;
    VEC_EACH (method, &interface->methods) {
        bool matches = found ? text_equal(method->name, name) : strcasecmp(method->name, name) == 0;
        if (matches)
            found = method;
    }
    return found;
}

size_t interface_input_count(const struct interface *interface) {
    return interface->is_class ? 2 : interface->methods.items[0].input_count;
}

const char *interface_input_name(const struct interface *interface, size_t index) {
    if (interface->is_class)
        return index ? "args" : "calls";
    return interface->methods.items[0].inputs[index].name;
}

int method_find_input(const struct method *method, const char *name) {
    for (size_t i = 0; i < method->input_count; i++)
        if (text_equal(name, method->inputs[i].name))
            return (int)i;
    for (size_t i = 0; i < method->input_count; i++)
        if (text_equal(name, method->function->parameters.items[method->inputs[i].slot].name))
            return (int)i;
    return -1;
}

int interface_find_input(const struct interface *interface, const char *name) {
    if (!interface->is_class)
        return method_find_input(interface->methods.items, name);
    if (strcasecmp(name, "calls") == 0)
        return 0;
    if (strcasecmp(name, "args") == 0)
        return 1;
    return -1;
}

const char *interface_describe(const struct interface *interface, struct arena *arena) {
    const struct method *first = interface->methods.items;
    if (!interface->is_class)
        return first->function->prototype;

    struct buf text = {0};
    buf_printf(&text, "class %s", first->name);
    for (size_t i = 1; i < interface->methods.count; i++)
        buf_printf(&text, "%s%s", i == 1 ? ": " : ", ", first[i].name);
    return buf_finish(&text, arena);
}

bool interface_takes_any(const struct interface *interface) {
    VEC_EACH (method, &interface->methods)
        for (size_t i = 0; i < method->input_count; i++)
            if (method->inputs[i].type.element == ELEMENT_ANY)
                return true;
    return false;
}
