/* make bench: builds its own workspaces and baselines under build/benchmarks, and prints ratios. Run from the project's
 * root. An argument chooses the rows whose names hold it. */
#include "base/file.h"
#include "measure.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FEW_PAIRS = 7, MANY_PAIRS = 31, TRIALS = 100 };

#define ROOT "../../"
#define CJUDGE "../../build/cjudge"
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
    return (struct command){{CJUDGE, "-C", workspace}, text("\n%s", passed(count))};
}

/* The nth of the 4,096 pairs of squares, and whether they share a colour. */
static bool pair_of(int n, char first[3], char second[3]) {
    snprintf(first, 3, "%c%c", 'a' + n / 512 % 8, '1' + n / 64 % 8);
    snprintf(second, 3, "%c%c", 'a' + n / 8 % 8, '1' + n % 8);
    return (first[0] + first[1] + second[0] + second[1]) % 2 == 0;
}

/* Adds problem 3274, with one variant that no other problem's is a copy of. */
static void add_problem(const char *workspace, int number, int count) {
    struct buf cases = {0};
    char first[3], second[3];
    buf_puts(&cases, "{\"cases\": [");
    for (int i = 0; i < count; i++) {
        const char *answer = pair_of(i, first, second) ? "true" : "false";
        buf_printf(&cases, "%s\n  {\"input\": {\"coordinate1\": \"%s\", \"coordinate2\": \"%s\"}, \"expected\": %s}",
                   i ? "," : "", first, second, answer);
    }
    buf_puts(&cases, "\n]}\n");
    put(text("%s/testcases/%d/cases.json", workspace, number), cases.data);
    put(text("%s/testcases/%d/problem.json", workspace, number), file_text(ROOT "testcases/" PROBLEM "/problem.json"));
    put(text("%s/solutions/%d/parity.c", workspace, number), text("%sint problem_%d;\n", file_text(SOLUTION), number));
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
    for (int i = folder_exists(workspace) ? count : 0; i < count; i++)
        add_problem(workspace, i + 1, 10);
    return judge(workspace, 10 * count);
}

static struct command judge_items(int count) {
    struct buf json = {0};
    buf_puts(&json, "{\"input\": [[0");
    for (int i = 1; i < count; i++)
        buf_printf(&json, ",%d", i);
    buf_printf(&json, "]], \"expected\": %d}", count - 1);
    put(text("items-%d/testcases/1/case.json", count), json.data);
    put(text("items-%d/solutions/1/last.c", count),
        "int last(int *nums, int numsSize) { return nums[numsSize - 1]; }\n");
    buf_release(&json);
    return judge(text("items-%d", count), 1);
}

static void build_baseline(const char *name, const char *libraries) {
    run(&(struct command){
        {"sh", "-c", text("gcc -O2 " ROOT "judge/bench/baselines/%s.c " SOLUTION " %s -o %s", name, libraries, name)}});
}

static struct command floor_cases(int count) {
    if (!file_exists("floor"))
        build_baseline("floor", "$(pkg-config --cflags --libs libcjson)");
    return (struct command){{"./floor", text("cases-%d/testcases/1/cases.json", count)}, passed(count)};
}

static void against_the_floor(void) {
    compare("4,096 cases / the floor", METRIC_MILLISECONDS, MANY_PAIRS, judge_cases(4096), floor_cases(4096));
    compare("409,600 cases / the floor", METRIC_MILLISECONDS, FEW_PAIRS, judge_cases(409600), floor_cases(409600));
    compare("peak memory at 409,600 cases / the floor's", METRIC_PEAK_MEGABYTES, FEW_PAIRS, judge_cases(409600),
            floor_cases(409600));
}

static void against_a_shell_loop(void) {
    static const char loop[] = "n=0; for f in loop/*.in; do ./one_case < $f | diff - ${f%in}out && n=$((n + 1)); done; "
                               "echo $n passed, $((4096 - n)) failed";
    char first[3], second[3];
    build_baseline("one_case", "");
    for (int i = 0; i < 4096; i++) {
        put(text("loop/%d.out", i), pair_of(i, first, second) ? "true\n" : "false\n");
        put(text("loop/%d.in", i), text("%s %s\n", first, second));
    }
    compare("a shell loop / 4,096 cases", METRIC_MILLISECONDS, FEW_PAIRS,
            (struct command){{"sh", "-c", loop}, passed(4096)}, judge_cases(4096));
}

