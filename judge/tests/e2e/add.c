#include "support/shell.h"

END_TO_END(add);

#define ADDED "testcases/p/added.json"
#define SAME "int f(int n) { return n; }"

Test(add, values_are_typed_by_the_signature) {
    problem("long long f(char *s, long long n, int *a, int aSize) { return n; }", NULL);
    sh(0, "cjudge add p 007 -9007199254740993 '[1, 2]' --expected -9007199254740993 --name 'a \"name\"'");
    sh(1, "cjudge add p a=[] 's=x=y' 1 --expected=2");
    expect_same(get(ADDED), "{\"cases\": [\n"
                            "  {\"name\": \"a \\\"name\\\"\", \"input\": {\"s\": \"007\", \"n\": -9007199254740993, "
                            "\"a\": [1,2]}, \"expected\": -9007199254740993},\n"
                            "  {\"input\": {\"s\": \"x=y\", \"n\": 1, \"a\": []}, \"expected\": 2}\n]}\n");
    sh(2, "cjudge add p x 1");
    sh(2, "cjudge add p x one [] --expected 1");
    expect_has(ran.err, "a number should be here");
}

struct paste {
    const char *signature, *text, *stored; /* `stored` is NULL if it must be refused */
};

static void check_pastes(const struct paste *table, size_t count) {
    for (size_t i = 0; i < count; i++) {
        settings(text("{\"signature\": %s}", table[i].signature));
        feed(table[i].stored ? 0 : 2, "rm -f testcases/p/new.jsonl; cjudge add p --to new.jsonl", table[i].text);
        if (table[i].stored)
            expect_same(get("testcases/p/new.jsonl"), table[i].stored);
        else
            sh(0, "test ! -e testcases/p/new.jsonl");
    }
}

#define TEXT "\"char* f(char* s, int k)\""
#define LIST "\"bool f(struct ListNode* head)\""
#define NUMS "\"int f(int* nums, int numsSize)\""
#define LINE(input, expected) "{\"input\": {" input "}, \"expected\": " expected "}\n"

Test(add, pastes_are_read_in_every_spelling) {
    static const struct paste table[] = {
        {TEXT,
         "Do it.\n\nExample 1:\n\nInput: s = \"a, k = 2 Output: b\", k = 1\nOutput: \"x\"\nExplanation: k = 3\nExample "
         "2:\nInput: k = 0, s = \"\" Output: \"\"\nConstraints:\n1 <= k\n",
         LINE("\"s\": \"a, k = 2 Output: b\", \"k\": 1", "\"x\"") LINE("\"s\": \"\", \"k\": 0", "\"\"")},
        {TEXT, "> **Input:** `s = \"**a`\", k = 1`\r\n> **Output:** `\"b\"`\r\n",
         LINE("\"s\": \"**a`\", \"k\": 1", "\"b\"")},
        {TEXT,
         "<pre><strong>Input: </strong>s = &quot;&lt;&#43;&quot;, k = 1\n<strong>Output: "
         "</strong>&quot;b&quot;\n</pre>",
         LINE("\"s\": \"<+\", \"k\": 1", "\"b\"")},
        {TEXT, "/*\n * Input: 'it', 2\n * Output: word\n */", LINE("\"s\": \"it\", \"k\": 2", "\"word\"")},
        {TEXT,
         "输入：s = \"，：\"，k =\xc2\xa0"
         "4\xe2\x80\x8b\n输出：\"好\"\n解释：略",
         LINE("\"s\": \"，：\", \"k\": 4", "\"好\"")},
        {TEXT,
         "Wrong Answer\n3 / 9 testcases passed\nInput\ns =\n\"q\"\nk =\n7\nUse Testcase\nStdout\nExpected: "
         "\"no\"\nInput\nOutput\n\"mine\"\nExpected\n\"right\"\n",
         LINE("\"s\": \"q\", \"k\": 7", "\"right\"")},
        {TEXT, "Input\ns =\n\"q\"\nk =\n7\nOutput\n\"mine\"\n",
         "{\"input\": {\"s\": \"q\", \"k\": 7}, \"unchecked\": true}\n"},
        {TEXT, "input:\n\"a\"\n1\noutput:\n\"b\"\n\ninput:\n\"c\"\n2\noutput:\n\"d\"\n",
         LINE("\"s\": \"a\", \"k\": 1", "\"b\"") LINE("\"s\": \"c\", \"k\": 2", "\"d\"")},
        {TEXT, "[{\"input\": [\"a\", 1], \"expected\": \"b\"}]", LINE("\"s\": \"a\", \"k\": 1", "\"b\"")},
        {LIST, "Input: 6->-1->NULL\nOutput: True", LINE("\"head\": [6,-1]", "true")},
        {NUMS ", \"result\": \"prefix\"", "Input: nums = [5,5,6]\nOutput: 2, nums = [5,6,_]",
         LINE("\"nums\": [5,5,6]", "[5,6]")},
        {"[\"Box* boxCreate()\", \"int boxGet(Box* obj, char c)\"]",
         "Input\n[\"Box\", \"get\"]\n[[], ['x']]\nOutput\n[null, 1]\n\nExplanation\nBox b = new Box();",
         LINE("\"calls\": [\"Box\",\"get\"], \"args\": [[],[\"x\"]]", "[null,1]")},
    };
    check_pastes(table, sizeof table / sizeof *table);
}

