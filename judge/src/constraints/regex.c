#include "constraints/regex.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NESTING_MAX = 50, REPEAT_MAX = 1000000, NO_SYMBOL = -1 };

struct regex_parser {
    const char *at;
    int nesting;
    struct parsed_regex result;
    struct arena *arena;
};

static void fail(struct regex_parser *parser, const char *fault) {
    if (!parser->result.fault)
        parser->result.fault = fault;
    parser->at += strlen(parser->at);
}

static bool accept(struct regex_parser *parser, const char *text) {
    bool found = text_starts_with(parser->at, text);
    parser->at += found ? strlen(text) : 0;
    return found;
}

static struct regex *new_node(struct regex_parser *parser, enum regex_kind kind) {
    struct regex *node = ARENA_NEW(parser->arena, struct regex, 1);
    node->kind = kind;
    return node;
}

static void add_shorthand(struct symbol_set *set, char letter) {
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        bool (*test)(char) = tolower(letter) == 'd'   ? text_is_digit
                             : tolower(letter) == 'w' ? text_is_word
                                                      : text_is_space;
        set->has[symbol] |= (symbol < SYMBOL_OTHER && test((char)symbol)) != (isupper(letter) != 0);
    }
}

static int read_code(struct regex_parser *parser, size_t digit_count) {
    if (strspn(parser->at, "0123456789abcdefABCDEF") < digit_count)
        return SYMBOL_OTHER;
    long code = strtol(arena_text(parser->arena, parser->at, digit_count), NULL, 16);
    parser->at += digit_count;
    return code < SYMBOL_OTHER ? (int)code : SYMBOL_OTHER;
}

static int read_escape(struct regex_parser *parser, struct symbol_set *set) {
    static const char letters[] = "nrtfv", controls[] = "\n\r\t\f\v";
    char letter = *parser->at;
    parser->at += letter != '\0';
    if (text_has(letters, letter))
        return controls[strchr(letters, letter) - letters];
    if (letter == 'x' || letter == 'u')
        return read_code(parser, letter == 'x' ? 2 : 4);
    if (text_has("dDwWsS", letter))
        add_shorthand(set, letter);
    else if (!letter || (text_is_word(letter) && letter != '_'))
        fail(parser, "this \\ escape is not supported");
    else
        return (unsigned char)letter;
    return NO_SYMBOL;
}

/* Returns the one symbol read; a shorthand such as \d goes straight into the set instead. */
static int read_symbol(struct regex_parser *parser, struct symbol_set *set) {
    int symbol = accept(parser, "\\") ? read_escape(parser, set) : (unsigned char)*parser->at++;
    if (symbol < SYMBOL_OTHER)
        return symbol;
    fail(parser, "a pattern can name only ASCII characters; use enum for others");
    return NO_SYMBOL;
}

static void add_range(struct regex_parser *parser, struct symbol_set *set, int first, int last, bool is_spelled) {
    for (int symbol = first; first != NO_SYMBOL && symbol <= last; symbol++) {
        set->has[symbol] = true;
        parser->result.spelled.has[symbol] |= is_spelled;
    }
}

/* class = "[" "^"? (symbol ("-" symbol)?)* "]" */
static void read_class(struct regex_parser *parser, struct symbol_set *set) {
    bool negated = accept(parser, "^");
    while (*parser->at && *parser->at != ']') {
        if (text_starts_with(parser->at, "[:")) {
            fail(parser, "write ranges such as a-z, not [:lower:]");
            return;
        }
        int first = read_symbol(parser, set), last = first;
        if (first != NO_SYMBOL && parser->at[0] == '-' && parser->at[1] && parser->at[1] != ']') {
            parser->at++;
            if ((last = read_symbol(parser, set)) < first)
                fail(parser, "a range runs backwards");
        }
        add_range(parser, set, first, last, !negated);
    }
    if (!accept(parser, "]"))
        fail(parser, "a [ is never closed");
    for (int symbol = 0; negated && symbol < SYMBOL_COUNT; symbol++)
        set->has[symbol] = !set->has[symbol];
}

