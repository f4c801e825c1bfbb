/* One solution, one case file, one verdict: the types, the habits of real solutions, and the ways of being wrong. */
#include "support/shell.h"

END_TO_END(outcomes);

struct outcome {
    const char *verdict, *says, *solution, *cases, *settings;
};

#define CASE(input, expected) "{\"input\": " input ", \"expected\": " expected "}"
#define CHECK_ALL(table) check_all(table, sizeof(table) / sizeof *(table))

/* "BAD" stands for a problem that is not judged. */
static void check_all(const struct outcome *table, size_t count) {
    bool any_bad = false, any_failed = false;
    for (size_t i = 0; i < count; i++) {
        put(text("solutions/%zu/a.c", i), table[i].solution);
        put(text("testcases/%zu/cases.json", i), table[i].cases);
        put(text("testcases/%zu/problem.json", i), table[i].settings ? table[i].settings : "{}");
        any_bad |= !strcmp(table[i].verdict, "BAD");
        any_failed |= strcmp(table[i].verdict, "AC") != 0;
    }
    sh(any_bad ? 2 : any_failed, "cjudge --format json");
    for (size_t i = 0; i < count; i++) {
        const char *error = at(text("problems.%zu.error", i)),
                   *verdict = strcmp(error, "null") != 0 ? "BAD" : at(text("problems.%zu.variants.0.verdict", i));
        const char *said = text("%s\n%s\n%s", error, at(text("problems.%zu.variants.0.message", i)),
                                at(text("problems.%zu.variants.0.cases.0.message", i)));
        cr_expect(!strcmp(verdict, table[i].verdict) && strstr(said, table[i].says),
                  "%s\n%s\nwanted %s with \"%s\", got %s: %s", table[i].solution, table[i].cases, table[i].verdict,
                  table[i].says, verdict, said);
    }
}

