/* When an entry of the catalogue applies, and what it changes. */
#include "base/embedded.h"
#include "base/text.h"
#include "bind/promises.h"
#include "bind/recipe_match.h"
#include "support/shell.h"

END_TO_END(catalogue);

static void expect_compiles(const struct catalogue_entry *entry, struct arena *arena) {
    cr_assert(entry->code, "%ld has a bad prototype", entry->number);
    const struct recipe *recipe = recipe_for_number(entry->number, arena);
    struct interface interface =
        recipe && recipe->driver ? recipe_interface(recipe, arena) : promises_interface(entry, arena);
    cr_assert(interface.methods.count, "%ld cannot be called", entry->number);

    struct constraints constraints;
    string_list lines = entry->lines;
    struct line_fault *faults = ARENA_NEW(arena, struct line_fault, lines.count);
    constraints_from_lines(&lines, &interface, &constraints, faults, arena);
    for (size_t i = 0; i < lines.count; i++)
        cr_expect(!faults[i].cause, "%ld: %s: %s", entry->number, lines.items[i], faults[i].cause);
}

Test(catalogue, every_entry_compiles_against_its_own_prototype) {
    struct arena arena = {0};
    number_list numbers = catalogue_numbers(&arena);
    cr_assert(numbers.count > 50);
    VEC_EACH (number, &numbers)
        expect_compiles(catalogue_find(*number, &arena), &arena);
    for (size_t i = 0; i < embedded_catalogue_count; i++)
        cr_expect(!text_starts_with(embedded_catalogues[i].text, "=="), "%s", embedded_catalogues[i].path);
    arena_release(&arena);
}

/* Its entry says that neither count is more than twice the other, and 2. */
static void put_984(const char *settings_json) {
    put("solutions/984-ab/a.c", "char *strWithout3a3b(int b, int many) { return \"\"; }");
    put("testcases/984-ab/problem.json", settings_json);
}

Test(catalogue, an_entry_follows_the_parameters_by_position) {
    put_984(STRINGIZE({"constraints": ["b == 0", "0 <= many <= 99"]}));
    sh(0, "cjudge inputs 984 --count 40 | sort -u");
    expect_same(ran.out, "{\"input\": {\"b\": 0, \"many\": 0}}\n{\"input\": {\"b\": 0, \"many\": 1}}\n"
                         "{\"input\": {\"b\": 0, \"many\": 2}}\n");

    put_984(STRINGIZE({"constraints": {"b": {"enum": [0]}, "many": {"minimum": 2, "maximum": 99}}}));
    sh(0, "cjudge inputs 984 --count 9 | sort -u");
    expect_same(ran.out, "{\"input\": {\"b\": 0, \"many\": 2}}\n");
}

/* Its entry says that a key is not taken out more often than it was put in. */
Test(catalogue, an_entry_follows_a_parameter_that_only_one_method_has_renamed) {
    put("solutions/432-counts/a.c", "typedef struct { int counts[128]; } AllOne;\n"
                                    "AllOne *allOneCreate() { return calloc(1, sizeof(AllOne)); }\n"
                                    "void allOneInc(AllOne *obj, char *key) { obj->counts[*key]++; }\n"
                                    "void allOneDec(AllOne *obj, char *old) { assert(obj->counts[*old]-- > 0); }\n"
                                    "char *allOneGetMaxKey(AllOne *obj) { return \"\"; }\n"
                                    "char *allOneGetMinKey(AllOne *obj) { return \"\"; }\n");
    put("testcases/432-counts/problem.json",
        STRINGIZE({"constraints": ["key, old matches \"[a-c]\"", "calls.length <= 9"]}));
    sh(0, "cjudge inputs 432 --count 50 > drawn && grep -q dec drawn");
    expect_same(ran.err, "");
    sh(0, "sed 's/}$/, \"unchecked\": true}/' drawn | cjudge run --cases - --allow-untested");
}

Test(catalogue, an_entry_settles_the_pages_unread_lines_but_not_the_users) {
    put_984(
        STRINGIZE({"constraints": ["0 <= b, many <= 9"], "unread": ["There is such a string", "mine: b is lucky"]}));
    sh(0, "cjudge inputs 984");
    expect_lacks(ran.err, "such a string");
    expect_has(ran.err, "b is lucky");

    put_984(STRINGIZE({"constraints": ["0 <= b, many <= 9"], "unread": ["There is such a string"], "recipe": false}));
    sh(0, "cjudge inputs 984");
    expect_has(ran.err, "such a string");
}

Test(catalogue, an_entry_stands_down_if_it_contradicts_the_users_lines) {
    put_984(STRINGIZE({"constraints": ["b == 0", "many == 50"]}));
    sh(0, "cjudge inputs 984 --count 1");
    expect_has(ran.out, "50");
    expect_has(ran.err, "since they contradict its own constraints");
    expect_lacks(ran.err, "note: note:");
    expect_has(ran.err, "may break what is unread: a <= 2 * b + 2");
}

Test(catalogue, new_leaves_nothing_unread_for_a_known_problem) {
    const char *page = "Input: s = \"IV\"\nOutput: 4\nConstraints:\n1 <= s.length <= 15\n"
                       "It is guaranteed that s is a numeral of old Rome.\nint romanToInt(char* s) { return 4; }\n";
    feed(0, "cjudge new 13-roman", page);
    expect_lacks(get("testcases/13-roman/problem.json"), "unread");
    feed(0, "cjudge new 9999-roman", page);
    expect_has(get("testcases/9999-roman/problem.json"), "unread");
}

Test(catalogue, only_a_complete_entry_draws_for_a_problem_with_no_constraints) {
    put("solutions/1108-ip/a.c", "char *defangIPaddr(char *ip) { return ip; }");
    sh(0, "cjudge inputs 1108 | grep -cE '\"[0-9]+([.][0-9]+){3}\"'");
    expect_same(ran.out, "10\n");

    put_984("{}");
    sh(2, "cjudge inputs 984");
    expect_has(ran.err, "has no constraints");
}