static const struct regex *read_choice(struct regex_parser *parser);

static const struct regex *read_group(struct regex_parser *parser) {
    if (!accept(parser, "?:") && *parser->at == '?')
        fail(parser, "lookaround is not supported; use `valid` in checker.c");
    if (++parser->nesting > NESTING_MAX)
        fail(parser, "it is nested too deeply");
    const struct regex *inner = read_choice(parser);
    parser->nesting--;
    if (!accept(parser, ")"))
        fail(parser, "a ( is never closed");
    return inner;
}

/* atom = "(" choice ")" | class | "." | symbol */
static const struct regex *read_atom(struct regex_parser *parser) {
    if (accept(parser, "("))
        return read_group(parser);
    struct symbol_set *set = ARENA_NEW(parser->arena, struct symbol_set, 1);
    if (accept(parser, "[")) {
        read_class(parser, set);
    } else if (accept(parser, ".")) {
        add_range(parser, set, 0, SYMBOL_OTHER, false);
        set->has['\n'] = set->has['\r'] = false;
    } else if (text_has("*+?^$", *parser->at)) {
        fail(parser, text_has("^$", *parser->at) ? "^ and $ can stand only at the ends" : "there is nothing to repeat");
    } else {
        int symbol = read_symbol(parser, set);
        add_range(parser, set, symbol, symbol, true);
    }
    struct regex *node = new_node(parser, REGEX_SYMBOL);
    node->symbols = set;
    VEC_PUSH(parser->arena, &parser->result.sets, set);
    return node;
}

static void read_counts(struct regex_parser *parser, struct regex *repeat) {
    char *rest;
    repeat->least = repeat->most = strtoul(parser->at + 1, &rest, 10);
    if (*rest == ',')
        repeat->most = text_is_digit(*++rest) ? strtoul(rest, &rest, 10) : REGEX_UNBOUNDED;
    parser->at = rest;
    if (!accept(parser, "}") || repeat->most < repeat->least)
        fail(parser, "a count is written {2}, {2,} or {2,5}");
    if (repeat->least > REPEAT_MAX || (repeat->most > REPEAT_MAX && repeat->most != REGEX_UNBOUNDED))
        fail(parser, "the count is too large; use * with maxLength");
}

/* repeat = atom (("*" | "+" | "?" | "{" counts "}") "?"?)? */
static const struct regex *read_repeat(struct regex_parser *parser) {
    const struct regex *atom = read_atom(parser);
    char mark = *parser->at;
    if (!text_has("*+?", mark) && !(mark == '{' && text_is_digit(parser->at[1])))
        return atom;
    struct regex *repeat = new_node(parser, REGEX_REPEAT);
    VEC_PUSH(parser->arena, &repeat->parts, atom);
    if (mark == '{') {
        read_counts(parser, repeat);
    } else {
        repeat->least = mark == '+';
        repeat->most = mark == '?' ? 1 : REGEX_UNBOUNDED;
        parser->at++;
    }
    accept(parser, "?");
    return repeat;
}

/* choice = sequence ("|" sequence)*      sequence = "^"? repeat* "$"? */
static const struct regex *read_choice(struct regex_parser *parser) {
    struct regex *choice = new_node(parser, REGEX_CHOICE);
    do {
        struct regex *sequence = new_node(parser, REGEX_SEQUENCE);
        accept(parser, "^");
        while (*parser->at && !text_has("|)", *parser->at)) {
            if (parser->at[0] == '$' && (!parser->at[1] || text_has("|)", parser->at[1])))
                parser->at++;
            else
                VEC_PUSH(parser->arena, &sequence->parts, read_repeat(parser));
        }
        VEC_PUSH(parser->arena, &choice->parts, sequence);
    } while (accept(parser, "|"));
    return choice;
}

struct parsed_regex regex_parse(const char *text, struct arena *arena) {
    struct regex_parser parser = {.at = text, .arena = arena};
    parser.result.root = read_choice(&parser);
    if (*parser.at)
        fail(&parser, "a ) has no (");
    return parser.result;
}
