#include "literal/expression.h"

#include "base/text.h"
#include "constraints/syntax/parser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { EXPANDED_MAX = 5000000, RANGE_NUMBERS_MAX = 3 };

/* Counts items and characters against the bound. A long double holds every 64-bit integer, and cannot wrap. */
static bool spend(struct cursor *cursor, long double count) {
    if (count + (long double)cursor->expanded <= EXPANDED_MAX) {
        cursor->expanded += (size_t)count;
        return true;
    }

    errors_at(cursor->errors, cursor->source, cursor_offset(cursor), "this makes more than %s items and characters",
              text_numeral(EXPANDED_MAX).text);
    return errors_remedy(cursor->errors, "write a larger value out in full, in a case file");
}

/* Arithmetic ends in a digit or a parenthesis, and has spaces only inside parentheses. */
static const char *end_of_arithmetic(const struct cursor *cursor) {
    const char *end = cursor->at;
    int depth = 0;
    for (const char *at = cursor->at; at < cursor->end; at++) {
        if (!text_has(depth ? "0123456789_e+-*^() " : "0123456789_e+-*^(", *at))
            break;
        depth += (*at == '(') - (*at == ')');
        if (!depth && (text_is_digit(*at) || *at == ')'))
            end = at + 1;
    }
    return end;
}

/* A whole number as Python works it out: 10**5, 2**31-1, (1e5-1)*2. Leaves the cursor alone if none is there. */
static bool accept_arithmetic(struct cursor *cursor, const struct node *(*parse)(struct parser *),
                              long double *number) {
    struct arena scratch = {0};
    const char *text = arena_text(&scratch, cursor->at, (size_t)(end_of_arithmetic(cursor) - cursor->at));
    struct parser parser = parser_start(text, NULL, &scratch);
    *number = node_constant(parse(&parser));

    bool is_whole = !parser.fault.cause && *number == floorl(*number);
    if (is_whole)
        cursor->at += parser.at->column;
    arena_release(&scratch);
    return is_whole;
}

static bool fits_64_bits(long double integer) {
    return integer >= (long double)INT64_MIN && integer <= (long double)INT64_MAX;
}

bool expression_accept_integer(struct cursor *cursor, struct value *value) {
    struct cursor ahead = *cursor;
    long double integer;

    /* A plain number is left to the reader of those, which knows of fractions and of leading zeros. */
    const char *end = end_of_arithmetic(cursor);
    bool has_operator = end > cursor->at && cursor->at + 1 + strcspn(cursor->at + 1, "*^+-_,]\n ") < end;
    if (!has_operator || cursor_at(cursor, "(") || !accept_arithmetic(&ahead, parse_formula, &integer))
        return false;
    if (!fits_64_bits(integer) || cursor_at(&ahead, "."))
        return false;

    *value = value_int((int64_t)integer);
    *cursor = ahead;
    return true;
}

bool expression_at_range(const struct cursor *cursor) {
    return cursor_at_text(cursor, "range(");
}

static bool refuse_range(const struct cursor *cursor) {
    errors_at(cursor->errors, cursor->source, cursor_offset(cursor), "this range cannot be read");
    return errors_remedy(cursor->errors, "write range(END), range(FIRST,END) or range(FIRST,END,STEP), "
                                         "with integers of 64 bits and a step that is not 0");
}

/* numbers = sum ("," sum)* ")"
 * Returns how many there are, or 0 if they cannot be read. */
static size_t read_range_numbers(struct cursor *cursor, long double *numbers) {
    size_t count = 0;
    do {
        cursor_skip(cursor, " ");
        if (count == RANGE_NUMBERS_MAX || !accept_arithmetic(cursor, parse_formula, &numbers[count]) ||
            !isfinite(numbers[count]))
            return 0;
        count++;
        cursor_skip(cursor, " ");
    } while (cursor_accept(cursor, ","));
    return cursor_accept(cursor, ")") ? count : 0;
}

