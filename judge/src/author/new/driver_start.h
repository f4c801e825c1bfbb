/* The beginnings of driver.c and driver.h, for a problem whose examples are not its function's arguments. */
#pragma once

#include "problem/cases.h"
#include "signature/interface.h"

/* `examples` are as written, and may be none. Until it is finished, the driver fails every case. */
const char *driver_start_source(const struct function *solution, const case_list *examples, struct arena *arena);
/* `structs` is C, and may be empty. */
const char *driver_start_header(const char *structs, struct arena *arena);
