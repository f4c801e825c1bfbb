#include "constraints/patterns/regex.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NESTING_MAX = 50, REPEAT_MAX = 1000000, NO_SYMBOL = -1 };
enum { X_ESCAPE_DIGITS = 2, U_ESCAPE_DIGITS = 4 };

void regex_fail(struct regex_parser *parser, const char *fault) {
    if (!parser->result.fault)
        parser->result.fault = fault;
    parser->at += strlen(parser->at);
}

bool regex_accept(struct regex_parser *parser, const char *text) {
    if (!text_starts_with(parser->at, text))
        return false;
    parser->at += strlen(text);
    return true;
}

struct regex *regex_new(struct regex_parser *parser, enum regex_kind kind) {
    struct regex *node = ARENA_NEW(parser->arena, struct regex, 1);
    node->kind = kind;
    return node;
}

static bool shorthand_has(char letter, char character) {
    if (tolower(letter) == 'd')
        return text_is_digit(character);
    if (tolower(letter) == 'w')
        return text_is_word(character);
    return text_is_space(character);
}

/* \d, \w or \s; a capital letter stands for all other symbols. */
static void add_shorthand(struct symbol_set *set, char letter) {
    bool negated = isupper(letter) != 0;
    for (int symbol = 1; symbol <= SYMBOL_OTHER; symbol++) {
        bool is_member = symbol < SYMBOL_OTHER && shorthand_has(letter, (char)symbol);
        if (is_member != negated)
            set->has[symbol] = true;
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
    static const char letters[] = "nrtfv";
    static const char controls[] = "\n\r\t\f\v";

    char letter = *parser->at;
    if (letter)
        parser->at++;

    if (text_has(letters, letter))
        return controls[strchr(letters, letter) - letters];
    if (letter == 'x')
        return read_code(parser, X_ESCAPE_DIGITS);
    if (letter == 'u')
        return read_code(parser, U_ESCAPE_DIGITS);
    if (text_has("dDwWsS", letter)) {
        add_shorthand(set, letter);
        return NO_SYMBOL;
    }
    if (!letter || (text_is_word(letter) && letter != '_')) {
        regex_fail(parser, "this \\ escape is not supported");
        return NO_SYMBOL;
    }
    return (unsigned char)letter;
}

/* Returns the one symbol read; a shorthand such as \d goes straight into the set instead. */
static int read_symbol(struct regex_parser *parser, struct symbol_set *set) {
    int symbol = regex_accept(parser, "\\") ? read_escape(parser, set) : (unsigned char)*parser->at++;
    if (symbol < SYMBOL_OTHER)
        return symbol;
    regex_fail(parser, "a pattern can name only ASCII characters; use enum for others");
    return NO_SYMBOL;
}

static void add_range(struct regex_parser *parser, struct symbol_set *set, int first, int last, bool is_spelled) {
    if (first == NO_SYMBOL)
        return;

    for (int symbol = first; symbol <= last; symbol++) {
        set->has[symbol] = true;
        if (is_spelled)
            parser->result.spelled.has[symbol] = true;
    }
}

/* class = "[" "^"? (symbol ("-" symbol)?)* "]" */
static void read_class(struct regex_parser *parser, struct symbol_set *set) {
    bool negated = regex_accept(parser, "^");
    while (*parser->at && *parser->at != ']') {
        if (text_starts_with(parser->at, "[:")) {
            regex_fail(parser, "write ranges such as a-z, not [:lower:]");
            return;
        }

        int first = read_symbol(parser, set);
        int last = first;
        bool is_range = first != NO_SYMBOL && parser->at[0] == '-' && parser->at[1] && parser->at[1] != ']';
        if (is_range) {
            parser->at++;
            last = read_symbol(parser, set);
            if (last < first)
                regex_fail(parser, "a range runs backwards");
        }
        add_range(parser, set, first, last, !negated);
    }
    if (!regex_accept(parser, "]"))
        regex_fail(parser, "a [ is never closed");

    if (negated) {
        for (int symbol = 1; symbol <= SYMBOL_OTHER; symbol++)
            set->has[symbol] = !set->has[symbol];
    }
}

/* group = "(" "?:"? choice ")" */
static const struct regex *read_group(struct regex_parser *parser) {
    if (!regex_accept(parser, "?:") && *parser->at == '?')
        regex_fail(parser, "lookaround is not supported; use `valid` in checker.c");

    parser->nesting++;
    if (parser->nesting > NESTING_MAX)
        regex_fail(parser, "it is nested too deeply");
    const struct regex *inner = regex_read_choice(parser);
    parser->nesting--;

    if (!regex_accept(parser, ")"))
        regex_fail(parser, "a ( is never closed");
    return inner;
}

const struct regex *regex_of_set(struct regex_parser *parser, const struct symbol_set *set) {
    struct regex *node = regex_new(parser, REGEX_SYMBOL);
    node->symbols = set;
    VEC_PUSH(parser->arena, &parser->result.sets, set);
    return node;
}

const struct regex *regex_read_symbol(struct regex_parser *parser) {
    struct symbol_set *set = ARENA_NEW(parser->arena, struct symbol_set, 1);
    int symbol = *parser->at ? read_symbol(parser, set) : NO_SYMBOL;
    add_range(parser, set, symbol, symbol, true);
    return regex_of_set(parser, set);
}

/* atom = group | class | "." | symbol */
const struct regex *regex_read_atom(struct regex_parser *parser) {
    if (text_has("^$", *parser->at))
        regex_fail(parser, "^ and $ can stand only at the ends");
    if (text_has("*+?", *parser->at))
        regex_fail(parser, "there is nothing to repeat");
    if (regex_accept(parser, "("))
        return read_group(parser);
    if (!text_has("[.", *parser->at))
        return regex_read_symbol(parser);

    struct symbol_set *set = ARENA_NEW(parser->arena, struct symbol_set, 1);
    if (*parser->at++ == '[') {
        read_class(parser, set);
    } else {
        add_range(parser, set, 1, SYMBOL_OTHER, false);
        set->has['\n'] = false;
        set->has['\r'] = false;
    }
    return regex_of_set(parser, set);
}

/* counts = number ("," number?)? */
static void read_counts(struct regex_parser *parser, struct regex *repeat) {
    char *rest;
    repeat->least = strtoul(parser->at + 1, &rest, 10);
    repeat->most = repeat->least;
    if (*rest == ',') {
        rest++;
        repeat->most = text_is_digit(*rest) ? strtoul(rest, &rest, 10) : REGEX_UNBOUNDED;
    }
    parser->at = rest;

    if (!regex_accept(parser, "}") || repeat->most < repeat->least)
        regex_fail(parser, "a count is written {2}, {2,} or {2,5}");
    if (repeat->least > REPEAT_MAX || (repeat->most > REPEAT_MAX && repeat->most != REGEX_UNBOUNDED))
        regex_fail(parser, "the count is too large; use * with maxLength");
}

/* repeat = atom (("*" | "+" | "?" | "{" counts "}") "?"?)? */
static const struct regex *read_repeat(struct regex_parser *parser) {
    const struct regex *atom = parser->read_atom(parser);
    char mark = *parser->at;
    bool has_counts = mark == '{' && text_is_digit(parser->at[1]);
    if (!has_counts && !text_has("*+?", mark))
        return atom;

    struct regex *repeat = regex_new(parser, REGEX_REPEAT);
    VEC_PUSH(parser->arena, &repeat->parts, atom);
    if (has_counts) {
        read_counts(parser, repeat);
    } else {
        repeat->least = mark == '+' ? 1 : 0;
        repeat->most = mark == '?' ? 1 : REGEX_UNBOUNDED;
        parser->at++;
    }

    /* A lazy repeat matches the same strings. */
    regex_accept(parser, "?");
    return repeat;
}

static bool ends_sequence(const struct regex_parser *parser, char byte) {
    return !byte || text_has(parser->enders, byte);
}

static bool goes_on(struct regex_parser *parser) {
    parser->at += strspn(parser->at, parser->blanks);
    return !ends_sequence(parser, *parser->at);
}

/* sequence = "^"? repeat* "$"? */
static const struct regex *read_sequence(struct regex_parser *parser) {
    struct regex *sequence = regex_new(parser, REGEX_SEQUENCE);
    regex_accept(parser, "^");
    while (goes_on(parser)) {
        if (parser->at[0] == '$' && ends_sequence(parser, parser->at[1]))
            parser->at++;
        else
            VEC_PUSH(parser->arena, &sequence->parts, read_repeat(parser));
    }
    return sequence;
}

/* choice = sequence ("|" sequence)* */
const struct regex *regex_read_choice(struct regex_parser *parser) {
    struct regex *choice = regex_new(parser, REGEX_CHOICE);
    do {
        const struct regex *sequence = read_sequence(parser);
        VEC_PUSH(parser->arena, &choice->parts, sequence);
    } while (regex_accept(parser, "|"));
    return choice;
}

struct regex_parser regex_start(const char *text, struct arena *arena) {
    return (struct regex_parser){
        .at = text, .read_atom = regex_read_atom, .blanks = "", .enders = "|)", .arena = arena};
}

struct parsed_regex regex_parse(const char *text, struct arena *arena) {
    struct regex_parser parser = regex_start(text, arena);
    parser.result.root = regex_read_choice(&parser);
    if (*parser.at)
        regex_fail(&parser, "a ) has no (");
    return parser.result;
}
