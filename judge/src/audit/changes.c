#include "audit/changes.h"

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A table would give a change for each entry, all of one kind. */
enum { TABLE_CHANGES_MAX = 16 };
/* An array of up to this many items is probably as large as it must be. A larger one probably has room to spare. */
enum { TIGHT_ARRAY_MAX = 256 };

static const struct {
    const char *from;
    const char *to;
} swaps[] = {
    {"<", "<="},           {"<=", "<"},         {">", ">="},         {">=", ">"},       {"==", "!="},
    {"!=", "=="},          {"&&", "||"},        {"||", "&&"},        {"+=", "="},       {"-=", "+="},
    {"|=", "^="},          {"^", "|"},          {"true", "false"},   {"false", "true"}, {"INT_MAX", "0"},
    {"INT_MIN", "0"},      {"LLONG_MAX", "0"},  {"LLONG_MIN", "0"},  {"LONG_MAX", "0"}, {"LONG_MIN", "0"},
    {"int64_t", "int"},    {"uint64_t", "int"}, {"double", "float"}, {"fmax", "fmin"},  {"fmin", "fmax"},
    {"continue", "break"}, {"abs", "+"},
};

struct finder {
    const struct code *code;
    size_t statement; /* in hand */
    change_list changes;
    struct arena *arena;
};

static struct code_span one_token(size_t index) {
    return (struct code_span){.first = index, .end = index + 1};
}

static void add(struct finder *finder, struct code_span span, const char *replacement, const char *what) {
    struct change change = {
        .code = finder->code, .span = span, .replacement = replacement, .what = what, .statement = finder->statement};
    VEC_PUSH(finder->arena, &finder->changes, change);
}

static void add_replacing(struct finder *finder, struct code_span span, const char *replacement) {
    const char *quote = code_quote(finder->code, span, finder->arena);
    add(finder, span, replacement, arena_printf(finder->arena, "`%s` to `%s`", quote, replacement));
}

static void add_dropping(struct finder *finder, struct code_span span, const char *remnant) {
    add(finder, span, remnant,
        arena_printf(finder->arena, "`%s` dropped", code_quote(finder->code, span, finder->arena)));
}

static const char *text_of(const struct finder *finder, struct code_span span) {
    const struct code *code = finder->code;
    size_t offset = code->tokens[span.first].offset;
    return arena_text(finder->arena, code->text + offset, code->tokens[span.end - 1].end - offset);
}

/* Returns the suffix, such as "LL", or NULL if the token is no whole number. */
static const char *read_number(const struct code_token *token, long long *number) {
    if (!text_is_digit(*token->text))
        return NULL;

    char *suffix;
    errno = 0;
    *number = strtoll(token->text, &suffix, 0);
    if (errno || *number == LLONG_MAX || suffix[strspn(suffix, "uUlL")])
        return NULL;
    return suffix;
}

static void change_number(struct finder *finder, size_t at) {
    long long number;
    const char *suffix = read_number(&finder->code->tokens[at], &number);
    if (!suffix)
        return;

    add_replacing(finder, one_token(at), arena_printf(finder->arena, "%lld%s", number + 1, suffix));
    add_replacing(finder, one_token(at), arena_printf(finder->arena, "%lld%s", number - 1, suffix));
    if (strpbrk(suffix, "lL"))
        add_replacing(finder, one_token(at), arena_printf(finder->arena, "%lld", number));
}

static void change_table(struct finder *finder, struct code_span table) {
    VEC(size_t) entries = {0};
    long long number;
    for (size_t at = table.first; at < table.end; at++)
        if (read_number(&finder->code->tokens[at], &number) || code_is(finder->code, at, "true false"))
            VEC_PUSH(finder->arena, &entries, at);

    /* An odd stride meets every column of a table whose width is a power of two. */
    size_t stride = (entries.count + TABLE_CHANGES_MAX - 1) / TABLE_CHANGES_MAX | 1;
    for (size_t i = 0; i < entries.count; i += stride) {
        size_t at = entries.items[i];
        const char *other = code_is(finder->code, at, "true") ? "false" : "true";
        if (read_number(&finder->code->tokens[at], &number))
            other = arena_printf(finder->arena, "%lld", number ? number - 1 : 1);
        add_replacing(finder, one_token(at), other);
    }
}

static void shorten(struct finder *finder, struct code_span size, bool is_tight) {
    const char *operation = is_tight ? "- 1" : "/ 2";
    const char *quote = code_quote(finder->code, size, finder->arena);
    add(finder, size, arena_printf(finder->arena, "(%s) %s", text_of(finder, size), operation),
        arena_printf(finder->arena, "the size `%s` %s", quote, is_tight ? "less one" : "halved"));
}

static void change_array_size(struct finder *finder, struct code_span size) {
    if (size.first == size.end)
        return;

    const struct code_token *token = &finder->code->tokens[size.first];
    long long number;
    bool is_small = read_number(token, &number) && number <= TIGHT_ARRAY_MAX;
    bool is_computed = islower((unsigned char)*token->text);
    shorten(finder, size, is_small || is_computed);
}

/* The first argument of either is the size, or a factor of it. */
static void change_allocation(struct finder *finder, size_t name) {
    struct code_span arguments = code_inside(finder->code, name + 1);
    struct code_span size = {.first = arguments.first, .end = arguments.first};
    while (size.end < arguments.end && !code_is(finder->code, size.end, ","))
        size.end = code_skip(finder->code, size.end);

    bool is_one_object =
        code_is(finder->code, size.first, "sizeof") && code_skip(finder->code, size.first + 1) == size.end;
    if (size.first < size.end && !is_one_object)
        shorten(finder, size, false);
}

