/* The reports of `audit`. */
#pragma once

#include "audit/audit.h"
#include "report/report.h"

extern const struct report_format audit_text, audit_json;
