#include "paste/arithmetic.h"

#include "base/text.h"

#include <math.h>

enum { PARENTHESES_MAX = 16 };

/* In what follows, `depth` counts the open parentheses, and a failure may have moved the cursor. */
static bool read_sum(struct cursor *cursor, int depth, long double *number);

static bool accept_sign(struct cursor *cursor, int depth, const char *sign) {
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, depth ? " " : "");
    if (!cursor_accept(&ahead, sign))
        return false;

    cursor_skip(&ahead, depth ? " " : "");
    *cursor = ahead;
    return true;
}

/* digits = digit ("_"? digit)* */
static bool read_digits(struct cursor *cursor, long double *number) {
    if (!cursor_at(cursor, CURSOR_DIGITS))
        return false;

    for (*number = 0; cursor_at(cursor, CURSOR_DIGITS);) {
        *number = 10 * *number + (*cursor->at++ - '0');
        if (cursor_at(cursor, "_") && text_is_digit(cursor->at[1]))
            cursor->at++;
    }
    return true;
}

/* atom = digits ("e" digits)? | "(" sum ")" */
static bool read_atom(struct cursor *cursor, int depth, long double *number) {
    if (depth < PARENTHESES_MAX && cursor_accept(cursor, "(")) {
        cursor_skip(cursor, " ");
        if (!read_sum(cursor, depth + 1, number))
            return false;
        cursor_skip(cursor, " ");
        return cursor_accept(cursor, ")");
    }
    if (!read_digits(cursor, number))
        return false;

    struct cursor ahead = *cursor;
    long double exponent;
    if (cursor_accept(&ahead, "e") && read_digits(&ahead, &exponent)) {
        *number *= powl(10, exponent);
        *cursor = ahead;
    }
    return true;
}

/* factor = atom (("**" | "^") atom)? */
static bool read_factor(struct cursor *cursor, int depth, long double *number) {
    if (!read_atom(cursor, depth, number))
        return false;

    struct cursor ahead = *cursor;
    long double exponent;
    bool is_power = accept_sign(&ahead, depth, "**") || accept_sign(&ahead, depth, "^");
    if (is_power && read_atom(&ahead, depth, &exponent) && exponent >= 0) {
        *number = powl(*number, exponent);
        *cursor = ahead;
    }
    return true;
}

/* product = factor ("*" factor)* */
static bool read_product(struct cursor *cursor, int depth, long double *number) {
    if (!read_factor(cursor, depth, number))
        return false;

    long double factor;
    for (struct cursor ahead = *cursor; accept_sign(&ahead, depth, "*") && read_factor(&ahead, depth, &factor);) {
        *number *= factor;
        *cursor = ahead;
    }
    return true;
}

/* sum = "-"? product (("+" | "-") product)* */
static bool read_sum(struct cursor *cursor, int depth, long double *number) {
    bool is_negative = cursor_accept(cursor, "-");
    if (!read_product(cursor, depth, number))
        return false;
    if (is_negative)
        *number = -*number;

    for (;;) {
        struct cursor ahead = *cursor;
        bool is_added = accept_sign(&ahead, depth, "+");
        long double term;
        if ((!is_added && !accept_sign(&ahead, depth, "-")) || !read_product(&ahead, depth, &term))
            return true;
        *number += is_added ? term : -term;
        *cursor = ahead;
    }
}

bool arithmetic_accept_factor(struct cursor *cursor, long double *number) {
    struct cursor ahead = *cursor;
    if (!read_factor(&ahead, 0, number) || isnan(*number))
        return false;
    *cursor = ahead;
    return true;
}

bool arithmetic_accept_sum(struct cursor *cursor, long double *number) {
    struct cursor ahead = *cursor;
    if (!read_sum(&ahead, 0, number) || isnan(*number))
        return false;
    *cursor = ahead;
    return true;
}
