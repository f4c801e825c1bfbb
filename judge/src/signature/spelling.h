/* The many ways to spell a C type, and LeetCode's way to spell a prototype. */
#pragma once

#include "signature/c_type.h"
#include "signature/lexer.h"

/* The type keywords of one declaration, in any order. Zeroed, there are none. */
struct type_keywords {
    unsigned seen;
    int longs;
};

/* Returns false, and adds nothing, if the word is no type keyword. */
bool spelling_add_keyword(struct type_keywords *keywords, const char *word);
struct c_type spelling_keyword_type(const struct type_keywords *keywords);
/* The typedefs of the standard headers, such as size_t. */
bool spelling_standard_type(const char *name, struct c_type *type);

/* The tokens from `start` up to `end`, without storage classes and attributes. */
const char *spelling_prototype(const struct token *start, const struct token *end, struct arena *arena);
/* "int", "char**" and so on. */
const char *spelling_type(struct type type, struct arena *arena);
