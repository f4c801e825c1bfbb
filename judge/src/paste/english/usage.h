/* Reads a page's sentences about how a class is used: how often its methods are called, and in what state. */
#pragma once

#include "paste/english/meaning.h"
#include "paste/english/scan.h"

/* Returns false if the sentence is none of those, or has a word that cannot be accounted for. */
bool usage_read(struct scan scan, struct meaning *meaning);
