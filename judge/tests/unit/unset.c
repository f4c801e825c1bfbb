/* What is taken for memory that was never set. The fills are written out, as docs/verdicts.md gives them. */
#include "run/unset.h"
#include "support/parse.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(unset, .timeout = 30);

#define HEAP_INT ((int64_t)(int32_t)0xbebebebe)
#define GCC_INT ((int64_t)(int32_t)0xfefefefe)
#define NEAR (1 << 20)

Test(unset, an_integer_at_or_near_a_fill) {
    static const struct {
        const char *name;
        int64_t number;
        bool is_unset;
    } rows[] = {
        {"an int from malloc", HEAP_INT, true},
        {"a local int of gcc's", GCC_INT, true},
        {"a local int of clang's", (int32_t)0xaaaaaaaa, true},
        {"unsigned", 0xbebebebe, true},
        {"negated", -HEAP_INT, true},
        {"long long", (int64_t)0xbebebebebebebebe, true},
        {"long long, negated", -(int64_t)0xbebebebebebebebe, true},
        {"the most that is added", HEAP_INT + NEAR, true},
        {"one more added", HEAP_INT + NEAR + 1, false},
        {"the most that is taken", HEAP_INT - NEAR, true},
        {"one more taken", HEAP_INT - NEAR - 1, false},
        {"sixteen copies", 16 * GCC_INT, true},
        {"seventeen copies", 17 * GCC_INT, false},
        {"zero", 0, false},
        {"minus one", -1, false},
        {"one byte of fill", 0xbe, false},
        {"the usual modulus", 1000000007, false},
        {"INT_MIN", INT32_MIN, false},
        {"INT_MAX", INT32_MAX, false},
        {"LLONG_MIN", INT64_MIN, false},
        {"LLONG_MAX", INT64_MAX, false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct value value = value_int(rows[i].number);
        cr_expect(unset_shows_in_value(&value) == rows[i].is_unset, "%s", rows[i].name);
    }
}

static struct value filled_double(int byte) {
    double number;
    memset(&number, byte, sizeof number);
    return value_real(number);
}

static struct value filled_float(int byte) {
    float number;
    memset(&number, byte, sizeof number);
    return value_real(number);
}

Test(unset, a_fill_in_any_other_kind_of_value) {
    const struct {
        const char *name;
        struct value value;
        bool is_unset;
    } rows[] = {
        {"a double from malloc", filled_double(0xbe), true},
        {"a float from malloc", filled_float(0xbe), true},
        {"a local double of clang's", filled_double(0xaa), true},
        {"half a local double of gcc's", value_real(filled_double(0xfe).real / 2), true},
        {"an unset int as a double", value_real(HEAP_INT + 0.5), true},
        {"another byte as a double", filled_double(0xbd), false},
        {"a large double", value_real(1e300), false},
        {"a fill in a string", value_string("ab\xbe"), true},
        {"the same byte in UTF-8", value_string("¾"), false},
        {"another stray byte", value_string("ab\xff"), false},
        {"the last cell of a grid", parse("[[1],[2,-1094795586]]"), true},
        {"a sound grid", parse("[[1],[],[2,null]]"), false},
        {"a bool", value_bool(true), false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect(unset_shows_in_value(&rows[i].value) == rows[i].is_unset, "%s", rows[i].name);
}

Test(unset, a_fill_that_a_sanitizer_quotes) {
    static const struct {
        const char *message;
        bool is_unset;
    } rows[] = {
        {"index -1094795586 out of bounds", true},
        {"signed integer overflow: 5 * -16843010", true},
        {"signed integer overflow: 2147483647 + 1", false},
        {"misaligned address 0xbebebebebebebec6", true},
        {"misaligned address 0x602000000011", false},
        {"address 0x1094795586", false},
        {"load of value 190, which is not a valid value for type '_Bool'", true},
        {"load of value 2, which is not a valid value for type '_Bool'", false},
        {"load of value 446, which is not a valid value for type 'enum colour'", false},
        {"index 190 out of bounds", false},
        {"ends in -", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect(unset_shows_in_message(rows[i].message) == rows[i].is_unset, "%s", rows[i].message);
}

Test(unset, a_size_that_is_a_multiple_of_a_fill) {
    static const struct {
        const char *name;
        int64_t bytes;
        bool is_unset;
    } rows[] = {
        {"an unset count of bytes", HEAP_INT, true},
        {"an unset count of pointers", 8 * HEAP_INT, true},
        {"a count of minus one", -4, false},
        {"a size that could be meant", 0xbebebebe, false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect(unset_shows_in_size((uint64_t)rows[i].bytes) == rows[i].is_unset, "%s", rows[i].name);
}
