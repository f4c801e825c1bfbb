/* What surrounds the program: installing it, its make targets, its README, man page, completions and schemas. */
#include "base/text.h"
#include "cli/options.h"
#include "constraints/object_form.h"
#include "problem/settings.h"
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(product);

static void check_building_in_a_clone(void) {
    setenv("CFLAGS", "-O0", true);
    setenv("NO_INSTALL", "1", true);
    fixture_run(0, "product/unpack.sh");
    fixture_run(0, "product/install-from-a-clone.sh");
    expect_same(ran.out, "");
}

static void check_installing(void) {
    fixture_run(0, "product/install-and-uninstall.sh");
    expect_same(ran.out, text("cjudge-" CJUDGE_VERSION "\n0\n%s", fixture_text("product/installed-files.txt")));
}

static void check_installed(void) {
    problem("int f(struct ListNode *h) { return h->val; }", STRINGIZE({"input": [[4]], "expected": 4}));
    fixture_run(0, "product/judge-with-the-installed.sh");
    expect_has(ran.out, "1 passed, 0 failed\ncjudge\n");
}

#define PROMPT "\n$ "

/* The line break before the next prompt, or before the end of the code block. */
static const char *end_of_output(const char *line_break) {
    while (!text_starts_with(line_break, PROMPT) && !text_starts_with(line_break, "\n```"))
        line_break = strchr(line_break + 1, '\n');
    return line_break;
}

/* Returns how many commands it has. */
static size_t check_transcripts(const char *readme) {
    size_t count = 0;
    for (const char *prompt = strstr(readme, PROMPT); prompt; prompt = strstr(prompt + 1, PROMPT)) {
        const char *start = prompt + strlen(PROMPT);
        const char *line_break = strchr(start, '\n');
        const char *command = text("%.*s", (int)(line_break - start), start);
        count++;
        if (text_equal(command, "make test"))
            continue;

        put("../command", command);
        put("../shown", text("%.*s", (int)(end_of_output(line_break) - line_break), line_break + 1));
        fixture_run(0, "product/compare-with-the-readme.sh");
    }
    return count;
}

static void check_readme(void) {
    cr_assert(check_transcripts(get("../src/README.md")) >= 5);

    put("../src/solutions/echo/a.c", "char *f(char *s, int *a, int n) { return s; }");
    fixture_run(0, "product/add-through-make.sh");
    expect_has(get("../src/testcases/echo/added.json"),
               STRINGIZE({"s": "$(x) '$HOME`;#", "a": [1,2]}, "expected": "$(x) '$HOME`;#"));
    expect_has(ran.out, "make uninstall");
}

/* These are one test because they share a build, which takes far longer than any of them. */
Test(product, a_release_builds_in_a_clone_installs_and_prints_what_the_readme_shows) {
    check_building_in_a_clone();
    check_installing();
    check_readme();
    check_installed();
}

Test(product, a_missing_package_is_named_with_the_command_to_run) {
    sh(1, "NO_INSTALL=1 PKG_CONFIG_LIBDIR=/nonexistent " PROJECT "/judge/scripts/require build");
    expect_has(ran.err, "apt-get install -y --no-install-recommends libcjson-dev libseccomp-dev libxxhash-dev\n");
}

Test(product, an_ordinary_user_is_asked_before_sudo_installs_anything) {
    put("../bin/id", fixture_text("product/id-of-a-user.sh"));
    put("../bin/sudo", fixture_text("product/sudo-that-only-logs.sh"));
    const char *require =
        "PATH=$PWD/../bin:$PATH NO_INSTALL=0 PKG_CONFIG_LIBDIR=/nonexistent $PROJECT/judge/scripts/require build";
    sh(1, text("chmod +x ../bin/*; %s", require));
    expect_has(ran.err, "no terminal to ask on");
    feed(0, text("script -qc '%s' /dev/null; test ! -e sudo.log", require), "n\n");
    feed(0, text("script -qc '%s' /dev/null; cat sudo.log", require), "y\n");
    expect_has(ran.out, "[y/N]");
    expect_has(get("sudo.log"), "libcjson-dev libseccomp-dev libxxhash-dev\n");
}

