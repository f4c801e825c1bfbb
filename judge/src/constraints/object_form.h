/* Constraints as release 1.0.0 had them: an object by input, in the words of JSON Schema. Stored files must keep
 * opening, so each word is translated into the tree of the line that says the same. */
#pragma once

#include "base/source.h"
#include "constraints/syntax/tree.h"
#include "signature/interface.h"

struct object_lines {
    node_list trees;
    VEC(size_t) offsets; /* of the value that each came of */
};

bool object_form_translate(const struct source *source, const struct value *object, const struct interface *interface,
                           struct object_lines *lines, struct arena *arena, struct errors *errors);
/* All the words of that form. */
const char *const *object_form_words(size_t *count);
