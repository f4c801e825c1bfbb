/* The sentences about a search that `stress`, `compare` and `audit` all say. The arena owns them. */
#pragma once

#include "report/report.h"
#include "search/search.h"

/* "all 4,096 possible inputs", "9,000 random inputs (seed 1)". `count` is of those that are spoken of. */
const char *search_words_inputs(const struct search_result *search, size_t count, struct arena *arena);
/* ", of up to 1,000 items"; empty for 0. */
const char *search_words_size(size_t most_items, struct arena *arena);
/* What the search left out or could not tell. */
void search_words_add_gaps(const struct searched_problem *problem, string_list *lines, struct arena *arena);
/* For a failure on a drawn input, which may break what the constraints do not say. NULL if nothing is unread. */
const char *search_words_unread(const struct binding *binding, struct arena *arena);
/* Whether a failing input was drawn: it is no stored case, which is NULL, or one that `--save` stored. */
bool search_words_was_drawn(const struct test_case *stored);
/* The command of that name which does the same search again, and stores what it finds. */
const char *search_words_keep_command(const struct invocation *invocation, const char *name,
                                      const struct searched_problem *problem, struct arena *arena);
/* A command on the problem, as the user would type it. Each of the flags has a space before it. */
const char *search_words_command(const struct invocation *invocation, const char *name,
                                 const struct searched_problem *problem, const char *flags, struct arena *arena);
/* The first few of the lines, each cut short. */
const char *search_words_quote(const string_list *lines, struct arena *arena);
/* How to settle what is in doubt, and the line of Python that it speaks of. */
const char *search_words_settle_advice(const struct binding *binding, struct arena *arena);
const char *search_words_valid_line(const struct binding *binding, struct arena *arena);
