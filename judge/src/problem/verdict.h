/* The verdicts, and their names in reports and in problem.json. */
#pragma once

#include <stdbool.h>

enum verdict {
    VERDICT_SKIPPED, /* a case that was not run */
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_UNTESTED,    /* a variant with no checked case */
    VERDICT_UNCHECKED,   /* a case that ran, with nothing to check its answer against */
    VERDICT_NOT_STARTED, /* a variant that is still a stub */
};

static inline const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {"SKIPPED", "AC", "WA",       "RE",        "TLE",        "MLE",
                                        "OLE",     "CE", "UNTESTED", "UNCHECKED", "not started"};
    return names[verdict];
}

/* Whether it says that the code is wrong, rather than that it was too much for this machine. */
static inline bool verdict_is_defect(enum verdict verdict) {
    return verdict == VERDICT_WA || verdict == VERDICT_RE || verdict == VERDICT_OLE || verdict == VERDICT_CE;
}

static inline bool verdict_is_failure(enum verdict verdict) {
    return verdict >= VERDICT_WA && verdict <= VERDICT_CE;
}