Test(outcomes, real_solutions_run_unchanged) {
    static const struct outcome table[] = {
        {"AC", "",
         "int max(int a, int b) { return a > b ? a : b; }\nint min(int, int);\nstatic int f(int a, int b) { return "
         "max(a, b) - min(a, b); }\n"
         "int min(int a, int b) { return a < b ? a : b; }\nint main() { extern void absent(); absent(); return f(1, "
         "2); }",
         CASE("[3, 8]", "5")},
        {"AC", "", "inline int half(int n) { return n < 2 ? 0 : 1 + half(n - 2); }\nint f(int n) { return half(n); }",
         CASE("9", "4")},
        {"AC", "",
         "struct ListNode { struct ListNode *next; char pad; long val; };\ntypedef struct ListNode *List;\nList f(List "
         "h) { h->val++; return h; }",
         CASE("[[1,2]]", "[2,2]")},
        {"AC", "",
         "/* struct TreeNode { int val; }; */\nint f(const struct TreeNode *t) { return t ? 1 + f(t->left) + "
         "f(t->right) : 0; }",
         CASE("{\"t\": [1,null,2,null,null]}", "2")},
        {"AC", "", "int f(const int A[], int n, int k) { return A[n - k]; }",
         CASE("{\"nums\": [4,5,6], \"k\": 1}", "6")},
        {"AC", "", "void f(char *s, int n) { s[0] = s[n - 1]; }", CASE("[[\"a\",\"b\"]]", "[\"b\",\"b\"]")},
        {"AC", "", "int f(char *s, int n) { return s[n] - 'a'; }", CASE("[\"abc\", 2]", "2")},
        {"AC", "", "int f(int **m, int mRowSize, int mColSize) { return m[mRowSize - 1][mColSize - 1]; }",
         CASE("[[[1,2,3],[4,5,6]]]", "6")},
        {"AC", "",
         "int **f(int n, int **columnSizes, int *returnSize) { static int r[] = {7}, *rows[] = {r, 0}, w[] = {1, "
         "0};\n*columnSizes = w; *returnSize = 2; return rows; }",
         CASE("1", "[[7],[]]")},
        {"AC", "", "int f(int *boxes, int boxesSize, int truckSize) { return truckSize; }",
         CASE("{\"truckSize\": 9, \"boxes\": []}", "9")},
        {"AC", "", "#if 0\nint g(int n) { it's not C }\n#else\nint f(int n) { return (int)sqrt(n); }\n#endif",
         CASE("16", "4")},
        {"AC", "",
         "int y1, index; int abs(int n) { return 7; }\nstatic char *link(char *s) { return s; }\nint isdigit(char c) { "
         "return 1; }\n"
         "int f(int n) { return abs(n) + isdigit(*link(\"x\")) + y1; }",
         CASE("-3", "8")},
        {"AC", "", "char\xc2\xa0*f(\xe2\x80\x8bint n)\xe3\x80\x80{\r\n\xc2\xa0 ret\xe2\x80\x8burn \"a\xc2\xa0\"; }",
         CASE("1", "\"a\\u00a0\"")},
        {"AC", "",
         "struct ListNode *f(struct ListNode *h) { while (h) { void *n = h->next; free(h); h = n; } return NULL; }",
         CASE("[[1,2]]", "[]")},
        {"AC", "", "char *f(char *s) { return s + 1; }", CASE("\"ab\"", "\"b\"")},
        {"AC", "",
         "struct TreeNode **f(struct TreeNode *t, int *returnSize) { static struct TreeNode *r[2];\nt->right = "
         "t->left; r[0] = t; *returnSize = 2; return r; }",
         CASE("{\"t\": [1,2]}", "[[1,2,2],[]]")},
        {"AC", "",
         "struct ListNode *f(struct ListNode *h) { return h; }\nvoid printList(struct ListNode *h) {}\nvoid "
         "test(struct ListNode *h) { f(h); }",
         CASE("[[1]]", "[1]")},
        {"AC", "", "unsigned long long f(uint64_t n) { return n - 1; }",
         CASE("18446744073709551615", "18446744073709551614")},
        {"AC", "", "double f(float x) { return x + 1e-6; }", "{\"input\": 0.5, \"expected_any\": [7, 0.5]}"},
        {"AC", "", "int f(int *a, int n) { a[0] = 3, a[1] = 1; return 2; }", CASE("[[1,2,3]]", "[1,3]"),
         "{\"result\": \"prefix\", \"compare\": \"any-order\"}"},
        {"AC", "", "int f(int n) { return 1; }\nint g(int n) { return 2; }", CASE("1", "2"), "{\"function\": \"g\"}"},
        {"AC", "", "int f(int a) { return 1; }\nint g(int n) { return 2; }", CASE("{\"n\": 1}", "2")},
    };
    CHECK_ALL(table);
}

#define GRID                                                                                                           \
    "int **f(int n, int *returnSize, int **returnColumnSizes) { int **r = malloc(8); r[0] = calloc(2, 4); "            \
    "*returnSize = 1; "
#define STACK                                                                                                          \
    "typedef struct { int n; } Box;\nBox *boxCreate(int n) { Box *b = malloc(4); b->n = n; return b; }\nint "          \
    "boxAdd(Box *obj, int k) { return obj->n += k; }\n"
#define CALLS "\"calls\": [\"Box\", \"add\", \"add\"], \"args\": [[1], [2], [3]]"

