/* Recognises the effects of reading memory before it is set; see value/fill.h. */
#pragma once

#include "value/value.h"

#define UNSET_HINT "memory was read before it was set: here, locals and blocks from malloc start as garbage, not as 0"

/* Whether a number in the value is at or near a fill, or a string in it holds one. */
bool unset_shows_in_value(const struct value *value);
/* The same for the numbers and addresses that a sanitizer's message quotes. */
bool unset_shows_in_message(const char *message);
/* The same for the bytes asked of malloc, which are a count times the size of an item. */
bool unset_shows_in_size(uint64_t bytes);
