#include "constraints/patterns/grammar.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define BLANKS " \t\n"

enum { RULES_MAX = 64, DIGITS_MAX = 40 };

enum visit { NOT_VISITED, BEING_VISITED, VISITED };

struct named_rule {
    const char *name;
    const struct regex *body; /* NULL until it is defined */
    struct regex *mention;    /* the one node that stands wherever it is named */
    uint64_t mentions;        /* the rules that its body names, a bit for each */
    enum visit visit;
    bool is_recursive;
};

struct grammar_parser {
    struct regex_parser base; /* first, so that one can be found from the other */
    struct named_rule rules[RULES_MAX];
    size_t rule_count;
    struct named_rule *current; /* whose body is being read */
};

static void skip_blanks(struct regex_parser *parser) {
    parser->at += strspn(parser->at, BLANKS);
}

static const char *read_word(struct regex_parser *parser) {
    const char *start = parser->at;
    while (text_is_word(*parser->at))
        parser->at++;
    return arena_text(parser->arena, start, (size_t)(parser->at - start));
}

/* Adds the rule if the name is new. */
static struct named_rule *find_rule(struct grammar_parser *parser, const char *name) {
    for (size_t i = 0; i < parser->rule_count; i++)
        if (text_equal(parser->rules[i].name, name))
            return &parser->rules[i];
    if (parser->rule_count == RULES_MAX) {
        regex_fail(&parser->base, "it has too many rules");
        return parser->rules;
    }

    struct named_rule *rule = &parser->rules[parser->rule_count++];
    *rule = (struct named_rule){.name = name, .mention = regex_new(&parser->base, REGEX_SEQUENCE)};
    return rule;
}

static const struct regex *read_mention(struct grammar_parser *parser) {
    struct named_rule *rule = find_rule(parser, read_word(&parser->base));
    parser->current->mentions |= UINT64_C(1) << (rule - parser->rules);
    return rule->mention;
}

/* Reads a text of our own making as a regular expression. */
static const struct regex *read_as_regex(struct regex_parser *parser, const char *text) {
    struct regex_parser inner = regex_start(text, parser->arena);
    inner.result = parser->result;
    const struct regex *regex = regex_read_choice(&inner);
    parser->result = inner.result;
    return regex;
}

static bool is_all(const char *digits, char digit) {
    return digits[strspn(digits, (char[]){digit, '\0'})] == '\0';
}

static char *repeated(char digit, size_t count, struct arena *arena) {
    return memset(arena_zeroed(arena, count + 1, 1), digit, count);
}

/* Adds an expression for the numerals from `least` to `most`, which are equally long. */
static void add_same_width(struct buf *out, const char *least, const char *most, struct arena *arena) {
    for (; *least && *least == *most; least++, most++)
        buf_putc(out, *least);
    if (!*least)
        return;

    /* The first and the last leading digit may allow only some endings. */
    size_t rest = strlen(least) - 1;
    char first = *least;
    char last = *most;
    const char *bar = "";
    buf_putc(out, '(');
    if (!is_all(least + 1, '0')) {
        buf_putc(out, first++);
        add_same_width(out, least + 1, repeated('9', rest, arena), arena);
        bar = "|";
    }
    if (!is_all(most + 1, '9')) {
        buf_printf(out, "%s%c", bar, last--);
        add_same_width(out, repeated('0', rest, arena), most + 1, arena);
        bar = "|";
    }
    if (first <= last)
        buf_printf(out, "%s[%c-%c][0-9]{%zu}", bar, first, last, rest);
    buf_putc(out, ')');
}

/* Adds a choice for each width that the numerals from `least` to `most` have. */
static void add_numerals(struct buf *out, const char *sign, const char *least, const char *most, struct arena *arena) {
    for (size_t width = strlen(least); width <= strlen(most); width++) {
        const char *first = least;
        if (width > strlen(least))
            first = arena_printf(arena, "1%s", repeated('0', width - 1, arena));
        buf_printf(out, "%s%s", out->length ? "|" : "", sign);
        add_same_width(out, first, width == strlen(most) ? most : repeated('9', width, arena), arena);
    }
}

struct numeral_text {
    bool is_negative;
    const char *digits;
};

/* number = "-"? (digits | "10^" digits) */
static struct numeral_text read_number(struct regex_parser *parser) {
    struct numeral_text number = {.is_negative = regex_accept(parser, "-")};
    bool is_power = regex_accept(parser, "10^");
    size_t length = strspn(parser->at, DIGITS);
    number.digits = arena_text(parser->arena, parser->at, length);
    parser->at += length;

    size_t width = is_power ? strtoul(number.digits, NULL, 10) : length;
    if (!length || *parser->at == '^')
        regex_fail(parser, "a number is written in digits, or as a power of ten such as 10^9");
    else if (width > DIGITS_MAX)
        regex_fail(parser, "a number has too many digits");
    else if (is_power)
        number.digits = arena_printf(parser->arena, "1%s", repeated('0', width, parser->arena));
    number.is_negative &= !is_all(number.digits, '0');
    return number;
}

static bool is_in_order(const char *least, const char *most) {
    return strlen(least) == strlen(most) ? strcmp(least, most) <= 0 : strlen(least) < strlen(most);
}

static bool is_padded(const char *digits) {
    return digits[0] == '0' && digits[1];
}

