/* What audit makes of a variant's text. */
#include "audit/changes.h"
#include "audit/marks.h"
#include "base/text.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(changes, .timeout = 20);

static struct arena arena;

static statement_list statements_of(const struct code *code) {
    const struct outline *outline = outline_read(code->text, strlen(code->text), LEX_EVERYTHING, &arena);
    return statements_find(code, outline, &arena);
}

/* Each change's description, between bars. */
static const char *list_changes(const char *text) {
    struct whole_source source = whole_source_read(text, "", &arena);
    statement_list statements = statements_of(&source.code);
    change_list changes = changes_find(&source, &statements, &arena);

    struct buf list = {0};
    VEC_EACH (change, &changes)
        buf_printf(&list, "|%s|", change->what);
    return buf_finish(&list, &arena);
}

Test(changes, each_kind_of_slip_is_made) {
    static const struct {
        const char *body;
        const char *change;
    } rows[] = {
        {"return a < b;", "|`<` to `<=`|"},
        {"return a && b;", "|`&&` to `||`|"},
        {"return a + 1;", "|`1` to `0`||`1` to `2`|"},
        {"return a % p->mod[b];", "|`% p->mod[b]` dropped|"},
        {"long long int c = a; return c;", "|`long long int` to `int`|"},
        {"if (a) return b; return a;", "|`return b` dropped|"},
        {"int seen[26]; return a;", "|the size `26` less one|"},
        {"int seen[26]; return a;", "|`int` to `char`|"},
        {"int seen[MOST]; return a;", "|the size `MOST` halved|"},
        {"int *c = calloc(a, b); return a;", "|the size `a` halved|"},
        {"do a--; while (a > b); return a;", "|`>` to `>=`|"},
        {"switch (a) { case 7: b++; } return b;", "|`b++` dropped|"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *list = list_changes(arena_printf(&arena, "int f(int a, int b) {\n%s\n}\n", rows[i].body));
        cr_expect(strstr(list, rows[i].change), "%s gives %s", rows[i].body, list);
    }
}

Test(changes, what_only_looks_like_a_slip_is_left_alone) {
    static const char *const texts[] = {
        "int f(int a) {\n return -a << p->x;\n}",
        "int f(int a) {\n return g(\"a < 1\", '+', 1.5e+3); /* a < 1 */\n}",
        "int f(int a) {\n printf(\"%d\", a + 1); free(p); return a;\n}",
        "int main(void) {\n return 1 + 2;\n}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        cr_expect_str_eq(list_changes(texts[i]), "", "%s gives %s", texts[i], list_changes(texts[i]));
}

Test(changes, marks_keep_a_bare_body_with_its_own_if_and_split_a_condition) {
    struct code code = code_read("int f(int a, int b) {\nif (a || !(a && b)) b++; else return 1;\n}", &arena);
    statement_list statements = statements_of(&code);
    cr_assert_str_eq(marks_insert(&code, &statements, &arena).text,
                     "int f(int a, int b) {\n"
                     " cjudge_mark(0, 0); if ( cjudge_mark(3, !!(a)) || "
                     "!( cjudge_mark(5, !!(a)) &&  cjudge_mark(7, !!(b)))) "
                     "{ cjudge_mark(1, 0); b++;} else { cjudge_mark(2, 0); return 1;}\n}");
}
