/* Graphs written as a list of edges, each a row that starts with its two ends. */
#pragma once

#include "constraints/rules/graph.h"
#include "constraints/rules/rule.h"

/* Whether every row is long enough to be an edge. */
bool edges_have_ends(const struct value *rows);
/* The rows must have ends. The nodes are those that the edges touch, and the edges keep their order. */
struct graph edges_read(const struct rule_site *site);
/* Makes the graph keep the traits of all the rules on it. */
void edges_rewire(const struct rule_site *site, const struct mender *mender);
