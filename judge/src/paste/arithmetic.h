/* Whole numbers as Python works them out: 10**5, 2**31-1, (1e5-1)*2. A long double holds every 64-bit integer.
 * These leave the cursor alone if no such number is there. */
#pragma once

#include "paste/cursor.h"

/* A number, a power, or a sum in parentheses: what may follow a "*". */
bool arithmetic_accept_factor(struct cursor *cursor, long double *number);
/* Outside parentheses, a space ends it. */
bool arithmetic_accept_sum(struct cursor *cursor, long double *number);
