/* Values for the tables of unit tests. */
#pragma once

#include "value/value.h"

/* Reads JSON that is written with single quotes for double, and asserts that it is sound.
 * The value lasts as long as the test. */
struct value parse(const char *json);
