#include "report/shared/json_members.h"

#include "json/write.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIGNIFICANT_DIGITS = 4, REAL_TEXT_BYTES = 32, INDENT_WIDTH = 2 };

/* Whether the object or array that this bracket opens has something in it already. */
static bool needs_comma(const struct buf *out, char bracket) {
    return out->length > 0 && out->data[out->length - 1] != bracket;
}

static void add_member(struct buf *out, const char *key, struct value value) {
    member_key(out, key);
    json_write(out, &value);
}

static void add_null(struct buf *out, const char *key) {
    add_member(out, key, (struct value){.kind = VALUE_NULL});
}

void member_key(struct buf *out, const char *key) {
    if (needs_comma(out, '{'))
        buf_puts(out, ", ");
    json_write_string(out, key);
    buf_puts(out, ": ");
}

void member_value(struct buf *out, const char *key, const struct value *value) {
    if (value)
        add_member(out, key, *value);
    else
        add_null(out, key);
}

void member_string(struct buf *out, const char *key, const char *string) {
    if (string)
        add_member(out, key, value_string(string));
    else
        add_null(out, key);
}

void member_strings(struct buf *out, const char *key, const string_list *strings) {
    member_key(out, key);
    buf_putc(out, '[');
    for (size_t i = 0; i < strings->count; i++) {
        if (i > 0)
            buf_putc(out, ',');
        json_write_string(out, strings->items[i]);
    }
    buf_putc(out, ']');
}

void member_count(struct buf *out, const char *key, uint64_t count) {
    add_member(out, key, value_unsigned(count));
}

void member_real(struct buf *out, const char *key, double real) {
    if (!isfinite(real)) {
        add_null(out, key);
        return;
    }

    char rounded[REAL_TEXT_BYTES];
    snprintf(rounded, sizeof rounded, "%.*g", SIGNIFICANT_DIGITS, real);
    add_member(out, key, value_real(strtod(rounded, NULL)));
}

void member_bool(struct buf *out, const char *key, bool boolean) {
    add_member(out, key, value_bool(boolean));
}

void member_recipe(struct buf *out, const struct problem *problem) {
    member_string(out, "recipe", problem->recipe ? problem->recipe->name : NULL);
}

void member_open_item(struct buf *out, int depth) {
    if (needs_comma(out, '['))
        buf_putc(out, ',');
    buf_printf(out, "\n%*s{", INDENT_WIDTH * depth, "");
}
