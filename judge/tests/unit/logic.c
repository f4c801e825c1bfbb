/* Lines with alternatives, counts, functions, routes and earlier calls: what they allow, and that they can be drawn. */
#include "constraints/resolve/lines.h"
#include "constraints/rules/rule.h"
#include "constraints/syntax/printer.h"
#include "generate/draw.h"
#include "search/inputs/parts.h"
#include "support/constrained.h"
#include "support/line_rows.h"
#include "support/parse.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(logic, .timeout = 120);

static struct arena arena;

#define NUMBER_PAIR "int f(int n, int k)"
#define ARRAY "int f(int* a, int aSize)"
#define ARRAY_AND_K "int f(int* a, int aSize, int k)"
#define TWO_ARRAYS "int f(int* a, int aSize, int* b, int bSize)"
#define GRID "int f(int** a, int aSize, int* aColSize)"
#define GRAPH "int f(int n, int** a, int aSize, int* aColSize)"
#define GRAPH_AND_ROWS "int f(int n, int** a, int aSize, int* aColSize, int** q, int qSize, int* qColSize)"
#define STRING "int f(char* s)"
#define WORDS "int f(char** w, int wSize)"
#define TREE "int f(struct TreeNode* t)"
#define TREE_AND_K "int f(struct TreeNode* t, int k)"
#define STORE                                                                                                          \
    "Store* storeCreate() {} void storeAdd(Store* obj, int id) {} void storeDrop(Store* obj, int id) {} int "          \
    "storeGet(Store* obj, int k) {} void storeReset(Store* obj) {}"

#define NUMBERS "1 <= a.length <= 300; 0 <= a[i] <= 999; "
#define ORDERS NUMBERS "a is distinct; b is a permutation of a; "
#define CELLS "m == a.length; n == a[i].length; 1 <= m, n <= 20; "
#define EDGES "2 <= n <= 300; a.length <= 600; a[i] = [u, v]; 0 <= u, v < n; "
#define QUERIES "1 <= a.length <= 300; a[i][0] in {1, 2}; "
#define NODES "1 <= t.length <= 300; 0 <= t[i] <= 999; "
#define LETTERS "1 <= s.length <= 300; s in {'a'..'z'}; "
#define CALLS "calls.length <= 300; 0 <= id, k <= 999; "

