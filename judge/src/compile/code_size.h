/* How much machine code a built variant is. */
#pragma once

#include <stddef.h>

/* The bytes of all its functions that can be reached, the adapter's aside; 0 if the library cannot be read. */
size_t code_size_of(const char *library_path);
