/* That import loses no file and hides no change, and that it and new make a problem whole or not at all. */
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(import);

#define EXAMPLE "// Input: n = 4\n// Output: 8\n"
#define RIGHT EXAMPLE "int twice(int n) { return 2 * n; }\n"
#define WRONG EXAMPLE "int twice(int n) { return n; }\n"
#define WITH_HEADER EXAMPLE "#include \"factor.h\"\nint twice(int n) { return FACTOR * n; }\n"
#define SNAPSHOT "find . -type f -printf '%p %T@\\n' | sort"

static void expect_files(const char *folder, const char *names) {
    sh(0, text("cd %s && echo *", folder));
    expect_same(ran.out, text("%s\n", names));
}

static void expect_no_change_from(const char *command) {
    sh(0, text("%s > ../before && %s && %s | diff ../before - >&2", SNAPSHOT, command, SNAPSHOT));
}

Test(import, files_of_one_name_are_named_after_the_folders_that_tell_them_apart) {
    put("../old/class/alice/src/hw1.c", RIGHT);
    put("../old/class/bob/src/hw1.c", RIGHT);
    put("../old/class/张三/hw1.c", WRONG);
    put("../old/class/dan/hw1.cpp", RIGHT);
    sh(0, "cjudge import ../old");
    expect_has(ran.out, "skipped class/dan/hw1.cpp: it is not C\n");
    expect_files("solutions/hw1", "alice.c bob.c 张三.c");
    expect_no_change_from("cjudge import ../old");
    expect_has(ran.out, "skipped class/alice/src/hw1.c: it is here already, as solutions/hw1/alice.c\n");

    put("../old/class/bob/src/fast.c", RIGHT);
    sh(0, "cjudge import ../old --problem p");
    expect_files("solutions/p", "alice.c bob-fast.c bob-hw1.c 张三.c");
}

Test(import, a_file_that_equals_a_variant_of_another_name_is_still_copied) {
    put("solutions/1-p/hw.c", RIGHT);
    put("../old/ann/hw.c", RIGHT);
    put("../old/bob/hw.c", RIGHT);
    sh(0, "cjudge import ../old --problem 1");
    expect_files("solutions/1-p", "ann.c bob.c hw.c");
}

Test(import, every_file_that_was_handed_in_has_a_row_and_a_changed_name_is_shown) {
    put("../old/Ann Lee.c", RIGHT);
    put("../old/ann_lee.c", WRONG);
    put("../old/blank.c", "");
    put("../old/broken.c", "int twice(int n { return 2 * n; }\n");
    put("../old/main.c", "int main(void) { return 0; }\n");
    put("../old/cy/main.c", "int main(void) { return 0; }\n");
    sh(0, "cjudge import ../old --problem p");
    expect_has(ran.out, "ann_lee.c -> solutions/p/ann-lee-2.c\n");
    expect_lacks(ran.out, "Ann Lee.c ->");

    sh(0, "cjudge run --format csv | cut -d, -f2,3");
    expect_same(ran.out, "variant,verdict\nann-lee-2,WA\nann-lee,AC\nblank,CE\nbroken,CE\nmain,CE\n");
}

Test(import, a_solution_does_not_get_the_header_that_another_has_brought) {
    const char *with_header = "#include \"factor.h\"\nint twice(int n) { return FACTOR * n; }\n";
    put("../old/abe/hw.c", with_header);
    put("../old/ann/hw.c", with_header);
    put("../old/ann/factor.h", "#define FACTOR 2\n");
    put("../late/cy.c", with_header);
    put("testcases/p/cases.json", "{\"input\": 2, \"expected\": 4}");
    sh(0, "cjudge import ../old --problem p && cjudge import ../late --problem p");
    expect_no_change_from("cjudge import ../old --problem p");
    sh(0, "cjudge run --format csv | cut -d, -f2,3");
    expect_same(ran.out, "variant,verdict\nabe,CE\nann,AC\ncy,CE\n");

    put("solutions/p/factor.h", "#define FACTOR 2\n");
    sh(0, "cjudge run --brief");
    expect_has(ran.out, "ann  AC           1/1  (same source as abe)\n");
}

