/* Finds the names that lines define, wherever those lines stand:
 *
 *     edges[i] = [a, b]         a and b, for the parts of each item
 *     n == nums.length          n, if no input has that name
 *     nums.length == 2 * n      the same, where one step gives n
 */
#pragma once

#include "constraints/reader.h"

void aliases_find(const string_list *lines, const struct interface *interface, struct names *names,
                  struct arena *arena);
/* The names in the brackets of a line of the first form; none for any other line. `path` gets its left side. */
string_list aliases_of_parts(const char *line, const char **path, struct arena *arena);
