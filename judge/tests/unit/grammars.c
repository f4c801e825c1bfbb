#include "base/random.h"
#include "constraints/patterns/matcher.h"
#include "generate/draw.h"
#include "support/constrained.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(grammars, .timeout = 120);

#define STRING "int f(char *s) {}"
#define TOKENS "int f(char **s, int sSize) {}"
#define EXPRESSION "sum = '-'? term ([+-] term)*; term = 0..999 | '(' sum ')'"

static struct arena arena;

static const struct pattern *compiled(const char *grammar) {
    const char *fault;
    const struct pattern *pattern = pattern_compile(grammar, PATTERN_GRAMMAR, &fault, &arena);
    cr_assert(pattern, "%s: %s", grammar, fault);
    return pattern;
}

static bool matches(const struct pattern *pattern, const char *text) {
    struct matcher matcher = matcher_start(pattern, &arena);
    return matcher_read_text(&matcher, text, strlen(text)) && matcher.is_match;
}

/* Rules are A to C, and any other character stands for itself. */
enum { RULES = 3, CHOICES = 3, PARTS_MAX = 3, TEXT_MAX = 6 };

struct plain_grammar {
    char choices[RULES][CHOICES][PARTS_MAX + 1];
    bool derives[RULES][TEXT_MAX + 1][TEXT_MAX + 1];
};

static bool parts_derive(const struct plain_grammar *grammar, const char *parts, const char *text, size_t from,
                         size_t to) {
    if (!*parts)
        return from == to;
    if (*parts >= 'a')
        return from < to && text[from] == *parts && parts_derive(grammar, parts + 1, text, from + 1, to);
    for (size_t middle = from; middle <= to; middle++)
        if (grammar->derives[*parts - 'A'][from][middle] && parts_derive(grammar, parts + 1, text, middle, to))
            return true;
    return false;
}

static bool derive_more(struct plain_grammar *grammar, const char *text, size_t from, size_t to) {
    bool has_grown = false;
    for (size_t rule = 0; rule < RULES; rule++)
        for (size_t choice = 0; choice < CHOICES && !grammar->derives[rule][from][to]; choice++)
            if (parts_derive(grammar, grammar->choices[rule][choice], text, from, to))
                has_grown = grammar->derives[rule][from][to] = true;
    return has_grown;
}

static bool derives(struct plain_grammar grammar, const char *text) {
    for (size_t length = 0; length <= strlen(text); length++)
        for (size_t from = 0; from + length <= strlen(text); from++)
            while (derive_more(&grammar, text, from, from + length))
                continue;
    return grammar.derives[0][0][strlen(text)];
}

static const char *any_grammar(struct plain_grammar *grammar, struct random *dice) {
    struct buf text = {0};
    for (size_t rule = 0; rule < RULES; rule++) {
        buf_printf(&text, "%s%c = ", rule ? "; " : "", (int)('A' + rule));
        for (size_t choice = 0; choice < CHOICES; choice++) {
            buf_puts(&text, choice ? " | " : "");
            for (size_t i = 0, count = random_up_to(dice, PARTS_MAX); i < count; i++) {
                char part = grammar->choices[rule][choice][i] = "ABCabab"[random_up_to(dice, 6)];
                buf_printf(&text, part >= 'a' ? "'%c' " : "%c ", part);
            }
        }
    }
    return buf_finish(&text, &arena);
}

Test(grammars, they_match_what_their_rules_derive) {
    struct random dice = {3};
    size_t matched = 0;
    for (int i = 0; i < 600; i++) {
        struct plain_grammar grammar = {0};
        const char *source = any_grammar(&grammar, &dice), *fault;
        const struct pattern *pattern = pattern_compile(source, PATTERN_GRAMMAR, &fault, &arena);
        for (int j = 0; pattern && j < 30; j++) {
            char text[TEXT_MAX + 1] = "";
            for (uint64_t length = random_up_to(&dice, TEXT_MAX); length--;)
                text[length] = (char)('a' + random_up_to(&dice, 1));
            bool is_match = matches(pattern, text);
            if (is_match != derives(grammar, text))
                cr_assert_fail("%s on \"%s\"", source, text);
            matched += is_match;
        }
    }
    cr_assert(matched > 1000);
}

Test(grammars, a_range_has_the_numerals_between_its_ends) {
    struct random dice = {5};
    for (int i = 0; i < 60; i++) {
        int least = (int)random_up_to(&dice, 1500) - 750;
        int most = least + (int)random_up_to(&dice, i % 2 ? 20 : 1200);
        const struct pattern *pattern = compiled(arena_printf(&arena, "%d..%d", least, most));
        for (int number = -800; number < 2000; number++)
            if (matches(pattern, arena_printf(&arena, "%d", number)) != (least <= number && number <= most))
                cr_assert_fail("%d..%d on %d", least, most, number);
        cr_assert(!matches(pattern, "-0") && !matches(pattern, "07") && !matches(pattern, ""));
    }

    cr_assert(matches(compiled("01..12"), "07") && !matches(compiled("01..12"), "7"));
    cr_assert(matches(compiled("1..10^22"), "10000000000000000000000"));
    cr_assert(!matches(compiled("1..10^22"), "10000000000000000000001"));
}

