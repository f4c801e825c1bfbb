/* Each recipe that has code of its own, against real solutions. A fixture is named for its recipe. */
#include "base/file.h"
#include "base/text.h"
#include "problem/recipe.h"
#include "support/fixtures.h"
#include "support/shell.h"

#include <stdlib.h>

END_TO_END(recipe_solutions);

static struct arena arena;

static void put_cases(const char *name, const char *source) {
    struct buf lines = {0};
    for (int i = 0; fixture_field(source, "case", i); i++)
        buf_printf(&lines, "%s\n", fixture_field(source, "case", i));
    put(text("testcases/%s/cases.jsonl", name), buf_finish(&lines, &arena));
}

/* A fixture in recipes/verdicts is a right solution if WRONG is 0, and a wrong one if it is 1, 2 and so on. Its
 * opening comment has its cases, and a line `wrong: TEXT` for each wrong one, with words from the reason to be given.
 */
static void judge_fixture(const char *fixture) {
    const char *name = path_stem(&arena, fixture);
    const char *source = fixture_text(fixture);
    cr_assert(fixture_field(source, "wrong", 0), "%s has no wrong solution", fixture);

    put_cases(name, source);
    put(text("solutions/%s/0.c", name), text("#define WRONG 0\n%s", source));
    for (int i = 1; fixture_field(source, "wrong", i - 1); i++)
        put(text("solutions/%s/%d.c", name, i), text("#define WRONG %d\n%s", i, source));

    /* Copying stores the long case, and shows that the files work outside the program too. */
    if (recipe_named(name, &arena)->spread)
        sh(0, text("cjudge recipe %s --copy", name));

    sh(1, text("cjudge run %s --format json", name));
    expect_same(at("problems.0.recipe"), name);
    expect_same(variant("verdict"), "AC");
    for (int i = 1; fixture_field(source, "wrong", i - 1); i++) {
        expect_same(at(text("problems.0.variants.%d.verdict", i)), "WA");
        expect_has(at(text("problems.0.variants.%d.message", i)), fixture_field(source, "wrong", i - 1));
    }
}

/* A line `drawn: TEXT` is for one more wrong solution, which only inputs that `stress` draws can show. */
static void stress_fixture(const char *fixture) {
    const char *name = path_stem(&arena, fixture);
    const char *source = fixture_text(fixture);
    int wrong = 1;
    while (fixture_field(source, "wrong", wrong - 1))
        wrong++;

    put_cases(name, source);
    put(text("solutions/%s/0.c", name), text("#define WRONG 0\n%s", source));
    put(text("solutions/%s/1.c", name), text("#define WRONG %d\n%s", wrong, source));

    sh(0, text("cjudge run %s && cjudge stress %s --seed 1 --variant 0", name, name));
    sh(1, text("cjudge stress %s --seed 1 --variant 1 --format json", name));
    expect_has(variant("finding.message"), fixture_field(source, "drawn", 0));
}

/* RECIPES, if it is set, is the start of the names to try. */
static bool is_wanted(const char *fixture) {
    const char *start = getenv("RECIPES");
    return !start || text_starts_with(path_name(fixture), start);
}

static void judge_share(size_t share, size_t share_count) {
    string_list fixtures = fixtures_in("recipes/verdicts");
    for (size_t i = share; i < fixtures.count; i += share_count)
        if (is_wanted(fixtures.items[i]))
            judge_fixture(fixtures.items[i]);
}

Test(recipe_solutions, right_ones_pass_and_wrong_ones_fail_1) {
    judge_share(0, 4);
}

Test(recipe_solutions, right_ones_pass_and_wrong_ones_fail_2) {
    judge_share(1, 4);
}

Test(recipe_solutions, right_ones_pass_and_wrong_ones_fail_3) {
    judge_share(2, 4);
}

Test(recipe_solutions, right_ones_pass_and_wrong_ones_fail_4) {
    judge_share(3, 4);
}

Test(recipe_solutions, stress_finds_the_wrong_ones_that_small_cases_cannot) {
    string_list fixtures = fixtures_in("recipes/verdicts");
    VEC_EACH (fixture, &fixtures)
        if (is_wanted(*fixture) && fixture_field(fixture_text(*fixture), "drawn", 0))
            stress_fixture(*fixture);
}

/* A fixture in recipes/promises aborts on an input that breaks its recipe's promise. Its opening comment has a line
 * `constraints: [...]`, which allow such inputs. */
static void draw_for_fixture(const char *fixture) {
    const char *name = path_stem(&arena, fixture);
    const char *source = fixture_text(fixture);
    const char *settings_path = text("testcases/%s/problem.json", name);
    const char *constraints = fixture_field(source, "constraints", 0);
    const char *draw_and_run = text("cjudge inputs %s --count 60 > drawn && sed 's/}$/, \"unchecked\": true}/' drawn | "
                                    "cjudge run %s --cases - --allow-untested",
                                    name, name);
    put(text("solutions/%s/a.c", name), source);

    put(settings_path, text("{\"constraints\": %s}", constraints));
    sh(0, draw_and_run);
    put(settings_path, text("{\"constraints\": %s, \"recipe\": false}", constraints));
    sh(1, draw_and_run);
}

Test(recipe_solutions, drawn_inputs_keep_the_promises) {
    string_list fixtures = fixtures_in("recipes/promises");
    VEC_EACH (fixture, &fixtures)
        if (is_wanted(*fixture))
            draw_for_fixture(*fixture);
}

static bool has_fixture(const char *folder, const char *name) {
    string_list fixtures = fixtures_in(folder);
    return text_in(text("%s/%s.c", folder, name), fixtures.items, fixtures.count);
}

Test(recipe_solutions, every_recipe_with_code_has_a_fixture) {
    string_list names = recipe_names(&arena);
    VEC_EACH (name, &names) {
        const struct recipe *recipe = recipe_named(*name, &arena);
        if (recipe->driver || recipe_decides_answers(recipe))
            cr_expect(has_fixture("recipes/verdicts", *name), "%s has none", *name);
        else if (recipe->checker || recipe->generator)
            cr_expect(has_fixture("recipes/promises", *name), "%s has none", *name);
    }
}
