/* The passes that bring an input's numbers and characters nearer to zero. */
#pragma once

#include "search/shrinker.h"

void shrink_values(struct shrinker *shrinker);
