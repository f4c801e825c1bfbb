#include "report/json_members.h"

#include "json/write.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_after(const struct buf *out, char opening) {
    return !out->length || out->data[out->length - 1] == opening;
}

void member_key(struct buf *out, const char *key) {
    buf_puts(out, is_after(out, '{') ? "" : ", ");
    json_write_string(out, key);
    buf_puts(out, ": ");
}

void member_value(struct buf *out, const char *key, const struct value *value) {
    member_key(out, key);
    json_write(out, value ? value : &(struct value){0});
}

void member_string(struct buf *out, const char *key, const char *string) {
    member_value(out, key, string ? (struct value[]){value_string(string)} : NULL);
}

void member_count(struct buf *out, const char *key, uint64_t count) {
    member_value(out, key, (struct value[]){value_unsigned(count)});
}

void member_real(struct buf *out, const char *key, double real) {
    char rounded[32];
    snprintf(rounded, sizeof rounded, "%.4g", real);
    member_value(out, key, isfinite(real) ? (struct value[]){value_real(strtod(rounded, NULL))} : NULL);
}

void member_bool(struct buf *out, const char *key, bool boolean) {
    member_value(out, key, (struct value[]){value_bool(boolean)});
}

void member_open_item(struct buf *out, int depth) {
    buf_printf(out, "%s\n%*s{", is_after(out, '[') ? "" : ",", 2 * depth, "");
}
