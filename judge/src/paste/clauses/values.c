#include "paste/clauses/values.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

#define LINKS ",|and|or|and/or|/|(|)|{|}|:|either|both|only|one of|one|of|和|、|或"
/* These only say what kind of thing the next or the last value is. */
#define LABELS                                                                                                         \
    "a|an|the|any|english|valid|following|special|character|characters|string|strings|from|in|set|inclusive|dot|dots|" \
    "period|comma|commas|plus|minus|slash|sign|signs|dash|dashes|hyphen|hyphens|underscore|underscores|asterisk|star|" \
    "stars|operator|operators|brackets|square brackets|question mark|exclamation mark|vertical bars|integer|integers|" \
    "of the english alphabet|英文"

enum character_class { LOWER, UPPER, LETTERS, DIGITS, SPACE, PARENTHESES, SYMBOLS, PRINTABLE, CLASS_COUNT };

static const struct {
    const char *words;
    char least, most;
    int (*test)(int character);
} classes[CLASS_COUNT] = {
    [LOWER] = {"lowercase|lower-case|lower case|lower|small|小写", 'a', 'z', islower},
    [UPPER] = {"uppercase|upper-case|upper case|upper|capital|大写", 'A', 'Z', isupper},
    [LETTERS] = {"letter|letters|english characters|alphabets|alphabetic|字母", 0, 0, isalpha},
    [DIGITS] = {"digit|digits|decimal digits|numeric|数字", '0', '9', isdigit},
    [SPACE] = {"space|spaces|whitespace|white space|white spaces|空格", ' ', ' ', isspace},
    [PARENTHESES] = {"parentheses|parenthesis", '(', ')', ispunct},
    [SYMBOLS] = {"symbol|symbols", '!', '~', ispunct},
    [PRINTABLE] = {"printable|ascii", ' ', '~', ispunct},
};

struct listing {
    struct listed_values values;
    bool is_named[CLASS_COUNT];
    unsigned latest; /* a bit for each class that has been named since the last comma or "and" */
    size_t words;    /* quoted values of several characters */
    struct arena *arena;
};

static bool read_range_ends(struct scan *scan, const struct node *ends[2]) {
    bool has_opening = scan_accept(scan, "in the range of|in the range|in range|the range|within the range|"
                                         "in the inclusive range|in|between|from");
    if (!has_opening)
        return false;

    bool has_bracket = scan_accept(scan, "[");
    ends[0] = scan_formula(scan);
    if (!ends[0] || !scan_accept(scan, has_bracket ? "," : "and|to|through"))
        return false;

    ends[1] = scan_formula(scan);
    return ends[1] && (!has_bracket || scan_accept(scan, "]"));
}

/* "[0, 1, ..., n - 1]" */
static bool read_run(struct scan *scan, const struct node *ends[2]) {
    scan_accept(scan, "[");
    ends[0] = scan_formula(scan);
    if (!ends[0])
        return false;

    while (scan_accept(scan, ",") && scan_formula(scan))
        continue;
    if (!scan_accept(scan, "...,|…,"))
        return false;

    ends[1] = scan_formula(scan);
    return ends[1] && scan_accept(scan, "]");
}

bool values_read_range(struct scan *scan, const struct node *ends[2]) {
    struct scan ahead = *scan;
    bool is_read = scan_match(scan, "[") ? read_run(&ahead, ends) : read_range_ends(&ahead, ends);
    if (!is_read)
        return false;

    scan_accept(&ahead, "inclusive|(inclusive)|, inclusive");
    *scan = ahead;
    return true;
}

/* One end of a span: 'a', "a", 7, or a bare letter. Returns 0 for anything else. */
static char end_of_span(const struct lexeme *lexeme) {
    const char *text = lexeme->kind == LEXEME_SIGN || !lexeme->content ? lexeme->text : lexeme->content;
    return strlen(text) == 1 && isalnum((unsigned char)*text) ? *text : '\0';
}

static void add_span(struct arena *arena, node_list *members, const struct node *least, const struct node *most) {
    VEC_PUSH(arena, members, node_equal(least, most) ? least : node_new(arena, NODE_SPAN, "..", least, most));
}

/* In "the digits '0' and '1'", the class only says what the values are. */
static void add_characters(struct listing *listing, char least, char most) {
    add_span(listing->arena, &listing->values.characters, node_character(listing->arena, least),
             node_character(listing->arena, most));
    for (enum character_class kind = 0; kind < CLASS_COUNT; kind++) {
        bool was_just_named = listing->latest & (1U << kind);
        if (was_just_named && classes[kind].test((unsigned char)least))
            listing->is_named[kind] = false;
    }
}

