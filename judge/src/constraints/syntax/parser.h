/* The one reader of formulas and of lines of constraints. In parser.c, each rule stands above its function. */
#pragma once

#include "constraints/syntax/lexemes.h"
#include "constraints/syntax/tree.h"

struct line_fault {
    const char *cause; /* NULL if there is none */
    size_t place;
};

/* A parser is copied to look ahead, and assigned back to keep what was read. */
struct parser {
    const struct lexeme *at;
    const string_list *phrases; /* the forms that may follow terms, such as "is sorted by <keys>"; may be NULL */
    struct line_fault fault;    /* the first; nothing more is read after one */
    int depth;
    bool is_in_count;
    struct arena *arena;
};

struct parser parser_start(const char *text, const string_list *phrases, struct arena *arena);
/* Moves past the next lexeme if that is the word or the sign. */
bool parser_accept(struct parser *parser, const char *text);
bool parser_is_done(const struct parser *parser);

/* None of these returns NULL, though the tree is meaningless after a fault. */

/* A name, with any positions and members. */
const struct node *parse_path(struct parser *parser);
/* What may follow a `*`. */
const struct node *parse_factor(struct parser *parser);
const struct node *parse_formula(struct parser *parser);
/* Comparisons or a phrase, without conditions. */
const struct node *parse_claim(struct parser *parser);
/* Claims and their conditions, which must be all that is left. */
const struct node *parse_line(struct parser *parser);
