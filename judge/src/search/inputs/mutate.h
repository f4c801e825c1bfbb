/* Makes a new input by changing one that has proved interesting. */
#pragma once

#include "generate/draw.h"

/* `donor` is another input to take pieces from. Returns false if no valid input came of it. */
bool mutate_input(struct input_maker *maker, const struct value *input, const struct value *donor,
                  struct value *mutated, struct arena *arena);
