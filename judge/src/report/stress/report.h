/* The reports of `stress`, and the sentences that they share. */
#pragma once

#include "report/report.h"
#include "stress/stress.h"

struct stress_format {
    const char *name;
    bool streams;
    void (*add_problem)(struct report *report, const struct stress *stress);
    void (*finish)(struct report *report); /* may be NULL */
};

extern const struct stress_format stress_text, stress_json, stress_junit;

/* One variant's part of the text report. */
void stress_text_add_variant(struct report *report, const struct stress *stress,
                             const struct stressed_variant *variant);
