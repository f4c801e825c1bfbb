/* End-to-end tests work as a user does: they write files into a fresh workspace, and run shell commands there with the
 * cjudge that was built beside them first on the PATH. $PROJECT is the project's root, and $FIXTURES its
 * judge/tests/fixtures. Criterion gives each test its own process. */
#pragma once

#include <cJSON.h>
#include <criterion/criterion.h>

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define END_TO_END(suite) TestSuite(suite, .init = shell_enter, .fini = shell_leave, .timeout = 170)

/* Parts of commands. */
#define PROJECT "\"$PROJECT\""
#define FIXTURES "\"$FIXTURES\""
#define UBUNTU_GCC FIXTURES "/ubuntu-gcc"
#define CJUDGE_IN_PROJECT "cjudge -C " PROJECT " "
#define CJUDGE_IN_EXAMPLES "cjudge -C " PROJECT "/judge/examples "

/* A short text with quotes in it, as it is written. clang-format knows this name, and leaves the spaces alone,
 * but loses its place if it stands in a table. */
#define STRINGIZE(...) #__VA_ARGS__

void shell_enter(void);
void shell_leave(void);

/* Of the last command. */
extern struct ran {
    const char *command, *out, *err;
    int status;
} ran;

const char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
void put(const char *path, const char *content);
void put_bytes(const char *path, const void *bytes, size_t size);
void put_lines(const char *path, const char *line, size_t count);
const char *get(const char *path);
/* Runs a command, and asserts its exit status. */
void sh(int status, const char *command);
/* The same with `input` on standard input. */
void feed(int status, const char *command, const char *input);

/* Writes variant a of problem p, and its cases unless they are NULL. */
void problem(const char *solution, const char *cases);
void settings(const char *json);
/* Judges problem p with a verbose JSON report, and asserts the status. */
void judge(int status, const char *flags);

/* The compact JSON, or for a string its content, at a path such as "problems.0.name" in the last command's output. */
const char *at(const char *path);
/* The same, below the first problem's first variant. */
const char *variant(const char *path);

#define expect_has(haystack, needle)                                                                                   \
    cr_assert(strstr(haystack, needle), "no \"%s\" in:\n%s\nafter: %s", needle, haystack, ran.command)
#define expect_lacks(haystack, needle)                                                                                 \
    cr_assert(!strstr(haystack, needle), "\"%s\" in:\n%s\nafter: %s", needle, haystack, ran.command)
#define expect_same(actual, wanted)                                                                                    \
    cr_assert(strcmp(actual, wanted) == 0, "got %s, not %s, after: %s\n%s%s", actual, wanted, ran.command, ran.out,    \
              ran.err)