static void edit(void) {
    static int edits;
    put("cases-10/solutions/1/parity.c", text("%sint edit_%d;\n", file_text(SOLUTION), edits++));
}

static void after_an_edit(void) {
    struct command edited = judge_cases(10);
    edited.before = edit;
    put("plain.c", text("%sint main(void) { return checkTwoChessboards(\"a1\", \"a2\"); }\n", file_text(SOLUTION)));
    compare("edit to verdict / a sanitized compile and link", METRIC_MILLISECONDS, MANY_PAIRS, edited,
            (struct command){{"gcc", "-O2", "-fsanitize=address,undefined", "plain.c", "-o", "plain"}});
}

static void at_ten_times(void) {
    compare("409,600 cases / 40,960", METRIC_MILLISECONDS, FEW_PAIRS, judge_cases(409600), judge_cases(40960));
    compare("200 problems / 20", METRIC_MILLISECONDS, FEW_PAIRS, judge_problems(200), judge_problems(20));
    compare("an input of 2,000,000 items / 200,000", METRIC_MILLISECONDS, FEW_PAIRS, judge_items(2000000),
            judge_items(200000));
}

static void empty_the_cache(void) {
    folder_remove("cache");
}

static void in_parallel(void) {
    struct command serial = judge_problems(200);
    serial.before = empty_the_cache;
    struct command parallel = serial;
    serial.argv[3] = "-j1";
    parallel.argv[3] = "-j2";
    compare("200 problems, cold cache: -j1 / -j2", METRIC_MILLISECONDS, FEW_PAIRS, serial, parallel);
}

/* In how many trials the variant named comes out with a worse rank than the other; any variant, if `loser` is NULL. */
static int count_gaps(const char *workspace, const char *loser) {
    int gaps = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        cJSON *report = cJSON_Parse(
            run(&(struct command){{CJUDGE, "-C", workspace, "compare", "--format", "json"}, "\"ok\": true"}));
        const cJSON *last =
            cJSON_GetArrayItem(cJSON_GetObjectItem(cJSON_GetObjectItem(report, "problems")->child, "timing"), 1);
        gaps += cJSON_GetObjectItem(last, "rank")->valueint > 1 &&
                (!loser || strcmp(cJSON_GetObjectItem(last, "variant")->valuestring, loser) == 0);
        cJSON_Delete(report);
    }
    return gaps;
}

/* The twin is the same function after some other code, so it lies at another offset in another library. */
static void timing_errors(void) {
    static const char padding[] =
        "__attribute__((constructor)) static void pad(void) { for (int i = 0; i < 9; i++) srand(i); }\n";
    static const char chain[] =
        "unsigned mix(unsigned n) { for (int i = 0; i < %d; i++) n = n * n + i; return n == 1u << 31; }\n";
    add_problem("twins", 1, 10);
    put("twins/solutions/1/twin.c", text("%s%s", padding, file_text(SOLUTION)));
    printf("%-48s %7d in %d\n", "false winners between identical functions", count_gaps("twins", NULL), TRIALS);
    put("gap/solutions/1/quick.c", text(chain, 400));
    put("gap/solutions/1/slow.c", text(chain, 480));
    put("gap/testcases/1/problem.json", "{\"constraints\": {\"n\": {\"minimum\": 1, \"maximum\": 200}}}");
    printf("%-48s %7d in %d\n", "a real gap of 1.2x found", count_gaps("gap", "slow"), TRIALS);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*measure)(void);
    } rows[] = {{"floor", against_the_floor}, {"loop", against_a_shell_loop}, {"edit", after_an_edit},
                {"scale", at_ten_times},      {"jobs", in_parallel},          {"timing", timing_errors}};
    folder_remove("build/benchmarks");
    put("build/benchmarks/README", "Scratch files of make bench.\n");
    if (chdir("build/benchmarks") != 0 || setenv("CJUDGE_CACHE", "cache", true) != 0 || setenv("CC", "gcc", true) != 0)
        return 1;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (argc < 2 || strstr(rows[i].name, argv[1]))
            rows[i].measure();
    return 0;
}
