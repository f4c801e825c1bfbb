/* Reads a value as problem pages spell it: JSON, and also True, None, 'single quotes', 1->2->3, bare words and
 * expressions. */
#pragma once

#include "literal/cursor.h"
#include "value/type.h"
#include "value/value.h"

/* For when there is no signature to help. */
#define TYPE_UNKNOWN ((struct type){.element = ELEMENT_VOID})

/* How far a string without quotes runs. */
enum bare_extent { BARE_WORD, BARE_LINE };

/* Reads one value and moves past it, or reports why it cannot. `type` only guides the reading: the value may still
 * be of another type. The cursor's arena owns the value. */
bool literal_read(struct cursor *cursor, struct type type, enum bare_extent extent, struct value *value);
/* Whether the type is a single string or character, which needs no quotes. */
bool literal_is_text(struct type type);
/* Whether a value that is not a bare word starts here. */
bool literal_starts(const struct cursor *cursor);
/* Whether the marks of a value that was cut short stand here. */
bool literal_is_cut(const struct cursor *cursor);
/* Reports a fault here, as a cut if that is what it looks like. Returns false. */
bool literal_refuse(const struct cursor *cursor, const char *cause, const char *remedy);
/* Reports that the value is cut short here. Returns false. */
bool literal_refuse_cut(const struct cursor *cursor);
