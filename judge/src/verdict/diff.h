/* Whether two answers are the same under a problem's `compare` mode and tolerances. */
#pragma once

#include "problem/settings.h"
#include "value/type.h"

bool diff_equal(const struct value *expected, const struct value *actual, struct type type,
                const struct equality *equality);
/* The same with every order fixed, where no type is needed. */
bool diff_equal_in_order(const struct value *expected, const struct value *actual, const struct equality *equality);
/* The part of the mode that means something for the type: a tree's level order, for one, is never free. */
enum order diff_effective_order(enum order order, struct type type);
/* A copy with the free levels sorted. */
struct value diff_normalize(const struct value *value, enum order order, struct arena *arena);
