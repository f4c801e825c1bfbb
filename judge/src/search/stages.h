/* The order in which a search spends its budget. */
#pragma once

#include "search/state.h"

/* Tries every possible input if they are few, and otherwise small ones, middling ones and the largest. */
void stages_run(struct search *search);
