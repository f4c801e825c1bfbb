/* Runs one case of one variant under gdb: unoptimized, unconfined and with no limits. */
#pragma once

#include "bind/binding.h"

/* Stops in the last of the cases, and returns when gdb does. `gdb_arguments` come after ours, so their commands run at
 * the first stop. */
bool debugger_open(struct binding *binding, struct variant *variant, const case_list *cases,
                   const string_list *gdb_arguments, struct errors *errors);
