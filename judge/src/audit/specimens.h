/* Picks inputs that are worth storing although no change to the audited code needs them. A wrong solution of another
 * design is likely to fail on the largest inputs, on an extreme answer, on the greatest inputs of a rare
 * answer, or on a special shape. */
#pragma once

#include "generate/extent.h"
#include "search/search.h"

enum { ANSWER_KINDS_MAX = 3, GREATEST_OF_A_KIND = 3 };

struct specimen {
    struct value input; /* null for none */
    struct value answer;
    struct extent extent;
    struct draw_plan plan; /* zeroed if it is not known */
    const char *name;      /* what it is, once it has been chosen */
};

typedef VEC(struct specimen) specimen_list;

/* The greatest inputs of one shape: the first of all, and the second of those with another answer. */
struct shape_specimens {
    struct specimen greatest[2];
};

/* Zeroed, it has been offered nothing. */
struct specimens {
    specimen_list largest; /* in the order tried */
    size_t largest_weight;
    struct specimen least_answer, greatest_answer;
    struct specimen by_answer[ANSWER_KINDS_MAX][GREATEST_OF_A_KIND]; /* the greatest first */
    bool has_many_answers;                                           /* too many for that */
    VEC(struct shape_specimens) shapes;
    struct arena arena; /* owns all of it, and what is chosen */
};

void specimens_offer(struct specimens *specimens, const struct trial *trial, const struct value *answer);
/* The likeliest to catch something come first. `costliest` may be null. */
specimen_list specimens_choose(struct specimens *specimens, const struct value *costliest,
                               const struct value *usual_answer);
