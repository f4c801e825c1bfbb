/* Settles a problem's interface, from its signature or its variants, and then each variant's. */
#pragma once

#include "bind/binding.h"

/* The variants have been outlined, and the cases are still as written. A variant that lacks the function gets its
 * `failure`; what keeps the whole problem from being judged goes to the binding's errors. */
bool resolve_interface(struct binding *binding);
