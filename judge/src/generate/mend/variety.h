/* Brings the number of different values in a drawn input, and the frequency of the commonest, within their bounds. */
#pragma once

#include "generate/drawing.h"

/* `frequency` is that quantity, and the next one counts the different values. Both are fixed. It may fall short. */
void variety_mend(struct drawing *drawing, size_t frequency);
