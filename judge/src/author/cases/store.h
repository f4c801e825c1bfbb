/* Stores new cases among a problem's own, under a lock, so that racing writers neither lose nor double one. */
#pragma once

#include "bind/binding.h"

/* A longer case that a search has found is written with expressions, where it has a pattern. */
enum { STORED_PLAIN_BYTES_MAX = 2000000 };

#define ADDED_FILE "added.json"

/* Where `--to` leads: a bare name is in the problem's folder. `to` may be NULL. Returns NULL on failure. */
const char *store_target(struct binding *binding, const struct workspace *workspace, const char *to);
/* `drafts` are validated. One that the target has already is skipped, with a note; one that contradicts a stored case
 * is refused, with an error; an answer for a case that has none fills it in. `stored` gets the cases that were
 * written, as they now stand in their files. */
void store_cases(struct binding *binding, const char *target, const case_list *drafts, case_list *stored);
/* The same for what a command has found: into STEM.json, and when that is full into STEM-2.json and so on. */
void store_found_cases(struct binding *binding, const char *stem, const case_list *drafts, case_list *stored);
