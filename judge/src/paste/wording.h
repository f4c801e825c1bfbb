/* What a problem's title and statement say about its folder and its settings. */
#pragma once

#include "problem/settings.h"
#include "signature/interface.h"

/* "1. Two Sum" and "twoSum" give "1-two-sum" and "two-sum". */
const char *wording_slug(const char *title, struct arena *arena);
/* The order that the statement plainly allows the answer to come in; ORDER_EXACT if it does not say. */
enum order wording_order(const struct source *statement, const struct interface *interface, struct arena *arena);
/* Whether it says that there are several right answers, other than by the order that has been freed. */
bool wording_allows_several(const struct source *statement, const struct interface *interface, enum order freed,
                            struct arena *arena);
