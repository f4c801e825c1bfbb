/* Constraints, and the inputs drawn from them. */
#include "generate/draw.h"
#include "problem/case_index.h"
#include "problem/settings.h"
#include "json/write.h"

#include <criterion/criterion.h>
#include <regex.h>
#include <string.h>

TestSuite(generation, .timeout = 120);

static struct arena arena;

static const struct constraints *compile(const char *prototype, const char *rules) {
    const char *json = arena_printf(&arena, "{\"signature\": \"%s\", \"constraints\": {%s}}", prototype, rules);
    struct errors errors = {0};
    struct settings settings;
    struct interface *interface = ARENA_NEW(&arena, struct interface, 1);
    struct constraints *constraints = ARENA_NEW(&arena, struct constraints, 1);
    cr_assert(settings_read(source_from_text("", json, strlen(json), &arena), &settings, &arena, &errors), "%s", json);
    interface->methods = interface_readings(settings.signature->functions.items, AS_FUNCTION, RESULT_NONE, &arena);
    interface->methods.count = 1;
    cr_assert(constraints_compile(settings.source, settings.constraints, interface, constraints, &arena, &errors), "%s",
              json);
    return constraints;
}

#define ARRAY "int f(int* a, int aSize)"
#define GRID "int f(int** a, int aSize, int* aColSize)"
#define UP_TO(most) "{\"minimum\": 1, \"maximum\": " most "}"

Test(generation, listing_gives_every_valid_input_exactly_once) {
    static const struct {
        const char *prototype, *rules;
        size_t count;
    } table[] = {
        {"int f(bool b, char c)", "\"c\": {\"enum\": [\"x\", \"y\", \"x\"]}", 4},
        {"int f(int l, int r)", "\"l\": " UP_TO("\"r\"") ", \"r\": {\"minimum\": \"l\", \"maximum\": 10}", 55},
        {"int f(char* s)", "\"s\": {\"pattern\": \"(a|ab)(b|)c*\", \"maxLength\": 3}", 6},
        {"int f(char* s)",
         "\"s\": {\"pattern\": \"[a-d]*\", \"maxLength\": 4, \"sorted\": true, \"uniqueItems\": true}", 16},
        {ARRAY, "\"a\": {\"minItems\": 1, \"maxItems\": 5, \"uniqueItems\": true, \"items\": " UP_TO("\"len(a)\"") "}",
         1 + 2 + 6 + 24 + 120},
        {ARRAY, "\"a\": {\"maxItems\": 4, \"sorted\": true, \"items\": " UP_TO("3") "}", 1 + 3 + 6 + 10 + 15},
        {ARRAY, "\"a\": {\"minItems\": 2, \"maxItems\": 2, \"items\": [" UP_TO("2") ", " UP_TO("5") "]}", 10},
        {GRID,
         "\"a\": {\"minItems\": 1, \"maxItems\": 2, \"rectangular\": true, \"items\": {\"minItems\": 1, \"maxItems\": "
         "2, \"items\": " UP_TO("2") "}}",
         2 + 4 + 4 + 16},
        {"int f(struct TreeNode* a)", "\"a\": {\"maxItems\": 5, \"items\": " UP_TO("1") "}", 1 + 1 + 2 + 5 + 14 + 42},
        {"int f(struct TreeNode* a)",
         "\"a\": {\"minItems\": 4, \"maxItems\": 4, \"sorted\": true, \"uniqueItems\": true, \"items\": " UP_TO(
             "4") "}",
         14},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        struct drawer drawer = {compile(table[i].prototype, table[i].rules), .chooser.is_exhaustive = true,
                                .arena = &arena};
        struct case_index seen = {0};
        do {
            struct test_case *drawn = ARENA_NEW(&arena, struct test_case, 1);
            if (draw_input(&drawer, &drawn->input))
                cr_assert(!case_index_add(&seen, drawn, &arena), "twice: %s", json_brief(&drawn->input, 99, &arena));
        } while (chooser_advance(&drawer.chooser));
        cr_expect(seen.count == table[i].count && !drawer.is_endless, "%zu inputs for %s", seen.count, table[i].rules);
        chooser_release(&drawer.chooser);
    }
}

Test(generation, random_inputs_keep_to_bounds_that_depend_on_each_other) {
    struct drawer drawer = {
        compile("int f(int k, int* a, int aSize, int* b, int bSize, double x)",
                "\"k\": " UP_TO("\"len(a) - 1\"") ", \"x\": {\"minimum\": 0.25, \"maximum\": 0.5},"
                                                  "\"a\": {\"minItems\": 2, \"maxItems\": 40, \"sorted\": true, "
                                                  "\"uniqueItems\": true, \"items\": " UP_TO(
                                                      "50") "},"
                                                            "\"b\": {\"minItems\": \"len(a)\", \"maxItems\": "
                                                            "\"len(a)\", \"items\": " UP_TO("\"k\"") "}"),
        .arena = &arena};
    size_t drawn = 0, longest = 0;
    for (size_t i = 0; i < 2000; i++) {
        struct value input;
        drawer.plan = (struct draw_plan){i % 5, 1 + i % 47, 1 + i % 61, (unsigned)i % 3};
        if (!draw_input(&drawer, &input))
            continue;
        const struct value *k = input.items, *a = k + 1, *b = k + 2, *x = k + 3;
        bool sound = k->integer >= 1 && k->integer < a->count && a->count == b->count && a->count <= 40 &&
                     x->real >= 0.25 && x->real <= 0.5;
        for (size_t j = 0; j < a->count; j++)
            sound &= a->items[j].integer > (j ? a->items[j - 1].integer : 0) && a->items[j].integer <= 50 &&
                     b->items[j].integer <= k->integer;
        cr_assert(sound, "%s", json_brief(&input, 300, &arena));
        longest = a->count > longest ? a->count : longest;
        drawn++;
    }
    cr_assert(drawn > 1900 && longest == 40);
}

static const char *any_pattern(struct random *dice, int depth) {
    static const char *const atoms[] = {"a", "b", "c", ".", "[ab]", "[^a]"}, *const repeats[] = {
                                                                                 "*", "+", "?", "{2}", "{0,2}", "{1,}"};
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

Test(generation, patterns_match_what_libcs_regex_does) {
    struct random dice = {7};
    for (int i = 0; i < 400; i++) {
        const char *source = any_pattern(&dice, 3), *fault;
        const struct pattern *pattern = pattern_compile(source, &fault, &arena);
        regex_t reference;
        cr_assert(pattern && regcomp(&reference, arena_printf(&arena, "^(%s)$", source), REG_EXTENDED | REG_NOSUB) == 0,
                  "%s", source);
        for (int j = 0; j < 60; j++) {
            char string[8] = {0};
            for (uint64_t length = random_up_to(&dice, 5); length--;)
                string[length] = (char)('a' + random_up_to(&dice, 2));
            if (pattern_matches(pattern, string, strlen(string)) != (regexec(&reference, string, 0, NULL, 0) == 0))
                cr_assert_fail("%s on \"%s\"", source, string);
        }
        regfree(&reference);
    }
}
