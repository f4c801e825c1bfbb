#include "constraints/model/functions.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdint.h>

/* Above these, the results are beyond every whole number of an input. */
enum { FACTORIAL_MAX = 25, CHOSEN_MAX = 70 };
#define WHOLE_MAX 0x1p64L
#define PRIME_MAX 0x1p63L

static bool is_natural(long double number) {
    return number >= 0 && number == number_floor(number);
}

static long double factorial(long double number, long double unused) {
    (void)unused;
    if (!is_natural(number))
        return NAN;
    if (number > FACTORIAL_MAX)
        return INFINITY;

    long double product = 1;
    for (int factor = 2; factor <= (int)number; factor++)
        product *= factor;
    return product;
}

static struct range invert_factorial(struct range results) {
    struct range numbers = RANGE_EMPTY;
    for (int number = 0; number <= FACTORIAL_MAX; number++)
        if (range_has(results, factorial(number, 0)))
            numbers = range_join(numbers, range_point(number));
    return isinf(results.most) ? range_from(number_min(numbers.least, FACTORIAL_MAX + 1)) : numbers;
}

static long double choose(long double total, long double chosen) {
    if (!is_natural(total) || !is_natural(chosen))
        return NAN;
    if (chosen > total)
        return 0;
    chosen = number_min(chosen, total - chosen);
    if (chosen > CHOSEN_MAX)
        return INFINITY;

    long double ways = 1;
    for (int i = 1; i <= (int)chosen; i++)
        ways = roundl(ways * (total - chosen + i) / i);
    return ways;
}

static long double binary_logarithm(long double number, long double unused) {
    (void)unused;
    return log2l(number);
}

static long double decimal_logarithm(long double number, long double unused) {
    (void)unused;
    return log10l(number);
}

static long double square_root(long double number, long double unused) {
    (void)unused;
    return sqrtl(number);
}

/* Rounding must not cost a whole number at either end. */
static struct range widened(long double least, long double most) {
    return (struct range){least * (1 - 0x1p-60L), most * (1 + 0x1p-60L)};
}

static struct range invert_binary_logarithm(struct range results) {
    return widened(exp2l(results.least), exp2l(results.most));
}

static struct range invert_decimal_logarithm(struct range results) {
    return widened(powl(10, results.least), powl(10, results.most));
}

static struct range invert_square_root(struct range results) {
    results = range_meet(results, range_from(0));
    return range_is_empty(results) ? results : widened(results.least * results.least, results.most * results.most);
}

static long double count_digits(long double number, long double unused) {
    (void)unused;
    if (number < 0)
        return NAN;
    if (number >= WHOLE_MAX)
        return number_floor(log10l(number)) + 1;

    int digits = 1;
    for (uint64_t rest = (uint64_t)number; rest >= 10; rest /= 10)
        digits++;
    return digits;
}

static struct range invert_digits(struct range results) {
    results = range_whole(results);
    return (struct range){results.least > 1 ? powl(10, results.least - 1) : 0, powl(10, results.most) - 1};
}

static bool fits_64_bits(long double number) {
    return is_natural(number) && number < WHOLE_MAX;
}

static long double count_ones(long double number, long double unused) {
    (void)unused;
    return fits_64_bits(number) ? (long double)__builtin_popcountll((uint64_t)number) : NAN;
}

static long double exclusive_or(long double left, long double right) {
    return fits_64_bits(left) && fits_64_bits(right) ? (long double)((uint64_t)left ^ (uint64_t)right) : NAN;
}

static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    return (uint64_t)((__uint128_t)a * b % modulus);
}

/* One round of the Miller-Rabin test. */
static bool proves_composite(uint64_t witness, uint64_t number) {
    int halvings = __builtin_ctzll(number - 1);
    uint64_t power = 1;
    for (uint64_t exponent = (number - 1) >> halvings; exponent; exponent /= 2) {
        if (exponent % 2)
            power = multiply_modulo(power, witness, number);
        witness = multiply_modulo(witness, witness, number);
    }
    if (power == 1)
        return false;

    for (int i = 0; i < halvings; i++) {
        if (power == number - 1)
            return false;
        power = multiply_modulo(power, power, number);
    }
    return true;
}

