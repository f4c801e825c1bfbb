/* The report for programs. Keys may be added, but never changed or removed. */
#pragma once

#include "report/report.h"

extern const struct report_format report_json;
