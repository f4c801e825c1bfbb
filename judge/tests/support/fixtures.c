#include "support/fixtures.h"

#include "base/file.h"
#include "base/text.h"
#include "support/shell.h"

#define NOT_JUDGED "not judged"

static struct arena arena;

static const char *fixture_path(const char *name) {
    return text("%s/%s", getenv("FIXTURES"), name);
}

const char *fixture_text(const char *name) {
    return get(fixture_path(name));
}

void fixture_copy(const char *folder) {
    sh(0, text("cp -R " FIXTURES "/%s/. .", folder));
}

void fixture_run(int status, const char *script) {
    sh(status, text(FIXTURES "/%s", script));
}

string_list fixtures_in(const char *folder) {
    struct errors errors = {0};
    string_list names = {0};
    cr_assert(folder_list(fixture_path(folder), &names, &arena, &errors) && names.count, "no fixtures in %s", folder);

    VEC_EACH (name, &names)
        *name = path_join(&arena, folder, *name);
    return names;
}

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

static void lay_out(const char *problem_name, const char *source, const char *case_file) {
    const char *cases = "";
    for (int i = 0; fixture_field(source, "case", i); i++)
        cases = text("%s%s\n", cases, fixture_field(source, "case", i));

    put(text("solutions/%s/a.c", problem_name), source);
    put(text("testcases/%s/%s", problem_name, case_file), cases);
    if (fixture_field(source, "settings", 0))
        put(text("testcases/%s/problem.json", problem_name), fixture_field(source, "settings", 0));
}

static int exit_status_for(const char *verdict) {
    if (text_equal(verdict, NOT_JUDGED))
        return 2;
    if (text_equal(verdict, "AC"))
        return 0;
    return 1;
}

static void check_wording(const char *name, const char *source, const char *said) {
    for (int i = 0; fixture_field(source, "says", i); i++) {
        const char *words = fixture_field(source, "says", i);
        cr_expect(strstr(said, words), "%s does not say '%s':\n%s", name, words, said);
    }
    for (int i = 0; fixture_field(source, "never", i); i++) {
        const char *words = fixture_field(source, "never", i);
        cr_expect(!strstr(said, words), "%s says '%s':\n%s", name, words, said);
    }
}

static void judge_alone(const char *name, const char *source, const char *compiler) {
    const char *problem_name = fixture_field(source, "folder", 0);
    if (!problem_name)
        problem_name = path_stem(&arena, name);
    lay_out(problem_name, source, "cases.jsonl");
    sh(0, text("CC=%s cjudge run solutions/%s 2>&1; echo status $?.", compiler, problem_name));
    const char *said = unwrapped(ran.out);

    const char *verdict = fixture_field(source, "verdict", 0);
    bool has_verdict = strstr(said, text_equal(verdict, NOT_JUDGED) ? verdict : text(" a %s ", verdict));
    bool has_status = strstr(said, text("status %d.", exit_status_for(verdict)));
    cr_expect(has_verdict && has_status, "%s is not %s:\n%s", name, verdict, ran.out);
    check_wording(name, source, said);
}

void fixtures_judge(const char *folder, const char *compiler) {
    string_list names = fixtures_in(folder);
    VEC_EACH (name, &names) {
        const char *source = fixture_text(*name);
        const char *only = fixture_field(source, "only", 0);
        if (!only || strstr(compiler, only))
            judge_alone(*name, source, compiler);
    }
}

static void check_reported_problem(const char *name, size_t index) {
    const char *error = at(text("problems.%zu.error", index));
    const char *result = text("problems.%zu.variants.0", index);
    const char *said =
        text("%s\n%s\n%s", error, at(text("%s.message", result)), at(text("%s.cases.0.message", result)));
    const char *verdict = text_equal(error, "null") ? at(text("%s.verdict", result)) : NOT_JUDGED;

    const char *source = fixture_text(name);
    const char *wanted = fixture_field(source, "verdict", 0);
    cr_expect(text_equal(verdict, wanted), "%s is %s, not %s:\n%s", name, verdict, wanted, said);
    check_wording(name, source, said);
}

void fixtures_judge_together(const char *folder) {
    string_list names = fixtures_in(folder);
    int worst_status = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *source = fixture_text(names.items[i]);
        /* The problems are numbered, so that the report has them in this order. */
        lay_out(text("%zu", i), source, "cases.json");

        int status = exit_status_for(fixture_field(source, "verdict", 0));
        if (status > worst_status)
            worst_status = status;
    }

    /* The status comes last, so that a wrong one does not keep the fixture at fault from being named. */
    sh(0, "cjudge --format json; echo status $?. >&2");
    for (size_t i = 0; i < names.count; i++)
        check_reported_problem(names.items[i], i);
    expect_has(ran.err, text("status %d.", worst_status));
}
