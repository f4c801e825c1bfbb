/* The inputs that are worth changing or scaling up, and a tally of the answers, which shows when they are all alike. */
#pragma once

#include "generate/plan.h"

enum { COSTLY_KEPT = 8, ANSWERS_TALLIED = 16 };

/* How an input was drawn, so that its like can be drawn at another size. */
struct origin {
    bool is_known;
    struct draw_plan plan;
    struct random random;
};

struct costly_input {
    struct value input;
    struct origin origin;
    double steps_per_item;
};

struct answer_tally {
    struct value answer;
    uint64_t hash;
    size_t count;
};

struct corpus {
    value_list novel;                        /* each took a new path, or cost more than any as large */
    value_list unusual;                      /* the stored cases, and inputs whose answer is not the usual one */
    struct costly_input costly[COSTLY_KEPT]; /* the costliest first */
    size_t costly_count;

    struct answer_tally answers[ANSWERS_TALLIED];
    size_t answer_count; /* of all inputs, not of kinds */
    size_t weight;       /* of all that is kept, which is bounded */
    struct arena arena;
};

void corpus_add_novel(struct corpus *corpus, const struct value *input, size_t weight);
void corpus_add_unusual(struct corpus *corpus, const struct value *input, size_t weight);
void corpus_offer_costly(struct corpus *corpus, const struct costly_input *candidate, size_t weight);
/* Returns whether the answer is a rare one among many that are alike. */
bool corpus_tally_answer(struct corpus *corpus, const struct value *answer);
/* The commonest answer; its count is 0 if there is none. */
const struct answer_tally *corpus_usual_answer(const struct corpus *corpus);
/* An input to change, or NULL if there is none. */
const struct value *corpus_pick(const struct corpus *corpus, struct random *random);
void corpus_release(struct corpus *corpus);
