/* Collections of cases often give an input as a page writes it, in one JSON string: "s = \"0110\"". */
#pragma once

#include "signature/interface.h"
#include "value/value.h"

/* Whether an input as written looks like that. Where the function takes one string, the text may be that string itself,
 * so only a name and a quoted value count. `interface` may be NULL. */
bool input_looks_like_text(const struct value *input, const struct interface *interface);
