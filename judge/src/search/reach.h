/* A slow reference cannot answer the largest inputs, so it is given the extreme shapes at sizes that it can manage.
 * That needs no variant, and so goes on in a thread of its own while the small inputs are tried. */
#pragma once

#include "search/state.h"

#include <stdatomic.h>

struct reach {
    size_t largest; /* the size that the constraints allow */
    size_t most;    /* the size that the reference answers in good time */
    value_list inputs;
    VEC(struct outcome) outcomes; /* the reference's, by input: an answer, or a refusal */
    atomic_bool is_called_off;

    /* Copies of the search's own. The binding's arena holds the inputs and the answers. */
    struct binding binding;
    struct checker checker;
    struct input_source input_source;
    struct reference reference;
};

/* The reach must not move. */
void reach_open(struct reach *reach, struct search *search, size_t largest);
/* Touches nothing but the reach. */
void reach_explore(struct reach *reach);
/* Hands the judge's own faults to the search. */
void reach_close(struct reach *reach, struct search *search);
