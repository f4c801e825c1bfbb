/* Takes an input apart for editing. The edited input is only a sketch: drawing from it makes it valid again. */
#pragma once

#include "generate/extent.h"

/* An argument of some call, or a row of one. */
struct part {
    struct value *value;
    struct type type;
    bool is_row;
};

typedef VEC(struct part) part_list;

/* A number, a truth value, or one character of a string. */
struct cell {
    struct value *value;
    size_t byte;
};

typedef VEC(struct cell) cell_list;

/* The parts that have items, each followed by its rows. They point into the input. */
part_list parts_of(const struct interface *interface, const struct value *input, struct arena *arena);
/* Every cell, in order. The input must own its strings, as a copy does. */
cell_list cells_of(const struct interface *interface, const struct value *input, struct arena *arena);

long double cell_get(struct cell cell);
void cell_set(struct cell cell, long double number);
bool cell_is_character(struct cell cell);

/* Replaces `removed` items of a string or an array, from `start` on with those of `inserted`, which is of the same
 * kind, or NULL. */
void sequence_splice(struct value *sequence, size_t start, size_t removed, const struct value *inserted,
                     struct arena *arena);