/* Each allows inputs of at least 200 items, unless it has only single numbers. */
static const struct line_row table[] = {
    {NUMBER_PAIR, "0 <= n <= 1; -1 <= k <= 1; n != 0 or k > 0", "[0,1]", "[0,0]"},
    {NUMBER_PAIR, "1 <= n <= 12; 1 <= k <= 31; k <= 30 if n in {4, 6, 9, 11}; k <= 28 if n == 2", "[5,31]", "[9,31]"},
    {NUMBER_PAIR, "1 <= n <= 9; 1 <= k <= n!", "[4,24]", "[4,25]"},
    {NUMBER_PAIR, "1 <= n <= 15; 1 <= k <= choose(2 * n, n)", "[3,20]", "[3,21]"},
    {NUMBER_PAIR, "1 <= n <= 10^9; 0 <= k <= log2(n)", "[8,3]", "[7,3]"},
    {NUMBER_PAIR, "1 <= n <= 10^9; 0 <= k <= log10(n); k <= sqrt(n)", "[1000,3]", "[999,3]"},
    {NUMBER_PAIR, "1 <= n, k <= 10^9; digits(n) == digits(k)", "[10,99]", "[10,100]"},
    {NUMBER_PAIR, "1 <= n, k <= 10^9; n is prime", "[999999937,1]", "[25326001,1]"},
    {NUMBER_PAIR, "1 <= n, k <= 10^9; n + 1 is a power of 2", "[7,1]", "[8,1]"},
    {NUMBER_PAIR, "1 <= n <= 10^9; 0 <= k < ones(n)", "[7,2]", "[9,2]"},
    {NUMBER_PAIR, "1 <= n <= 10^9; k == xor(n, 5)", "[6,3]", "[6,11]"},
    {"int f(double x)", "1 <= x <= 10^9; x has at most 2 decimals", "[2.01]", "[2.011]"},
    {NUMBER_PAIR, "1 <= n, k <= 10^4; n has digits in {6, 9}", "[669,1]", "[679,1]"},
    {ARRAY, NUMBERS "a[i] <= 5 or a[i] >= 990", "[[5,990]]", "[[5,6]]"},
    {ARRAY, NUMBERS "a[i] == 0 or a[i + 1] == 0", "[[1,0,1]]", "[[0,1,1]]"},
    {ARRAY, NUMBERS "a[i] > 0 and a[i] < 9 or a[i] == 500", "[[8,500]]", "[[9]]"},
    {ARRAY, NUMBERS "a[i] == i + 1", "[[1,2]]", "[[1,1]]"},
    {ARRAY, NUMBERS "a.length is a power of 2", "[[1,2]]", "[[1,2,3]]"},
    {ARRAY, "1 <= a.length <= 300; 1 <= a[i] <= 10^9; a[i] is prime", "[[2,7]]", "[[2,1]]"},
    {ARRAY, "1 <= a.length <= 300; 1 <= a[i] <= 9999; a[i] is prime or a[i] == 1; a[i] < a[i + 1]", "[[1,7]]",
     "[[1,9]]"},
    {ARRAY, NUMBERS "count(a[i] == 7) == 1", "[[7,1]]", "[[7,7]]"},
    {ARRAY, NUMBERS "count(a[i] is even) == a.length / 2", "[[2,1]]", "[[2,4]]"},
    {ARRAY, NUMBERS "count(a[i] is prime) >= 3", "[[2,2,5]]", "[[2,4,5]]"},
    {ARRAY_AND_K, NUMBERS "0 <= k <= 999; count(a[i] == k) >= 2", "[[4,4],4]", "[[4,5],4]"},
    {ARRAY_AND_K, NUMBERS "1 <= k <= distinct(a)", "[[4,5,5],2]", "[[4,5,5],3]"},
    {ARRAY, NUMBERS "frequency(a) <= 2", "[[1,1,2]]", "[[1,1,1]]"},
    {ARRAY, NUMBERS "frequency(a) > a.length / 2", "[[1,1,2]]", "[[1,1,2,2]]"},
    {ARRAY, NUMBERS "frequency(a) <= 2; distinct(a) == a.length - 2", "[[1,1,2,2,3]]", "[[1,1,2,3]]"},
    {ARRAY, "1 <= a.length <= 300; a in {-1, 1}; a has running sums of at least 0", "[[1,-1]]", "[[1,-1,-1]]"},
    {ARRAY, "1 <= a.length <= 300; -9 <= a[i] <= 9; a has running sums of at most 5", "[[5,-1]]", "[[5,1,-1]]"},
    {ARRAY, NUMBERS "a is distinct; a is the preorder of a search tree", "[[5,1,3,7]]", "[[5,1,7,3]]"},
    {TWO_ARRAYS, ORDERS "b is an inorder for the preorder a", "[[1,2,3],[2,3,1]]", "[[1,2,3],[3,1,2]]"},
    {TWO_ARRAYS, ORDERS "b is a postorder for the inorder a", "[[1,2,3],[1,3,2]]", "[[1,2,3],[3,1,2]]"},
    {TWO_ARRAYS, ORDERS "b is a postorder for the preorder a", "[[1,2,3,4],[2,4,3,1]]", "[[1,2,3,4],[2,3,4,1]]"},
    {GRID, CELLS "0 <= a[i][j] <= 2; count(a[i][j] == 1) == 1; count(a[i][j] == 2) == 1", "[[[1,2]]]", "[[[1,2,2]]]"},
    {GRID, "2 <= a.length <= 20; a[i].length == a.length - 1; 0 <= a[i][j] < a.length; a[i][j] != i; a[i] is distinct",
     "[[[1,2],[2,0],[0,1]]]", "[[[1,1],[2,0],[0,1]]]"},
    {GRID, CELLS "0 <= a[i][j] <= 1; a has one island", "[[[1,1],[0,1]]]", "[[[1,0],[0,1]]]"},
    {GRID, CELLS "0 <= a[i][j] <= 1; a has 2 islands", "[[[1,0],[0,1]]]", "[[[1,1],[0,1]]]"},
    {GRID, CELLS "0 <= a[i][j] <= 99; a is sorted row after row", "[[[1,1],[2,3]]]", "[[[1,2],[2,3]]]"},
    {GRID, "1 <= a.length, a[i].length <= 300; 1 <= a[i][j] <= 999; a has rows of equal sum", "[[[3],[1,2]]]",
     "[[[3],[1,1]]]"},
    {GRID, QUERIES "a[i].length == 3; 0 <= a[i][1], a[i][2] <= 99; a[i][1] <= a[i][2] if a[i][0] == 1", "[[[2,5,4]]]",
     "[[[1,5,4]]]"},
    {GRID, QUERIES "a[i].length in {2, 4}; a[i].length == 2 if a[i][0] == 1; a[i].length == 4 if a[i][0] == 2",
     "[[[1,5],[2,1,1,1]]]", "[[[2,5]]]"},
    {GRAPH, EDGES "a.length == n - 1; a is a star", "[4,[[0,1],[1,2],[3,1]]]", "[4,[[0,1],[1,2],[2,3]]]"},
    {GRAPH, EDGES "a is a simple graph; a has at most 2 edges at a node", "[4,[[0,1],[1,2]]]",
     "[4,[[0,1],[1,2],[3,1]]]"},
    {GRAPH, EDGES "a is a simple graph; a is connected over n nodes; a has at most 2 edges at a node",
     "[3,[[0,1],[1,2],[2,0]]]", "[4,[[0,1],[1,2],[3,1]]]"},
    {GRAPH, EDGES "a is a simple graph; a joins 0 and n - 1", "[4,[[1,0],[1,3]]]", "[4,[[1,0],[2,3]]]"},
    {GRAPH, EDGES "a leads from 0 to n - 1", "[4,[[0,1],[1,3]]]", "[4,[[1,0],[1,3]]]"},
    {GRAPH, EDGES "a is connected over n nodes; a is acyclic; a leads from 0 to all nodes", "[3,[[0,1],[1,2]]]",
     "[3,[[0,1],[2,1]]]"},
    {GRAPH, EDGES "a is connected over n nodes; a leads from all nodes to 0", "[3,[[1,0],[2,1]]]", "[3,[[1,0],[1,2]]]"},
    {GRAPH_AND_ROWS, EDGES "1 <= a.length; q.length <= 300; q[i] = [x, y]; q names edges of a by x, y",
     "[3,[[0,1]],[[1,0]]]", "[3,[[0,1]],[[1,2]]]"},
    {STRING, LETTERS "count(s[i] == 'x') == 2; count(s[i] in {'a', 'e'}) <= 1", "['xax']", "['xaxe']"},
    {STRING, LETTERS "frequency(s) <= 12", "['aab']", "['aaaaaaaaaaaaa']"},
    {WORDS, "1 <= w.length <= 300; 1 <= w[i].length <= 3; w[i] is a numeral from -5 to 255", "[['0','-5','255']]",
     "[['07']]"},
    {TREE, NODES "t has leaves in {0, 1}; t has inner nodes in {2, 3}", "[[2,0,1]]", "[[2,0,3]]"},
    {TREE, NODES "t is full; t has inner nodes equal to their least child", "[[2,5,2]]", "[[2,5,3]]"},
    {TREE, NODES "t is distinct; t is sorted but for one swap", "[[2,3,1]]", "[[2,1,3]]"},
    {TREE_AND_K, NODES "1 <= k <= depth(t) + 1", "[[1,2,3],3]", "[[1,2,3],4]"},
    {STORE, CALLS "1 <= k <= sofar(add)", "[['Store','add','get'],[[],[5],[1]]]",
     "[['Store','get','add'],[[],[1],[5]]]"},
    {STORE, CALLS "sofar(add) <= 1; reset clears add", "[['Store','add','reset','add'],[[],[5],[],[5]]]",
     "[['Store','reset','add','add'],[[],[],[5],[5]]]"},
    {STORE, CALLS "get(k) needs add(id); drop(id) undoes add(id)",
     "[['Store','add','add','drop','get'],[[],[5],[6],[5],[6]]]",
     "[['Store','add','add','drop','get'],[[],[5],[6],[5],[5]]]"},
    {STORE, CALLS "add(id) avoids add(id); drop(id) undoes add(id)", "[['Store','add','drop','add'],[[],[5],[5],[5]]]",
     "[['Store','add','add'],[[],[5],[5]]]"},
    {"Bag* bagCreate(int* a, int aSize) {} int bagPick(Bag* obj, int k) {}",
     NUMBERS "calls.length <= 300; 0 <= k <= 999; k in a", "[['Bag','pick','pick'],[[[4,5]],[5],[4]]]",
     "[['Bag','pick','pick'],[[[4,5]],[5],[6]]]"},
    {STORE, CALLS "add avoids add; drop undoes add", "[['Store','add','drop','add'],[[],[5],[1],[6]]]",
     "[['Store','add','add'],[[],[5],[6]]]"},
};

