/* Draws the calls of a class, after its constructor. */
#pragma once

#include "generate/drawing.h"

/* `constructor` is its arguments, and the drawing's ranges are as those left them. Sets `input` to all the calls. */
void script_draw(struct drawing *drawing, struct value constructor, struct value *input);
