/* Changes as few items of a drawn input as it can, to bring its counts within their bounds. */
#pragma once

#include "generate/drawing.h"

/* It may fall short: the finished input is checked. */
void counts_mend(struct drawing *drawing, int input);
