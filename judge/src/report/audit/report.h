/* The reports of `audit`. */
#pragma once

#include "audit/audit.h"
#include "report/report.h"

struct audit_format {
    const char *name;
    bool streams;
    void (*add_problem)(struct report *report, const struct audit *audit);
    void (*finish)(struct report *report); /* may be NULL */
};

extern const struct audit_format audit_text, audit_json;
