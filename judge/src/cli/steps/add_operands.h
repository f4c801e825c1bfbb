/* Inside a problem's folder, `add` needs no PROBLEM, so its first word may be a problem or a value. */
#pragma once

#include "cli/app.h"

/* Leaves the problem as the first operand, if there is one. Reads the paste if that takes it to tell; otherwise leaves
 * `paste` alone. */
bool add_operands_resolve(struct app *app, const struct source **paste);
