/* Runs one case of one variant under gdb: unoptimized, unconfined and with no limits. */
#pragma once

#include "bind/binding.h"

/* Returns when gdb does. `gdb_arguments` come after ours, so their commands run at the first stop. */
bool debugger_open(struct binding *binding, struct variant *variant, const struct test_case *test_case,
                   const string_list *gdb_arguments, struct errors *errors);