Test(logic, each_line_allows_one_input_and_refuses_a_near_one) {
    expect_rows_to_allow_and_refuse(table, COUNT_OF(table));
}

bool logic_has_row_for(const struct rule_kind *kind) {
    return rows_have_kind(table, COUNT_OF(table), kind);
}

Test(logic, most_single_attempts_give_a_valid_input_of_the_largest_size) {
    expect_rows_to_draw_large(table, COUNT_OF(table));
}

/* Mutation and shrinking hand over such sketches. */
Test(logic, a_valid_sketch_is_kept_and_a_broken_one_is_mended) {
    enum { ATTEMPTS = 8 };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        struct input_maker maker = open_maker(table[i].code, table[i].lines);
        struct value allowed = parse(table[i].allowed);
        struct value refused = parse(table[i].refused);
        struct value input;
        bool is_drawn = draw_input(&maker, &(struct draw_plan){.sketch = &allowed}, &input, &arena);
        cr_expect(is_drawn && value_equal(&input, &allowed), "%s changes %s", table[i].lines, table[i].allowed);

        is_drawn = false;
        for (int attempt = 0; attempt < ATTEMPTS && !is_drawn; attempt++)
            is_drawn = draw_input(&maker, &(struct draw_plan){.sketch = &refused}, &input, &arena);
        cr_expect(is_drawn, "%s cannot mend %s", table[i].lines, table[i].refused);
        maker_release(&maker);
    }
}

