/* Pages into lines of constraints. */
#include "paste/english/translate.h"
#include "base/buf.h"
#include "support/constrained.h"
#include "support/parse.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(translate, .timeout = 60);

static struct arena arena;

#define ARRAY "int f(int* a, int aSize)"
#define GRAPH "int f(int n, int** links, int linksSize, int* linksColSize)"
#define QUEUE "Line* lineCreate() {} void linePush(Line* obj, int t) {} int linePop(Line* obj) {}"

static const char *joined(const string_list *lines) {
    struct buf text = {0};
    VEC_EACH (line, lines)
        buf_join(&text, "; ", *line);
    return buf_finish(&text, &arena);
}

static const struct {
    const char *code, *example, *page, *lines, *unread;
} table[] = {
    {ARRAY, "[[1]]", "Constraints:\n1 <= a.length <= 105\n-231 <= a[i] <= 231 - 1\n",
     "1 <= a.length <= 10^5; -2^31 <= a[i] <= 2^31 - 1", ""},
    {ARRAY, "[[1]]", "Constraints:\n1 <= a.length <= 1019\n0 <= a[i] <= 1018\n",
     "1 <= a.length <= 1019; 0 <= a[i] <= 10^18", ""},
    {ARRAY, "[[1]]", "Constraints:\n1 <= a.length <= 100\n0 <= a[i] <= 250\n", "1 <= a.length <= 100; 0 <= a[i] <= 250",
     ""},
    {ARRAY, "[[1]]", "<p><b>Constraints:</b></p>\n<ul><li><code>1 &lt;= a.length &lt;= 10<sup>4</sup></code></li></ul>",
     "1 <= a.length <= 10^4", ""},
    {ARRAY, "[[1]]", "**Constraints:**\n\n* `1 <= a.length <= 5 x 10⁴`\n", "1 <= a.length <= 5 * 10^4", ""},
    {ARRAY, "[[1]]", "提示：\n1 ≤ a.length ≤ 104\n", "1 <= a.length <= 10^4", ""},
    {ARRAY, "[[1,2]]", "Constraints:\nEach integer of a is different.\na is in strictly ascending order.\n",
     "a is distinct; a is sorted", ""},
    {ARRAY, "[[0,5]]", "Constraints:\n1 <= a[i] <= 9\nSomeone always wins.\n", "a[i] <= 9",
     "1 <= a[i] <= 9; Someone always wins"},
    {ARRAY, "[[1,2]]",
     "You are given the sorted list a, of n items. The total is guaranteed to fit in an int.\nConstraints:\n1 <= n <= "
     "9\n",
     "1 <= n <= 9; n == a.length; a is sorted", "The total is guaranteed to fit in an int"},
    {ARRAY, "[[1,2]]", "Given a, check that a is sorted.\nConstraints:\na.length <= 9\n", "a.length <= 9", ""},
    {ARRAY, "[[1,2]]", "Constraints:\n1 <= arr.length <= 9\n", "1 <= a.length <= 9", ""},
    {ARRAY, "[[1]]", "Constraints:\na.length <= 9\n\n/**\n * Definition for a node.\n */\n", "a.length <= 9", ""},
    {GRAPH, "[2,[[0,1]]]", "Here links[i] = [xi, yi].\nConstraints:\n0 <= xi, yi < n\nlinks forms a valid tree.\n",
     "0 <= xi, yi < n; links is a tree; links[i] = [xi, yi]", ""},
    {GRAPH, "[2,[[0,1]]]", "Constraints:\nlinks[i].length == 2\nThe graph may have duplicate edges.\n",
     "links[i].length == 2", ""},
    {ARRAY, "[[2]]", "Constraints:\na[i] is an even number in the range [0, 8].\n", "a[i] is even; 0 <= a[i] <= 8", ""},
    {"int f(char* s)", "['a.']", "Constraints:\ns has only lowercase letters, digits and '.'.\n",
     "s in {'a'..'z', '0'..'9', '.'}", ""},
    {"int f(struct TreeNode* root)", "[[1]]",
     "Constraints:\nThe number of nodes is between 1 and 50.\n0 <= Node.val <= 7\n",
     "1 <= root.length <= 50; 0 <= root[i] <= 7", ""},
    {QUEUE, "[['Line'],[[]]]",
     "Constraints:\nNo more than 104 calls are made to push and pop.\npop is always called on a non-empty queue.\nEach "
     "t "
     "is strictly increasing.\n",
     "count(push, pop) <= 10^4; pop needs push; pop undoes push; t rises", ""},
};

Test(translate, every_line_of_a_page_is_either_read_or_kept_as_unread) {
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        struct test_case example = {.input = parse(table[i].example)};
        const struct source *page = source_from_text("", table[i].page, strlen(table[i].page), &arena);
        struct translation translation =
            translate_page(page, interface_of(table[i].code), &(case_list){.items = &example, .count = 1}, &arena);
        cr_expect_str_eq(joined(&translation.lines), table[i].lines, "%s\ngave %s", table[i].page,
                         joined(&translation.lines));
        cr_expect_str_eq(joined(&translation.unread), table[i].unread, "%s\nleft %s", table[i].page,
                         joined(&translation.unread));
    }
}
