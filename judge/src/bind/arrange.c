#include "bind/arrange.h"

#include "bind/fit.h"

#include <string.h>

static void arrange_named(const struct value *input, const struct interface *interface,
                          struct arrangement *arrangement) {
    uint32_t filled = 0, placed = 0;
    for (size_t i = 0; i < input->count; i++) {
        int position = interface_find_input(interface, value_key(input, i)->string);
        if (position < 0 || filled >> position & 1)
            continue;
        arrangement->inputs[position] = *value_member(input, i);
        arrangement->named++;
        filled |= 1U << position;
        placed |= 1U << i;
    }
    for (size_t i = 0; i < input->count; i++) {
        if (placed >> i & 1)
            continue;
        int position = __builtin_ctz(~filled);
        arrangement->inputs[position] = *value_member(input, i);
        arrangement->keys[position] = value_key(input, i);
        filled |= 1U << position;
    }
}

static int nesting_of(const struct value *value) {
    return value->kind != VALUE_ARRAY ? 0 : 1 + (value->count ? nesting_of(value->items) : 0);
}

/* For a function of one input, [x] is that input or the list that holds it. */
static void arrange_single(const struct value *input, struct type type, struct arrangement *arrangement) {
    bool as_list = input->count == 1 && fit_has_shape(input->items, type), as_bare = fit_has_shape(input, type);
    if (as_list && as_bare && !(type_is_tree(type) && input->items->kind == VALUE_NULL))
        arrangement->state = ARRANGE_AMBIGUOUS;
    /* When neither fits, the nearer one gives the more useful message. */
    bool too_deep = nesting_of(input) > type.depth + type_is_linked(type);
    if (!as_list && !as_bare && too_deep && input->count != 1)
        arrangement->state = ARRANGE_WRONG_COUNT;
    arrangement->inputs[0] = as_list || (!as_bare && too_deep && input->count == 1) ? input->items[0] : *input;
}

void arrange_input(const struct value *input, const struct interface *interface, struct arrangement *arrangement) {
    size_t count = interface_input_count(interface);
    bool is_bare = input->kind != VALUE_ARRAY && input->kind != VALUE_OBJECT;
    arrangement->state = ARRANGED;
    arrangement->given = is_bare ? 1 : input->count;
    arrangement->named = 0;
    memset(arrangement->keys, 0, sizeof arrangement->keys);
    if (count == 1 && input->kind == VALUE_ARRAY)
        arrange_single(input, interface->methods.items[0].inputs[0].type, arrangement);
    else if (arrangement->given != count)
        arrangement->state = ARRANGE_WRONG_COUNT;
    else if (input->kind == VALUE_OBJECT)
        arrange_named(input, interface, arrangement);
    else if (count)
        memcpy(arrangement->inputs, is_bare ? input : input->items, count * sizeof *input);
}
