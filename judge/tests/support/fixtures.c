#include "support/fixtures.h"

#include "base/file.h"
#include "base/text.h"
#include "support/shell.h"

const char *fixture_field(const char *source, const char *key, int index) {
    const char *mark = text("\n * %s: ", key);
    const char *at = strstr(source, mark);
    for (; at && index > 0; index--)
        at = strstr(at + 1, mark);
    if (!at)
        return NULL;

    at += strlen(mark);
    return text("%.*s", (int)strcspn(at, "\n"), at);
}

const char *unwrapped(const char *wrapped) {
    struct buf joined = {0};
    for (const char *at = wrapped; *at; at++) {
        if (!text_is_space(*at))
            buf_putc(&joined, *at);
        else if (!text_is_space(at[1]))
            buf_putc(&joined, ' ');
    }
    const char *result = text("%s", buf_string(&joined));
    buf_release(&joined);
    return result;
}

static void lay_out(const char *problem_name, const char *source) {
    const char *cases = "";
    for (int i = 0; fixture_field(source, "case", i); i++)
        cases = text("%s%s\n", cases, fixture_field(source, "case", i));

    put(text("solutions/%s/a.c", problem_name), source);
    put(text("testcases/%s/cases.jsonl", problem_name), cases);
    if (fixture_field(source, "settings", 0))
        put(text("testcases/%s/problem.json", problem_name), fixture_field(source, "settings", 0));
}

static void judge_fixture(const char *name, const char *source, const char *compiler) {
    const char *folder = fixture_field(source, "folder", 0);
    const char *problem_name = folder ? folder : text("%.*s", (int)strcspn(name, "."), name);
    lay_out(problem_name, source);
    sh(0, text("CC=%s cjudge run solutions/%s 2>&1; echo \"status $?.\"", compiler, problem_name));
    const char *said = unwrapped(ran.out);

    const char *verdict = fixture_field(source, "verdict", 0);
    bool is_judged = !text_equal(verdict, "not judged");
    int status = is_judged ? !text_equal(verdict, "AC") : 2;
    cr_expect(strstr(said, is_judged ? text(" a %s ", verdict) : verdict) && strstr(said, text("status %d.", status)),
              "%s is not %s:\n%s", name, verdict, ran.out);
    for (int i = 0; fixture_field(source, "says", i); i++)
        cr_expect(strstr(said, fixture_field(source, "says", i)), "%s lacks what it should say:\n%s", name, ran.out);
    for (int i = 0; fixture_field(source, "never", i); i++)
        cr_expect(!strstr(said, fixture_field(source, "never", i)), "%s says what it must not:\n%s", name, ran.out);
}

void fixtures_judge(const char *folder, const char *compiler) {
    const char *path = text("%s/judge/tests/fixtures/%s", getenv("PROJECT"), folder);
    struct errors errors = {0};
    string_list names = {0};
    cr_assert(folder_list(path, &names, &errors.arena, &errors) && names.count, "no fixtures in %s", path);

    VEC_EACH (name, &names) {
        const char *source = get(text("%s/%s", path, *name));
        const char *only = fixture_field(source, "only", 0);
        if (!only || strstr(compiler, only))
            judge_fixture(*name, source, compiler);
    }
    errors_release(&errors);
}
