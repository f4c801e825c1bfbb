#include "paste/mentions.h"

#include "base/text.h"
#include "paste/words.h"

#include <string.h>

/* The longest phrase wins, so "non-increasing" is not "increasing", and "a binary tree" is not "binary". */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a long list of phrases goes over several lines. */
static const char *const phrases[PROPERTY_COUNT] = {
    [SAYS_NOTHING] =
        "a|all|also|always|an|and|any|are|array|arrays|as|be|both|by|can|character|characters|composed|comprised|"
        "consist|"
        "consisting|consists|contain|containing|contains|each|either|element|elements|english|every|following|form|"
        "forms|"
        "from|generated|given|graph|guaranteed|has|have|i.e|in|input|inputs|integer|integers|is|it|it's|its|itself|"
        "just|"
        "linked|list|lists|made|may|mutually|node|nodes|number|numbers|of|one "
        "of|only|or|order|pair|pairs|pairwise|point|"
        "points|position|positions|coordinates|represent|representing|represents|set|so|string|strings|such|test|tests|"
        "cases|testcases|that|the|their|there|these|they|to|up|val|valid|value|values|will|with|within|word|words|"
        "edges|"
        "directed|undirected|parent|inclusive|alphabet|dot|dots|period|comma|commas|plus|minus|slash|sign|signs|dash|"
        "dashes|hyphen|underscore|asterisk|star|stars|operator|operators|brackets|square brackets|question mark|"
        "vertical bars|among|some|possibly|pivot|at|if it is non-empty|except for the zero itself|except for zero "
        "itself|"
        "except the number 0 itself|except the zero itself|may contain leading zeros|may contain leading "
        "zero(s)|id|ids|"
        "'s|two|between|connecting|tuples|triplets|cities|intersections|vertices|equal "
        "to|on|initial|special|mark|exclamation mark|symbol|"
        "one following|name|names|cell|cells|data",
    [SAYS_LOWERCASE] = "lowercase|lower-case|lower case|lower|small|小写",
    [SAYS_UPPERCASE] = "uppercase|upper-case|upper case|upper|capital|大写",
    [SAYS_LETTERS] = "letter|letters|english characters|alphabetic|alphabets|字母",
    [SAYS_DIGITS] = "digit|digits|numeric|decimal digits|数字",
    [SAYS_SPACES] = "space|spaces|whitespace|white space|white spaces|空格",
    [SAYS_PRINTABLE] = "printable|ascii|symbols",
    [SAYS_PARENTHESES] = "parentheses|parenthesis",
    [SAYS_BINARY] = "binary",
    [SAYS_DISTINCT] = "unique|distinct|different|no duplicates|no duplicate|without duplicates|not contain duplicates|"
                      "does not contain duplicates|does not contain duplicate|no repeated|"
                      "occurs at most once|does not contain repeated|互不相同",
    [SAYS_SORTED] = "sorted|non-descending|ascending|increasing|non-decreasing|nondecreasing|non decreasing",
    [SAYS_DESCENDING] = "descending|decreasing|non-increasing|nonincreasing",
    [SAYS_STRICTLY] = "strictly",
    [SAYS_ROTATED] = "rotated|rotated between 1 and n times",
    [SAYS_ROWS] = "row|rows|row-wise",
    [SAYS_COLUMNS] = "column|columns|column-wise",
    [SAYS_PERMUTATION] = "permutation|permutations|anagram|anagrams",
    [SAYS_NO_LEADING_ZEROS] = "leading zero|leading zeros|leading zeroes|leading 0's|leading 0s",
    [SAYS_NO_OUTER_SPACES] = "leading or trailing spaces|leading and trailing spaces|leading or trailing space",
    [SAYS_SINGLE_SPACES] = "separated by a single space|separated by single spaces|separated by one space|"
                           "separated by exactly one space|single space between",
    [SAYS_BALANCED] = "balanced|valid parentheses|parentheses are balanced|vps",
    [SAYS_PALINDROME] = "palindrome|palindromic",
    [SAYS_MOUNTAIN] = "mountain",
    [SAYS_DISJOINT] = "non-overlapping|disjoint|do not overlap",
    [SAYS_SEARCH_TREE] = "binary search tree|binary search trees|bst|bsts",
    [SAYS_COMPLETE] = "complete",
    [SAYS_PERFECT] = "perfect",
    [SAYS_FULL] = "full binary tree|0 or 2 children",
    [SAYS_TREE] = "tree|trees",
    [SAYS_BINARY_TREE] = "binary tree|binary trees",
    [SAYS_CONNECTED] = "connected|at least one path between any two",
    [SAYS_ACYCLIC] = "acyclic|dag|no cycles|no cycle|does not contain cycles|does not contain any cycles",
    [SAYS_SIMPLE] =
        "no repeated edges|no duplicate edges|no multiple edges|no parallel edges|no multi-edges|multiple edges|"
        "repeated edges|duplicate edges|parallel edges|no repeated roads|no duplicate roads|simple graph|"
        "no repeated connections|at most one edge between|at most one road between|no duplicate highways|"
        "at most one edge|at most one road|no duplicate corridors|no duplicate connections",
    [SAYS_NO_LOOPS] = "self-loops|self loops|self-loop|self-edges|self edges",
    [SAYS_MEMBER] = "exist in|exists in|appears in|appear in|present in|occurs in|integer from|subset of|"
                    "value of a node in|found in",
    [SAYS_NOT_MEMBER] = "does not exist in|does not appear in|do not appear in|is not in|not present in",
    [SAYS_TWICE] = "appears twice|appear twice|appears exactly twice",
    [SAYS_THRICE] = "appears exactly three times|appears three times",
    [SAYS_EXCEPT_ONE] = "except for one|except for one element which appears once|"
                        "except for one element which appears only once",
    [SAYS_SOME] = "at least one",
    [SAYS_JUST_ONE] = "exactly one",
    [SAYS_SOME_WORD] = "at least one word",
    [SAYS_SAME_LENGTH] = "same length|equal length|length are equal",
    [SAYS_TIME_OF_DAY] = "format \"hh:mm\"|format hh:mm|form hh:mm",
    [SAYS_DATE] = "yyyy-mm-dd|gregorian calendar date|valid dates|valid date",
    [SAYS_POSITIVE] = "positive",
    [SAYS_NOT_EMPTY] = "non-empty|not empty|nonempty",
};

