/* Reads a page's sentences about how a class is used: how often its methods are called, and in what state. */
#pragma once

#include "paste/english/vocabulary.h"

/* Returns false if the sentence is none of those. */
bool usage_read(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning);
