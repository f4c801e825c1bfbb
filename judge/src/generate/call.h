/* Draws the arguments of one call: its single quantities, then its items, and then its rules mend them. */
#pragma once

#include "generate/drawing.h"

/* The drawing's ranges, sketch and size are set for the call. Returns false if the arguments came out invalid. */
bool call_draw(struct drawing *drawing, size_t method, struct value *constructor_inputs, struct value *arguments);
