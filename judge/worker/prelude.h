/* What every solution can use without including it. */
#ifndef CJUDGE_PRELUDE_H
#define CJUDGE_PRELUDE_H

/* Makes isdigit and its kin functions rather than macros, so that a solution may define its own. */
#define __NO_CTYPE 1

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <uthash.h>

#ifndef __GLIBC__
#error "cjudge needs a compiler that uses glibc"
#endif

/* Each is defined after the prelude, unless the solution defines it. */
struct ListNode;
struct TreeNode;

#endif
