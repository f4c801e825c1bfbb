/* Reads a value as problem pages spell it: JSON, and also True, None, 'single quotes', 1->2->3 and bare words. */
#pragma once

#include "base/source.h"
#include "value/type.h"
#include "value/value.h"

/* For when there is no signature to help. */
#define TYPE_UNKNOWN ((struct type){ELEMENT_VOID, 0})

/* A place in a stretch of a source. Values get their offsets in that source. */
struct cursor {
    const struct source *source;
    const char *at, *end;
    bool is_page;    /* the text may have been cut short by the page that it was copied from */
    bool allows_gap; /* `_` may stand for an item, as after a prefix; it reads as null */
    struct arena *arena;
    struct errors *errors;
};

/* How far a string without quotes runs. */
enum bare_extent { BARE_WORD, BARE_LINE };

bool literal_read(struct cursor *cursor, struct type type, enum bare_extent extent, struct value *value);
/* Whether a value that is not a bare word starts here. */
bool literal_starts(const struct cursor *cursor);
/* Whether the marks of a value that was cut short stand here. */
bool literal_is_cut(const struct cursor *cursor);
/* Reports a fault here, as a cut if that is what it looks like. Returns false. */
bool literal_refuse(const struct cursor *cursor, const char *cause, const char *remedy);

void cursor_skip(struct cursor *cursor, const char *bytes);
bool cursor_accept(struct cursor *cursor, const char *text);
bool cursor_at(const struct cursor *cursor, const char *bytes);
