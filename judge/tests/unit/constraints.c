/* Each kind of line: what it allows, what it refuses, and that inputs can be drawn from it at any size. */
#include "constraints/model/build.h"
#include "generate/draw.h"
#include "search/inputs/parts.h"
#include "support/constrained.h"
#include "support/line_rows.h"
#include "support/parse.h"
#include "json/write.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(constraints, .timeout = 120);

static struct arena arena;

#define ARRAY "int f(int* a, int aSize)"
#define ARRAY_AND_K "int f(int* a, int aSize, int k)"
#define TWO_ARRAYS "int f(int* a, int aSize, int* b, int bSize)"
#define GRID "int f(int** a, int aSize, int* aColSize)"
#define GRAPH "int f(int n, int** a, int aSize, int* aColSize)"
#define STRING "int f(char* s)"
#define WORDS "int f(char** w, int wSize)"
#define TWO_STRINGS "int f(char* s, char* t)"
#define PAIRS "int f(char*** a, int aSize, int* aColSize)"
#define TREE "int f(struct TreeNode* t)"
#define STACK "Stack* stackCreate() {} void stackPush(Stack* obj, int x) {} int stackPop(Stack* obj) {}"

#define NUMBERS "1 <= a.length <= 300; 0 <= a[i] <= 999; "
#define EDGES "2 <= n <= 300; a.length <= 600; a[i] = [u, v]; 0 <= u, v < n; "
#define INTERVALS "1 <= a.length <= 300; a[i] = [l, r]; 0 <= l <= r <= 9999; "
#define NEIGHBOURS "2 <= a.length <= 300; a[i].length <= 5; 0 <= a[i][j] < a.length; "
#define ROWS "1 <= a.length <= 300; 1 <= a[i].length <= 3; 0 <= a[i][j] <= 9999; "
#define NODES "1 <= t.length <= 300; 0 <= t[i] <= 999; "
#define TEXTS "1 <= s.length, t.length <= 300; s, t in {'0'..'9'}; "
#define TICKETS "1 <= a.length <= 300; a[i].length == 2; a[i][j].length == 3; a in {'a'..'z'}; "
#define LENGTH "1 <= s.length <= 300; "
#define CALLS "calls.length <= 300; 0 <= x <= 999; "

