/* Draws one number of an input: an item, a character, or the length of a row. */
#pragma once

#include "generate/drawing.h"

/* One value to be drawn. */
struct slot {
    struct place place;
    struct type type;
    struct value *value;
    const struct value *sketch; /* or NULL */
    struct position position;   /* in its series */
    size_t column;              /* of a tuple; otherwise 0 */
    size_t size;                /* the items that it may take */
    bool has_closed_domain;
};

/* Whether such items are whole numbers that nothing ties to any other, as most items of most inputs are. */
bool numbers_are_free(const struct drawing *drawing, const struct slot *item, const struct domain *domain);
/* `general` is the domain of all such items. Returns NaN if this one's relations leave nothing of it. */
long double numbers_draw(struct drawing *drawing, const struct slot *slot, enum measure measure, struct domain general);
/* Counts a number that needed no drawing towards the sums that it is part of. */
void numbers_add_to_sums(struct drawing *drawing, const struct place *place, enum measure measure, long double number);
