/* Hands a large value to cJSON in pieces, and those of a long array on all the pool's threads. A tree of cJSON's takes
 * up to forty times the size of its text, so this also bounds its memory. */
#pragma once

#include "json/walk.h"

/* Reads the value here, of any size. `depth` counts the containers around it. */
bool pieces_read(struct walk *walk, int depth, struct value *value);
