#include "search.h"

#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAIRS = 7, PASS_PAIRS = 3, SLOW_PAIRS = 1 };

#define SOLUTION "../../judge/examples/solutions/53-maximum-subarray/running_sum.c"

static void add_problem(const char *workspace, const char *length) {
    put(text("%s/testcases/1/problem.json", workspace),
        text("{\"constraints\": [\"1 <= nums.length <= %s\", \"-1000 <= nums[i] <= 1000\"]}", length));
    put(text("%s/solutions/1/README", workspace), "");
    run(&(struct command){.argv = {"cp", SOLUTION, text("%s/solutions/1", workspace)}});
}

static struct command draw_grids(const char *workspace, const char *cell) {
    put(text("%s/solutions/1/first.c", workspace),
        "bool first(char **board, int boardSize, int *boardColSize) { return board[0][0] == '.'; }\n");
    put(text("%s/testcases/1/problem.json", workspace),
        text("{\"constraints\": {\"board\": {\"minItems\": 9, \"maxItems\": 9, "
             "\"items\": {\"minItems\": 9, \"maxItems\": 9, \"items\": {%s}}}}}",
             cell));
    return (struct command){.argv = {CJUDGE, "-C", workspace, "inputs", "1", "--count", "10000"},
                            .must_print = "]]}}\n"};
}

static struct command draw_expression(void) {
    put("expression/solutions/1/first.c", "int first(char *s) { return *s; }\n");
    put("expression/testcases/1/problem.json",
        "{\"constraints\": [\"1 <= s.length <= 10^5\", \"s follows \\\"sum = '-'? product ([+-] product)*; "
        "product = factor ([*/] factor)*; factor = 0..2147483647 | '(' sum ')'\\\"\"]}");
    return (struct command){.argv = {CJUDGE, "-C", "expression", "inputs", "1", "--count", "1", "--size", "max"},
                            .must_print = "\"}}\n"};
}