/* span = ("between" end "and" | end ("-" | "to" | "through" | "..")) end */
static bool read_span(struct scan *scan, struct listing *listing) {
    struct scan ahead = *scan;
    bool is_between = scan_accept(&ahead, "between");
    char least = end_of_span(ahead.at);
    if (!least)
        return false;

    ahead.at++;
    if (!scan_accept(&ahead, is_between ? "and" : "-|to|through|.."))
        return false;

    char most = end_of_span(ahead.at);
    if (most <= least || text_is_digit(least) != text_is_digit(most))
        return false;
    if (ahead.at->kind == LEXEME_NUMBER)
        add_span(scan->arena, &listing->values.numbers, node_number(scan->arena, least - '0'),
                 node_number(scan->arena, most - '0'));
    add_characters(listing, least, most);
    scan->at = ahead.at + 1;
    return true;
}

static bool is_one_digit(const struct node *node) {
    return node->kind == NODE_NUMBER && strlen(node->text) == 1;
}

static bool read_range(struct scan *scan, struct listing *listing) {
    const struct node *ends[2];
    if (!values_read_range(scan, ends))
        return false;

    bool are_digits = is_one_digit(ends[0]) && is_one_digit(ends[1]);
    if (ends[0]->kind == NODE_CHARACTER || are_digits)
        add_characters(listing, *ends[0]->text, *ends[1]->text);
    if (ends[0]->kind != NODE_CHARACTER)
        add_span(scan->arena, &listing->values.numbers, ends[0], ends[1]);
    return true;
}

static bool read_quoted(struct scan *scan, struct listing *listing) {
    const struct lexeme *quoted = scan->at;
    if (quoted->kind != LEXEME_STRING && quoted->kind != LEXEME_CHARACTERS)
        return false;

    VEC_PUSH(scan->arena, &listing->values.strings, node_new(scan->arena, NODE_STRING, quoted->content, NULL, NULL));
    for (const char *at = quoted->content; *at > 0; at++)
        add_characters(listing, *at, *at);
    if (quoted->kind == LEXEME_STRING && strlen(quoted->content) > 1)
        listing->words++;
    scan->at++;
    return true;
}

static bool read_number(struct scan *scan, struct listing *listing) {
    const struct lexeme *digits = scan_match(scan, "-") ? scan->at + 1 : scan->at;
    const struct node *number = digits->kind == LEXEME_NUMBER ? scan_parse(scan, parse_factor) : NULL;
    if (!number)
        return false;

    VEC_PUSH(scan->arena, &listing->values.numbers, number);
    if (is_one_digit(number))
        add_characters(listing, *number->text, *number->text);
    return true;
}

/* A page may leave the quotes off a sign that stands by itself. */
static bool read_bare_sign(struct scan *scan, struct listing *listing) {
    if (!scan->at->follows_space || !scan_match(scan, "*|#|+|?|@|&"))
        return false;
    add_characters(listing, *scan->at->text, *scan->at->text);
    scan->at++;
    return true;
}

static bool read_class(struct scan *scan, struct listing *listing) {
    for (enum character_class kind = 0; kind < CLASS_COUNT; kind++) {
        if (scan_accept(scan, classes[kind].words)) {
            listing->is_named[kind] = true;
            listing->latest |= 1U << kind;
            return true;
        }
    }
    return false;
}

static bool read_value(struct scan *scan, struct listing *listing) {
    if (read_span(scan, listing) || read_range(scan, listing) || read_quoted(scan, listing) ||
        read_number(scan, listing) || read_bare_sign(scan, listing)) {
        if (!scan->at->follows_space)
            scan_accept(scan, "'s|s");
        scan_accept(scan, "letter|letters");
        return true;
    }
    return read_class(scan, listing);
}

static void add_classes(struct listing *listing) {
    bool *is_named = listing->is_named;
    if (is_named[LETTERS] && !is_named[LOWER] && !is_named[UPPER])
        is_named[LOWER] = is_named[UPPER] = true;

    node_list quoted = listing->values.characters;
    listing->values.characters = (node_list){0};
    listing->latest = 0;
    for (enum character_class kind = 0; kind < CLASS_COUNT; kind++)
        if (is_named[kind] && kind != LETTERS)
            add_characters(listing, classes[kind].least, classes[kind].most);

    /* Whole words cannot stand in one set with a class, and the characters of several words are not what is meant. */
    if (listing->values.characters.count || listing->values.numbers.count)
        listing->values.strings.count = 0;
    VEC_EACH (member, &quoted)
        VEC_PUSH(listing->arena, &listing->values.characters, *member);
    if (listing->words > 1)
        listing->values.characters.count = 0;
}

bool values_read(struct scan *scan, struct listed_values *values) {
    struct listing listing = {.arena = scan->arena};
    const struct lexeme *start = scan->at;
    for (struct scan ahead = *scan;;) {
        bool closes = scan_match(&ahead, ")|}|]|inclusive|character|characters|of the english alphabet");
        bool starts_another = scan_match(&ahead, ",|and|or|and/or");
        if (read_value(&ahead, &listing)) {
            *scan = ahead;
        } else if (scan_accept(&ahead, LINKS "|[|]|" LABELS)) {
            if (starts_another)
                listing.latest = 0;
            if (closes && scan->at > start)
                *scan = ahead;
        } else {
            break;
        }
    }

    add_classes(&listing);
    *values = listing.values;
    return scan->at > start;
}
