/* Walks the calls that a validated input makes: the one call of a function, or those of a class in their order.
 *
 *     for (struct call call = calls_first(interface, input); calls_remain(&call); calls_next(&call))
 */
#pragma once

#include "signature/interface.h"
#include "value/value.h"

struct call {
    size_t index;
    const char *name;
    const struct method *method; /* NULL if the interface lacks it, as a variant's own may */
    struct value *arguments;     /* an array, by position; it is part of the input */
    const struct interface *interface;
    const struct value *input;
};

/* The two parts of a class's input: arrays with an item for each call. */
struct value *calls_names(const struct value *input);
struct value *calls_arguments(const struct value *input);

size_t calls_count(const struct interface *interface, const struct value *input);
struct call calls_at(const struct interface *interface, const struct value *input, size_t index);
struct call calls_first(const struct interface *interface, const struct value *input);
bool calls_remain(const struct call *call);
void calls_next(struct call *call);
