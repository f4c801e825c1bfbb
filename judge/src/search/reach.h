/* A slow reference cannot answer the largest inputs, so the extreme shapes are tried at sizes that it can. */
#pragma once

#include "search/state.h"

/* Sizes that the reference answers: in good time, and so quickly that it can be asked about every shape. */
struct reach {
    size_t most, quick;
};

struct reach reach_measure(struct search *search, size_t largest);
/* Tries that extreme shape at that size. Returns false if there is no such shape. */
bool reach_try_shape(struct search *search, size_t shape, size_t size);
