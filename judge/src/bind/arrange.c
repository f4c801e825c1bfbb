#include "bind/arrange.h"

#include "bind/fit.h"

#include <string.h>

/* A member whose key names an input goes there. The others take the places that are left, in the order written. */
static void arrange_named(const struct value *input, const struct interface *interface,
                          struct arrangement *arrangement) {
    bool is_filled[INPUTS_MAX] = {false}; /* by position */
    bool is_placed[INPUTS_MAX] = {false}; /* by member */
    for (size_t i = 0; i < input->count; i++) {
        int position = interface_find_input(interface, value_key(input, i)->string);
        if (position < 0 || is_filled[position])
            continue;
        arrangement->inputs[position] = *value_member(input, i);
        arrangement->named++;
        is_filled[position] = true;
        is_placed[i] = true;
    }

    size_t vacant = 0;
    for (size_t i = 0; i < input->count; i++) {
        if (is_placed[i])
            continue;
        while (is_filled[vacant])
            vacant++;
        arrangement->inputs[vacant] = *value_member(input, i);
        arrangement->keys[vacant] = value_key(input, i);
        is_filled[vacant] = true;
    }
}

/* Goes by the first item of each array. */
static int nesting_of(const struct value *value) {
    if (value->kind != VALUE_ARRAY)
        return 0;
    if (!value->count)
        return 1;
    return 1 + nesting_of(value->items);
}

static int nesting_wanted(struct type type) {
    if (type_is_linked(type))
        return type.depth + 1;
    return type.depth;
}

/* For a function of one input, [x] is that input or the list that holds it. */
static void arrange_single(const struct value *input, struct type type, struct arrangement *arrangement) {
    bool fits_as_list = input->count == 1 && fit_has_shape(input->items, type);
    bool fits_bare = fit_has_shape(input, type);
    if (fits_as_list) {
        bool is_empty_tree = type_is_tree(type) && input->items->kind == VALUE_NULL;
        if (fits_bare && !is_empty_tree)
            arrangement->state = ARRANGE_AMBIGUOUS;
        arrangement->inputs[0] = input->items[0];
        return;
    }

    /* When neither fits, the nearer one gives the more useful message. */
    arrangement->inputs[0] = *input;
    if (fits_bare || nesting_of(input) <= nesting_wanted(type))
        return;
    if (input->count == 1)
        arrangement->inputs[0] = input->items[0];
    else
        arrangement->state = ARRANGE_WRONG_COUNT;
}

void arrange_input(const struct value *input, const struct interface *interface, struct arrangement *arrangement) {
    size_t count = interface_input_count(interface);
    bool is_bare = input->kind != VALUE_ARRAY && input->kind != VALUE_OBJECT;
    arrangement->state = ARRANGED;
    arrangement->given = is_bare ? 1 : input->count;
    arrangement->named = 0;
    for (size_t i = 0; i < count; i++)
        arrangement->keys[i] = NULL;

    if (count == 1 && input->kind == VALUE_ARRAY)
        arrange_single(input, interface->methods.items[0].inputs[0].type, arrangement);
    else if (arrangement->given != count)
        arrangement->state = ARRANGE_WRONG_COUNT;
    else if (input->kind == VALUE_OBJECT)
        arrange_named(input, interface, arrangement);
    else if (is_bare)
        arrangement->inputs[0] = *input;
    else if (count)
        memcpy(arrangement->inputs, input->items, count * sizeof *input);
}
