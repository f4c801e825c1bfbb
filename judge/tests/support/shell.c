#include "support/shell.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

struct ran ran = {"", "", "", 0};
static struct errors scratch;
static const char *home;

/* Criterion's own runner leaks. The judge under test is another program, and is checked for leaks. */
const char *__asan_default_options(void);

const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

const char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *formatted = arena_vprintf(&scratch.arena, format, arguments);
    va_end(arguments);
    return formatted;
}

void shell_enter(void) {
    static const char *const inherited[] = {"CC",     "MAKEFLAGS", "MAKELEVEL", "MFLAGS", "NO_COLOR",
                                            "LC_ALL", "LC_CTYPE",  "PREFIX",    "DESTDIR"};
    const char *project = path_absolute(&scratch.arena, ".");
    const char *program_folder = path_folder(&scratch.arena, path_absolute(&scratch.arena, "/proc/self/exe"));

    home = mkdtemp(arena_string(&scratch.arena, "/tmp/cjudge-test-XXXXXX"));
    cr_assert(home && chmod(home, 0755) == 0 && folder_make(text("%s/w/solutions", home), &scratch) &&
              folder_make(text("%s/w/testcases", home), &scratch) && chdir(text("%s/w", home)) == 0);

    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        unsetenv(inherited[i]);
    setenv("PROJECT", project, true);
    setenv("FIXTURES", text("%s/judge/tests/fixtures", project), true);
    setenv("PATH", text("%s:%s", program_folder, getenv("PATH")), true);
    setenv("CJUDGE_CACHE", text("%s/build/test-cache", project), true);
    setenv("LANG", "C.UTF-8", true);
    setenv("ASAN_OPTIONS", "exitcode=99:detect_leaks=1", true);
    setenv("UBSAN_OPTIONS", "exitcode=99", true);
}

void shell_leave(void) {
    folder_remove(home);
}

void put_bytes(const char *path, const void *bytes, size_t size) {
    cr_assert(folder_make(path_folder(&scratch.arena, path), &scratch) && file_write(path, bytes, size, &scratch),
              "cannot write %s", path);
}

void put(const char *path, const char *content) {
    put_bytes(path, content, strlen(content));
}

void put_lines(const char *path, const char *line, size_t count) {
    struct buf lines = {0};
    buf_repeat(&lines, text("%s\n", line), count);
    put(path, buf_finish(&lines, &scratch.arena));
}

const char *get(const char *path) {
    struct buf content = {0};
    cr_assert(file_read(path, &content), "cannot read %s", path);
    return buf_finish(&content, &scratch.arena);
}

void feed(int status, const char *command, const char *input) {
    put(text("%s/in", home), input);
    put(text("%s/script", home), command);
    int ended = system(text("bash %s/script < %s/in > %s/out 2> %s/err", home, home, home, home));
    ran = (struct ran){command, get(text("%s/out", home)), get(text("%s/err", home)), WEXITSTATUS(ended)};
    cr_assert(ran.status == status, "status %d, not %d, from: %s\n%.3000s%.3000s", ran.status, status, command, ran.out,
              ran.err);
}

void sh(int status, const char *command) {
    feed(status, command, "");
}

void problem(const char *solution, const char *cases) {
    put("solutions/p/a.c", solution);
    if (cases)
        put("testcases/p/cases.json", cases);
}

void settings(const char *json) {
    put("testcases/p/problem.json", json);
}

void judge(int status, const char *flags) {
    sh(status, text("cjudge run p --format json --verbose %s", flags));
}

/* The last command's output, which is parsed once for each command. The system's cJSON reads it, so that the judge's
 * own reader does not vouch for its writer. */
static const cJSON *report(void) {
    static cJSON *parsed;
    static const char *parsed_text;
    if (parsed_text != ran.out) {
        cJSON_InitHooks(NULL);
        cJSON_Delete(parsed);
        parsed = cJSON_ParseWithOpts(ran.out, NULL, true);
        parsed_text = ran.out;
    }
    cr_assert(parsed, "not JSON, after %s:\n%.3000s", ran.command, ran.out);
    return parsed;
}

static const cJSON *child_at(const cJSON *node, const char *key) {
    if (cJSON_IsArray(node))
        return cJSON_GetArrayItem(node, (int)strtol(key, NULL, 10));
    return cJSON_GetObjectItemCaseSensitive(node, key);
}

static const char *node_text(const cJSON *node) {
    if (!node)
        return "(absent)";
    if (cJSON_IsString(node))
        return text("%s", node->valuestring);

    cJSON_InitHooks(NULL);
    char *printed = cJSON_PrintUnformatted(node);
    const char *copy = text("%s", printed);
    free(printed);
    return copy;
}

const char *at(const char *path) {
    const cJSON *node = report();
    char *steps = arena_string(&scratch.arena, path);
    while (node && steps)
        node = child_at(node, strsep(&steps, "."));
    return node_text(node);
}

const char *variant(const char *path) {
    return at(text("problems.0.variants.0.%s", path));
}
