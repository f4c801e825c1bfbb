/* The inputs that are tried first, before anything has been learnt: the boundaries, and the largest in the shapes that
 * most often break solutions. */
#pragma once

#include "generate/plan.h"

/* Each returns false after its last. */
bool plans_boundary(size_t index, struct draw_plan *plan);
bool plans_extreme(size_t index, size_t size, struct draw_plan *plan);
/* Shapes for wrong answers that chance never finds, such as collisions and lost precision. Each has its own size. */
bool plans_subtle(size_t index, struct draw_plan *plan);
