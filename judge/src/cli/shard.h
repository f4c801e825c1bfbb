/* --shard, which shares the problems out among several machines. */
#pragma once

#include "problem/workspace.h"

/* Keeps the problems of the shard, which is written as K/N. NULL keeps all. */
bool shard_keep(const char *shard, selection *selected, struct errors *errors);