bool expression_read_range(struct cursor *cursor, struct value *value) {
    uint32_t offset = cursor_offset(cursor);
    cursor_accept(cursor, "range(");
    long double numbers[RANGE_NUMBERS_MAX] = {0, 0, 1};
    size_t given = read_range_numbers(cursor, numbers);
    long double first = given == 1 ? 0 : numbers[0];
    long double end = given == 1 ? numbers[0] : numbers[1];
    long double step = numbers[2];
    if (!given || step == 0)
        return refuse_range(cursor);

    long double count = fmaxl(0, ceill((end - first) / step));
    if (count > 0 && (!fits_64_bits(first) || !fits_64_bits(first + step * (count - 1))))
        return refuse_range(cursor);
    if (!spend(cursor, count))
        return false;

    *value = value_new_array(cursor->arena, (size_t)count);
    for (size_t i = 0; i < value->count; i++) {
        value->items[i] = value_int((int64_t)(first + step * (long double)i));
        value->items[i].offset = offset;
    }
    return true;
}

static bool is_sequence(const struct value *value) {
    return value->kind == VALUE_ARRAY || value->kind == VALUE_STRING;
}

/* Like its weight, but an empty string counts too. */
static size_t size_of(const struct value *sequence) {
    size_t size = sequence->count;
    for (size_t i = 0; sequence->kind == VALUE_ARRAY && i < sequence->count; i++)
        if (is_sequence(&sequence->items[i]))
            size += size_of(&sequence->items[i]);
    return size;
}

/* The terms, which are of one kind, one after the other, and all of that `times` times. */
static struct value concatenate(const struct value *terms, size_t term_count, size_t times, struct arena *arena) {
    bool is_string = terms[0].kind == VALUE_STRING;
    size_t item_bytes = is_string ? 1 : sizeof(struct value);
    size_t count = 0;
    for (size_t i = 0; i < term_count; i++)
        count += terms[i].count * times;

    char *bytes = arena_alloc(arena, count * item_bytes + 1);
    char *at = bytes;
    while (at < bytes + count * item_bytes) {
        for (const struct value *term = terms; term < terms + term_count; term++)
            if (term->count)
                at = mempcpy(at, is_string ? (const void *)term->string : term->items, term->count * item_bytes);
    }
    *at = '\0';
    return is_string ? value_text(bytes, count) : value_array((void *)bytes, count);
}

/* repeat = " "* "*" " "* factor */
bool expression_accept_repeat(struct cursor *cursor, long double *times) {
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, " ");
    if (!cursor_accept(&ahead, "*"))
        return false;
    cursor_skip(&ahead, " ");
    if (!accept_arithmetic(&ahead, parse_factor, times) || *times < 0)
        return false;

    *cursor = ahead;
    return true;
}

bool expression_read_repeats(struct cursor *cursor, struct value *value) {
    long double times;
    while (is_sequence(value) && expression_accept_repeat(cursor, &times)) {
        if (!value->count)
            continue;
        if (!spend(cursor, times * (long double)size_of(value)))
            return false;
        *value = concatenate(value, 1, (size_t)times, cursor->arena);
    }
    return true;
}

bool expression_accept_plus(struct cursor *cursor, const struct value *term, bool allows_spaces) {
    if (!is_sequence(term))
        return false;

    const char *spaces = allows_spaces ? " " : "";
    struct cursor ahead = *cursor;
    cursor_skip(&ahead, spaces);
    if (!cursor_accept(&ahead, "+"))
        return false;
    cursor_skip(&ahead, spaces);
    if (!cursor_at(&ahead, "[\"'") && !expression_at_range(&ahead))
        return false;

    *cursor = ahead;
    return true;
}

bool expression_join(struct cursor *cursor, const value_list *terms, struct value *value) {
    VEC_EACH (term, terms) {
        if (term->kind != terms->items[0].kind) {
            errors_at(cursor->errors, cursor->source, term->offset, "%s cannot be joined to %s", value_kind_name(term),
                      value_kind_name(terms->items));
            return errors_remedy(cursor->errors, "join arrays to arrays, and strings to strings");
        }
    }

    *value = concatenate(terms->items, terms->count, 1, cursor->arena);
    return true;
}