static long double is_prime(long double candidate, long double unused) {
    /* As witnesses, these decide every 64-bit number, and the first five decide every 32-bit one. */
    static const uint64_t primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    enum { WITNESSES_FOR_32_BITS = 5 };
    (void)unused;
    if (!fits_64_bits(candidate) || candidate < 2)
        return false;

    uint64_t number = (uint64_t)candidate;
    for (size_t i = 0; i < COUNT_OF(primes); i++)
        if (number % primes[i] == 0)
            return number == primes[i];
    for (size_t i = 0; i < (number <= UINT32_MAX ? WITNESSES_FOR_32_BITS : COUNT_OF(primes)); i++)
        if (proves_composite(primes[i], number))
            return false;
    return true;
}

static long double seek_prime(long double number, long double unused, int direction) {
    if (number > PRIME_MAX)
        return number;
    if (number < 2)
        return direction > 0 ? 2 : -INFINITY;

    while (is_prime(number, unused) == 0)
        number += direction;
    return number;
}

static long double seek_power(long double number, long double base, int direction) {
    if (number > WHOLE_MAX || base < 2)
        return number;

    long double power = 1;
    while (power < number)
        power *= base;
    if (power == number || direction > 0)
        return power;
    return power > 1 ? power / base : -INFINITY;
}

static long double is_power(long double number, long double base) {
    if (base < 2 || number > WHOLE_MAX)
        return number == 1 || number == base;
    return seek_power(number, base, 1) == number;
}

static const struct math_function functions[] = {
    {.name = "!", .arity = 1, .is_whole = true, .apply = factorial, .invert = invert_factorial},
    {.name = "choose", .arity = 2, .is_whole = true, .apply = choose},
    {.name = "digits", .arity = 1, .is_whole = true, .apply = count_digits, .invert = invert_digits},
    {.name = "ones", .arity = 1, .is_whole = true, .apply = count_ones},
    {.name = "xor", .arity = 2, .is_whole = true, .apply = exclusive_or},
    {.name = "log2", .arity = 1, .apply = binary_logarithm, .invert = invert_binary_logarithm},
    {.name = "log10", .arity = 1, .apply = decimal_logarithm, .invert = invert_decimal_logarithm},
    {.name = "sqrt", .arity = 1, .apply = square_root, .invert = invert_square_root},
    {.name = "is prime", .arity = 1, .is_whole = true, .is_property = true, .apply = is_prime, .seek = seek_prime},
    {.name = "is a power of <number>",
     .arity = 2,
     .is_whole = true,
     .is_property = true,
     .apply = is_power,
     .seek = seek_power},
};

const struct math_function *function_at(size_t index) {
    return index < COUNT_OF(functions) ? &functions[index] : NULL;
}

const struct math_function *function_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (text_equal(functions[i].name, name))
            return &functions[i];
    return NULL;
}

static bool is_known(const struct math_function *function, struct range right) {
    return function->arity == 1 || range_is_point(right);
}

struct range function_enclose(const struct math_function *function, struct range left, struct range right) {
    if (range_is_point(left) && is_known(function, right))
        return range_point(function->apply(left.least, right.least));
    if (function->is_property)
        return (struct range){0, 1};
    if (!function->invert)
        return range_from(0);
    return (struct range){function->apply(number_max(left.least, 0), 0), function->apply(left.most, 0)};
}

struct range function_undo(const struct math_function *function, struct range allowed, struct range left,
                           struct range right) {
    /* A function says nothing of a number outside its domain, so negative ones stay possible. */
    if (function->invert && left.least < 0)
        return range_up_to(number_max(function->invert(allowed).most, -1));
    if (function->invert)
        return function->invert(allowed);
    if (!function->is_property || !is_known(function, right) || range_has(allowed, 0))
        return RANGE_ALL;

    return (struct range){function->seek(number_ceil(left.least), right.least, 1),
                          function->seek(number_floor(left.most), right.least, -1)};
}