/* NOLINTEND(bugprone-suspicious-missing-comma) */

/* These are only ever denied, so the words of denial add nothing. */
#define DENIABLE "leading|self-loops|self loops|self-edges|repeated edges|multiple edges|duplicate edges|parallel edges"
#define DENIALS "no|not|does|do|don't|doesn't|without|nor|neither"

struct scan {
    const struct vocabulary *vocabulary;
    const char *sentence;
    struct mentions mentions;
};

/* Each read_ function returns the length of what it has read, or 0. */
static size_t read_phrase(struct scan *scan, const char *at, size_t least_length) {
    enum property found = SAYS_NOTHING;
    size_t longest = words_find(scan->sentence, DENIABLE) ? words_at(at, DENIALS) : 0;
    for (enum property property = 0; property < PROPERTY_COUNT; property++) {
        size_t length = words_at(at, phrases[property]);
        if (length > longest) {
            longest = length;
            found = property;
        }
    }
    if (longest < least_length)
        return 0;

    scan->mentions.says[found] = true;
    return longest;
}

/* An input may be named like a word of the sentence, such as `a`, `digits` or `words`. It is the input only where a
 * subject can stand: before the verb, or after a word that leads to one. */
static bool stands_as_subject(const struct scan *scan, const char *at, size_t length) {
    const char *verb = words_find(scan->sentence, "is|are|consist|consists|contain|contains|has|have|will|does|do");
    bool is_article = length == 1 && *at == 'a' && at[1] == ' ' && !words_at(at + 2, "and|is|consists|contains|does");
    if (is_article)
        return false;
    if (at[length] == '[' || !verb || at < verb)
        return true;

    struct scan trial = *scan;
    return !read_phrase(&trial, at, length) || scan->mentions.subjects.count == 0 || scan->mentions.says[SAYS_MEMBER] ||
           scan->mentions.says[SAYS_PERMUTATION];
}

/* subject = name ("[" index "]")* (" in " method)? */
static size_t read_subject(struct scan *scan, const char *at) {
    const struct vocabulary *vocabulary = scan->vocabulary;
    size_t length = words_name_length(at);
    struct mention mention = {.name = arena_text(vocabulary->arena, at, length)};
    bool is_known = length && (vocabulary_input(vocabulary, mention.name) || vocabulary_part(vocabulary, mention.name));
    struct scan trial = *scan;
    if (!is_known || !stands_as_subject(scan, at, length) || read_phrase(&trial, at, length + 1))
        return 0;

    while (at[length] == '[' && strchr(at + length, ']'))
        length = (size_t)(strchr(at + length, ']') + 1 - at);
    mention.path = arena_text(vocabulary->arena, at, length);
    bool follows_preposition = at - scan->sentence >= 3 && words_at(at - 3, "of|in");
    mention.is_container = follows_preposition || words_at(at + length, " consists| contains| consist| has| does");

    VEC_EACH (method, &vocabulary->interface->methods) {
        size_t qualifier = words_at(at + length, arena_printf(vocabulary->arena, " in %s", method->name));
        if (qualifier && method->takes_object) {
            mention.path = arena_printf(vocabulary->arena, "%s.%s", method->name, mention.path);
            length += qualifier;
        }
    }
    VEC_PUSH(vocabulary->arena, &scan->mentions.subjects, mention);
    return length;
}