Test(outcomes, unusable_results_are_runtime_errors_that_say_why) {
    static const struct outcome table[] = {
        {"RE", "*returnSize was never set", "int *f(int n, int *returnSize) { return malloc(4); }", CASE("1", "[]")},
        {"RE", "*returnSize is -1", "int *f(int n, int *returnSize) { *returnSize = -1; return malloc(4); }",
         CASE("1", "[]")},
        {"RE", "*returnSize is 3, but the result has room for 2",
         "int *f(int n, int *returnSize) { *returnSize = 3; return calloc(2, 4); }", CASE("1", "[0,0,0]")},
        {"RE", "*returnColumnSizes was never set", GRID "return r; }", CASE("1", "[[0,0]]")},
        {"RE", "(*returnColumnSizes)[0] is 5",
         GRID "*returnColumnSizes = malloc(4); **returnColumnSizes = 5; return r; }", CASE("1", "[[0,0]]")},
        {"RE", "cycle", "struct ListNode *f(struct ListNode *h) { h->next->next->next = h->next; return h; }",
         CASE("[[1,2,3]]", "[1]")},
        {"RE", "cycle", "struct TreeNode *f(struct TreeNode *t) { t->right->right = t; return t; }",
         CASE("[[1,2,3]]", "[1]")},
        {"RE", "freed memory", "struct ListNode *f(struct ListNode *h) { free(h->next); return h; }",
         CASE("[[1,2]]", "[1,2]")},
        {"RE", "never set",
         "struct ListNode *f(int n) { struct ListNode *h = malloc(sizeof *h); h->val = n; return h; }",
         CASE("1", "[1]")},
        {"RE", "no '\\0'", "char *f(int n) { return memset(malloc(2), 'a', 2); }", CASE("1", "\"aa\"")},
        {"RE", "returned the length 4", "int f(int *a, int n) { return 4; }", CASE("[[1]]", "[1]"),
         "{\"result\": \"prefix\"}"},
        {"RE", "reads 1 byte past the end of `s`, at a.c:2 (heap-buffer-overflow)",
         "int f(char *s, int sSize) {\nreturn s[sSize]; }", CASE("[[\"a\"]]", "0")},
        {"RE", "past the end of `nums`", "int f(int *nums, int numsSize) { return *(char *)nums; }",
         CASE("{\"nums\": []}", "0")},
        {"RE", "past the end of `copy`", "int f(char *s) { char copy[3]; strcpy(copy, s); return strlen(copy); }",
         CASE("\"abcd\"", "4")},
        {"RE", "*returnSize had not been set",
         "int *f(int n, int *returnSize) { int *r = malloc(4); r[(*returnSize)++] = n; return r; }", CASE("1", "[1]")},
        {"RE", "signed integer overflow", "int f(int n) { return n + 1; }", CASE("2147483647", "0")},
        {"RE", "local variable", "int *f(int n, int *returnSize) { int r[1] = {n}; *returnSize = 1; return r; }",
         CASE("1", "[1]")},
        {"RE", "in Free: frees a heap block of 4 bytes twice",
         STACK "void boxFree(Box *obj) { Box *volatile same = obj; free(obj); free(same); }",
         "{" CALLS ", \"expected\": [null,3,6]}"},
    };
    CHECK_ALL(table);
}

#define ECHO "int *f(int *a, int n, int *returnSize) { *returnSize = n; return a; }"
#define ECHO_GRID                                                                                                      \
    "int **f(int **g, int n, int *w, int *returnSize, int **returnColumnSizes) { *returnSize = n; *returnColumnSizes " \
    "= w; return g; }"

#define FIXED_GRID(cells)                                                                                              \
    "int **f(int n, int *returnSize, int **returnColumnSizes) { static int g[][2] = {" cells                           \
    "}, *rows[] = {g[0], g[1]}, w[] = {2, 2}; *returnSize = 2; *returnColumnSizes = w; return rows; }"

Test(outcomes, wrong_answers_say_where_they_differ) {
    static const struct outcome table[] = {
        {"WA", "expected \"\", got a NULL pointer", "char *f(int n) { return NULL; }", CASE("1", "\"\"")},
        {"WA", "passes alone: globals", "char *f(char *s) { static char kept[9]; return strcat(kept, s); }",
         "[" CASE("\"a\"", "\"a\"") "," CASE("\"b\"", "\"b\"") "]"},
        {"WA", "expected 9007199254740993, got 9007199254740992", "long long f(long long n) { return n; }",
         CASE("9007199254740992", "9007199254740993")},
        {"WA", "got NaN", "double f(int n) { return NAN; }", CASE("1", "0"), "{\"tolerance\": 1e300}"},
        {"WA", "got 1.0001", "double f(int n) { return 1.0001; }", CASE("1", "1")},
        {"WA", "got \"a\\u001b\\xff\"", "char *f(int n) { return \"a\\x1b\\xff\"; }", CASE("1", "\"a\"")},
        {"WA", "missing 2; extra 1", ECHO, CASE("[[1,1,2]]", "[1,2,2]"), "{\"compare\": \"any-order\"}"},
        {"WA", "[2]: 3 is missing; expected 3 items, got 2", ECHO, CASE("[[1,2]]", "[1,2,3]")},
        {"WA", "[2][0]: expected 4, got 3", ECHO_GRID, CASE("[[[1],[2],[3]]]", "[[1],[2],[4]]")},
        {"WA", "\"compare\": \"any-order\" in", FIXED_GRID("{2,1},{1,2}"), CASE("1", "[[1,2],[2,1]]")},
        {"WA", "\"any-order-inner\"", FIXED_GRID("{2,1},{3,4}"), CASE("1", "[[1,2],[3,4]]")},
        {"WA", "\"any-order-deep\"", FIXED_GRID("{3,4},{2,1}"), CASE("1", "[[1,2],[3,4]]")},
        {"WA", "[1]", "struct TreeNode *f(struct TreeNode *t) { return t; }", CASE("[[1,2,3]]", "[1,3,2]"),
         "{\"compare\": \"any-order\"}"},
        {"WA", "call [1], add(2): expected 6, got 3", STACK, "{" CALLS ", \"expected\": [null,6,3]}",
         "{\"compare\": \"any-order\"}"},
    };
    CHECK_ALL(table);
}

