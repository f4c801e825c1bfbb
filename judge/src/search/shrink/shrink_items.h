/* The passes that take items, rows, columns, nodes and calls out of an input. */
#pragma once

#include "search/shrink/shrinker.h"

void shrink_items(struct shrinker *shrinker);
