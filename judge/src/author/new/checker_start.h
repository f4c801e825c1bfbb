/* The beginning of a checker.c, for a problem that has several right answers. */
#pragma once

#include "signature/interface.h"

/* Until it is finished, the judge does not use it. */
const char *checker_start_source(const struct interface *interface, struct arena *arena);
