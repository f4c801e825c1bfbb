/* make bench: builds its own workspaces and baselines under build/benchmarks, and prints ratios. Run from the project's
 * root. An argument chooses the rows whose names hold it. */
#include "base/file.h"
#include "large.h"
#include "measure.h"
#include "search.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FEW_PAIRS = 7, MANY_PAIRS = 31, TRIALS = 100 };

enum {
    BOARD_SIDE = 8,
    SQUARES = BOARD_SIDE * BOARD_SIDE,
    ALL_CASES = SQUARES * SQUARES, /* one for each pair of squares */
    MANY_CASES = 100 * ALL_CASES,
    FEW_CASES = 10,
    MANY_PROBLEMS = 200,
    MANY_ITEMS = 2000000,
};

/* The rounds of two loops, whose times differ by a known ratio. */
enum { QUICK_ROUNDS = 400, SLOW_ROUNDS = 480 };

#define ROOT "../../"
#define PROBLEM "3274-check-two-chessboards"
#define SOLUTION ROOT "solutions/" PROBLEM "/parity.c"

static const char *file_text(const char *path) {
    struct buf content = {0};
    file_read(path, &content);
    const char *copy = text("%s", buf_string(&content));
    buf_release(&content);
    return copy;
}

static const char *passed(int count) {
    return text("%d passed, 0 failed\n", count);
}

static struct command judge(const char *workspace, int count) {
    return (struct command){.argv = {CJUDGE, "-C", workspace}, .must_print = text("\n%s", passed(count))};
}

struct board_case {
    char first[sizeof "a1"];
    char second[sizeof "a1"];
    const char *answer; /* whether the squares share a colour */
};

static void name_square(int square, char name[sizeof "a1"]) {
    name[0] = (char)('a' + square / BOARD_SIDE);
    name[1] = (char)('1' + square % BOARD_SIDE);
    name[2] = '\0';
}

/* They repeat after ALL_CASES. */
static struct board_case nth_case(int n) {
    struct board_case one;
    name_square(n / SQUARES % SQUARES, one.first);
    name_square(n % SQUARES, one.second);

    int sum = one.first[0] + one.first[1] + one.second[0] + one.second[1];
    one.answer = sum % 2 == 0 ? "true" : "false";
    return one;
}

/* Adds problem 3274, with one variant that no other problem's is a copy of. */
static void add_problem(const char *workspace, int number, int count) {
    struct buf cases = {0};
    buf_puts(&cases, "{\"cases\": [");
    for (int i = 0; i < count; i++) {
        struct board_case one = nth_case(i);
        if (i > 0)
            buf_putc(&cases, ',');
        buf_printf(&cases, "\n  {\"input\": {\"coordinate1\": \"%s\", \"coordinate2\": \"%s\"}, \"expected\": %s}",
                   one.first, one.second, one.answer);
    }
    buf_puts(&cases, "\n]}\n");

    const char *settings = file_text(ROOT "testcases/" PROBLEM "/problem.json");
    const char *solution = text("%senum { PROBLEM = %d };\n", file_text(SOLUTION), number);
    put(text("%s/testcases/%d/cases.json", workspace, number), cases.data);
    put(text("%s/testcases/%d/problem.json", workspace, number), settings);
    put(text("%s/solutions/%d/parity.c", workspace, number), solution);
    buf_release(&cases);
}

static struct command judge_cases(int count) {
    const char *workspace = text("cases-%d", count);
    if (!folder_exists(workspace))
        add_problem(workspace, 1, count);
    return judge(workspace, count);
}

static struct command judge_problems(int count) {
    const char *workspace = text("problems-%d", count);
    if (!folder_exists(workspace)) {
        for (int number = 1; number <= count; number++)
            add_problem(workspace, number, FEW_CASES);
    }
    return judge(workspace, FEW_CASES * count);
}

