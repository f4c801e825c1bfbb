/* A place in typed or pasted text. A cursor is copied to look ahead, and assigned back to keep what was read. */
#pragma once

#include "base/source.h"

#define CURSOR_SPACES " \t\r\n"
#define CURSOR_DIGITS "0123456789"

struct cursor {
    const struct source *source; /* values and errors get their offsets in this */
    const char *at;
    const char *end;
    bool is_page;    /* the text may have been cut short by the page that it was copied from */
    bool allows_gap; /* `_` may stand for an item, as after a prefix; it reads as null */
    size_t expanded; /* the items and characters that expressions have made so far */
    struct arena *arena;
    struct errors *errors;
};

/* From the start of the source. */
uint32_t cursor_offset(const struct cursor *cursor);
/* The bytes that are left before the end. */
size_t cursor_remaining(const struct cursor *cursor);

/* Whether the next byte is one of `bytes`. */
bool cursor_at(const struct cursor *cursor, const char *bytes);
/* Moves past any run of `bytes`. */
void cursor_skip(struct cursor *cursor, const char *bytes);

/* Whether `text` comes next, in any letter case. */
bool cursor_at_text(const struct cursor *cursor, const char *text);
/* The same, and moves past it if it does. */
bool cursor_accept(struct cursor *cursor, const char *text);
