/* Takes a sentence about the structure of inputs apart: which inputs it names, which properties and which values. */
#pragma once

#include "paste/english/vocabulary.h"

enum property {
    SAYS_NOTHING, /* a word that only holds the sentence together */
    SAYS_LOWERCASE,
    SAYS_UPPERCASE,
    SAYS_LETTERS,
    SAYS_DIGITS,
    SAYS_SPACES,
    SAYS_PRINTABLE,
    SAYS_PARENTHESES,
    SAYS_BINARY,
    SAYS_DISTINCT,
    SAYS_SORTED,
    SAYS_DESCENDING,
    SAYS_STRICTLY,
    SAYS_ROTATED,
    SAYS_ROWS,
    SAYS_COLUMNS,
    SAYS_PERMUTATION,
    SAYS_NO_LEADING_ZEROS,
    SAYS_NO_OUTER_SPACES,
    SAYS_SINGLE_SPACES,
    SAYS_BALANCED,
    SAYS_PALINDROME,
    SAYS_MOUNTAIN,
    SAYS_DISJOINT,
    SAYS_SEARCH_TREE,
    SAYS_COMPLETE,
    SAYS_PERFECT,
    SAYS_FULL,
    SAYS_TREE,
    SAYS_BINARY_TREE,
    SAYS_CONNECTED,
    SAYS_ACYCLIC,
    SAYS_SIMPLE,
    SAYS_NO_LOOPS,
    SAYS_MEMBER,
    SAYS_NOT_MEMBER,
    SAYS_TWICE,
    SAYS_THRICE,
    SAYS_EXCEPT_ONE,
    SAYS_SOME,
    SAYS_JUST_ONE,
    SAYS_SOME_WORD,
    SAYS_SAME_LENGTH,
    SAYS_TIME_OF_DAY,
    SAYS_DATE,
    SAYS_POSITIVE,
    SAYS_NOT_EMPTY,
    PROPERTY_COUNT,
};

struct mention {
    const char *name;
    const char *path;  /* with its indexes, as written */
    bool is_container; /* the sentence is about what it holds, as in "the values of grid[i]" */
};

struct mentions {
    VEC(struct mention) subjects;
    bool says[PROPERTY_COUNT];
    string_list characters; /* members of a set: 'a' or 'a'..'z' */
    string_list strings;    /* with their quotes */
    string_list numbers;
    bool lists_digits; /* it goes on to say which */
    bool has_unknown_words;
};

struct mentions mentions_read(const struct vocabulary *vocabulary, const char *sentence);
