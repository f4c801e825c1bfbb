/* What surrounds the program: installing it, its make targets, its README, man page, completions and schemas. */
#include "base/text.h"
#include "cli/options.h"
#include "constraints/constraints.h"
#include "problem/settings.h"
#include "support/shell.h"

END_TO_END(product);

/* Unpacks the release into ../src, without writing in the project. */
#define UNPACK                                                                                                         \
    "mkdir ../copy ../src; tar -C \"$PROJECT\" --exclude=./build --exclude=./.git -cf - . | tar -C ../copy -xf -\n"    \
    "make -s -C ../copy dist >/dev/null && tar -C ../src --strip-components=1 -xzf ../copy/build/cjudge-*.tar.gz || "  \
    "exit\n"                                                                                                           \
    "export CFLAGS=-O0 NO_INSTALL=1\n"

static void check_installed(void) {
    problem("int f(struct ListNode *h) { return h->val; }", "{\"input\": [[4]], \"expected\": 4}");
    sh(0, "rm -rf ../src ../clone; cd testcases/p; unset CJUDGE_CACHE; export XDG_CACHE_HOME=$PWD/../../../xdg\n"
          "for CC in gcc clang; do CC=$CC '../../../stage 1/my usr/bin/cjudge' || exit; done; ls $XDG_CACHE_HOME");
    expect_has(ran.out, "1 passed, 0 failed\ncjudge\n");
}

Test(product, it_installs_from_the_tarball_and_uninstalls) {
    sh(0, UNPACK "tar -tzf ../copy/build/*.tar.gz | cut -d/ -f1 | uniq\n"
                 "place() { make -s -C ../src $1 DESTDIR=\"$PWD/../stage 1\" PREFIX='/my usr' >&2; find '../stage 1' "
                 "-type f | wc -l; }\n"
                 "place install >&2; place uninstall; place install >&2; cd ../stage*/my*; ls bin/* share/man/*/* "
                 "share/cjudge/* share/[bzf]*/*/*");
    expect_same(ran.out, "cjudge-" CJUDGE_VERSION
                         "\n0\nbin/cjudge\nshare/bash-completion/completions/cjudge\nshare/cjudge/cases.schema.json\n"
                         "share/cjudge/problem.schema.json\nshare/fish/vendor_completions.d/cjudge.fish\nshare/man/"
                         "man1/cjudge.1\nshare/zsh/site-functions/_cjudge\n");
    check_installed();
}

Test(product, it_installs_from_a_git_url_and_building_leaves_git_clean) {
    sh(0, UNPACK
       "(cd ../src; git init -q; git add -A; git -c user.name=test -c user.email=test@example.com commit -qm all)\n"
       "git clone -q \"file://$(realpath ../src)\" ../clone && make -s -C ../clone install PREFIX=\"$PWD/../stage 1/my "
       "usr\" >&2 &&\n"
       "git -C ../clone status --porcelain");
    expect_same(ran.out, "");
    check_installed();
}

/* Timings differ from run to run, so a table's rows are compared by their variants alone. */
#define MASK "mask() { sed -E '/^building/d; s/^  [0-9]+ +([a-z_]+) .*/\\1/; s/^  (rank|timed) .*//' | sort; }\n"

Test(product, the_readmes_commands_print_what_it_shows) {
    sh(0, UNPACK "make -s -C ../src");
    size_t commands_run = 0;
    for (const char *at = get("../src/README.md"); (at = strstr(at, "\n$ ")); commands_run++) {
        const char *command = text("%.*s", (int)strcspn(at + 3, "\n"), at + 3), *output = at + 3 + strlen(command);
        at = output;
        while (!text_starts_with(at, "\n$ ") && !text_starts_with(at, "\n```"))
            at = strchr(at + 1, '\n');
        if (text_equal(command, "make test"))
            continue;
        put("../shown", text("%.*s", (int)(at - output), output + 1));
        sh(0, text(MASK "cd ../src; export CFLAGS=-O0 HOME=$PWD/../home PATH=$PWD/../home/.local/bin:$PATH\n"
                        "diff <({ %s; } 2>&1 | grep -v '^make: ' | sed \"s|$HOME|~|\" | mask) <(mask < ../shown)",
                   command));
    }
    cr_assert(commands_run >= 5);
    put("../src/solutions/echo/a.c", "char *f(char *s, int *a, int n) { return s; }");
    sh(0, "cd ../src; CFLAGS=-O0 make add P=echo IN='\"$(x) '\"'\"'$HOME`;#\" [1, 2]' OUT='$(x) '\"'\"'$HOME`;#' && "
          "make help");
    expect_has(get("../src/testcases/echo/added.json"),
               "{\"s\": \"$(x) '$HOME`;#\", \"a\": [1,2]}, \"expected\": \"$(x) '$HOME`;#\"");
    expect_has(ran.out, "make uninstall");
}