void bench_drawing(void) {
    add_problem("drawing", "10^5");
    struct command draw = {.argv = {CJUDGE, "-C", "drawing", "inputs", "1", "--count", "1", "--size", "max"},
                           .must_print = "]}}\n"};
    struct command count = {.argv = {"seq", "-s,", "100000"}, .must_print = ",100000\n"};
    compare("drawing and printing 100,000 items / seq", METRIC_MILLISECONDS, PAIRS, draw, count);
    compare("drawing a 100,000-character expression / seq", METRIC_MILLISECONDS, PAIRS, draw_expression(), count);

    compare("drawing 9x9 grids: by pattern / by enum", METRIC_MILLISECONDS, PAIRS,
            draw_grids("by-pattern", "\"pattern\": \"[1-4.]\""),
            draw_grids("by-enum", "\"enum\": [\"1\", \"2\", \"3\", \"4\", \".\"]"));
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

/* Right solutions of the examples' workspace. All but the last two are of problems that have a built-in reference. */
static const char *const examples[][2] = {
    {"1", "hash_map"},     {"26", "two_pointers"}, {"49", "letter_counts"}, {"53", "running_sum"},
    {"141", "two_speeds"}, {"155", "paired"},      {"200", "flood_fill"},   {"206", "iterative"},
    {"226", "recursive"},  {"236", "recursive"},   {"162", "bisection"},    {"278", "bisection"},
};
enum { EXAMPLE_COUNT = COUNT_OF(examples), EXAMPLES_WITH_REFERENCE = 10 };

static const char *audited_source;

/* Otherwise the changed copies of the solution would all be compiled already. */
static void edit_audited_source(void) {
    static int edits;
    run(&(struct command){.argv = {"sh", "-c", text("echo 'enum { EDIT_%d };' >> $(ls %s)", edits++, audited_source)}});
}

/* Each is alone in its workspace, so that no other variant serves as its reference. */
static struct command on_example(const char *python, const char *program, const char *command, size_t index) {
    const char *workspace = text("example-%s", examples[index][0]);
    const char *copy =
        "from=../../judge/examples; name=$(basename $from/solutions/$1-*); mkdir -p $0/solutions/$name $0/testcases"
        " && cp $from/solutions/$name/$2.c $0/solutions/$name && cp -r $from/testcases/$name $0/testcases"
        " && find $0 -name problem.json -exec sed -i -e '/\"reference\"/d' -e '/\"expect\"/d' {} +";
    run(&(struct command){.argv = {"sh", "-c", copy, workspace, examples[index][0], examples[index][1]}});

    bool is_audit = strcmp(command, "audit") == 0;
    audited_source = text("%s/solutions/*/*.c", workspace);
    return (struct command){.argv = {"env", python, program, "-C", workspace, command, "--format", "json"},
                            .must_print = "\"error\": null",
                            .may_find_gaps = is_audit,
                            .before = is_audit ? edit_audited_source : NULL};
}

/* The built-in references run as any other in Python does. */
void bench_references(void) {
    double ratios[EXAMPLES_WITH_REFERENCE];
    for (size_t i = 0; i < EXAMPLES_WITH_REFERENCE; i++) {
        struct command with = on_example("PYTHON=python3", CJUDGE, "stress", i);
        with.must_print = "\"answers_checked\": true";
        ratios[i] = compare(text("stress %s: with a reference in Python / without", examples[i][0]),
                            METRIC_MILLISECONDS, PASS_PAIRS, with, on_example("PYTHON=/none", CJUDGE, "stress", i))
                        .ratio;
    }
    printf("%-56s %7.2fx\n", "the median of those", median(ratios, EXAMPLES_WITH_REFERENCE));
}

/* $BASELINE may name another build, by its absolute path. Neither build has Python, which an older one cannot use. */
static void bench_on_examples(const char *command) {
    const char *baseline = getenv("BASELINE");
    double own_ms[EXAMPLE_COUNT];
    double other_ms[EXAMPLE_COUNT];
    for (size_t i = 0; i < EXAMPLE_COUNT; i++) {
        struct command other = on_example("PYTHON=/none", baseline ? baseline : CJUDGE, command, i);
        if (!baseline)
            other.argv[8] = "-j1";
        const char *title = text("%s %s: this build / %s", command, examples[i][0], baseline ? "$BASELINE" : "one job");
        struct comparison times =
            compare(title, METRIC_MILLISECONDS, SLOW_PAIRS, on_example("PYTHON=/none", CJUDGE, command, i), other);
        own_ms[i] = times.first;
        other_ms[i] = times.first / times.ratio;
    }

    double own_median = median(own_ms, EXAMPLE_COUNT);
    printf("%-56s %7.2fx\n", "the median, against the other's", own_median / median(other_ms, EXAMPLE_COUNT));
    printf("%-56s %7.2fx\n", "the slowest / the median", own_ms[EXAMPLE_COUNT - 1] / own_median);
}

void bench_passes(void) {
    bench_on_examples("stress");
}

void bench_audits(void) {
    bench_on_examples("audit");
}

static struct command draw_inputs(const char *count, const char *size) {
    return (struct command){.argv = {CJUDGE, "-C", "length-10^6", "inputs", "1", "--count", count, "--size", size},
                            .must_print = "]}}\n"};
}

/* With `count` stored cases, of two items each. */
static struct command examine(const char *command, const char *length, int count) {
    const char *workspace = text("length-%s-cases-%d", length, count);
    add_problem(workspace, length);
    struct buf cases = {0};
    for (int i = 0; i < count; i++)
        buf_printf(&cases, "{\"input\": {\"nums\": [%d, %d]}, \"expected\": %d}\n", i / 100, i % 100,
                   i / 100 + i % 100);
    put(text("%s/testcases/1/cases.jsonl", workspace), cases.data);
    buf_release(&cases);

    bool is_audit = strcmp(command, "audit") == 0;
    return (struct command){.argv = {CJUDGE, "-C", workspace, command, "--format", "json"},
                            .must_print = is_audit ? "\"gaps\": [" : "\"verdict\": \"passed\"",
                            .status = is_audit ? 1 : 0};
}

void bench_growth(void) {
    add_problem("length-10^6", "10^6");
    compare("inputs: 100,000 / 10,000", METRIC_MILLISECONDS, PAIRS, draw_inputs("100000", "8"),
            draw_inputs("10000", "8"));
    compare("inputs: of 1,000,000 items / of 100,000", METRIC_MILLISECONDS, PAIRS, draw_inputs("3", "1000000"),
            draw_inputs("3", "100000"));

    static const char *const commands[] = {"stress", "audit"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        compare(text("%s: up to 1,000,000 items / 100,000", commands[i]), METRIC_MILLISECONDS, SLOW_PAIRS,
                examine(commands[i], "10^6", 1000), examine(commands[i], "10^5", 1000));
        compare(text("%s: 10,000 stored cases / 1,000", commands[i]), METRIC_MILLISECONDS, SLOW_PAIRS,
                examine(commands[i], "10^5", 10000), examine(commands[i], "10^5", 1000));
    }
}
