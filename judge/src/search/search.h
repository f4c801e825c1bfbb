/* The search for failing inputs that `stress`, `compare` and `audit` share, and the only header of it that they use. A
 * request goes in, and findings come out, each confirmed on the build that gives verdicts, and shrunk.
 *
 * Its budget is counted in steps and not in time, so a seed gives the same inputs on any machine. */
#pragma once

#include "search/request.h"

/* What `stress`, `compare` and `audit` each begin their record with. It must not move. */
struct searched_problem {
    struct problem_result judged; /* the verdicts on the stored cases; its binding has the errors and owns the memory */
    struct reference reference;
    struct search_result search;
};

/* Judges the problem on its stored cases, and opens its reference. Returns false if it cannot be searched. */
bool search_open_problem(struct toolchain *toolchain, const struct selected *selected,
                         const struct search_options *options, struct searched_problem *problem);
/* Ends its processes, and keeps all that a report reads. */
void search_stop_problem(struct searched_problem *problem);
void search_release_problem(struct searched_problem *problem);

/* Returns false for the judge's own fault. The result must not move, and is to be released either way. */
bool search_run(const struct search_request *request, struct search_result *result);
void search_release(struct search_result *result);

/* The smallest input found that passes the test, in the binding's arena. */
struct value search_shrink(struct search_result *result, const struct value *input, input_test *test, void *context,
                           size_t trials_max);
/* The power of the size by which a variant's steps grow on inputs like its costliest; NaN if there is none. */
double search_worst_growth(struct search_result *result, size_t variant);
