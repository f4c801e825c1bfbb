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
        check_level(level + 1, cJSON_GetArrayItem(old_list, i), cJSON_GetArrayItem(new_list, i),
                    text("%s.%s.%d", path, level->list, i));
    }
}

Test(compatibility, every_case_of_release_1_0_0_has_the_verdict_that_it_had) {
    fixture_copy("workspace-1.0.0");
    sh(1, "cjudge --format json --verbose");

    cJSON *then = cJSON_Parse(get("report.json"));
    cJSON *now = cJSON_Parse(ran.out);
    check_level(levels, then, now, "report");
    cJSON_Delete(then);
    cJSON_Delete(now);
}

Test(compatibility, every_constraint_of_release_1_0_0_refuses_what_it_did) {
    enum { INVALID_CASES = 12 };
    fixture_copy("workspace-1.0.0");
    sh(2, "cjudge run 6 --cases invalid.jsonl");
    for (int line = 1; line <= INVALID_CASES; line++)
        expect_has(ran.err, text("invalid.jsonl:%d:", line));
}
