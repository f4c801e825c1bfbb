/* The report for people: a line for each variant while all is well, and the first few failures in full. */
#pragma once

#include "report/report.h"

extern const struct report_format report_text;
