/* The whole numbers or characters that a path reaches in an input that has been drawn, as cells that can be set. */
#pragma once

#include "generate/drawing.h"

struct drawn_cell {
    struct place place;
    struct value *value; /* NULL for a character of a string */
    char *character;
};

typedef VEC(struct drawn_cell) drawn_cell_list;

/* The list is in `scratch`, in random order. */
drawn_cell_list cells_find(struct drawing *drawing, const struct quantity *items, struct arena *scratch);
long double cells_number(const struct drawn_cell *cell);
void cells_set(struct drawing *drawing, const struct drawn_cell *cell, struct type type, long double number);
/* It is finite, and may be empty. */
struct domain cells_domain(struct drawing *drawing, const struct drawn_cell *cell, struct type type);
