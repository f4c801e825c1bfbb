/* Each file of tests/misbehaving declares its verdict on its first line, and misbehaves when n is 2. */
#include "base/file.h"
#include "support/fixtures.h"
#include "support/shell.h"

#include <unistd.h>

END_TO_END(misbehaving);

#define ONE_CASE STRINGIZE({"input": 1, "expected": 1})
#define THREE_CASES fixture_text("misbehaving/three-cases.json")

enum { CASE_COUNT = 3, MISBEHAVING_CASE = 1 };

/* What follows the first `opening` in the line, up to the next `closing`; empty if there is none. */
static const char *between(const char *line, char opening, char closing) {
    const char *start = strchr(line, opening);
    if (!start)
        return "";

    start++;
    return text("%.*s", (int)(strchrnul(start, closing) - start), start);
}

static void check_fixture(const char *name, const char *source, size_t index, bool sanitized) {
    const char *heading = text("%.*s", (int)strcspn(source, "\n"), source);
    if (!sanitized && strstr(heading, "sanitizer only"))
        return;

    const char *verdict = between(heading, ' ', ' ');
    const char *result = text("problems.0.variants.%zu", index);
    for (int i = 0; i < CASE_COUNT; i++) {
        bool misbehaves = i == MISBEHAVING_CASE || strstr(heading, "every case");
        const char *got = at(text("%s.cases.%d.verdict", result, i));
        cr_expect(strcmp(got, misbehaves ? verdict : "AC") == 0, "%s, case %d: %s", name, i + 1, at(result));
    }

    const char *says = between(heading, '"', '"');
    const char *message = at(text("%s.cases.%d.message", result, MISBEHAVING_CASE));
    cr_expect(strstr(message, says), "%s does not say '%s': %s", name, says, at(result));
}

/* `grep_flag` picks the fixtures that time out, or the others. Returns how many there are. */
static size_t check_group(const char *compiler, const char *flags, const char *grep_flag, int time_limit_ms) {
    struct errors errors = {0};
    string_list names;
    sh(0, text("rm -rf solutions/p; mkdir solutions/p; grep -Z %s '^/. TLE' " PROJECT "/judge/tests/misbehaving/* | "
               "xargs -0 cp -t solutions/p",
               grep_flag));
    cr_assert(folder_list("solutions/p", &names, &errors.arena, &errors));

    sh(1, text("CC=%s cjudge --format json --verbose --time-limit %d --memory-limit 64 %s", compiler, time_limit_ms,
               flags));
    for (size_t i = 0; i < names.count; i++)
        check_fixture(names.items[i], get(text("solutions/p/%s", names.items[i])), i, !*flags);
    errors_release(&errors);
    return names.count;
}

/* A stack overflow needs the longer limit where page faults are slow. */
static void check_fixtures(const char *compiler, const char *flags) {
    put("testcases/p/cases.json", THREE_CASES);
    put("mine", "untouched");
    sh(0, "chmod 644 mine");
    cr_assert(check_group(compiler, flags, "--files-with-matches", 200) >= 5);
    cr_assert(check_group(compiler, flags, "--files-without-match", 1200) > 25);

    sh(0, "ls; stat -c %a mine; cat mine");
    expect_same(ran.out, "mine\nsolutions\ntestcases\n644\nuntouched");
}

Test(misbehaving, with_the_sanitizers) {
    check_fixtures("gcc", "");
}

Test(misbehaving, without_the_sanitizers) {
    check_fixtures("gcc", "--no-sanitize");
}

Test(misbehaving, with_clang) {
    check_fixtures("clang", "");
}

Test(misbehaving, with_the_defaults_of_ubuntu) {
    check_fixtures(UBUNTU_GCC, "");
}

Test(misbehaving, earlier_leaks_do_not_count_and_the_sanitizers_start_under_any_limit) {
    problem("int f(int n) { char *volatile leak = malloc(n << 20); memset(leak, 1, n << 20); return n; }", NULL);
    put_lines("testcases/p/c.jsonl", ONE_CASE, 400);
    sh(0, "cjudge --memory-limit 64 && cjudge --memory-limit 64 --no-sanitize");
    feed(0, "cjudge --memory-limit 1 --cases -", STRINGIZE({"input": 0, "expected": 0}));
}

Test(misbehaving, after_three_timeouts_or_ten_crashes_the_rest_are_skipped) {
    fixture_copy("misbehaving/spins-or-aborts");
    put_lines("testcases/p/c.jsonl", ONE_CASE, 4000);
    sh(1, "cjudge --time-limit 100 --format json");
    expect_same(variant("failed"), "3");
    expect_same(variant("skipped"), "3997");
    expect_same(variant("cases.0.output"), "so far");
    expect_same(at("problems.0.variants.1.failed"), "10");
    sh(1, "head -12 testcases/p/c.jsonl | cjudge --variant b --keep-going --cases - --format json");
    expect_same(variant("failed"), "12");
}

Test(misbehaving, what_a_solution_prints_cannot_reach_the_terminal_raw) {
    problem(fixture_text("misbehaving/prints-control-bytes.c"), THREE_CASES);
    sh(1, "cjudge");
    expect_has(ran.out, "\\x1b[2J\\xff\\x0d\\x07");
    expect_lacks(ran.out, "\033");
}

Test(misbehaving, the_full_report_is_there_under_verbose) {
    problem(fixture_text("misbehaving/overruns-on-line-3.c"), THREE_CASES);
    sh(1, "cjudge");
    expect_lacks(ran.out, "AddressSanitizer");
    sh(1, "cjudge --verbose");
    expect_has(ran.out, "ERROR: AddressSanitizer: heap-buffer-overflow");
    expect_has(ran.out, "(a.c:3)");
}

Test(misbehaving, an_overrun_that_jumps_into_another_block_is_found_whatever_follows_it) {
    problem(fixture_text("misbehaving/overruns-into-another-block.c"), THREE_CASES);
    sh(1, "CC=gcc cjudge --format json --time-limit 200");
    for (int i = 0; i < 2; i++) {
        expect_same(variant(text("cases.%d.verdict", i)), "RE");
        expect_has(variant(text("cases.%d.message", i)), "reads outside the bounds of its array or block, at a.c:4");
    }
}

Test(misbehaving, another_process_cannot_be_signalled_unless_the_sandbox_is_off) {
    problem(fixture_text("misbehaving/signals-a-process.c"), NULL);
    fixture_run(0, "misbehaving/offer-a-process.sh");
    expect_has(ran.out, "tried to signal another process");
}

/* Six variants share one core, so each takes several times the limit by the wall clock. */
Test(misbehaving, waiting_for_a_core_is_not_charged) {
    put("testcases/p/cases.json", ONE_CASE);
    for (int i = 0; i < 6; i++)
        put(text("solutions/p/%d.c", i), "int f(int n) { while (clock() < CLOCKS_PER_SEC * 0.4); return n; }");
    fixture_run(0, "misbehaving/judge-on-one-core.sh");
}
