#include "search.h"

#include "measure.h"

#include <stdlib.h>
#include <string.h>

enum { PAIRS = 7 };

#define CJUDGE "../../build/cjudge"
#define SOLUTION "../../judge/examples/solutions/53-maximum-subarray/running_sum.c"

static void add_problem(const char *workspace, const char *length) {
    put(text("%s/testcases/1/problem.json", workspace),
        text("{\"constraints\": [\"1 <= nums.length <= %s\", \"-10^4 <= nums[i] <= 10^4\"]}", length));
    put(text("%s/solutions/1/README", workspace), "");
    run(&(struct command){.argv = {"cp", SOLUTION, text("%s/solutions/1", workspace)}});
}

void bench_drawing(void) {
    add_problem("drawing", "10^5");
    struct command draw = {.argv = {CJUDGE, "-C", "drawing", "inputs", "1", "--count", "1", "--size", "max"},
                           .must_print = "]}}\n"};
    struct command count = {.argv = {"seq", "-s,", "100000"}, .must_print = ",100000\n"};
    compare("drawing and printing 100,000 items / seq", METRIC_MILLISECONDS, PAIRS, draw, count);
}

/* Both run as many inputs, so libFuzzer's time over stress's is stress's share of libFuzzer's rate. */
void bench_searching(void) {
    add_problem("searching", "40");
    run(&(struct command){.argv = {"clang", "-O1", "-fsanitize=address,undefined,fuzzer",
                                   "../../judge/bench/baselines/harness.c", SOLUTION, "-o", "fuzzer"}});

    struct command stress = {.argv = {CJUDGE, "-C", "searching", "stress", "--format", "json"},
                             .must_print = "\"verdict\": \"passed\""};
    long inputs = strtol(strstr(run(&stress), "\"inputs\": ") + strlen("\"inputs\": "), NULL, 10);
    struct command fuzzer = {.argv = {"sh", "-c", text("./fuzzer -runs=%ld -max_len=160 2>&1", inputs)},
                             .must_print = text("Done %ld runs", inputs)};
    compare(text("%ld inputs: libFuzzer / stress", inputs), METRIC_MILLISECONDS, PAIRS, fuzzer, stress);
}