Test(product, a_missing_package_is_named_with_the_command_to_run) {
    sh(1, "NO_INSTALL=1 PKG_CONFIG_LIBDIR=/nonexistent \"$PROJECT/judge/scripts/require\" build");
    expect_has(ran.err, "apt-get install -y --no-install-recommends libcjson-dev libseccomp-dev libxxhash-dev\n");
}

Test(product, an_ordinary_user_is_asked_before_sudo_installs_anything) {
    put("../bin/id", "#!/bin/sh\necho 1000\n");
    put("../bin/sudo", "#!/bin/sh\necho \"$*\" >> sudo.log\n");
    const char *require =
        "PATH=$PWD/../bin:$PATH NO_INSTALL=0 PKG_CONFIG_LIBDIR=/nonexistent $PROJECT/judge/scripts/require build";
    sh(1, text("chmod +x ../bin/*; %s", require));
    expect_has(ran.err, "no terminal to ask on");
    feed(0, text("script -qc '%s' /dev/null; test ! -e sudo.log", require), "n\n");
    feed(0, text("script -qc '%s' /dev/null; cat sudo.log", require), "y\n");
    expect_has(ran.out, "[y/N]");
    expect_has(get("sudo.log"), "libcjson-dev libseccomp-dev libxxhash-dev\n");
}

#define SHARE "\"$PROJECT/judge/share/\""
#define FLAGS_IN " | grep -oE '(^|[ *])--?[a-zA-Z][a-z-]*' | tr -d ' *' | sort -u | xargs"

static const char *complete(const char *shell, const char *words) {
    if (text_equal(shell, "bash"))
        return text("(. " SHARE
                    "cjudge.bash; COMP_WORDS=(cjudge %s); COMP_CWORD=2; _cjudge; printf '%%s\\n' \"${COMPREPLY[@]}\")",
                    words);
    if (text_equal(shell, "fish"))
        return text("HOME=$PWD/.. fish --no-config -c 'source $PROJECT/judge/share/cjudge.fish; complete -C \"cjudge "
                    "%s\"' | cut -f1",
                    words);
    return text(
        "zsh -fc '_arguments() { print -l -- ${@%%%%[[:]*}; _cjudge_problems }; compadd() { print -l ${(P)2} }\n"
        "typeset -A opt_args; words=(cjudge %s); CURRENT=3; f() { . $PROJECT/judge/share/cjudge.zsh }; f'",
        words);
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

Test(product, the_schemas_accept_and_refuse_what_the_loader_does) {
    static const struct {
        const char *kind, *json;
        bool is_sound;
    } samples[] = {
        {"cases", "{\"cases\": [{\"name\": \"g\", \"cases\": [{\"args\": [1], \"output\": 1, \"id\": 3}]}]}", true},
        {"cases", "[{\"input\": 1, \"expected_any\": [1]}, {\"input\": 2, \"unchecked\": true}]", true},
        {"cases", "{\"expected\": 1}", false},
        {"cases", "{\"input\": 1, \"expected\": 1, \"expected_any\": [1]}", false},
        {"cases", "{\"input\": 1, \"expected\": 1, \"tolerance\": 1}", false},
        {"cases", "{\"input\": 1, \"expected_any\": []}", false},
        {"problem",
         "{\"compare\": \"any-order-deep\", \"expect\": {\"a\": \"TLE\"}, \"constraints\": {\"n\": {\"maximum\": "
         "\"2^9\"}}}",
         true},
        {"problem", "{\"compare\": \"sorted\"}", false},
        {"problem", "{\"time_limit_ms\": 0}", false},
        {"problem", "{\"constraints\": {\"n\": {\"max\": 1}}}", false},
    };
    size_t count;
    sh(0, "cat " SHARE "problem.schema.json");
    const char *const *keys = settings_keys(&count);
    check_keys("properties", keys, count);
    keys = constraints_words(&count);
    check_keys("definitions.rule.properties", keys, count);
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        problem("int f(int n) { return n; }", "{\"input\": 1, \"expected\": 1}");
        put(text("testcases/p/%s.json", samples[i].kind), samples[i].json);
        sh(samples[i].is_sound ? 0 : 2, "cjudge");
        sh(!samples[i].is_sound, text("/usr/bin/jsonschema -i testcases/p/%s.json " SHARE "%s.schema.json",
                                      samples[i].kind, samples[i].kind));
    }
    sh(0, "cd \"$PROJECT\"; /usr/bin/jsonschema $(printf -- '-i %s ' testcases/*/problem.json "
          "judge/examples/testcases/*/problem.json) judge/share/problem.schema.json");
}
