/* Reads a page's sentences about how a class is used: how often its methods are called, and in what state. */
#pragma once

#include "paste/clauses/scan.h"
#include "paste/english/meaning.h"

/* Returns false if the sentence is none of those, or has a word that cannot be accounted for. */
bool usage_read(struct scan scan, struct meaning *meaning);