/* Returns what is wrong with the range, or NULL. */
static const char *add_range(struct buf *out, struct numeral_text least, struct numeral_text most,
                             struct arena *arena) {
    bool has_zeros = is_padded(least.digits) || is_padded(most.digits);
    if (has_zeros && (least.is_negative || strlen(least.digits) != strlen(most.digits)))
        return "with leading zeros, both ends of a range have one width and no sign, as in 01..12";

    if (least.is_negative && !most.is_negative) {
        add_numerals(out, "-", "1", least.digits, arena);
        add_numerals(out, "", "0", most.digits, arena);
    } else if (least.is_negative && is_in_order(most.digits, least.digits)) {
        add_numerals(out, "-", most.digits, least.digits, arena);
    } else if (!least.is_negative && !most.is_negative && is_in_order(least.digits, most.digits)) {
        add_numerals(out, "", least.digits, most.digits, arena);
    }
    return out->length ? NULL : "a range runs backwards";
}

/* range = number ".." number */
static const struct regex *read_range(struct regex_parser *parser) {
    struct numeral_text least = read_number(parser);
    if (!regex_accept(parser, ".."))
        regex_fail(parser, "numbers stand in a range, such as 1..300, or in single quotes");
    struct numeral_text most = read_number(parser);

    struct buf expression = {0};
    const char *fault = parser->result.fault ? NULL : add_range(&expression, least, most, parser->arena);
    if (fault)
        regex_fail(parser, fault);
    return read_as_regex(parser, buf_finish(&expression, parser->arena));
}

/* literal = "'" symbol* "'" */
static const struct regex *read_literal(struct regex_parser *parser) {
    struct regex *sequence = regex_new(parser, REGEX_SEQUENCE);
    while (*parser->at && *parser->at != '\'') {
        const struct regex *symbol = regex_read_symbol(parser);
        VEC_PUSH(parser->arena, &sequence->parts, symbol);
    }
    if (!regex_accept(parser, "'"))
        regex_fail(parser, "a ' is never closed");
    return sequence;
}

static const struct regex *one_symbol(struct regex_parser *parser, int symbol) {
    struct symbol_set *set = ARENA_NEW(parser->arena, struct symbol_set, 1);
    set->has[symbol] = true;
    return regex_of_set(parser, set);
}

/* atom = literal | "," | range | name | group | class | "." */
static const struct regex *read_atom(struct regex_parser *parser) {
    char first = *parser->at;
    if (regex_accept(parser, "'"))
        return read_literal(parser);
    if (regex_accept(parser, ","))
        return one_symbol(parser, SYMBOL_BREAK);
    if (text_is_digit(first) || first == '-')
        return read_range(parser);
    if (text_is_word(first))
        return read_mention((struct grammar_parser *)parser);

    if (first == '=')
        regex_fail(parser, "a ; is missing between two rules");
    else if (!text_has("([.", first))
        regex_fail(parser, arena_printf(parser->arena, "text stands in single quotes, at `%.10s`", parser->at));
    return regex_read_atom(parser);
}

static bool is_at_definition(const struct regex_parser *parser) {
    const char *at = parser->at;
    while (text_is_word(*at))
        at++;
    return at > parser->at && at[strspn(at, BLANKS)] == '=';
}

/* rule = (name "=")? choice. Only the first may go without a name. */
static void read_rule(struct grammar_parser *parser) {
    struct regex_parser *base = &parser->base;
    const char *name = "";
    skip_blanks(base);
    if (is_at_definition(base)) {
        name = read_word(base);
        skip_blanks(base);
        regex_accept(base, "=");
    } else if (parser->rule_count) {
        regex_fail(base, "each rule after the first starts with its name and =");
    }

    parser->current = find_rule(parser, name);
    if (parser->current->body)
        regex_fail(base, arena_printf(base->arena, "%s is defined twice; part its choices with |", name));
    parser->current->body = regex_read_choice(base);
}

/* Every circle of mentions has a rule that is met again while it is being visited. */
static void find_recursion(struct grammar_parser *parser, struct named_rule *rule) {
    if (rule->visit == BEING_VISITED)
        rule->is_recursive = true;
    if (rule->visit != NOT_VISITED)
        return;

    rule->visit = BEING_VISITED;
    for (size_t i = 0; i < parser->rule_count; i++)
        if (rule->mentions >> i & 1)
            find_recursion(parser, &parser->rules[i]);
    rule->visit = VISITED;
}

static void fill_in_mention(struct regex_parser *parser, const struct named_rule *rule) {
    const struct regex *meaning = rule->body;
    if (!rule->body) {
        regex_fail(parser, arena_printf(parser->arena, "%s is not defined; text stands in single quotes", rule->name));
    } else if (rule->visit == NOT_VISITED) {
        regex_fail(parser, arena_printf(parser->arena, "%s is never used; the first rule is the whole", rule->name));
    } else if (rule->is_recursive && parser->result.callees.count == CALLEES_MAX) {
        regex_fail(parser, "too many of its rules lead back to themselves");
    } else if (rule->is_recursive) {
        meaning = one_symbol(parser, SYMBOL_CALL + (int)parser->result.callees.count);
        VEC_PUSH(parser->arena, &parser->result.callees, rule->body);
    }
    VEC_PUSH(parser->arena, &rule->mention->parts, meaning);
}

/* grammar = rule (";" rule)* ";"? */
struct parsed_regex grammar_parse(const char *text, struct arena *arena) {
    struct grammar_parser parser = {.base = regex_start(text, arena)};
    struct regex_parser *base = &parser.base;
    base->read_atom = read_atom;
    base->blanks = BLANKS;
    base->enders = "|);";
    do {
        read_rule(&parser);
    } while (regex_accept(base, ";") && base->at[strspn(base->at, BLANKS)]);
    if (base->at[strspn(base->at, BLANKS)])
        regex_fail(base, "a ) has no (");

    find_recursion(&parser, parser.rules);
    for (size_t i = 0; i < parser.rule_count; i++)
        fill_in_mention(base, &parser.rules[i]);
    base->result.root = parser.rules->mention;
    return base->result;
}