/* Each allows inputs of at least 200 items. */
static const struct line_row table[] = {
    {ARRAY, NUMBERS "a[i] <= 500", "[[0,500,7]]", "[[0,501,7]]"},
    {ARRAY, NUMBERS "a[i] > 5", "[[9,6,999]]", "[[9,5,999]]"},
    {ARRAY, NUMBERS "a[i] == 5", "[[5,5]]", "[[5,4]]"},
    {ARRAY_AND_K, NUMBERS "1 <= k <= a.length", "[[1,2],2]", "[[1,2],3]"},
    {ARRAY_AND_K, NUMBERS "n == a.length; n is even; 0 <= k <= min(n, 5)", "[[1,2],2]", "[[1,2,3],2]"},
    {ARRAY_AND_K, NUMBERS "k in a", "[[1,2],2]", "[[1,2],3]"},
    {ARRAY_AND_K, NUMBERS "max(a) <= k <= 2000", "[[1,7],7]", "[[1,7],6]"},
    {ARRAY, NUMBERS "sum(a) <= 1000", "[[999,1]]", "[[999,2]]"},
    {ARRAY, NUMBERS "a[0] == 0; a[i] != a[i + 1]", "[[0,1,0]]", "[[0,1,1]]"},
    {ARRAY, NUMBERS "a[i] != i if i > 0", "[[0,2]]", "[[0,1]]"},
    {ARRAY, NUMBERS "a in {1, 5..7}", "[[1,6]]", "[[1,4]]"},
    {ARRAY, NUMBERS "a is distinct", "[[2,1]]", "[[2,1,2]]"},
    {ARRAY, NUMBERS "a is sorted", "[[1,1,2]]", "[[1,2,1]]"},
    {ARRAY, NUMBERS "a is sorted downwards; a is distinct", "[[3,1]]", "[[3,3]]"},
    {ARRAY, NUMBERS "a is rotated", "[[4,5,1,2]]", "[[4,1,5,2]]"},
    {ARRAY, NUMBERS "a is rotated", "[[2,5,1,2]]", "[[2,5,1,3]]"},
    {ARRAY, NUMBERS "a is a mountain", "[[1,3,2]]", "[[1,3,3,2]]"},
    {ARRAY, NUMBERS "a holds 0", "[[0,3,0]]", "[[1,3]]"},
    {ARRAY, NUMBERS "a holds 0 once", "[[0,3]]", "[[0,0]]"},
    {ARRAY, NUMBERS "a has each value 2 times but one", "[[4,3,4]]", "[[4,3,5]]"},
    {ARRAY, "1 <= a.length <= 300; 1 <= a[i] <= a.length; a is a permutation", "[[2,1]]", "[[2,2]]"},
    {ARRAY, "2 <= a.length <= 300; a[0] == -1; -1 <= a[i] < a.length; a is a tree", "[[-1,2,0]]", "[[-1,2,1]]"},
    {ARRAY, "2 <= a.length <= 300; -1 <= a[i] < a.length; a is a binary tree", "[[-1,0,0,1]]", "[[-1,0,0,0]]"},
    {ARRAY_AND_K, NUMBERS "0 <= k <= 2000; k not in a", "[[1,2],3]", "[[1,2],2]"},
    {TWO_ARRAYS, NUMBERS "b is a permutation of a", "[[1,2,2],[2,1,2]]", "[[1,2,2],[1,1,2]]"},
    {GRID, "m == a.length; n == a[i].length; 1 <= m, n; m * n <= 300; 0 <= a[i][j] <= 1", "[[[0],[1]]]",
     "[[[0],[1,1]]]"},
    {GRID, "1 <= a.length == a[i].length <= 20; 0 <= a[i][j] == a[j][i] <= 9; a[i][i] == 1", "[[[1,4],[4,1]]]",
     "[[[1,4],[4,0]]]"},
    {GRID, "1 <= a.length == a[i].length <= 20; 0 <= a[i][j] <= 99; a is sorted by columns", "[[[1,4],[1,5]]]",
     "[[[1,4],[1,3]]]"},
    {GRID, INTERVALS "a is sorted by l", "[[[1,9],[2,3]]]", "[[[2,3],[1,9]]]"},
    {GRID, INTERVALS "a is disjoint", "[[[4,9],[2,3]]]", "[[[3,9],[2,3]]]"},
    {GRID, INTERVALS "a is disjoint but for its ends", "[[[3,9],[2,3]]]", "[[[2,9],[1,3]]]"},
    {GRID, INTERVALS "a is distinct by l", "[[[1,9],[2,9]]]", "[[[1,9],[1,3]]]"},
    {GRID, ROWS "a is rectangular", "[[[1,2],[3,4]]]", "[[[1,2],[3]]]"},
    {GRID, ROWS "a has distinct cells", "[[[1,2],[3]]]", "[[[1,2],[2]]]"},
    {GRID, NEIGHBOURS "a is an adjacency list", "[[[1],[0]]]", "[[[1],[1]]]"},
    {GRID, NEIGHBOURS "a is an adjacency list", "[[[1],[]]]", "[[[1,1],[]]]"},
    {GRID, NEIGHBOURS "a is a connected adjacency list", "[[[1],[0,2],[1]]]", "[[[1],[0],[]]]"},
    {GRID, NEIGHBOURS "a is an undirected adjacency list", "[[[1],[0]]]", "[[[1],[]]]"},
    {GRID, NEIGHBOURS "a is an acyclic adjacency list", "[[[1],[]]]", "[[[1],[0]]]"},
    {GRAPH, EDGES "a is a simple graph", "[3,[[0,1],[1,2]]]", "[3,[[0,1],[1,0]]]"},
    {GRAPH, EDGES "a is acyclic", "[3,[[0,1],[1,2],[0,2]]]", "[3,[[0,1],[1,2],[2,0]]]"},
    {GRAPH, EDGES "a is connected over n nodes", "[3,[[0,1],[2,1]]]", "[4,[[0,1],[2,1],[0,2]]]"},
    {GRAPH, EDGES "a.length == n - 1; a is a tree", "[3,[[0,1],[2,1]]]", "[4,[[0,1],[1,2],[2,0]]]"},
    {GRAPH, EDGES "a is connected", "[3,[[0,1],[2,1]]]", "[4,[[0,1],[2,3]]]"},
    {GRAPH, EDGES "a.length == n - 1; a is a rooted tree", "[3,[[0,1],[1,2]]]", "[3,[[0,1],[2,1]]]"},
    {GRAPH, EDGES "a.length == n - 1; a is a binary tree", "[3,[[0,1],[0,2]]]", "[5,[[0,1],[0,2],[0,3],[0,4]]]"},
    {STRING, LENGTH "s in {'a', ' '}; s has no outer spaces", "['a  a']", "['a ']"},
    {STRING, LENGTH "s in {'0'..'9'}; s has no leading zeros", "['10']", "['01']"},
    {STRING, LENGTH "s in {'a', ' '}; s has single spaces; s has no outer spaces", "['a a']", "['a  a']"},
    {STRING, LENGTH "s in {'(', ')', 'x'}; s is balanced", "['(x)()']", "[')(']"},
    {STRING, LENGTH "s in {'a'..'c'}; s is a palindrome", "['aba']", "['ab']"},
    {STRING, LENGTH "s matches \"a+(bc)*\"", "['abc']", "['ab']"},
    {STRING, LENGTH "s follows \"e = 1..12 | '(' e e ')'\"", "['(1(212))']", "['(1)']"},
    {STRING, LENGTH "s[i] matches \"[^b]\"", "['ac']", "['ab']"},
    {TWO_STRINGS, TEXTS "s is a subsequence of t", "['13','123']", "['31','123']"},
    {TWO_STRINGS, TEXTS "s is a selection of t", "['31','123']", "['11','123']"},
    {TWO_STRINGS, TEXTS "s is a substring of t", "['23','123']", "['13','123']"},
    {TWO_STRINGS, TEXTS "s is a rotation of t", "['312','123']", "['31','123']"},
    {TWO_STRINGS, TEXTS "s is not after t", "['10','9']", "['9','10']"},
    {TWO_STRINGS, TEXTS "s is not after t as a numeral", "['009','10']", "['10','9']"},
    {TWO_ARRAYS, NUMBERS "b.length <= 300; 0 <= b[i] <= 999; a is a subsequence of b", "[[1,3],[1,2,3]]",
     "[[1,1],[1,2]]"},
    {WORDS, "1 <= w.length <= 300; 1 <= w[i].length <= 9; w has the same items in each row", "[['aab','aba']]",
     "[['aab','abb']]"},
    {PAIRS, TICKETS "a is a trail", "[[['bbb','ccc'],['aaa','bbb']]]", "[[['aaa','ccc'],['aaa','bbb']]]"},
    {PAIRS, TICKETS "a is a trail", "[[['bbb','aaa'],['aaa','bbb']]]", "[[['aaa','aaa'],['bbb','ccc']]]"},
    {PAIRS, TICKETS "a is a trail from \"aaa\"", "[[['aaa','bbb']]]", "[[['bbb','aaa']]]"},
    {PAIRS, TICKETS "a is a trail with no loop", "[[['aaa','bbb']]]", "[[['aaa','bbb'],['bbb','aaa']]]"},
    {WORDS, "1 <= w.length, w[i].length <= 300; w in {'a'..'z'}; w is distinct", "[['a','b']]", "[['a','a']]"},
    {WORDS, "1 <= w.length, w[i].length <= 300; w in {'a'..'z'}; sum(w[i].length) <= 2 * w.length", "[['a','bbb']]",
     "[['aa','bbb']]"},
    {TREE, NODES "t is a search tree", "[[5,1,7,null,3]]", "[[5,1,7,null,6]]"},
    {TREE, NODES "t is complete", "[[1,2,3,4]]", "[[1,2,3,null,4]]"},
    {TREE, NODES "t is perfect", "[[1,2,3]]", "[[1,2,3,4]]"},
    {TREE, NODES "t is full", "[[1,2,3,null,null,4,5]]", "[[1,2,3,null,null,4]]"},
    {TREE, NODES "t is at most 8 deep", "[[1,2,null,3,null,4,null,5,null,6,null,7,null,8]]",
     "[[1,2,null,3,null,4,null,5,null,6,null,7,null,8,null,9]]"},
    {TREE, NODES "t has no child above its parent", "[[5,1,5]]", "[[5,1,2,3]]"},
    {TREE, NODES "t has leaves in {0, 1}; t has inner nodes in {2, 3}", "[[2,0,1]]", "[[2,0,3]]"},
    {TREE, NODES "t is full; t has inner nodes equal to their least child", "[[2,5,2]]", "[[2,5,3]]"},
    {TREE, NODES "t is distinct; t is sorted but for one swap", "[[2,3,1]]", "[[2,1,3]]"},
    {GRAPH, EDGES "a.length == n - 1; a is a star", "[4,[[0,1],[1,2],[3,1]]]", "[4,[[0,1],[1,2],[2,3]]]"},
    {GRAPH, EDGES "a has at most 2 edges at a node", "[4,[[0,1],[1,2]]]", "[4,[[0,1],[1,2],[3,1]]]"},
    {STACK, CALLS "pop needs push; pop undoes push", "[['Stack','push','pop'],[[],[1],[]]]",
     "[['Stack','push','pop','pop'],[[],[1],[],[]]]"},
    {STACK, CALLS "x rises", "[['Stack','push','push'],[[],[1],[2]]]", "[['Stack','push','push'],[[],[1],[1]]]"},
    {STACK, CALLS "x never falls", "[['Stack','push','push'],[[],[1],[1]]]", "[['Stack','push','push'],[[],[1],[0]]]"},
    {STACK, CALLS "x never repeats", "[['Stack','push','push'],[[],[1],[0]]]",
     "[['Stack','push','push'],[[],[1],[1]]]"},
    {STACK, CALLS "count(pop) <= 1", "[['Stack','pop'],[[],[]]]", "[['Stack','pop','pop'],[[],[],[]]]"},
};

