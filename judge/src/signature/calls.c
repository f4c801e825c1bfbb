#include "signature/calls.h"

struct value *calls_names(const struct value *input) {
    return &input->items[0];
}

struct value *calls_arguments(const struct value *input) {
    return &input->items[1];
}

size_t calls_count(const struct interface *interface, const struct value *input) {
    return interface->is_class ? calls_names(input)->count : 1;
}

struct call calls_at(const struct interface *interface, const struct value *input, size_t index) {
    struct call call = {.index = index, .interface = interface, .input = input};
    if (!calls_remain(&call))
        return call;

    if (interface->is_class) {
        call.name = calls_names(input)->items[index].string;
        call.method = interface_find(interface, call.name);
        call.arguments = &calls_arguments(input)->items[index];
    } else {
        call.method = interface->methods.items;
        call.name = call.method->name;
        call.arguments = (struct value *)input;
    }
    return call;
}

struct call calls_first(const struct interface *interface, const struct value *input) {
    return calls_at(interface, input, 0);
}

bool calls_remain(const struct call *call) {
    return call->index < calls_count(call->interface, call->input);
}

void calls_next(struct call *call) {
    *call = calls_at(call->interface, call->input, call->index + 1);
}
