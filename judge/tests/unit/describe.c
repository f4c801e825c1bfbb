#include "report/shared/describe.h"

#include "literal/patterns.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(describe, .timeout = 60);

static struct arena arena;

enum { COUNT = 1000, WIDTH = 60 };

static struct value counted(int64_t first, int64_t step) {
    struct value array = value_new_array(&arena, COUNT);
    for (int64_t i = 0; i < COUNT; i++)
        array.items[i] = value_int(first + i * step);
    return array;
}

static void expect_description(struct value value, const char *wanted) {
    cr_expect_str_eq(describe_value(&value, WIDTH, &arena), wanted, "%s", describe_value(&value, WIDTH, &arena));
}

Test(describe, a_large_value_with_a_pattern_is_an_expression) {
    expect_description(counted(0, 1), "range(1000)");
    expect_description(counted(9, -2), "range(9,-1990,-2)");

    struct value odd_last = counted(0, 0);
    odd_last.items[COUNT - 1] = value_int(7);
    expect_description(odd_last, "[0]*999+[7]");

    struct value grid = value_new_array(&arena, 3);
    for (size_t i = 0; i < grid.count; i++)
        grid.items[i] = counted(5, 0);
    expect_description(grid, "[[5]*1000]*3");

    struct buf text = {0};
    buf_repeat(&text, "ab", COUNT);
    buf_putc(&text, 'c');
    expect_description(value_string(buf_finish(&text, &arena)), "\"ab\"*1000+\"c\"");
}

Test(describe, one_with_no_pattern_has_its_size_and_bounds) {
    struct value squares = counted(0, 0);
    for (int64_t i = 0; i < COUNT; i++)
        squares.items[i] = value_int(i * i);
    const char *description = describe_value(&squares, WIDTH, &arena);
    cr_expect(strstr(description, "1,000 items from 0 to 998001, rising: [0,1,4,"), "%s", description);
}

Test(describe, a_value_of_very_many_runs_is_written_whole) {
    enum { RUNS = 100000, RUN_ITEMS = 8 };
    struct value value = value_new_array(&arena, (size_t)RUNS * RUN_ITEMS);
    for (size_t i = 0; i < value.count; i++)
        value.items[i] = value_unsigned(i / RUN_ITEMS % 10);
    cr_expect_eq(patterns_length(&value, UINT32_MAX), RUNS * strlen("+[0]*8") - 1);
}
