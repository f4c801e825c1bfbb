/* Makes valid inputs from constraints, by construction. The same steps draw a fresh input, list every input, and turn
 * a changed or shrunk input into the nearest valid one. */
#pragma once

#include "generate/maker.h"

/* Returns false if this attempt led to no valid input. Otherwise `input` satisfies the constraints. */
bool draw_input(struct input_maker *maker, const struct draw_plan *plan, struct value *input, struct arena *arena);
/* The same, with a few more attempts, each leaving more to chance. */
bool draw_input_somehow(struct input_maker *maker, const struct draw_plan *plan, struct value *input,
                        struct arena *arena);

/* How many inputs the constraints allow; 0 if they are more than `most`, or cannot be listed. */
size_t draw_count_all(struct input_maker *maker, size_t most);
/* Gives the odometer's next valid input. Returns false after the last, and then sets `is_done`. */
bool draw_next_listed(struct input_maker *maker, struct odometer *odometer, bool *is_done, struct value *input,
                      struct arena *arena);