static struct command judge_items(int count) {
    struct buf json = {0};
    buf_puts(&json, "{\"input\": [[0");
    for (int i = 1; i < count; i++)
        buf_printf(&json, ",%d", i);
    buf_printf(&json, "]], \"expected\": %d}", count - 1);

    const char *workspace = text("items-%d", count);
    const char *solution = "int last(int *nums, int numsSize) { return nums[numsSize - 1]; }\n";
    put(text("%s/testcases/1/case.json", workspace), json.data);
    put(text("%s/solutions/1/last.c", workspace), solution);
    buf_release(&json);
    return judge(workspace, 1);
}

static void build_baseline(const char *name, const char *libraries) {
    const char *line = text("gcc -O2 " ROOT "judge/bench/baselines/%s.c " SOLUTION " %s -o %s", name, libraries, name);
    run(&(struct command){.argv = {"sh", "-c", line}});
}

static struct command floor_cases(int count) {
    if (!file_exists("floor"))
        build_baseline("floor", "$(pkg-config --cflags --libs libcjson)");

    const char *cases = text("cases-%d/testcases/1/cases.json", count);
    return (struct command){.argv = {"./floor", cases}, .must_print = passed(count)};
}

static void against_the_floor(void) {
    compare("4,096 cases / the floor", METRIC_MILLISECONDS, MANY_PAIRS, judge_cases(ALL_CASES), floor_cases(ALL_CASES));
    compare("409,600 cases / the floor", METRIC_MILLISECONDS, FEW_PAIRS, judge_cases(MANY_CASES),
            floor_cases(MANY_CASES));
    compare("peak memory at 409,600 cases / the floor's", METRIC_PEAK_MEGABYTES, FEW_PAIRS, judge_cases(MANY_CASES),
            floor_cases(MANY_CASES));
}

static void against_a_shell_loop(void) {
    build_baseline("one_case", "");
    for (int i = 0; i < ALL_CASES; i++) {
        struct board_case one = nth_case(i);
        put(text("loop/%d.out", i), text("%s\n", one.answer));
        put(text("loop/%d.in", i), text("%s %s\n", one.first, one.second));
    }

    static const char script[] = "n=0; for f in loop/*.in; do "
                                 "./one_case < $f | diff - ${f%in}out && n=$((n + 1)); done; "
                                 "echo $n passed, $((4096 - n)) failed";
    struct command loop = {.argv = {"sh", "-c", script}, .must_print = passed(ALL_CASES)};
    compare("a shell loop / 4,096 cases", METRIC_MILLISECONDS, FEW_PAIRS, loop, judge_cases(ALL_CASES));
}

static void edit_solution(void) {
    static int edits;
    const char *path = text("cases-%d/solutions/1/parity.c", FEW_CASES);
    put(path, text("%sint edit_%d;\n", file_text(SOLUTION), edits++));
}

static void after_an_edit(void) {
    struct command edited = judge_cases(FEW_CASES);
    edited.before = edit_solution;

    put("plain.c", text("%sint main(void) { return checkTwoChessboards(\"a1\", \"a2\"); }\n", file_text(SOLUTION)));
    struct command plain = {.argv = {"gcc", "-O2", "-fsanitize=address,undefined", "plain.c", "-o", "plain"}};
    compare("edit to verdict / a sanitized compile and link", METRIC_MILLISECONDS, MANY_PAIRS, edited, plain);
}

static void at_ten_times(void) {
    compare("409,600 cases / 40,960", METRIC_MILLISECONDS, FEW_PAIRS, judge_cases(MANY_CASES),
            judge_cases(MANY_CASES / 10));
    compare("200 problems / 20", METRIC_MILLISECONDS, FEW_PAIRS, judge_problems(MANY_PROBLEMS),
            judge_problems(MANY_PROBLEMS / 10));
    compare("an input of 2,000,000 items / 200,000", METRIC_MILLISECONDS, FEW_PAIRS, judge_items(MANY_ITEMS),
            judge_items(MANY_ITEMS / 10));
}

static void empty_the_cache(void) {
    folder_remove("cache");
}

