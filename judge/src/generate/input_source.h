/* Where a problem's inputs come from: a listing of them all, its generator.c, or its constraints. Whatever the source,
 * an input that is handed out has passed the constraints and every `valid`. */
#pragma once

#include "generate/draw.h"
#include "generate/program.h"
#include "reference/validator.h"

enum input_source_mode { SOURCE_NONE, SOURCE_EXHAUSTIVE, SOURCE_RANDOM, SOURCE_GENERATOR };

struct input_source {
    struct binding *binding;
    struct checker *checker;
    struct validator validator;
    enum input_source_mode mode;
    struct input_maker maker;
    struct program program;

    size_t listed_count; /* of the inputs that the constraints allow, in SOURCE_EXHAUSTIVE */
    struct odometer odometer;
    bool is_listed_out;
};

struct input_source_request {
    struct problem_result *judged; /* prepared for judging */
    struct limits limits;
    const case_list *examples; /* to learn from */
    uint64_t seed;
    size_t listed_max; /* a domain of up to this many inputs is listed */
};

/* Whether the problem says enough of its inputs for any to be drawn. It has an interface. */
bool input_source_can_draw(struct binding *binding);
/* Has the catalogue's lines stand down if no input keeps both them and the problem's own. Opening does this. */
void input_source_test_promises(struct binding *binding, const case_list *examples);

/* All of these report to the binding's errors, and return false only then. */

/* The source must not move. */
bool input_source_open(struct input_source *input_source, const struct input_source_request *request);
void input_source_close(struct input_source *input_source);
/* Makes a copy for another thread, with its own random numbers and processes. It reports to that binding, and may run
 * that checker. It is not closed: stopping its validator and the checker ends it. */
void input_source_fork(const struct input_source *input_source, struct input_source *fork, struct binding *binding,
                       struct checker *checker);
/* Takes over what a fork has found out, above all which of its inputs `valid` was not asked about. */
void input_source_join(struct input_source *input_source, const struct input_source *fork);
/* Says which inputs have had to be given default bounds so far; NULL if none has. */
const char *input_source_describe_defaults(const struct input_source *input_source, struct arena *arena);

/* Appends up to `count` more inputs of the listing, until `is_listed_out`. */
bool input_source_list(struct input_source *input_source, size_t count, value_list *inputs, struct arena *arena);
/* Appends `count` inputs as the plan has them, or fewer if valid ones are rare. A generator is told only the size. */
bool input_source_draw(struct input_source *input_source, const struct draw_plan *plan, size_t count,
                       value_list *inputs, struct arena *arena);
/* Drops the inputs, from `first` on, that `valid` refuses. It is not asked about those that it would be slow on. */
bool input_source_keep_valid(struct input_source *input_source, value_list *inputs, size_t first, struct arena *arena);
/* Asks `valid`, however long that takes. */
bool input_source_is_valid(struct input_source *input_source, const struct value *input, bool *is_valid);
/* Reports that there is no valid input, and returns false. */
bool input_source_refuse_empty(const struct input_source *input_source);

/* Whether a changed input can be known to be valid. What only a generator knows cannot. */
bool input_source_allows_changes(const struct input_source *input_source);