Test(constraints, each_line_allows_one_input_and_refuses_a_near_one) {
    expect_rows_to_allow_and_refuse(table, COUNT_OF(table));
}

Test(constraints, the_ends_of_a_run_of_equal_terms_are_equal_even_with_no_item_between) {
    static const char *const lines[] = {
        "a.length == a[i].length == 2",
        "2 == a[i].length == a.length",
        "n == a.length == a[i].length == 2",
        "a.length + 1 == a[i].length + 1 == 3",
    };
    struct value square = parse("[[[1,2],[3,4]]]");
    struct value empty = parse("[[]]");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const struct constraints *constraints = constraints_of(GRID, lines[i]);
        cr_expect(constraints_allow(constraints, &square, NULL), "%s refuses a square", lines[i]);
        cr_expect(!constraints_allow(constraints, &empty, NULL), "%s allows an empty array", lines[i]);
    }
    cr_expect(constraints_allow(constraints_of(GRID, "1 <= a[i].length <= a.length"), &empty, NULL));
}

Test(constraints, every_kind_of_rule_has_a_row) {
    for (size_t i = 0; build_kind_at(i); i++) {
        const struct rule_kind *kind = build_kind_at(i);
        bool has_row = rows_have_kind(table, COUNT_OF(table), kind) || logic_has_row_for(kind);
        cr_expect(has_row, "no row has \"%s\"", kind->phrase);
    }
}

