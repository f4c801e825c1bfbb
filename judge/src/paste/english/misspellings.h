/* A page's constraints sometimes call an input by another name than the stub does, or misspell it. */
#pragma once

#include "paste/english/vocabulary.h"

/* The input or the part that an unknown name most likely stands for, or NULL. `lines` are all the constraints. */
const char *misspellings_resolve(const struct vocabulary *vocabulary, const string_list *lines, const char *name);