Test(import, a_file_that_is_handed_in_again_under_another_name_is_its_new_version) {
    put("../old/ann/ann.c", RIGHT);
    put("../old/bob/bob.c", RIGHT);
    sh(0, "cjudge import ../old --problem p && rm ../old/ann/ann.c");
    put("../old/ann/final.c", WRONG);
    sh(2, "cjudge import ../old --problem p");
    sh(0, "cjudge import ../old --problem p --update");
    expect_files("solutions/p", "ann.c bob.c");
    expect_same(get("solutions/p/ann.c"), WRONG);

    put("../inbox/cy.c", RIGHT);
    sh(0,
       "cjudge import ../inbox --problem p && mv ../inbox/cy.c ../inbox/dee.c && cjudge import ../inbox --problem p");
    expect_has(ran.out, "kept solutions/p/cy.c, which is still judged, though its original is gone\n");
    expect_files("solutions/p", "ann.c bob.c cy.c dee.c");
}

Test(import, a_late_file_takes_the_place_of_no_earlier_one) {
    put("../old/bob/hw.c", RIGHT);
    sh(0, "cjudge import ../old/bob --problem p");
    put("../old/ann/hw.c", WRONG);
    sh(0, "cjudge import ../old/ann --problem p --update");
    expect_same(get("solutions/p/hw.c"), RIGHT);
    expect_same(get("solutions/p/ann.c"), WRONG);

    put("../old/abe/hw.c", RIGHT);
    sh(0, "cjudge import ../old --problem p");
    expect_files("solutions/p", "abe.c ann.c hw.c");
    expect_no_change_from("mv ../old/bob ../bob && cjudge import ../bob --problem p");
}

Test(import, an_outdated_copy_fails_the_import_until_it_is_updated) {
    put("../old/7-twice.c", RIGHT);
    sh(0, "cjudge import ../old");
    put("../old/7-twice.c", WRONG);
    sh(2, "cjudge import ../old");
    expect_has(ran.out, "skipped 7-twice.c: solutions/7-twice/solution.c is different, and is kept");
    expect_has(ran.err, "--update");
    expect_no_change_from("cjudge import ../old --update --dry-run");

    sh(0, "cjudge import ../old --update");
    sh(1, "cjudge");
    expect_same(get(".cjudge/replaced/solutions/7-twice/solution.c"), RIGHT);
}

Test(import, the_copy_of_a_file_that_has_lost_its_function_is_outdated) {
    put("../old/7-twice.c", RIGHT);
    put("../old/8-twice.c", RIGHT);
    sh(0, "cjudge import ../old");
    put("../old/7-twice.c", "");
    sh(2, "cjudge import ../old");
    sh(0, "cjudge import ../old --update");
    expect_same(get("solutions/7-twice/solution.c"), "");
}

Test(import, a_file_whose_function_is_renamed_stays_with_its_problem) {
    put("../old/7.c", RIGHT);
    sh(0, "cjudge import ../old && sed -i s/twice/doubled/ ../old/7.c");
    sh(2, "cjudge import ../old");
    expect_files("solutions", "7-twice");
}

Test(import, an_outdated_header_counts_as_an_outdated_solution_does) {
    put("../old/7-twice/solution.c", EXAMPLE "#include \"../factor.h\"\nint twice(int n) { return FACTOR * n; }\n");
    put("../old/factor.h", "# include \"inner/two.h\"\n#define FACTOR TWO\n");
    put("../old/inner/two.h", "#define TWO 2\n");
    sh(0, "cjudge import ../old && cjudge");
    put("../old/inner/two.h", "#define TWO 3\n");
    sh(2, "cjudge import ../old");
    expect_has(ran.out, "solutions/7-twice/solution-headers/parent/inner/two.h is different");
    sh(0, "cjudge import ../old --update");
    sh(1, "cjudge");
}

Test(import, a_header_that_problems_share_is_copied_once_and_updated) {
    put("../old/7-twice/solution.c", EXAMPLE "#include \"../factor.h\"\nint twice(int n) { return FACTOR * n; }\n");
    put("../old/factor.h", "#define FACTOR 2\n");
    sh(0, "cjudge import ../old && cjudge && cp -r ../old/7-twice ../old/8-twice");
    put("../old/factor.h", "#define FACTOR 3\n");
    sh(2, "cjudge import ../old");
    sh(0, "cjudge import ../old --update");
    expect_files("solutions", "7-twice 8-twice factor.h");
    sh(1, "cjudge");
    expect_has(ran.out, "0 passed, 2 failed");
}

