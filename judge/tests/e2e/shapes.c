/* The search finds what hidden tests are written to find, and finds the same on any number of cores. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(shapes);

static void expect_finding(const char *verdict, const char *solution, const char *python, const char *lines) {
    problem(solution, NULL);
    settings(text("{\"constraints\": [%s]}", lines));
    if (python)
        put("testcases/p/reference.py", python);
    sh(1, "cjudge stress --format json");
    expect_same(variant("verdict"), verdict);
}

Test(shapes, two_strings_collide_in_a_polynomial_hash) {
    expect_finding("WA",
                   "static unsigned long long hash(char *s) { unsigned long long h = 0; while (*s) h = h * 1000003 + "
                   "*s++; return h; }"
                   "bool f(char *s, char *t) { return hash(s) == hash(t); }",
                   "def f(s, t): return s == t",
                   "\"1 <= s.length, t.length <= 2048\", \"s in {'a'..'z'}\", \"t in {'a'..'z'}\"");
}

Test(shapes, two_ratios_differ_beyond_a_double) {
    expect_finding(
        "WA",
        "bool f(int *x, int xSize, int *y, int ySize) {"
        "  return x[1] > x[0] && x[2] > x[1] && 1.0 * (y[1] - y[0]) / (x[1] - x[0]) == 1.0 * (y[2] - y[1]) / (x[2] - "
        "x[1]); }",
        "def f(x, y): return x[0] < x[1] < x[2] and (y[1] - y[0]) * (x[2] - x[1]) == (y[2] - y[1]) * (x[1] - x[0])",
        "\"x.length == y.length == 3\", \"0 <= x[i], y[i] <= 10^9\"");
}

Test(shapes, digits_run_together) {
    expect_finding("WA",
                   "bool f(int *a, int aSize) { char s[32], t[32];"
                   "  sprintf(s, \"%d%d\", a[0], a[1]); sprintf(t, \"%d%d\", a[2], a[3]); return !strcmp(s, t); }",
                   "def f(a): return a[:2] == a[2:]", "\"a.length == 4\", \"10 <= a[i] <= 10^6\"");
}

Test(shapes, keys_are_multiples_of_the_size_of_a_table) {
    expect_finding("RE",
                   "int f(int *a, int aSize) { int *buckets = calloc(10007, 4), chain[900], distinct = 0;"
                   "  for (int i = 1; i < aSize; i++) if (a[i] > a[i - 1]) chain[buckets[a[i] % 10007]++] = distinct++;"
                   "  free(buckets); return distinct && chain[0]; }",
                   NULL, "\"1 <= a.length <= 5000\", \"0 <= a[i] <= 10^9\"");
}

Test(shapes, a_count_in_a_byte_comes_round) {
    expect_finding("WA", fixture_text("stress/byte-counts.c"), "def f(s, t): return sorted(s) == sorted(t)",
                   "\"1 <= s.length, t.length <= 50000\", \"s, t in {'a'..'z'}\"");
}

Test(shapes, one_letter_repeats_beside_a_short_string_of_it) {
    expect_finding("RE", fixture_text("stress/few-matches.c"), NULL,
                   "\"1 <= s.length, t.length <= 30000\", \"s, t in {'a'..'z'}\"");
}

Test(shapes, a_numeral_is_at_the_end_of_its_range) {
    expect_finding("RE",
                   "int f(char *s) { int n = 0; for (; *s; s++) n = *s == '+' ? 0 : n * 10 + *s - '0'; return n; }",
                   NULL, "\"1 <= s.length <= 99\", \"s follows \\\"0..2147483647 ('+' 0..2147483647)*\\\"\"");
}

Test(shapes, a_seed_gives_the_same_inputs_with_any_number_of_jobs) {
    problem("int f(int *a, int aSize) { return aSize > 600 && a[7] == a[600] + 1 ? a[aSize] : 0; }", NULL);
    settings("{\"constraints\": [\"1 <= a.length <= 3000\", \"-9 <= a[i] <= 9\"]}");
    sh(1, "cjudge stress -j1 --format json");
    const char *input = variant("finding.input");
    const char *count = variant("inputs");
    cr_assert(strtol(count, NULL, 10) > 1000);

    sh(1, "cjudge stress -j5 --format json");
    expect_same(variant("finding.input"), input);
    expect_same(variant("inputs"), count);
}
