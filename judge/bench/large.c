#include "large.h"

#include "base/buf.h"
#include "measure.h"

enum { PAIRS = 5, FAILURES = 20000, LINES = 400000, ARRAY_ITEMS = 10 << 20, LEAK_MB = 250 };

#define IDENTITY "int same(int n) { return n; }\n"

/* Every case fails. Where they share a line, the command that runs one again gives its column. */
static struct command report_failures(const char *workspace, const char *separator) {
    struct buf cases = {0};
    for (int i = 0; i < FAILURES; i++)
        buf_printf(&cases, "%s{\"name\": \"één\", \"input\": %d, \"expected\": -1}", i ? separator : "[", i);
    buf_putc(&cases, ']');
    put(text("%s/testcases/1/cases.json", workspace), cases.data);
    put(text("%s/solutions/1/same.c", workspace), IDENTITY);
    buf_release(&cases);
    return (struct command){
        .argv = {CJUDGE, "-C", workspace, "--verbose"}, .must_print = "0 passed, 20000 failed", .status = 1};
}

void bench_reporting(void) {
    compare("20,000 failures: in one line / one case a line", METRIC_MILLISECONDS, PAIRS,
            report_failures("one-line", ", "), report_failures("many-lines", ",\n"));
}

static void write_lines(void) {
    struct buf cases = {0};
    for (int i = 0; i < LINES; i++)
        buf_printf(&cases, "{\"input\": {\"n\": %d}, \"expected\": %d}\n", LINES + i, LINES + i);
    put("lines/testcases/1/cases.jsonl", cases.data);
    buf_release(&cases);
}

static void adding_to_lines(void) {
    put("lines/solutions/1/same.c", IDENTITY);
    struct command add = {.argv = {CJUDGE, "-C", "lines", "add", "1", "7", "--expected", "7", "--to", "cases.jsonl"},
                          .must_print = "stored testcases/1/cases.jsonl:400001",
                          .before = write_lines};
    struct command judge = {.argv = {CJUDGE, "-C", "lines"}, .must_print = "\n400000 passed", .before = write_lines};
    compare("peak memory: add to an 18 MB .jsonl / run", METRIC_PEAK_MEGABYTES, PAIRS, add, judge);
}

static void one_long_array(void) {
    struct buf json = {0};
    buf_puts(&json, "{\"input\": {\"nums\": [1");
    buf_repeat(&json, ",1", ARRAY_ITEMS - 1);
    buf_printf(&json, "]}, \"expected\": %d}", ARRAY_ITEMS);
    put("array/testcases/1/case.json", json.data);
    put("array/solutions/1/count.c", "int count(int *nums, int numsSize) { return numsSize * nums[0]; }\n");
    buf_release(&json);

    run(&(struct command){.argv = {"sh", "-c",
                                   "gcc -O2 ../../judge/bench/baselines/parse.c "
                                   "$(pkg-config --cflags --libs libcjson) -o parse"}});
    struct command judge = {.argv = {CJUDGE, "-C", "array"}, .must_print = "\n1 passed"};
    struct command parse = {.argv = {"./parse", "array/testcases/1/case.json"}};
    compare("peak memory: one 20 MiB array / cJSON's parse of it", METRIC_PEAK_MEGABYTES, PAIRS, judge, parse);
}

static struct command leak_in_cases(int count) {
    struct buf cases = {0};
    for (int i = 0; i < count; i++)
        buf_printf(&cases, "{\"input\": %d, \"expected\": 1}\n", LEAK_MB - i);

    const char *workspace = text("leaks-%d", count);
    put(text("%s/testcases/1/cases.jsonl", workspace), cases.data);
    put(text("%s/solutions/1/leak.c", workspace),
        "int leak(int mb) { char *volatile block = malloc(mb << 20); memset(block, 1, mb << 20); return *block; }\n");
    buf_release(&cases);
    return (struct command){.argv = {CJUDGE, "-C", workspace}, .must_print = text("\n%d passed", count)};
}

void bench_memory(void) {
    adding_to_lines();
    one_long_array();
    compare("peak memory: four cases that leak 250 MB / one", METRIC_PEAK_MEGABYTES, PAIRS, leak_in_cases(4),
            leak_in_cases(1));
}