Test(logic, each_line_prints_as_it_was_written) {
    string_list phrases = lines_list_phrases(&arena);
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        string_list lines = split_lines(table[i].lines);
        VEC_EACH (line, &lines) {
            struct parser parser = parser_start(*line, &phrases, &arena);
            cr_expect_str_eq(node_print(parse_line(&parser), &arena), *line);
        }
    }
}

Test(logic, listing_gives_exactly_the_valid_inputs) {
    static const struct {
        const char *code, *lines;
        size_t count;
    } domains[] = {
        {NUMBER_PAIR, "1 <= n <= 4; 1 <= k <= n!", 1 + 2 + 6 + 24},
        {NUMBER_PAIR, "1 <= n <= 100; n is prime; k == 0", 25},
        {NUMBER_PAIR, "0 <= n, k <= 3; n == 0 or k == 0", 7},
        {ARRAY, "a.length == 4; 0 <= a[i] <= 1; a[i] == 0 or a[i + 1] == 0", 8},
        {ARRAY, "a.length == 4; 0 <= a[i] <= 2; count(a[i] == 0) == 1", 32},
        {ARRAY, "a.length == 3; 0 <= a[i] <= 2; frequency(a) == 2", 18},
        {ARRAY, "a.length == 4; 1 <= a[i] <= 4; a is distinct; a is the preorder of a search tree", 14},
        {ARRAY, "a.length == 2; 0 <= a[i] <= 2; usually a[i] == 0", 9},
    };
    for (size_t i = 0; i < COUNT_OF(domains); i++) {
        struct input_maker maker = open_maker(domains[i].code, domains[i].lines);
        size_t count = draw_count_all(&maker, 1000);
        cr_expect(count == domains[i].count, "%zu inputs for %s", count, domains[i].lines);
        maker_release(&maker);
    }
}