static const char *quote_character(char character, struct arena *arena) {
    return arena_printf(arena, text_has("'\\", character) ? "'\\%c'" : "'%c'", character);
}

/* One end of a range: 'a', or a bare letter or digit. Returns its length. */
static size_t read_range_end(const char *at, char *character) {
    bool is_quoted = text_has("'\"", *at) && at[1] && at[2] == *at;
    *character = at[is_quoted];
    if (is_quoted)
        return strlen("'a'");
    return text_is_word(*at) && !text_is_word(at[1]);
}

/* range = end ("-" | "to" | "through") end */
static size_t read_character_range(struct scan *scan, const char *at) {
    char first;
    char last;
    size_t length = read_range_end(at, &first);
    size_t link = length ? words_at(at + length, "-| - | to | through |..") : 0;
    size_t end = link ? read_range_end(at + length + link, &last) : 0;
    if (!end || first >= last || text_is_digit(first) != text_is_digit(last) || !text_is_word(first))
        return 0;

    struct arena *arena = scan->vocabulary->arena;
    VEC_PUSH(arena, &scan->mentions.characters, arena_printf(arena, "'%c'..'%c'", first, last));
    if (text_is_digit(first) && text_is_digit(*at))
        VEC_PUSH(arena, &scan->mentions.numbers, arena_printf(arena, "%c..%c", first, last));
    scan->mentions.lists_digits |= text_is_digit(first);
    return length + link + end;
}

static size_t read_quoted(struct scan *scan, const char *at) {
    struct arena *arena = scan->vocabulary->arena;
    size_t length = words_quoted_length(scan->sentence, at);
    if (!length)
        return 0;

    VEC_PUSH(arena, &scan->mentions.strings, arena_printf(arena, "\"%.*s\"", (int)length - 2, at + 1));
    if (words_at(at, "'\\n'|'\\t'")) {
        VEC_PUSH(arena, &scan->mentions.characters, arena_text(arena, at, length));
        return length;
    }
    for (size_t i = 1; i + 1 < length; i++)
        if (at[i] > 0)
            VEC_PUSH(arena, &scan->mentions.characters, quote_character(at[i], arena));
    return length;
}

static size_t read_number(struct scan *scan, const char *at) {
    struct arena *arena = scan->vocabulary->arena;
    size_t sign = *at == '-';
    size_t digits = strspn(at + sign, "0123456789");
    if (!digits)
        return 0;

    VEC_PUSH(arena, &scan->mentions.numbers, arena_text(arena, at, sign + digits));
    if (!sign && digits == 1)
        VEC_PUSH(arena, &scan->mentions.characters, quote_character(*at, arena));
    return sign + digits;
}

/* A page may leave the quotes off a sign that stands by itself at the end of a list. */
static size_t read_bare_sign(struct scan *scan, const char *at) {
    if (at == scan->sentence || at[-1] != ' ' || !text_has("*#+?@$&", *at) || (at[1] && at[1] != ','))
        return 0;
    VEC_PUSH(scan->vocabulary->arena, &scan->mentions.characters, quote_character(*at, scan->vocabulary->arena));
    return 1;
}

static size_t skip_unknown(struct scan *scan, const char *at) {
    size_t length = words_name_length(at);
    if (length || text_has("<>=^*+", *at) || *at & 0x80)
        scan->mentions.has_unknown_words = true;
    return length ? length : 1;
}

struct mentions mentions_read(const struct vocabulary *vocabulary, const char *sentence) {
    struct scan scan = {.vocabulary = vocabulary, .sentence = sentence};
    for (const char *at = sentence; *at;) {
        size_t length = read_character_range(&scan, at);
        if (!length)
            length = read_quoted(&scan, at);
        if (!length)
            length = read_subject(&scan, at);
        if (!length)
            length = read_phrase(&scan, at, 1);
        if (!length)
            length = read_number(&scan, at);
        if (!length)
            length = read_bare_sign(&scan, at);
        if (!length && at > sentence && at[-1] == '\'')
            length = words_at(at, "s");
        at += length ? length : skip_unknown(&scan, at);
    }
    return scan.mentions;
}
