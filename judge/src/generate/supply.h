/* Where a problem's inputs come from: a listing of them all, its generator.c, or its constraints. Whatever the source,
 * an input that is handed out has passed the constraints and the checker's `valid`. */
#pragma once

#include "generate/draw.h"
#include "generate/program.h"
#include "verdict/result.h"

enum supply_mode { SUPPLY_NONE, SUPPLY_EXHAUSTIVE, SUPPLY_RANDOM, SUPPLY_GENERATOR };

struct supply {
    struct binding *binding;
    struct checker *checker;
    enum supply_mode mode;
    struct drawer drawer;
    struct program program;

    size_t listed_count; /* of the inputs that the constraints allow, in SUPPLY_EXHAUSTIVE */
    struct odometer odometer;
    bool is_listed_out;
};

struct supply_request {
    struct problem_result *judged; /* prepared for judging */
    struct limits limits;
    const case_list *examples; /* to learn from */
    uint64_t seed;
    size_t listed_max; /* a domain of up to this many inputs is listed */
};

/* Whether the problem says enough of its inputs for any to be drawn. It has an interface. */
bool supply_can_draw(struct binding *binding);

/* All of these report to the binding's errors, and return false only then. */

/* The supply must not move. */
bool supply_open(struct supply *supply, const struct supply_request *request);
void supply_close(struct supply *supply);
/* Says which inputs have had to be given default bounds so far; NULL if none has. */
const char *supply_describe_defaults(const struct supply *supply, struct arena *arena);

/* Appends up to `count` more inputs of the listing, until `is_listed_out`. */
bool supply_list(struct supply *supply, size_t count, value_list *inputs, struct arena *arena);
/* Appends `count` inputs as the plan has them, or fewer if valid ones are rare. A generator is told only the size. */
bool supply_draw(struct supply *supply, const struct draw_plan *plan, size_t count, value_list *inputs,
                 struct arena *arena);
/* Drops the inputs, from `first` on, that `valid` refuses. It is not asked about those that it would be slow on. */
bool supply_keep_valid(struct supply *supply, value_list *inputs, size_t first, struct arena *arena);
/* Asks `valid`, however long that takes. */
bool supply_is_valid(struct supply *supply, const struct value *input, bool *is_valid);
/* Reports that there is no valid input, and returns false. */
bool supply_refuse_empty(const struct supply *supply);

/* Whether a changed input can be known to be valid. What only a generator knows cannot. */
bool supply_allows_changes(const struct supply *supply);