Test(logic, a_usual_line_steers_some_inputs_and_refuses_none) {
    enum { INPUTS = 100 };
    struct input_maker maker = open_maker(NUMBER_PAIR, "0 <= n, k <= 10^9; usually n == 123456 + k");
    struct value unusual = parse("[1,1]");
    cr_expect(constraints_allow(maker.constraints, &unusual, NULL));

    size_t steered = 0;
    for (int i = 0; i < INPUTS; i++) {
        struct value input;
        cr_assert(draw_input_somehow(&maker, &(struct draw_plan){.size = 1}, &input, &arena));
        steered += input.items[0].integer == 123456 + input.items[1].integer;
    }
    cr_expect(steered > INPUTS / 4 && steered < 3 * INPUTS / 4, "%zu", steered);
    maker_release(&maker);
}

Test(logic, a_broken_alternative_is_quoted_with_its_place) {
    struct value input = parse("[[5,6]]");
    struct violation violation;
    cr_assert(!constraints_allow(constraints_of(ARRAY, "a[i] <= 5 or a[i] is prime"), &input, &violation));
    cr_expect_str_eq(violation.path, "a[1]");
    cr_expect_str_eq(violation.cause, "breaks `a[i] <= 5 or a[i] is prime`");
}

Test(logic, a_line_that_is_not_understood_has_a_cause_and_a_place) {
    static const struct {
        const char *code, *line, *cause;
        size_t column;
    } faults[] = {
        {ARRAY_AND_K, "k == 1 or", "is missing", 9},
        {ARRAY_AND_K, "k == 1 or a is sorted", "only what is said of numbers", 10},
        {ARRAY_AND_K, "count(k > 1) == 1", "a test of each item", 0},
        {ARRAY_AND_K, "count(a[i] > 1 == 1", "never closed", 19},
        {ARRAY_AND_K, "k <= depth(a)", "a tree", 5},
        {ARRAY_AND_K, "k <= frequency(k)", "many whole numbers", 5},
        {ARRAY_AND_K, "k <= choose(k)", "no function `choose`", 5},
        {ARRAY_AND_K, "k <= log2(0)", "no number", 5},
        {ARRAY_AND_K, "k / 2 is prime", "a whole number", 0},
        {ARRAY_AND_K, "usually x > 0", "no input `x`", 8},
        {ARRAY_AND_K, "k <= sofar(f)", "name of a method", 5},
        {GRAPH_AND_ROWS, "q names edges of a by [0]", "two parts", 22},
        {STORE, "get(id) needs add(id)", "only arguments of `get`", 0},
        {STORE, "get(k) needs add", "all alone or all with", 0},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        string_list lines = split_lines(faults[i].line);
        struct constraints constraints;
        struct line_fault fault;
        cr_assert(!constraints_from_lines(&lines, interface_of(faults[i].code), &constraints, &fault, &arena), "%s",
                  faults[i].line);
        cr_expect(strstr(fault.cause, faults[i].cause), "%s: %s", faults[i].line, fault.cause);
        cr_expect(fault.place == faults[i].column, "%s: column %zu", faults[i].line, fault.place);
    }
}