Test(outcomes, no_mode_is_suggested_that_would_merge_permutations) {
    problem(FIXED_GRID("{1,2},{1,2}"), CASE("1", "[[1,2],[2,1]]"));
    judge(1, "");
    expect_lacks(ran.out, "any-order");
}

#define INT "int f(int n) { return n; }"

Test(outcomes, bad_cases_are_refused_with_their_place_and_remedy) {
    static const struct outcome table[] = {
        {"BAD", "cases.json:1:11: n is 3000000000, but int holds only",
         "long long g(long long n) { return n; }\nint f(int n) { return g(n); }", CASE("3000000000", "1")},
        {"BAD", "put it in quotes", "int f(char **g, int gSize, int *gColSize) { return 0; }",
         CASE("{\"g\": [[0,1]]}", "0")},
        {"BAD", "NUL", "int f(char *s) { return 0; }", CASE("\"a\\u0000b\"", "0")},
        {"BAD", "a node with no parent", "int f(struct TreeNode *t) { return 0; }",
         CASE("{\"t\": [1,null,null,2]}", "0")},
        {"BAD", "ambiguous", ECHO_GRID, CASE("[[]]", "[]")},
        {"BAD", "sizes are never written", ECHO, CASE("{\"a\": [1], \"aSize\": 1, \"x\": 1}", "[1]")},
        {"BAD", "needs an integer", INT, CASE("1.5", "1")},
        {"BAD", "True is not JSON", INT, CASE("1", "True")},
        {"BAD", "single quotes", INT, "{'input': 1}"},
        {"BAD", "curly quotes", INT, "{“input”: 1}"},
        {"BAD", "text after the end", INT, CASE("1", "1") "\n" CASE("2", "2")},
        {"BAD", "duplicate key", INT, CASE("1", "1, \"expected\": 2")},
        {"BAD", "did you mean \"expected\"", INT, "{\"input\": 1, \"expcted\": 1}"},
        {"BAD", "\"skip\" has no effect", INT, CASE("1", "1, \"skip\": true")},
        {"BAD", "would not be run", INT, "{\"cases\": [], \"more\": [" CASE("1", "2") "]}"},
        {"BAD", "would not be run", INT, CASE("1", "1, \"more\": [{\"input\": 2}]")},
        {"BAD", "cannot be a case too", INT, "{\"args\": [1], \"output\": 9, \"cases\": []}"},
        {"BAD", "no \"expected\"", INT, "{\"input\": 1}"},
        {"BAD", "did you mean tolerance", INT, CASE("1", "1"), "{\"tolerence\": 1}"},
        {"BAD", "n is 5, above the maximum", INT, CASE("5", "5"), "{\"constraints\": {\"n\": {\"maximum\": 4}}}"},
        {"BAD", "did you mean add", STACK,
         "{\"calls\": [\"Box\", \"adds\"], \"args\": [[1], [2]], \"expected\": [null, 3]}"},
        {"BAD", "which function to judge: f, g", INT "\nint g(int n) { return n; }", CASE("1", "1")},
        {"BAD", "driver.c", "int f(struct Node *root) { return 0; }", CASE("[[1]]", "1")},
        {"CE", "does not define int g(int n)", INT, CASE("1", "1"), "{\"signature\": \"int g(int n)\"}"},
    };
    CHECK_ALL(table);
}
