/* What a function's name and body suggest about its part in a file. */
#pragma once

#include "signature/outline.h"

/* main, and the likes of `void test(void)`, call the solution without being part of it. */
bool names_is_scaffolding(const struct function *function);
/* `void printList(struct ListNode *)` has the very shape of a solution that works in place. It is told from one by
 * both its name and what it does. */
bool names_is_chore(const struct function *function, const struct outline *outline);
/* min, swap, a comparator and the like. */
bool names_is_utility(const struct function *function);
/* "twoSum" is the namesake of the folder "0001-two-sum". */
bool names_is_namesake(const char *function, const char *folder);
/* "f0", "f_1" and "f_v2" are numbered attempts at "f". */
bool names_is_attempt_at(const char *name, const char *stem);
/* Scaffolding does not count. */
bool names_is_called_by_another(const struct outline *outline, const char *name);
/* Whether the file has a function and its inverse, such as `serialize` and `deserialize`, and nothing that calls them.
 */
bool names_has_round_trip(const struct outline *outline);
