#include "json/token.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 4, UNICODE_ESCAPE_BYTES = 6, SURROGATE_PAIR_BYTES = 12 };
enum { FIRST_HIGH_SURROGATE = 0xd800, FIRST_LOW_SURROGATE = 0xdc00, LAST_SURROGATE = 0xdfff };
enum { HUGE_EXPONENT = 100000 };

/* The code of the \uXXXX at `at`, or -1. */
static long escaped_code(const char *at, const char *end) {
    if (end - at < UNICODE_ESCAPE_BYTES || at[0] != '\\' || at[1] != 'u')
        return -1;

    char digits[HEX_DIGITS + 1] = {0};
    for (int i = 0; i < HEX_DIGITS; i++) {
        digits[i] = at[2 + i];
        if (!isxdigit((unsigned char)digits[i]))
            return -1;
    }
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
    if (code == 0)
        token->has_nul = true;
    if (code < FIRST_HIGH_SURROGATE || code > LAST_SURROGATE)
        return UNICODE_ESCAPE_BYTES;

    long second = escaped_code(at + UNICODE_ESCAPE_BYTES, end);
    if (code < FIRST_LOW_SURROGATE && second >= FIRST_LOW_SURROGATE && second <= LAST_SURROGATE)
        return SURROGATE_PAIR_BYTES;
    note_fault(token, at, "half of a surrogate pair", "write the character itself");
    return UNICODE_ESCAPE_BYTES;
}

static size_t scan_multibyte(struct json_string *token, const char *at, const char *end) {
    uint32_t code;
    size_t length = utf8_decode(at, end, &code);
    if (length)
        return length;
    note_fault(token, at, "this byte is not UTF-8", "save the file as UTF-8");
    return 1;
}

static bool is_plain(char byte) {
    return byte >= ' ' && byte != '"' && byte != '\\';
}

struct json_string json_scan_string(const char *at, const char *end) {
    struct json_string token = {0};
    const char *start = at++;
    while (at < end && is_plain(*at))
        at++;
    while (at < end && *at != '"' && *at != '\n' && *at != '\r') {
        size_t length = 1;
        if (*at == '\\')
            length = scan_escape(&token, at, end);
        else if ((unsigned char)*at < ' ')
            note_fault(&token, at, "a control character inside a string", "write it as an escape, such as \\t");
        else if ((unsigned char)*at >= 0x80)
            length = scan_multibyte(&token, at, end);
        at += length;
    }

    token.closed = at < end && *at == '"';
    token.end = token.closed ? at + 1 : at;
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
    if (at < end && *at == '-')
        at++;

    const char *digits = at;
    at = skip_digits(digits, end);
    if (!at || (*digits == '0' && at - digits > 1))
        return NULL;

    if (at < end && *at == '.') {
        at = skip_digits(at + 1, end);
        if (!at)
            return NULL;
    }

    if (at < end && (*at == 'e' || *at == 'E')) {
        at++;
        if (at < end && (*at == '+' || *at == '-'))
            at++;
        return skip_digits(at, end);
    }
    return at;
}

bool json_blank_long_numbers(char *text, size_t length) {
    const char *end = text + length;
    bool found = false;
    for (char *at = text; at < end;) {
        const char *after = *at == '"' ? json_scan_string(at, end).end : json_scan_number(at, end);
        if (!after) {
            /* Trying again from each digit of a faulty number would be quadratic. */
            at++;
            while (at < end && text_is_digit(at[-1]) && text_is_digit(*at))
                at++;
            continue;
        }

        size_t token_length = (size_t)(after - at);
        if (*at != '"' && token_length > JSON_SHORT_NUMBER_BYTES) {
            memset(at, ' ', token_length);
            *at = '0';
            found = true;
        }
        at += token_length;
    }
    return found;
}

static bool scale_up(uint64_t *number, long powers_of_ten) {
    for (; *number && powers_of_ten > 0; powers_of_ten--)
        if (__builtin_mul_overflow(*number, 10, number))
            return false;
    return true;
}

static long read_exponent(const char *at, const char *end) {
    long exponent = 0;
    for (const char *digit = at; digit < end && exponent < HUGE_EXPONENT; digit++)
        if (text_is_digit(*digit))
            exponent = 10 * exponent + (*digit - '0');
    return at + 1 < end && at[1] == '-' ? -exponent : exponent;
}

bool json_exact_integer(const char *at, const char *end, struct value *value) {
    bool negative = *at == '-';
    if (negative)
        at++;

    bool in_fraction = false;
    uint64_t magnitude = 0;
    long zeros = 0; /* zeros wait, since the fraction or the exponent may cancel them */
    long fraction_digits = 0;
    for (; at < end && *at != 'e' && *at != 'E'; at++) {
        if (*at == '.') {
            in_fraction = true;
            continue;
        }
        if (in_fraction)
            fraction_digits++;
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
    if (negative && magnitude > (uint64_t)INT64_MAX + 1)
        return false;
    if (negative && !magnitude && in_fraction)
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
            if (text_has("[{", *at))
                depth++;
            else if (text_has("]}", *at))
                depth--;
            at++;
        } else {
            while (at < end && (text_is_word(*at) || text_has("+-.", *at)))
                at++;
        }
    } while (depth > 0 && at < end);
    return at;
}
