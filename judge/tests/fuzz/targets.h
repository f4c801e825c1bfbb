/* The parsers, each wrapped in the properties that must hold for any bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Aborts if a property fails. Returns whether the parser accepted the input. */
bool fuzz_run(const char *target, const char *bytes, size_t size);
