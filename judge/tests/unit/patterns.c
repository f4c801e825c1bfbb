#include "base/random.h"
#include "constraints/patterns/matcher.h"

#include <criterion/criterion.h>
#include <regex.h>
#include <string.h>

TestSuite(patterns, .timeout = 120);

static struct arena arena;

static const char *any_pattern(struct random *dice, int depth) {
    static const char *const atoms[] = {"a", "b", "c", ".", "[ab]", "[^a]"};
    static const char *const repeats[] = {"*", "+", "?", "{2}", "{0,2}", "{1,}"};
    switch (depth ? random_up_to(dice, 3) : 0) {
    case 0:
        return atoms[random_up_to(dice, COUNT_OF(atoms) - 1)];
    case 1:
        return arena_printf(&arena, "%s%s", any_pattern(dice, depth - 1), any_pattern(dice, depth - 1));
    case 2:
        return arena_printf(&arena, "(%s|%s)", any_pattern(dice, depth - 1), any_pattern(dice, depth - 1));
    default:
        return arena_printf(&arena, "(%s)%s", any_pattern(dice, depth - 1),
                            repeats[random_up_to(dice, COUNT_OF(repeats) - 1)]);
    }
}

Test(patterns, they_match_what_libcs_regex_does) {
    struct random dice = {7};
    for (int i = 0; i < 400; i++) {
        const char *source = any_pattern(&dice, 3), *fault;
        const struct pattern *pattern = pattern_compile(source, PATTERN_REGEX, &fault, &arena);
        regex_t reference;
        cr_assert(pattern && regcomp(&reference, arena_printf(&arena, "^(%s)$", source), REG_EXTENDED | REG_NOSUB) == 0,
                  "%s", source);
        for (int j = 0; j < 60; j++) {
            char string[8] = {0};
            for (uint64_t length = random_up_to(&dice, 5); length--;)
                string[length] = (char)('a' + random_up_to(&dice, 2));
            struct matcher matcher = matcher_start(pattern, &arena);
            matcher_read_text(&matcher, string, strlen(string));
            if (matcher.is_match != (regexec(&reference, string, 0, NULL, 0) == 0))
                cr_assert_fail("%s on \"%s\"", source, string);
        }
        regfree(&reference);
    }
}