#define SHARE PROJECT "/judge/share/"
#define FLAGS_IN " | grep -oE '(^|[ *])--?[a-zA-Z][a-z-]*' | tr -d ' *' | sort -u | xargs"

static const char *complete(const char *shell, const char *words) {
    return text(FIXTURES "/product/complete.sh %s %s", shell, words);
}

Test(product, help_sets_each_command_apart_from_its_summary) {
    sh(0, "cjudge --help");
    for (const struct command_info *command = commands; command < commands + COMMAND_COUNT; command++)
        expect_has(ran.out, text("\n  %s  ", command->name));
}

Test(product, the_man_page_the_completions_and_help_list_the_same_flags) {
    static const char *const shells[] = {"bash", "zsh", "fish"};
    put("solutions/77-example/a.c", "");
    for (const struct command_info *command = commands; command < commands + COMMAND_COUNT; command++) {
        sh(0,
           text("cjudge %s --help | awk 'length > 80 { exit 1 } /^example: cjudge/ { found = 1 } END { exit !found }'",
                command->name));
        sh(0, text("cjudge %s --help | grep '^  -' | cut -c -20" FLAGS_IN, command->name));
        const char *wanted = ran.out;
        sh(0,
           text("grep -B1 -E '^\\[(all|[a-z ]*%s[a-z ]*)\\]' " SHARE "cjudge.1 | grep '^[.]B' | tr -d '\\\\'" FLAGS_IN,
                command->name));
        expect_same(ran.out, wanted);
        sh(0, text("grep -E '^[.]BR? %s( |$)' " SHARE "cjudge.1", command->name));
        for (size_t i = 0; i < COUNT_OF(shells); i++) {
            sh(0, text("%s" FLAGS_IN, complete(shells[i], text("%s -", command->name))));
            expect_same(ran.out, wanted);
        }
    }
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        sh(0, complete(shells[i], "run 7"));
        expect_has(ran.out, "77-example");
    }
    sh(0, "groff -man -ww -z " SHARE "cjudge.1");
    expect_same(ran.err, "");
}

static void check_keys(const char *path, const char *const *keys, size_t count) {
    cJSON *object = cJSON_Parse(at(path));
    cr_expect((size_t)cJSON_GetArraySize(object) == count);
    for (size_t i = 0; i < count; i++)
        cr_expect(cJSON_GetObjectItemCaseSensitive(object, keys[i]), "the schema lacks %s", keys[i]);
    cJSON_Delete(object);
}

/* Each sample is a folder with a cases.json or a problem.json. */
static void check_samples(const char *folder, int judge_status, int schema_status) {
    string_list samples = fixtures_in(folder);
    VEC_EACH (sample, &samples) {
        const char *file = *fixtures_in(*sample).items;
        const char *kind = text_ends_with(file, "cases.json") ? "cases" : "problem";

        problem("int f(int n) { return n; }", STRINGIZE({"input": 1, "expected": 1}));
        settings("{}");
        sh(judge_status, text("cp " FIXTURES "/%s testcases/p && cjudge", file));
        sh(schema_status, text("/usr/bin/jsonschema -i " FIXTURES "/%s " SHARE "%s.schema.json", file, kind));
    }
}

Test(product, the_schemas_accept_and_refuse_what_the_loader_does) {
    size_t count;
    sh(0, "cat " SHARE "problem.schema.json");
    const char *const *keys = settings_keys(&count);
    check_keys("properties", keys, count);
    keys = object_form_words(&count);
    check_keys("definitions.rule.properties", keys, count);

    check_samples("schemas/sound", 0, 0);
    check_samples("schemas/unsound", 2, 1);
    fixture_run(0, "product/check-stored-settings.sh");
}
