/* What the commands make of a page, and tell the user about it. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(pages);

#define EXAMPLE "Input: n = 2\nOutput: 2\n"
#define IDENTITY "int f(int n) { return n; }\n"
#define UNREAD_BOUND "n is at most 9 dozen"

Test(pages, an_unread_bound_is_the_first_thing_that_a_pass_mentions) {
    feed(0, "cjudge new p", EXAMPLE "Constraints:\n1 <= n\nSomebody wins.\n" UNREAD_BOUND "\n\n" IDENTITY);
    put("solutions/p/solution.c", IDENTITY);
    sh(0, "cjudge stress");
    expect_has(unwrapped(ran.out),
               "? solution answers not checked; no crash or timeout found, but a bound was not read "
               "bound \"" UNREAD_BOUND "\" was not read, so the search stayed small");

    put("solutions/p/zero.c", IDENTITY);
    sh(0, "sed -i '1a \"reference\": \"zero\",' testcases/p/problem.json && cjudge stress");
    expect_has(unwrapped(ran.out), "✓ solution passed, but a bound was not read bound \"" UNREAD_BOUND "\"");
    sh(0, "cjudge stress --format json");
    expect_has(variant("notes.0"), UNREAD_BOUND);

    sh(0, "sed -i 's/\"1 <= n\"/\"1 <= n <= 108\"/' testcases/p/problem.json && cjudge stress");
    expect_lacks(ran.out, "was not read");
}

Test(pages, no_break_spaces_in_the_strings_of_an_example_are_spaces) {
    static const char solution[] = "char *f(char *s) { return strcmp(s, \"a  b\") ? s : \"x   y \"; }\n";
    feed(0, "cjudge new p", text("Input: s = \"a \u00a0b\"\nOutput: \"x \u00a0 y\u00a0\"\n\n%s", solution));
    put("solutions/p/solution.c", solution);
    sh(0, "cjudge run");

    feed(0, "cjudge add p", "Input: s = \"\\u00a0\"\nOutput: \"\\u00a0\"\n");
    expect_lacks(get("testcases/p/added.json"), "\" \"");
}

Test(pages, import_shows_each_flattened_power_that_it_reads) {
    put("in/7-same.c", "/*\n" EXAMPLE "Constraints:\n-231 <= n <= 105\n*/\n" IDENTITY);
    sh(0, "cjudge import in");
    expect_has(ran.out, "7-same: read 231 as 2^31, since a copy flattens superscripts\n");
    expect_has(ran.out, "7-same: read 105 as 10^5");
    sh(0, "cjudge import in");
    expect_lacks(ran.out, "105");
}
