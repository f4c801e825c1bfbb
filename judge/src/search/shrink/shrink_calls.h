/* The passes that take calls out of a class's input, each together with those that depend on it. */
#pragma once

#include "search/shrink/shrinker.h"

void shrink_calls(struct shrinker *shrinker);