static struct command judge_from_cold(const char *jobs_flag) {
    struct command command = judge_problems(MANY_PROBLEMS);
    command.before = empty_the_cache;

    size_t end = 0;
    while (command.argv[end])
        end++;
    command.argv[end] = jobs_flag;
    return command;
}

static void in_parallel(void) {
    struct command serial = judge_from_cold("-j1");
    struct command parallel = judge_from_cold("-j2");
    compare("200 problems, cold cache: -j1 / -j2", METRIC_MILLISECONDS, FEW_PAIRS, serial, parallel);
}

/* Whether the second of two variants has the worse rank, and is `loser` unless that is NULL. */
static bool reports_gap(const cJSON *report, const char *loser) {
    const cJSON *problem = cJSON_GetObjectItem(report, "problems")->child;
    const cJSON *second = cJSON_GetArrayItem(cJSON_GetObjectItem(problem, "timing"), 1);
    if (cJSON_GetObjectItem(second, "rank")->valueint <= 1)
        return false;
    if (!loser)
        return true;
    return strcmp(cJSON_GetObjectItem(second, "variant")->valuestring, loser) == 0;
}

/* In how many trials the variant named comes out with a worse rank than the other; any variant, if `loser` is NULL. */
static int count_gaps(const char *workspace, const char *loser) {
    struct command command = {
        .argv = {CJUDGE, "-C", workspace, "compare", "--format", "json"},
        .must_print = "\"ok\": true",
    };

    int gaps = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        cJSON *report = cJSON_Parse(run(&command));
        if (reports_gap(report, loser))
            gaps++;
        cJSON_Delete(report);
    }
    return gaps;
}

/* The twin is the same function after some other code, so it lies at another offset in another library. */
static void count_false_winners(void) {
    static const char padding[] =
        "__attribute__((constructor)) static void pad(void) { for (int i = 0; i < 9; i++) srand(i); }\n";

    add_problem("twins", 1, FEW_CASES);
    put("twins/solutions/1/twin.c", text("%s%s", padding, file_text(SOLUTION)));
    printf("%-56s %7d in %d\n", "false winners between identical functions", count_gaps("twins", NULL), TRIALS);
}

static void count_real_gaps(void) {
    static const char chain[] =
        "unsigned mix(unsigned n) { for (int i = 0; i < %d; i++) n = n * n + i; return n == 1u << 31; }\n";

    put("gap/solutions/1/quick.c", text(chain, QUICK_ROUNDS));
    put("gap/solutions/1/slow.c", text(chain, SLOW_ROUNDS));
    put("gap/testcases/1/problem.json", "{\"constraints\": {\"n\": {\"minimum\": 1, \"maximum\": 200}}}");
    printf("%-56s %7d in %d\n", "a real gap of 1.2x found", count_gaps("gap", "slow"), TRIALS);
}

static void timing_errors(void) {
    count_false_winners();
    count_real_gaps();
}

static const struct {
    const char *name;
    void (*measure)(void);
} rows[] = {
    {"floor", against_the_floor}, {"loop", against_a_shell_loop}, {"edit", after_an_edit},  {"scale", at_ten_times},
    {"jobs", in_parallel},        {"timing", timing_errors},      {"draw", bench_drawing},  {"search", bench_searching},
    {"python", bench_references}, {"passes", bench_passes},       {"audits", bench_audits}, {"report", bench_reporting},
    {"memory", bench_memory},     {"growth", bench_growth},
};

int main(int argc, char **argv) {
    folder_remove("build/benchmarks");
    put("build/benchmarks/README", "Scratch files of make bench.\n");
    if (chdir("build/benchmarks") != 0)
        return 1;
    if (setenv("CJUDGE_CACHE", "cache", true) != 0 || setenv("CC", "gcc", true) != 0)
        return 1;

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (argc < 2 || strstr(rows[i].name, argv[1]))
            rows[i].measure();
    }
    return 0;
}