/* operand = (word | literal | "(" ... ")") ("(" ... ")" | "[" ... "]" | ("." | "->") word)* */
static size_t end_of_operand(const struct code *code, size_t at) {
    at = code_skip(code, at);
    while (code_is(code, at, "( [ . ->"))
        at = code_is(code, at, ". ->") ? at + 2 : code_skip(code, at);
    return at;
}

static bool follows_operand(const struct code *code, size_t at) {
    if (code_is(code, at - 1, "return else case"))
        return false;
    return code->tokens[at - 1].kind != TOKEN_PUNCTUATION || code_is(code, at - 1, ") ]");
}

static void narrow_long(struct finder *finder, size_t at) {
    struct code_span type = one_token(at);
    while (code_is(finder->code, type.end, "long int"))
        type.end++;
    if (!code_is(finder->code, at - 1, "long"))
        add_replacing(finder, type, "int");
}

static void change_token(struct finder *finder, size_t at) {
    const struct code *code = finder->code;
    for (size_t i = 0; i < COUNT_OF(swaps); i++)
        if (code_is(code, at, swaps[i].from))
            add_replacing(finder, one_token(at), swaps[i].to);

    if (code_is(code, at, "+ -") && follows_operand(code, at))
        add_replacing(finder, one_token(at), code_is(code, at, "+") ? "-" : "+");
    else if (code_is(code, at, "%"))
        add_dropping(finder, (struct code_span){.first = at, .end = end_of_operand(code, at + 1)}, "");
    else if (code_is(code, at, "long"))
        narrow_long(finder, at);
    else if (code_is(code, at, "malloc calloc") && code_is(code, at + 1, "("))
        change_allocation(finder, at);
    else
        change_number(finder, at);
}

/* In a declaration, a bracket before the = gives a size, and a brace after it a table. */
static void change_tokens(struct finder *finder, struct code_span span, bool is_declaration) {
    const struct code *code = finder->code;
    bool is_in_declarator = is_declaration;
    size_t outer = span.first; /* the next token that is outside all brackets */
    for (size_t at = span.first; at < span.end; at++) {
        if (at == outer && code_is(code, at, "= , ;"))
            is_in_declarator = is_declaration && !code_is(code, at, "=");
        if (at == outer)
            outer = code_skip(code, at);

        if (is_in_declarator && code_is(code, at, "[")) {
            change_array_size(finder, code_inside(code, at));
            if (code_is(code, at - 2, "int") && !code_is(code, at - 3, "long short"))
                add_replacing(finder, one_token(at - 2), "char");
            at = code->tokens[at].partner;
        } else if (code_is(code, at, "{") && code_is(code, at - 1, "=")) {
            change_table(finder, code_inside(code, at));
            at = code->tokens[at].partner;
        } else {
            change_token(finder, at);
        }
    }
}

static void change_statement(struct finder *finder, const struct statement *statement) {
    const struct code *code = finder->code;
    size_t first = statement->whole.first;

    /* No answer depends on these. */
    if (code_is(code, first, "free printf fprintf puts putchar assert"))
        return;

    bool is_last_return = statement->is_outermost && code_is(code, first, "return");
    if (statement->kind == STATEMENT_PLAIN && !is_last_return)
        add_dropping(finder, statement->head, "");
    if (code_is(code, first, "while"))
        add_replacing(finder, one_token(first), "if");
    change_tokens(finder, statement->head, statement->kind == STATEMENT_DECLARATION);
}

/* Outside the functions' bodies there are globals, structs and prototypes. */
static void change_top_level(struct finder *finder) {
    const struct code *code = finder->code;
    size_t first = 0;
    for (size_t at = 0; at < code->count; at = code_skip(code, at)) {
        bool is_body = code_is(code, at, "{") && code_is(code, at - 1, ")");
        if (is_body) {
            for (; first < at; first++)
                if (code_is(code, first, "long int64_t uint64_t"))
                    change_token(finder, first);
            first = code_skip(code, at);
        } else if (code_is(code, at, ";")) {
            change_tokens(finder, (struct code_span){.first = first, .end = at}, true);
            first = at + 1;
        }
    }
}

static int compare_changes(const void *a, const void *b) {
    const struct change *left = a;
    const struct change *right = b;
    size_t left_offset = left->code->tokens[left->span.first].offset;
    size_t right_offset = right->code->tokens[right->span.first].offset;
    if (left_offset != right_offset)
        return left_offset < right_offset ? -1 : 1;
    return strcmp(left->what, right->what);
}

change_list changes_find(const struct whole_source *source, const statement_list *statements, struct arena *arena) {
    struct finder finder = {.statement = NO_STATEMENT, .arena = arena};
    VEC_EACH (macro, &source->macros) {
        finder.code = &macro->code;
        change_tokens(&finder, (struct code_span){.first = macro->body, .end = macro->code.count}, false);
    }

    finder.code = &source->code;
    change_top_level(&finder);
    for (finder.statement = 0; finder.statement < statements->count; finder.statement++)
        change_statement(&finder, &statements->items[finder.statement]);

    if (finder.changes.count)
        qsort(finder.changes.items, finder.changes.count, sizeof *finder.changes.items, compare_changes);
    return finder.changes;
}

/* The spaces keep the replacement from joining its neighbours, as -1 would after a minus sign. */
const char *change_apply(const struct change *change, struct arena *arena) {
    const struct code *code = change->code;
    int kept = (int)code->tokens[change->span.first].offset;
    const char *rest = code->text + code->tokens[change->span.end - 1].end;
    return arena_printf(arena, "%.*s %s %s", kept, code->text, change->replacement, rest);
}
