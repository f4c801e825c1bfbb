/* JUnit XML, for CI systems: a suite for each variant, and a testcase for each case. */
#pragma once

#include "report/report.h"

extern const struct report_format report_junit;