Test(add, what_is_cut_or_unclear_is_refused_whole) {
    static const struct paste table[] = {
        {NUMS, "Input: nums = [1,2,3,...\nOutput: 1"},
        {NUMS, "Input: nums = [1,2,…,9]\nOutput: 1"},
        {NUMS, "Input\nnums =\n[1,2,3\nView all\nOutput\n1\nExpected\n2"},
        {TEXT, "Input: k = 1, s = \"abcabc...\nOutput: \"a\""},
        {TEXT, "Input: s = \"a\", k = 12...\nOutput: \"a\""},
        {TEXT, "Input: s = \"a\", k = 10^9\nOutput: \"a\""},
        {TEXT, "Input: s = \"a\", k = 1\nOutput: the same string"},
        {NUMS, "Input: nums = [1]\nOutput: 3 million"},
        {NUMS, "Input: nums = [1], pos = 0\nOutput: 3"},
        {NUMS, "Input: nums = [5,5]\nOutput: 1, nums = [5,_]"},
        {NUMS, "Inptu: nums = [1]\nOutput: 3"},
        {NUMS, "nothing of the kind"},
    };
    check_pastes(table, sizeof table / sizeof *table);
}

Test(add, a_missing_answer_comes_only_from_a_source_to_trust) {
    problem(SAME, NULL);
    sh(0, "cjudge add p 1");
    expect_has(get(ADDED), "\"unchecked\": true");
    expect_has(ran.out, "cjudge add p n=1 --expected 1");
    sh(0, "cjudge add p n=1 --expected 1");
    expect_same(get(ADDED), "{\"cases\": [\n  {\"input\": {\"n\": 1}, \"expected\": 1}\n]}\n");
    put("solutions/p/b.c", "int f(int n) { return n * n; }");
    sh(2, "cjudge add p 2");
    expect_has(ran.err, "b              4");
    expect_lacks(get(ADDED), "2");
    put("solutions/p/c.c", SAME);
    sh(1, "cjudge add p 2");
    expect_has(ran.err, "2 of 3 variants, which agree: a, c");
    settings("{\"reference\": \"b\"}");
    sh(1, "cjudge add p 3");
    expect_has(get(ADDED), "{\"n\": 3}, \"expected\": 9");
}

Test(add, a_repeat_is_skipped_and_a_contradiction_refused) {
    problem(SAME, "{\"name\": \"old\", \"input\": 1, \"expected\": 1}");
    sh(0, "cjudge add p 2 --expected 2 && cjudge add p 2 --expected 2 && grep -c input " ADDED " >&2");
    expect_has(ran.err, "already at testcases/p/added.json:2\n1\n");
    feed(2, "cjudge add p", "Input: n = 1\nOutput: 5\nInput: n = 3\nOutput: 3\n");
    expect_has(ran.err, "contradicts testcases/p/cases.json:1 (\"old\")");
    expect_has(get(ADDED), "\"n\": 3");
    expect_lacks(get(ADDED), "5");
    feed(0, "cjudge add p", "[{\"input\": 8, \"unchecked\": true}, {\"input\": 8, \"expected\": 8}]");
    expect_has(get(ADDED), "\"expected\": 8");
    sh(2, "cjudge add p 7 --expected 7 --to sub/.hidden/c.json");
}

#define NEW "{\"input\": {\"n\": 9}, \"expected\": 9}"
#define OLD "{\"input\": 1, \"expected\": 1}"

Test(add, appending_keeps_every_other_byte) {
    static const char *const files[][2] = {
        {"\xef\xbb\xbf// top ]\r\n[\r\n\t" OLD " // why, ]\r\n]\r\n",
         "\xef\xbb\xbf// top ]\r\n[\r\n\t" OLD ", // why, ]\r\n\t" NEW "\r\n]\r\n"},
        {"{\"cases\": [" OLD ",], \"by\": \"me\"}", "{\"cases\": [" OLD ",\n  " NEW "\n], \"by\": \"me\"}"},
        {OLD " /* end */", "{\"cases\": [\n  " OLD ",\n  " NEW "\n]} /* end */"},
    };
    problem(SAME, NULL);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        put(ADDED, files[i][0]);
        sh(0, "cjudge add p 9 --expected 9");
        expect_same(get(ADDED), files[i][1]);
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
    sh(0, "mkdir testcases/p; { echo [; for i in $(seq 200); do echo \"{\\\"input\\\": $i, \\\"expected\\\": $i},\"; "
          "done; echo ]; } > " ADDED "; cjudge");
    const char *before = get(ADDED);
    sh(0, "gdb -q -batch -ex 'set breakpoint pending on' -ex 'break fsync' -ex run -ex kill --args cjudge add p 0 "
          "--expected 0; ls -A testcases/p");
    expect_has(ran.out, ".added.json.draft");
    expect_same(get(ADDED), before);
    sh(2, "ulimit -f 4; cjudge add p 0 --expected 0");
    expect_has(ran.err, "added.json: cannot write");
    expect_same(get(ADDED), before);
    sh(0, "cjudge add p 0 --expected 0 && cjudge && ls -A testcases/p");
    expect_has(ran.out, "201 passed, 0 failed\nadded.json\n");
}

Test(add, a_terminal_gets_a_prompt_and_a_long_line_is_not_cut) {
    problem("int f(int *nums, int numsSize) { return numsSize; }", NULL);
    sh(0, "await() { for i in $(seq 1200); do grep -qs \"$1\" ../screen && return; sleep .05; done; }\n"
          "{ await Ctrl-D; printf 'Input: nums = [0'; for i in $(seq 30); do printf ',%s' $(seq 100); sleep .02; done\n"
          "  printf ']\\nOutput: 3001\\n\\004'; await passed; } | script -qfec 'cjudge add p' ../screen | cut -c -80");
    expect_has(ran.out, "Ctrl-D");
    expect_has(ran.out, "1 passed");
}
