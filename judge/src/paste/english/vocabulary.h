/* What a page's line may mean, in the language of constraints. The readers of sentences only propose; a proposal is
 * taken if it compiles and the examples keep it. */
#pragma once

#include "signature/interface.h"

/* One thing that a line says: the ways to write it, the likeliest first. */
typedef string_list claim;

struct meaning {
    VEC(claim) claims;
    bool is_partial; /* the line says more than the claims do */
};

/* A name for one position in each item of an input, as `start` is in "intervals[i] = [start, end]". */
struct tuple_part {
    const char *name;
    const char *array;
    size_t position;
    const char *page_name; /* which another input's parts may have too */
};

/* What the readers know of the problem. */
struct vocabulary {
    const struct interface *interface;
    VEC(struct tuple_part) parts;
    struct arena *arena;
};

void meaning_add(struct meaning *meaning, const char *line, struct arena *arena);
/* Gives the last claim another way to be written. */
void meaning_add_alternative(struct meaning *meaning, const char *line, struct arena *arena);

/* The input of that name in any method, or NULL. Letter case counts, so that the word "A" is not the input `a`. */
const struct operand *vocabulary_input(const struct vocabulary *vocabulary, const char *name);
const struct tuple_part *vocabulary_part(const struct vocabulary *vocabulary, const char *name);
/* The names of the inputs whose types pass the test, each once. */
string_list vocabulary_inputs(const struct vocabulary *vocabulary, bool (*test)(struct type type));
/* The methods, apart from the constructor, that the text names. */
string_list vocabulary_methods(const struct vocabulary *vocabulary, const char *text);
/* "a, b, c" */
const char *vocabulary_join(const struct vocabulary *vocabulary, const string_list *names);

bool type_is_table(struct type type);
bool type_is_text(struct type type);
