#include "generate/dictionary.h"

#include "base/text.h"
#include "generate/dice.h"
#include "signature/lexer.h"

#include <stdlib.h>

enum { ENTRIES_MAX = 512, STRING_MAX_BYTES = 64, ATTEMPTS = 4 };

void dictionary_add_number(struct dictionary *dictionary, long double number) {
    struct value key = value_real((double)number);
    if (dictionary->numbers.count < ENTRIES_MAX && value_set_add(&dictionary->known, &key, &dictionary->arena))
        VEC_PUSH(&dictionary->arena, &dictionary->numbers, number);
}

void dictionary_add_string(struct dictionary *dictionary, const char *bytes, size_t length) {
    struct value string = value_text(bytes, length);
    if (!length || length > STRING_MAX_BYTES || dictionary->strings.count == ENTRIES_MAX ||
        value_set_has(&dictionary->known, &string))
        return;

    string = value_copy(&string, &dictionary->arena);
    value_set_add(&dictionary->known, &string, &dictionary->arena);
    VEC_PUSH(&dictionary->arena, &dictionary->strings, string);
}

static void add_literal(struct dictionary *dictionary, const char *start, const char *end) {
    size_t length = end - start >= 2 ? (size_t)(end - start) - 2 : 0;
    if (*start == '"')
        dictionary_add_string(dictionary, start + 1, length);
    else if (length == 1)
        dictionary_add_number(dictionary, (unsigned char)start[1]);
}

/* Whole tokens would not do, since the lexer drops directives, and a constant is often in a #define. */
void dictionary_add_source(struct dictionary *dictionary, const char *text, size_t size) {
    const char *end = text + size;
    for (const char *at = text; at < end; at = lexer_skip_piece(at, end)) {
        bool starts_word = at == text || !text_is_word(at[-1]);
        if (*at == '"' || *at == '\'')
            add_literal(dictionary, at, lexer_skip_literal(at, end));
        else if (starts_word && text_is_digit(*at))
            dictionary_add_number(dictionary, number_floor(strtold(at, NULL)));
    }
}

void dictionary_add_value(struct dictionary *dictionary, const struct value *value) {
    if (value->kind == VALUE_STRING && value->count > 1)
        dictionary_add_string(dictionary, value->string, value->count);
    for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count && i < STRING_MAX_BYTES; i++)
        dictionary_add_value(dictionary, &value->items[i]);
}

void dictionary_release(struct dictionary *dictionary) {
    arena_release(&dictionary->arena);
    *dictionary = (struct dictionary){0};
}

/* A power, or a square, that is no larger than `most`. */
static long double pick_power(long double most, struct random *random) {
    static const int bases[] = {2, 2, 2, 3, 10};
    if (dice_one_in(random, 6)) {
        long double root = number_floor(sqrtl(most));
        root -= (long double)dice_any_size(random, (uint64_t)root);
        return root * root;
    }

    long double powers[64] = {1};
    size_t count = 1;
    for (int base = bases[dice_index(random, COUNT_OF(bases))];
         count < COUNT_OF(powers) && powers[count - 1] * base <= most; count++)
        powers[count] = powers[count - 1] * base;
    return powers[dice_index(random, count)];
}

enum landmark { LEAST, MOST, ZERO, FROM_THE_SOURCE, POWER };

static long double pick_landmark(const struct dictionary *dictionary, struct range range, struct random *random) {
    long double sign = range.least < 0 && dice_one_in(random, 3) ? -1 : 1;
    static const enum landmark weighted[] = {LEAST, MOST, ZERO, FROM_THE_SOURCE, POWER,
                                             LEAST, MOST, MOST, FROM_THE_SOURCE, POWER};
    switch (weighted[dice_index(random, COUNT_OF(weighted))]) {
    case LEAST:
        return range.least;
    case MOST:
        return range.most;
    case ZERO:
        return 0;
    case FROM_THE_SOURCE:
        if (dictionary->numbers.count)
            return sign * dictionary->numbers.items[dice_index(random, dictionary->numbers.count)];
        return range.most;
    case POWER:
        break;
    }
    return sign * pick_power(number_max(-range.least, range.most) + 1, random);
}

long double dictionary_pick(const struct dictionary *dictionary, struct range range, struct random *random) {
    long double number = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        number = pick_landmark(dictionary, range, random);
        if (dice_one_in(random, 3))
            number += dice_one_in(random, 2) ? 1 : -1;
        if (range_has(range, number))
            break;
    }
    return range_clamp(range, number);
}
