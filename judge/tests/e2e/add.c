#include "base/file.h"
#include "support/fixtures.h"
#include "support/shell.h"

#include <stdio.h>

END_TO_END(add);

#define ADDED "testcases/p/added.json"
#define SAME "int f(int n) { return n; }"

Test(add, values_are_typed_by_the_signature) {
    problem("long long f(char *s, long long n, int *a, int aSize) { return n; }", NULL);
    sh(0, "cjudge add p 007 -9007199254740993 '[1, 2]' --expected -9007199254740993 --name '" STRINGIZE(a "name") "'");
    sh(1, "cjudge add p a=[] 's=x=y' 1 --expected=2");
    expect_same(get(ADDED), fixture_text("add/typed-values.json"));
    sh(2, "cjudge add p x 1");
    sh(2, "cjudge add p x one [] --expected 1");
    expect_has(ran.err, "a number should be here");
}

#define PASTED "testcases/p/new.jsonl"

/* The folder has the problem's settings and the text. The command holds its name, and so does any failure. */
static void paste(int status, const char *folder) {
    remove(PASTED);
    settings(fixture_text(text("%s/problem.json", folder)));
    sh(status, text("cjudge add p --to new.jsonl < " FIXTURES "/%s/pasted.txt", folder));
}

Test(add, pastes_are_read_in_every_spelling) {
    string_list folders = fixtures_in("pastes/read");
    VEC_EACH (folder, &folders) {
        paste(0, *folder);
        expect_same(get(PASTED), fixture_text(text("%s/stored.jsonl", *folder)));
    }
}

Test(add, what_is_cut_or_unclear_is_refused_whole) {
    string_list folders = fixtures_in("pastes/refused");
    VEC_EACH (folder, &folders) {
        paste(2, *folder);
        cr_assert(!file_exists(PASTED), "%s was stored", *folder);
    }
}

Test(add, a_missing_answer_comes_only_from_a_source_to_trust) {
    problem(SAME, NULL);
    sh(0, "cjudge add p 1");
    expect_has(get(ADDED), STRINGIZE("unchecked": true));
    expect_has(ran.out, "cjudge add p n=1 --expected 1");
    sh(0, "cjudge add p n=1 --expected 1");
    expect_same(get(ADDED), fixture_text("add/answer-filled-in.json"));
    put("solutions/p/b.c", "int f(int n) { return n * n; }");
    sh(2, "cjudge add p 2");
    expect_has(ran.err, "b              4");
    expect_lacks(get(ADDED), "2");
    put("solutions/p/c.c", SAME);
    sh(1, "cjudge add p 2");
    expect_has(ran.err, "2 of 3 variants, which agree: a, c");
    settings(STRINGIZE({"reference": "b"}));
    sh(2, "cjudge add p 3");
    expect_lacks(get(ADDED), "3");
    put("solutions/p/b.c", "int f(int n) { return n < 3 ? n : n * n; }");
    sh(1, "cjudge add p 3");
    expect_has(get(ADDED), STRINGIZE({"n": 3}, "expected": 9));
}

Test(add, a_repeat_is_skipped_and_a_contradiction_refused) {
    problem(SAME, STRINGIZE({"name": "old", "input": 1, "expected": 1}));
    sh(0, "cjudge add p 2 --expected 2 && cjudge add p 2 --expected 2 && grep -c input " ADDED " >&2");
    expect_has(ran.err, "already at testcases/p/added.json:2\n1\n");
    feed(2, "cjudge add p", fixture_text("add/contradiction.txt"));
    expect_has(ran.err, STRINGIZE(contradicts testcases/p/cases.json:1 ("old")));
    expect_has(get(ADDED), STRINGIZE("n": 3));
    expect_lacks(get(ADDED), "5");
    feed(0, "cjudge add p", STRINGIZE([{"input": 8, "unchecked": true}, {"input": 8, "expected": 8}]));
    expect_has(get(ADDED), STRINGIZE("expected": 8));
    sh(2, "cjudge add p 7 --expected 7 --to sub/.hidden/c.json");
}

#define NEW STRINGIZE({"input": {"n": 9}, "expected": 9})
#define OLD STRINGIZE({"input": 1, "expected": 1})

Test(add, appending_keeps_every_other_byte) {
    problem(SAME, NULL);
    sh(0, "mkdir testcases/p");
    string_list folders = fixtures_in("add/appending");
    VEC_EACH (folder, &folders) {
        sh(0, text("cp " FIXTURES "/%s/before.json " ADDED " && cjudge add p 9 --expected 9", *folder));
        expect_same(get(ADDED), fixture_text(text("%s/after.json", *folder)));
    }

    sh(0, "echo '[" OLD "]' | iconv -t utf-16 > " ADDED
          "; cjudge add p 9 --expected 9 >&2; iconv -f utf-16 -t utf-8 " ADDED);
    expect_same(ran.out, "[" OLD ",\n  " NEW "\n]\n");

    put(ADDED, "[" OLD);
    sh(2, "cjudge add p 9 --expected 9");
    expect_same(get(ADDED), "[" OLD);
}

Test(add, racing_writers_lose_and_double_nothing) {
    problem(SAME, NULL);
    sh(0, "for i in $(seq 8) $(seq 8); do cjudge add p $i --expected $i >/dev/null 2>&1 & done; wait; cjudge");
    expect_has(ran.out, "8 passed, 0 failed");
}

Test(add, a_kill_in_mid_write_or_a_full_disk_leaves_the_file_whole_and_unlocked) {
    problem(SAME, NULL);
    fixture_run(0, "add/store-200-cases.sh");
    const char *before = get(ADDED);
    fixture_run(0, "add/kill-in-mid-write.sh");
    expect_has(ran.out, ".added.json.draft");
    expect_same(get(ADDED), before);
    /* A build for coverage writes its counts elsewhere, since the limit would cut those files too. */
    sh(2, "ulimit -f 4; GCOV_PREFIX=../counts cjudge add p 0 --expected 0");
    expect_has(ran.err, "added.json: cannot write");
    expect_same(get(ADDED), before);
    sh(0, "cjudge add p 0 --expected 0 && cjudge && ls -A testcases/p");
    expect_has(ran.out, "201 passed, 0 failed\nadded.json\n");
}

Test(add, a_terminal_gets_a_prompt_and_a_long_line_is_not_cut) {
    problem("int f(int *nums, int numsSize) { return numsSize; }", NULL);
    fixture_run(0, "add/type-a-long-line.sh");
    expect_has(ran.out, "Ctrl-D");
    expect_has(ran.out, "1 passed");
}
