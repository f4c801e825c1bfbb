#include "json/token.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>

/* The code of the \uXXXX at `at`, or -1. */
static long escaped_code(const char *at, const char *end) {
    char digits[5] = {0};
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return -1;
    for (int i = 0; i < 4; i++)
        if (!isxdigit((unsigned char)(digits[i] = at[2 + i])))
            return -1;
    return strtol(digits, NULL, 16);
}

static void note_fault(struct json_string *token, const char *at, const char *cause, const char *remedy) {
    if (token->fault)
        return;
    token->fault = at;
    token->cause = cause;
    token->remedy = remedy;
}

static size_t scan_escape(struct json_string *token, const char *at, const char *end) {
    token->has_escape = true;
    if (end - at > 1 && text_has("\"\\/bfnrt", at[1]))
        return 2;
    long code = escaped_code(at, end);
    if (code < 0) {
        note_fault(token, at, "not a JSON escape", "write \\\\ for a backslash, or \\u and four hex digits");
        return 1;
    }
    token->has_nul |= code == 0;
    if (code < 0xd800 || code > 0xdfff)
        return 6;
    long second = escaped_code(at + 6, end);
    if (code < 0xdc00 && second >= 0xdc00 && second <= 0xdfff)
        return 12;
    note_fault(token, at, "half of a surrogate pair", "write the character itself");
    return 6;
}

struct json_string json_scan_string(const char *at, const char *end) {
    struct json_string token = {0};
    const char *start = at++;
    while (at < end && *at != '"' && *at != '\n' && *at != '\r') {
        uint32_t code;
        size_t length = 1;
        if (*at == '\\')
            length = scan_escape(&token, at, end);
        else if ((unsigned char)*at < ' ')
            note_fault(&token, at, "a control character inside a string", "write it as an escape, such as \\t");
        else if ((unsigned char)*at >= 0x80 && !(length = utf8_decode(at, end, &code)))
            note_fault(&token, at++, "this byte is not UTF-8", "save the file as UTF-8");
        at += length;
    }
    token.closed = at < end && *at == '"';
    token.end = at + token.closed;
    if (!token.closed) {
        token.fault = NULL;
        note_fault(&token, start, "this string does not end on its line",
                   "close it with \", and write a line break as \\n");
    }
    return token;
}

static const char *skip_digits(const char *at, const char *end) {
    const char *start = at;
    while (at < end && text_is_digit(*at))
        at++;
    return at > start ? at : NULL;
}

/* number = "-"? ("0" | nonzero digit*) ("." digit+)? (("e" | "E") ("+" | "-")? digit+)? */
const char *json_scan_number(const char *at, const char *end) {
    const char *digits = at + (at < end && *at == '-');
    at = skip_digits(digits, end);
    if (!at || (*digits == '0' && at - digits > 1))
        return NULL;
    if (at < end && *at == '.' && !(at = skip_digits(at + 1, end)))
        return NULL;
    if (at < end && (*at == 'e' || *at == 'E'))
        return skip_digits(at + 1 + (at + 1 < end && (at[1] == '+' || at[1] == '-')), end);
    return at;
}

static bool scale_up(uint64_t *number, long powers_of_ten) {
    for (; *number && powers_of_ten > 0; powers_of_ten--)
        if (__builtin_mul_overflow(*number, 10, number))
            return false;
    return true;
}

static long read_exponent(const char *at, const char *end) {
    long exponent = 0;
    for (const char *digit = at; digit < end && exponent < 100000; digit++)
        if (text_is_digit(*digit))
            exponent = 10 * exponent + (*digit - '0');
    return at + 1 < end && at[1] == '-' ? -exponent : exponent;
}

bool json_exact_integer(const char *at, const char *end, struct value *value) {
    bool negative = *at == '-', in_fraction = false;
    uint64_t magnitude = 0;
    long zeros = 0, fraction_digits = 0; /* zeros wait, since the fraction or the exponent may cancel them */
    for (at += negative; at < end && *at != 'e' && *at != 'E'; at++) {
        if (*at == '.') {
            in_fraction = true;
            continue;
        }
        fraction_digits += in_fraction;
        zeros++;
        if (*at == '0')
            continue;
        if (!scale_up(&magnitude, zeros) || __builtin_add_overflow(magnitude, *at - '0', &magnitude))
            return false;
        zeros = 0;
    }
    long scale = zeros - fraction_digits + read_exponent(at, end);
    if ((magnitude && scale < 0) || !scale_up(&magnitude, scale))
        return false;
    if (negative && (magnitude ? magnitude - 1 > INT64_MAX : in_fraction))
        return false; /* -0.0 keeps its sign */
    *value = negative ? value_int((int64_t)(0 - magnitude)) : value_unsigned(magnitude);
    return true;
}

const char *json_skip_value(const char *at, const char *end) {
    int depth = 0;
    do {
        if (*at == '"') {
            at = json_scan_string(at, end).end;
        } else if (text_has("[]{}", *at) || depth) {
            depth += text_has("[{", *at) - text_has("]}", *at);
            at++;
        } else {
            while (at < end && (text_is_word(*at) || text_has("+-.", *at)))
                at++;
        }
    } while (depth > 0 && at < end);
    return at;
}
