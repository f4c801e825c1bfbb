/* How a problem's answers are compared. */
#pragma once

#include "problem/settings.h"
#include "signature/interface.h"

struct answer_rules {
    const struct interface *interface;
    struct equality equality;
    bool has_check; /* a checker decides, so answers that differ may all be right */
};
