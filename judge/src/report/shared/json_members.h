/* Members of the JSON reports. Each function adds `, "key": value`, or leaves out the comma after an opening brace. */
#pragma once

#include "base/buf.h"
#include "problem/problem.h"
#include "value/value.h"

void member_key(struct buf *out, const char *key);
void member_string(struct buf *out, const char *key, const char *string);       /* null for NULL */
void member_value(struct buf *out, const char *key, const struct value *value); /* null for NULL */
void member_strings(struct buf *out, const char *key, const string_list *strings);
void member_count(struct buf *out, const char *key, uint64_t count);
void member_real(struct buf *out, const char *key, double real); /* to four significant digits; null for NaN */
void member_bool(struct buf *out, const char *key, bool boolean);
/* "recipe": the name of the one in use, or null. */
void member_recipe(struct buf *out, const struct problem *problem);
/* Opens the next object of an array, on a new line. */
void member_open_item(struct buf *out, int depth);
