/* That a workspace which a release wrote opens, whole, in every later one. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(compatibility);

/* A level of the report: the keys that must not change, and the key of the list below. Wording and timings may. */
struct level {
    const char *keys[8];
    const char *list;
};

static const struct level levels[] = {
    {.keys = {"version", "ok"}, .list = "problems"},
    {.keys = {"name", "error"}, .list = "variants"},
    {.keys = {"name", "verdict", "function", "as_expected", "passed", "failed", "skipped", "unchecked"},
     .list = "cases"},
    {.keys = {"name", "file", "line", "verdict", "input", "expected", "actual"}},
};

static bool has_same(const cJSON *a, const cJSON *b, const char *key) {
    return cJSON_Compare(cJSON_GetObjectItem(a, key), cJSON_GetObjectItem(b, key), true);
}

/* A case is known by its place, since the order in which cases run may change. */
static const cJSON *find_counterpart(const cJSON *old, const cJSON *new_list, int index) {
    if (!cJSON_HasObjectItem(old, "line"))
        return cJSON_GetArrayItem(new_list, index);

    const cJSON *new = new_list->child;
    while (new && !(has_same(old, new, "file") && has_same(old, new, "line")))
        new = new->next;
    cr_assert(new, "the report has lost %s", cJSON_PrintUnformatted(old));
    return new;
}

static void check_level(const struct level *level, const cJSON *then, const cJSON *now, const char *path) {
    for (size_t i = 0; i < COUNT_OF(level->keys) && level->keys[i]; i++) {
        const cJSON *old = cJSON_GetObjectItem(then, level->keys[i]);
        const cJSON *new = cJSON_GetObjectItem(now, level->keys[i]);
        cr_expect(!old || cJSON_Compare(old, new, true), "%s.%s was %s, and is %s", path, level->keys[i],
                  cJSON_PrintUnformatted(old), cJSON_PrintUnformatted(new));
    }
    if (!level->list)
        return;

    const cJSON *old_list = cJSON_GetObjectItem(then, level->list);
    const cJSON *new_list = cJSON_GetObjectItem(now, level->list);
    int count = cJSON_GetArraySize(old_list);
    cr_assert(count > 0 && cJSON_GetArraySize(new_list) == count, "%s had %d %s", path, count, level->list);
    for (int i = 0; i < count; i++) {
        const cJSON *old = cJSON_GetArrayItem(old_list, i);
        check_level(level + 1, old, find_counterpart(old, new_list, i), text("%s.%s.%d", path, level->list, i));
    }
}

static void check_verdicts(const char *workspace) {
    fixture_copy(workspace);
    sh(1, "cjudge --format json --verbose");

    cJSON *then = cJSON_Parse(get("report.json"));
    cJSON *now = cJSON_Parse(ran.out);
    check_level(levels, then, now, "report");
    cJSON_Delete(then);
    cJSON_Delete(now);
}

Test(compatibility, every_case_of_release_1_0_0_has_the_verdict_that_it_had) {
    check_verdicts("workspace-1.0.0");
}

Test(compatibility, every_case_of_release_1_1_0_has_the_verdict_that_it_had) {
    check_verdicts("workspace-1.1.0");
    expect_same(at("problems.0.recipe"), "141-linked-list-cycle");
}

Test(compatibility, every_case_of_release_1_2_0_has_the_verdict_that_it_had) {
    check_verdicts("workspace-1.2.0");
    expect_has(variant("cases.2.input.nums"), "[1e+17,1e+17,");
}

Test(compatibility, the_constraint_lines_of_release_1_1_0_refuse_what_they_did) {
    fixture_copy("workspace-1.1.0");
    sh(2, "cjudge add 9001 '[51]' --expected 0");
    expect_has(ran.err, "nums[i] <= 50");
    sh(2, "cjudge add 141 '[4]' 1 --expected true");
    expect_has(ran.err, "pos < head.length");
}

Test(compatibility, a_folder_that_release_1_1_0_imported_is_not_imported_twice) {
    fixture_copy("workspace-1.1.0");
    sh(0, "cjudge import handed-in && diff -r solutions " FIXTURES "/workspace-1.1.0/solutions");
    expect_has(ran.out, "3 variants were here already");

    put("handed-in/abe/hw1.c", "int twice(int n) { return n << 1; }\n");
    put("handed-in/cy/hw1.c", "int twice(int n) { return n + n; }\n");
    sh(0, "cjudge import handed-in --update && cjudge run hw1");
    expect_has(ran.out, "updated solutions/hw1/solution-3.c from cy/hw1.c");
    expect_has(ran.out, "4 passed");
}

Test(compatibility, every_constraint_of_release_1_0_0_refuses_what_it_did) {
    enum { INVALID_CASES = 12 };
    fixture_copy("workspace-1.0.0");
    sh(2, "cjudge run 6 --cases invalid.jsonl");
    for (int line = 1; line <= INVALID_CASES; line++)
        expect_has(ran.err, text("invalid.jsonl:%d:", line));
}
