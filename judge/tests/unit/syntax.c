/* Lines of constraints into trees and back: what binds to what, where each node stands, and where a fault is. */
#include "constraints/resolve/lines.h"
#include "constraints/syntax/printer.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(syntax, .timeout = 60);

static struct arena arena;

static const struct node *try_line(const char *line, struct line_fault *fault) {
    string_list phrases = lines_list_phrases(&arena);
    struct parser parser = parser_start(line, &phrases, &arena);
    const struct node *tree = parse_line(&parser);
    *fault = parser.fault;
    return tree;
}

static const struct node *tree_of(const char *line) {
    struct line_fault fault;
    const struct node *tree = try_line(line, &fault);
    cr_assert(!fault.cause, "%s: %s", line, fault.cause);
    return tree;
}

Test(syntax, a_tidy_line_is_printed_as_it_was_written) {
    static const char *const lines[] = {
        "1 <= a, b <= 2 * 10^5",
        "-2^31 <= grid[i][j + 1] < (n - 1) / 2 % 7",
        "n == put.key.length != sum(words[i].length)",
        "0 <= parent[i] < min(n, abs(k)) if i != 0 and i < n - 1",
        "edges[i] = [from, to]",
        "0.5 <= x",
        "s in {'a'..'z', '\\'', '\\\\', '\\n', -1..9}",
        "w in {\"up\", \"a \\\"b\\\"\"}",
        "s matches \"\\d+\\.[a-h]\"",
        "s is distinct",
        "s, t are distinct",
        "s, t, u have no leading zeros",
        "pop, top need push",
        "a is sorted by start, [1]",
        "root is at most n + 1 deep",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        cr_expect_str_eq(node_print(tree_of(lines[i]), &arena), lines[i]);
}

Test(syntax, an_untidy_line_is_printed_tidily_and_reads_back_as_the_same_tree) {
    static const char *const lines[][2] = {
        {"1<=a,b<=2*10**5", "1 <= a, b <= 2 * 10^5"},
        {"  a[ i+1 ]  >  - 3 ", "a[i + 1] > -3"},
        {"s,t is distinct", "s, t are distinct"},
        {"k <= max (a)", "k <= max(a)"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const struct node *tree = tree_of(lines[i][0]);
        cr_expect_str_eq(node_print(tree, &arena), lines[i][1]);
        cr_expect(node_equal(tree, tree_of(lines[i][1])), "%s", lines[i][0]);
    }
    cr_expect(!node_equal(tree_of("a[i] < b"), tree_of("a[j] < b")));
    cr_expect(!node_equal(tree_of("a[i] < b"), tree_of("a[i] <= b")));
}

Test(syntax, every_phrase_is_read_as_itself_and_printed_back) {
    static const char *const operands[][2] = {
        {"<set>", "{1, 2}"}, {"<pattern>", "\"a\""}, {"<string>", "\"a\""}, {"<input>", "b"}, {"<", "3"}};
    string_list forms = lines_list_phrases(&arena);
    cr_assert(forms.count > 0);
    VEC_EACH (form, &forms) {
        const char *line = arena_printf(&arena, "a %s", *form);
        for (size_t i = 0; i < COUNT_OF(operands); i++) {
            for (const char *slot = strstr(line, operands[i][0]); slot; slot = strstr(line, operands[i][0]))
                line =
                    arena_printf(&arena, "%.*s%s%s", (int)(slot - line), line, operands[i][1], strchr(slot, '>') + 1);
        }
        cr_expect(node_is(tree_of(line), NODE_PHRASE, *form), "%s is read as %s", line, tree_of(line)->text);
        cr_expect_str_eq(node_print(tree_of(line), &arena), line);
    }
}

Test(syntax, operators_bind_as_in_mathematics) {
    static const struct {
        const char *formula;
        long double value;
    } formulas[] = {{"2 + 3 * 4", 14}, {"(2 + 3) * 4", 20}, {"10 - 3 - 2", 5}, {"24 / 4 / 2", 3},
                    {"2^3^2", 512},    {"-2^2", -4},        {"2 * 3^2", 18},   {"2^3 - 1", 7}};
    for (size_t i = 0; i < COUNT_OF(formulas); i++) {
        struct parser parser = parser_start(formulas[i].formula, NULL, &arena);
        cr_expect(node_constant(parse_formula(&parser)) == formulas[i].value, "%s", formulas[i].formula);
    }
}

static const struct node *find(const struct node *tree, enum node_kind kind, const char *text) {
    if (node_is(tree, kind, text))
        return tree;
    VEC_EACH (child, &tree->children)
        if (node_holds(*child, kind, text))
            return find(*child, kind, text);
    return NULL;
}

Test(syntax, a_node_has_the_place_of_its_first_byte) {
    static const char line[] = "  7 <= grid[i + 1].length, max(k, (n)) if c in {'x'..'z'}";
    static const struct {
        enum node_kind kind;
        const char *text, *starts_at;
    } nodes[] = {
        {NODE_CHAIN, NULL, "7"},      {NODE_MEMBER, "length", "grid"}, {NODE_ITEM, NULL, "grid"},
        {NODE_OPERATION, "+", "i +"}, {NODE_NUMBER, "1", "1]"},        {NODE_CALL, "max", "max"},
        {NODE_NAME, "k", "k,"},       {NODE_GROUP, NULL, "(n)"},       {NODE_PHRASE, NULL, "c in"},
        {NODE_SET, NULL, "{"},        {NODE_SPAN, NULL, "'x'"},        {NODE_CHARACTER, "z", "'z'"},
    };
    const struct node *tree = tree_of(line);
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        const struct node *node = find(tree, nodes[i].kind, nodes[i].text);
        cr_assert(node, "no node at %s", nodes[i].starts_at);
        cr_expect(line + node->place == strstr(line, nodes[i].starts_at), "%s: %zu", nodes[i].starts_at, node->place);
    }
}

Test(syntax, the_first_fault_has_its_cause_and_its_place) {
    static const struct {
        const char *line, *cause, *rest;
    } faults[] = {
        {"1 <= <= k", "a number or a name is missing", "<= k"},
        {"k <=", "a number or a name is missing", ""},
        {"a[i <= 5", "a [ is never closed", "<= 5"},
        {"k <= min(1, 2 if n > 0", "a ( is never closed", "if n > 0"},
        {"a in {1, 2", "a { is never closed", ""},
        {"c == 'ab'", "single quotes hold one character", "'ab'"},
        {"a is shiny", "a known phrase", "is shiny"},
        {"k <= 5 apples )", "this is not understood", "apples )"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct line_fault fault;
        try_line(faults[i].line, &fault);
        cr_assert(fault.cause, "%s", faults[i].line);
        cr_expect(strstr(fault.cause, faults[i].cause), "%s: %s", faults[i].line, fault.cause);
        cr_expect_str_eq(faults[i].line + fault.place, faults[i].rest);
    }
}
