/* Chooses the cases to propose: few that close all the gaps, and then some of the largest. */
#pragma once

#include "audit/result.h"

void cover_propose(struct audit *audit);
