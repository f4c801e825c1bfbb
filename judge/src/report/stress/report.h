/* The reports of `stress`, and the sentences that they share. */
#pragma once

#include "report/report.h"
#include "stress/stress.h"

extern const struct report_format stress_text, stress_json, stress_junit;

/* One variant's part of the text report. */
void stress_text_add_variant(struct report *report, const struct stress *stress,
                             const struct stressed_variant *variant);
