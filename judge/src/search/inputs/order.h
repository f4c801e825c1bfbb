/* The drawing of one batch, which goes on in several threads while the batch before it is tried. What is drawn depends
 * only on what was known when the order was placed, and never on the number of threads. */
#pragma once

#include "search/inputs/stage.h"

enum { ORDER_SHARES = 4 };

struct batch_order {
    size_t count;         /* of turns */
    struct corpus corpus; /* as it was; a corpus never changes or frees what it has kept */
    struct stage shares[ORDER_SHARES];
    size_t ends[ORDER_SHARES]; /* the turn at which each share stops */
};

/* For the next turns of the stage, up to `most`. The order must not move. */
void order_place(struct batch_order *order, struct stage *stage, size_t most);
/* Touches nothing but the order. */
void order_draw(struct batch_order *order);
/* Moves the valid inputs to the stage's batch, and charges the search for the others. A generator is run here. */
void order_deliver(struct batch_order *order, struct stage *stage, struct search *search);