Test(constraints, most_single_attempts_give_a_valid_input_of_the_largest_size) {
    expect_rows_to_draw_large(table, COUNT_OF(table));
}

Test(constraints, a_line_that_is_not_understood_has_a_cause_and_a_place) {
    static const struct {
        const char *line, *cause;
        size_t column;
    } faults[] = {
        {"1 <= nums.length", "no input `nums`", 5}, {"1 <= a <= 5", "write a.length, or a[i]", 5},
        {"k <= (1 + 2", "never closed", 11},        {"k is balanced", "needs a string", 0},
        {"5 <= 1 <= k", "can never be true", 0},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        string_list lines = split_lines(faults[i].line);
        struct constraints constraints;
        struct line_fault fault;
        cr_assert(!constraints_from_lines(&lines, interface_of(ARRAY_AND_K), &constraints, &fault, &arena));
        cr_expect(strstr(fault.cause, faults[i].cause), "%s: %s", faults[i].line, fault.cause);
        cr_expect(fault.place == faults[i].column, "%s: column %zu", faults[i].line, fault.place);
    }
}

#define UP_TO(most) "{'minimum': 1, 'maximum': " most "}"

Test(constraints, listing_gives_every_valid_input_exactly_once) {
    static const struct {
        const char *code, *members;
        size_t count;
    } domains[] = {
        {"int f(bool b, char c)", "'c': {'enum': ['x', 'y', 'x']}", 4},
        {"int f(int l, int r)", "'l': " UP_TO("'r'") ", 'r': {'minimum': 'l', 'maximum': 10}", 55},
        {STRING, "'s': {'pattern': '(a|ab)(b|)c*', 'maxLength': 3}", 6},
        {STRING, "'s': {'pattern': '[a-d]*', 'maxLength': 4, 'sorted': true, 'uniqueItems': true}", 16},
        {ARRAY, "'a': {'minItems': 1, 'maxItems': 5, 'uniqueItems': true, 'items': " UP_TO("'len(a)'") "}",
         1 + 2 + 6 + 24 + 120},
        {ARRAY, "'a': {'maxItems': 4, 'sorted': true, 'items': " UP_TO("3") "}", 1 + 3 + 6 + 10 + 15},
        {ARRAY, "'a': {'minItems': 2, 'maxItems': 2, 'items': [" UP_TO("2") ", " UP_TO("5") "]}", 10},
        {GRID,
         "'a': {'minItems': 1, 'maxItems': 2, 'rectangular': true, 'items': {'minItems': 1, 'maxItems': 2, "
         "'items': " UP_TO("2") "}}",
         2 + 4 + 4 + 16},
        {TREE, "'t': {'maxItems': 5, 'items': " UP_TO("1") "}", 1 + 1 + 2 + 5 + 14 + 42},
        {TREE, "'t': {'minItems': 4, 'maxItems': 4, 'sorted': true, 'uniqueItems': true, 'items': " UP_TO("4") "}", 14},
    };
    for (size_t i = 0; i < COUNT_OF(domains); i++) {
        struct input_maker maker;
        maker_open(&maker, object_constraints_of(domains[i].code, domains[i].members), &(case_list){0}, true, 1);
        cr_expect(draw_count_all(&maker, 1000) == domains[i].count, "counting %s", domains[i].members);

        struct odometer odometer = {0};
        struct value_set seen = {0};
        struct value input;
        for (bool is_done = false; draw_next_listed(&maker, &odometer, &is_done, &input, &arena);)
            cr_assert(value_set_add(&seen, &input, &arena), "twice: %s", json_brief(&input, 99, &arena));
        cr_expect(seen.count == domains[i].count, "%zu inputs for %s", seen.count, domains[i].members);
        odometer_release(&odometer);
        maker_release(&maker);
    }
}
