/* Reads constraints that are written as an object by input, in the words of JSON Schema. */
#pragma once

#include "base/source.h"
#include "constraints/model/build.h"

bool object_form_read(struct builder *builder, const struct source *source, const struct value *object,
                      struct errors *errors);
/* All the words of that form. */
const char *const *constraints_words(size_t *count);
