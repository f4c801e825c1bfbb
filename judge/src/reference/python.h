/* Runs a text in Python on inputs: its solution, or its `valid`. The process is replaced whenever it is lost. */
#pragma once

#include "base/source.h"
#include "reference/interpreter.h"
#include "run/outcome.h"
#include "signature/interface.h"

struct python {
    const struct source *source;
    const struct interface *interface;
    struct limits limits;
    bool validates; /* it runs `valid`, and not the solution */
    bool is_built_in;
    struct interpreter interpreter;
};

struct reference_request {
    const struct value *inputs;
    size_t count;
    int64_t patience_ms;      /* for each input; 0 for as long as a solution may take */
    size_t timeouts_max;      /* the inputs after that many are skipped; 0 for no such end */
    struct outcome *outcomes; /* one for each input, zeroed */
    struct arena *arena;      /* owns what they point to */
};

/* These return false only for what they report, such as a text that does not parse. */

/* Sets `is_there` to whether the text has what is wanted of it. */
bool python_load(struct python *python, bool *is_there, struct errors *errors);
/* An input with no answer gets a limit's verdict, or else one of these, with a message that starts with the place:
 * VERDICT_WA if the answer does not fit the C type, or if a built-in text refuses the input on purpose;
 * VERDICT_RE if the text raises an exception, or gives no answer. */
bool python_run(struct python *python, const struct reference_request *request, struct errors *errors);
/* Ends the process. It can go on being used. */
void python_stop(struct python *python);

/* Whether the text has a function `valid` outside any class. This needs no Python. */
bool python_defines_valid(const char *text);