Test(import, each_solution_is_judged_with_its_own_header) {
    put("../old/ann/hw.c", WITH_HEADER);
    put("../old/bob/hw.c", WITH_HEADER);
    put("../old/ann/factor.h", "#define FACTOR 2\n");
    put("../old/bob/factor.h", "#define FACTOR 3\n");
    sh(0, "cjudge import ../old && cjudge --variant ann");
    sh(1, "cjudge --variant bob");
    expect_has(ran.out, "WA");
    expect_no_change_from("cjudge import ../old");

    put("../late/cy.c", WITH_HEADER);
    put("../late/factor.h", "#define FACTOR 4\n");
    sh(0, "cjudge import ../late --problem hw --update && cjudge --variant ann");
    sh(1, "cjudge --variant cy");
}

#define ALWAYS_FIRST                                                                                                   \
    "typedef struct { int unused; } Solution;\n"                                                                       \
    "Solution* solutionCreate(int* w, int wSize) { return calloc(1, sizeof(Solution)); }\n"                            \
    "int solutionPickIndex(Solution* obj) { return 0; }\nvoid solutionFree(Solution* obj) { free(obj); }\n"
#define ONE_PICK "// Input: [\"Solution\",\"pickIndex\"] [[[1]],[]]\n// Output: [null,0]\n"

Test(import, a_recipe_brings_the_files_that_new_would_write) {
    feed(0, "cjudge -C ../by-new new 528-pick", ONE_PICK ALWAYS_FIRST);
    static const char *const files[] = {ONE_PICK ALWAYS_FIRST, ALWAYS_FIRST};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        put("../old/528-pick.c", files[i]);
        sh(0, "rm -rf solutions/* testcases/*; cjudge import ../old");
        expect_same(get("testcases/528-pick/spread.json"), get("../by-new/testcases/528-pick/spread.json"));
        expect_has(get("testcases/528-pick/problem.json"), "\"recipe\": \"528-");
        sh(1, "cjudge");
    }

    put("../old/141-cycle.c", "bool hasCycle(struct ListNode *head) { return false; }\n");
    feed(0, "cjudge -C ../by-new new 141-cycle && cjudge import ../old", get("../old/141-cycle.c"));
    expect_same(get("testcases/141-cycle/problem.json"), get("../by-new/testcases/141-cycle/problem.json"));
}

/* Its examples.json is larger than the limit on files, which the stub and problem.json are not. */
static void put_large_page(void) {
    put("../page", text("Input: s = \"%020000d\"\nOutput: 1\nint f(char* s) { return 1; }\n", 0));
}

Test(import, new_leaves_nothing_when_a_write_fails_or_kills_it) {
    put_large_page();
    sh(2, "trap '' XFSZ; ulimit -f 8; cjudge new 5-p < ../page");
    sh(0, "test -z \"$(find solutions testcases -mindepth 1)\"");
    sh(0, "! (ulimit -f 8; cjudge new 5-p < ../page) && test ! -e solutions/5-p");
    sh(0, "cjudge new 5-p < ../page && cjudge");
}

Test(import, import_leaves_out_the_whole_of_a_problem_that_it_cannot_write) {
    put("../old/7-twice.c", RIGHT);
    put("../old/8-twice.c", RIGHT);
    put("testcases/7-twice", "a file, where the folder would go");
    sh(2, "cjudge import ../old");
    expect_has(ran.out, "skipped 7-twice.c: its problem could not be written");
    expect_files("solutions", "8-twice");
    sh(0, "rm testcases/7-twice && cjudge import ../old && cjudge run 7");
}

Test(import, a_problem_that_was_left_between_its_two_moves_is_finished) {
    feed(0, "cjudge new 7-p && mkdir solutions/.ready && mv solutions/7-p solutions/.ready", RIGHT);
    feed(0, "cjudge new 7-p && cjudge", RIGHT);
    expect_has(ran.out, "finished solutions/7-p");
}

Test(import, new_fills_a_folder_that_has_only_hidden_files) {
    put("solutions/7-p/.gitkeep", "");
    feed(0, "cjudge new 7-p && test -e solutions/7-p/.gitkeep && cjudge", RIGHT);
}

/* The first has checked its name by the time that it reads all of a paste which is larger than a pipe. */
Test(import, two_new_commands_cannot_both_take_one_number) {
    put("../page", RIGHT);
    sh(2, "{ yes '' | head -c 200000; cjudge new 7-second < ../page > /dev/null; cat ../page; } | cjudge new 7-first");
    expect_has(ran.err, "problem 7 exists already, as 7-second");
    expect_files("solutions", "7-second");
}
