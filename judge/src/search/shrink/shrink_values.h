/* The passes that bring an input's numbers and characters nearer to zero. */
#pragma once

#include "search/shrink/shrinker.h"

/* One trial, with every value at its least. */
void shrink_values_at_once(struct shrinker *shrinker);
void shrink_values(struct shrinker *shrinker);
