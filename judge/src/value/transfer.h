/* Whole values to and from the wire format. */
#pragma once

#include "value/value.h"
#include "value/wire.h"

/* The value holds no objects. */
void transfer_write(struct wire_writer *writer, const struct value *value);
/* Safe on any bytes, even ones that change meanwhile: on garbage the reader turns `bad`. */
struct value transfer_read(struct wire_reader *reader, struct arena *arena);