Test(grammars, work_is_linear_whichever_side_a_rule_recurs_on) {
    static const char *const grammars[] = {"e = e '+' 'x' | 'x'", "e = 'x' '+' e | 'x'", "e = 'x' ('+' e)?"};
    for (size_t i = 0; i < COUNT_OF(grammars); i++) {
        struct matcher matcher = matcher_start(compiled(grammars[i]), &arena);
        for (int term = 0; term < 5000; term++)
            matcher_read_text(&matcher, "x+", 2);
        matcher_read(&matcher, 'x');
        cr_expect(matcher.is_match && matcher.work < 100000, "%s: %zu", grammars[i], matcher.work);
    }
}

static const char *fault_of(const char *code, const char *grammar, struct constraints *constraints) {
    const char *texts[] = {arena_printf(&arena, "s follows \"%s\"", grammar), "1 <= s.length <= 10^5"};
    struct line_fault faults[COUNT_OF(texts)] = {0};
    constraints_from_lines(&(string_list){texts, COUNT_OF(texts)}, interface_of(code), constraints, faults, &arena);
    return faults[0].cause;
}

Test(grammars, a_fault_is_named) {
    static const char *const table[][2] = {
        {"a = b", "b is not defined"},
        {"a = 'x'; b = 'y'", "b is never used"},
        {"a = b b = 'y'", "a ; is missing"},
        {"a = 'x'; a = 'y'", "defined twice"},
        {"a = 'x' a", "no string matches"},
        {"'x' , 'y'", "bare comma"},
        {"'x", "never closed"},
        {"'x' / 'y'", "single quotes, at `/"},
        {"9..1", "backwards"},
        {"1..2^31", "power of ten"},
        {"01..100", "one width"},
        {"e = e '+' e | 'x'", "too many ways"},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        const char *fault = fault_of(STRING, table[i][0], &(struct constraints){0});
        cr_expect(fault && strstr(fault, table[i][1]), "%s: %s", table[i][0], fault);
    }
}

static struct input_maker *maker_for(const char *code, const char *grammar) {
    struct constraints *constraints = ARENA_NEW(&arena, struct constraints, 1);
    struct input_maker *maker = ARENA_NEW(&arena, struct input_maker, 1);
    cr_assert(!fault_of(code, grammar, constraints));
    cr_assert(maker_open(maker, constraints, &(case_list){0}, true, 1) == MAKER_READY);
    return maker;
}

static size_t depth_of(const char *text) {
    size_t depth = 0, deepest = 0;
    for (; *text; text++) {
        depth += (*text == '(') - (*text == ')');
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}

Test(grammars, every_attempt_gives_the_length_and_some_are_deep_and_some_flat) {
    enum { LENGTH = 20000 };
    struct input_maker *maker = maker_for(STRING, EXPRESSION);
    bool has_deep = false, has_flat = false;
    for (int i = 0; i < 30; i++) {
        struct value input;
        cr_assert(draw_input(maker, &(struct draw_plan){.size = LENGTH, .is_exact = true}, &input, &arena));
        cr_assert(input.items->count == LENGTH);
        has_deep |= depth_of(input.items->string) > LENGTH / 10;
        has_flat |= depth_of(input.items->string) < 30;
    }
    cr_assert(has_deep && has_flat);
}

Test(grammars, an_array_is_drawn_token_by_token) {
    struct input_maker *maker = maker_for(TOKENS, "e = -200..200 | e , e , [+*]");
    for (size_t size = 1; size < 200; size += 2) {
        struct value input;
        cr_assert(draw_input(maker, &(struct draw_plan){.size = size, .is_exact = true, .aspect = ASPECT_TALL}, &input,
                             &arena));
        cr_assert(input.items->count == size);

        long stacked = 0;
        for (size_t i = 0; i < size; i++) {
            stacked += strchr("+*", *input.items->items[i].string) ? -1 : 1;
            cr_assert(stacked > 0);
        }
        cr_assert(stacked == 1);
    }
}

Test(grammars, mending_keeps_what_fits) {
    struct input_maker *maker = maker_for(STRING, EXPRESSION);
    struct value sketch = value_array((struct value[]){value_string("12+(3-4)+)-(56)")}, 1);
    struct value input;
    cr_assert(draw_input(maker, &(struct draw_plan){.sketch = &sketch}, &input, &arena));
    cr_assert(strncmp(input.items->string, "12+(3-4)+", 9) == 0 && strstr(input.items->string, "-(5"), "%s",
              input.items->string);
}
