/* What the readers of a page know of the problem: its inputs, and the names that the page gives to their parts. */
#pragma once

#include "constraints/syntax/tree.h"
#include "signature/interface.h"

/* A name for one position in each item of an input, as `start` is in "intervals[i] = [start, end]". */
struct tuple_part {
    const char *name;
    const char *array;
    size_t position;
    const char *page_name; /* which another input's parts may have too */
};

struct vocabulary {
    const struct interface *interface;
    VEC(struct tuple_part) parts;
    string_list phrases;      /* of the language of constraints, for its parser */
    bool has_reversed_digits; /* the page stores a number with its last digit first */
    struct arena *arena;
};

/* The input of that name in any method, or NULL. Letter case counts, so that the word "A" is not the input `a`. */
const struct operand *vocabulary_input(const struct vocabulary *vocabulary, const char *name);
const struct tuple_part *vocabulary_part(const struct vocabulary *vocabulary, const char *name);
/* The type of what a path reaches; void if it starts at no input. */
struct type vocabulary_type(const struct vocabulary *vocabulary, const struct node *path);
/* The names of the inputs whose types pass the test, each once. */
node_list vocabulary_inputs(const struct vocabulary *vocabulary, bool (*test)(struct type type));
/* The path to each item of a sequence, by an index that it does not have yet. */
const struct node *vocabulary_items(const struct vocabulary *vocabulary, const struct node *path);
/* The tree of a line of our own, in which $ and then @ and # stand for the nodes given, which may be NULL. */
const struct node *vocabulary_line(const struct vocabulary *vocabulary, const char *line, const struct node *subject,
                                   const struct node *const operands[2]);
