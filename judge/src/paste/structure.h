/* Reads a page's sentences about the structure of inputs: alphabets, order, repeats, trees and graphs. */
#pragma once

#include "paste/english/vocabulary.h"

/* For a line among the constraints. Returns false if it makes no claim. */
bool structure_read(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning);
/* For the part of a statement's sentence that introduces an input. Only its plain promises are taken. */
bool structure_read_promises(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning);
