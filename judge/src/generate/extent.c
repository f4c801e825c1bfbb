#include "generate/extent.h"

#include "generate/maker.h"
#include "signature/calls.h"

struct extent extent_of(const struct value *input) {
    struct extent extent = {0};
    for (size_t i = 0; i < input->count; i++) {
        const struct value *value = &input->items[i];
        if (value_is_number(value))
            extent.magnitude += fabsl(value_number(value));
        extent.items += value_weight(value) - 1;
    }
    return extent;
}

bool extent_is_less(struct extent a, struct extent b) {
    return a.items < b.items || (a.items == b.items && a.magnitude < b.magnitude);
}

static size_t size_of_value(const struct value *value) {
    if (value->kind != VALUE_ARRAY)
        return value->kind == VALUE_STRING ? value->count : 0;

    size_t size = 0;
    for (size_t i = 0; i < value->count; i++) {
        const struct value *item = &value->items[i];
        bool is_long_row = (item->kind == VALUE_ARRAY || item->kind == VALUE_STRING) && item->count > TUPLE_MAX;
        size += is_long_row ? item->count : item->kind != VALUE_NULL;
    }
    return size;
}

size_t size_of(const struct interface *interface, const struct value *input) {
    if (interface->is_class)
        return calls_count(interface, input);

    size_t largest = 0;
    for (size_t i = 0; i < input->count; i++) {
        size_t size = size_of_value(&input->items[i]);
        if (size > largest)
            largest = size;
    }
    return largest;
}
