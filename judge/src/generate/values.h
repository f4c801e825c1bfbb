/* Draws the items of one input, once its length has been decided. */
#pragma once

#include "generate/drawing.h"

/* Leaves the input in the scope, keeping its relations but not yet its rules. Returns false if that cannot be done. */
bool values_draw(struct drawing *drawing, int input);
