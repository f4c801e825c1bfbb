/* Small questions about strings: prefixes, UTF-8, spelling, quoting and counting. */
#pragma once

#include "base/buf.h"

#include <stdbool.h>
#include <stdint.h>

bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* For the endings of file names, in which letter case does not count. */
bool text_ends_with_any_case(const char *text, const char *suffix);
bool text_in(const char *text, const char *const *words, size_t count);
/* Whether `byte` is one of `set`; the terminator never is. */
bool text_has(const char *set, char byte);
bool text_is_digit(char byte);
bool text_is_space(char byte);
/* An ASCII letter, digit or underscore. */
bool text_is_word(char byte);

/* Decodes the character at `at` and returns its length, or 0 if the bytes there are not UTF-8. */
size_t utf8_decode(const char *at, const char *end, uint32_t *code);
/* The offset at which the character that holds this byte starts. Among stray bytes, it goes back three at most. */
size_t utf8_start(const char *text, size_t offset);
bool utf8_is_valid(const char *text, size_t length);
size_t utf8_count(const char *text, size_t length);
bool unicode_is_blank(uint32_t code);      /* looks like a space, but is not ASCII */
bool unicode_is_zero_width(uint32_t code); /* takes no room at all */
/* The length of the blank or zero-width character at `at`, or 0. */
size_t utf8_invisible(const char *at, const char *end);

/* Adds text for people to read: control characters and bytes that are not UTF-8 become \x escapes.
 * Line breaks and tabs stay. */
void text_add_visible(struct buf *buf, const char *text, size_t length);
/* Adds one word of a shell command, quoted if it needs to be. */
void text_add_shell_word(struct buf *buf, const char *word);

/* Edits that turn one word into the other, ignoring letter case; swapping two neighbours is one edit. */
size_t text_distance(const char *a, const char *b);
/* The candidate that `word` is most likely a slip for, or NULL if none is close. */
const char *text_nearest(const char *word, const char *const *candidates, size_t count);

/* A number with thousands separators, returned by value so that it can stand in an argument list. */
struct numeral {
    char text[28];
};
struct numeral text_numeral(uint64_t number);
const char *text_plural(uint64_t count);
