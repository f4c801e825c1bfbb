/* Starts a problem from a pasted stub and examples. */
#pragma once

#include "base/source.h"

#define EXAMPLES_FILE "examples.json"

struct started {
    const char *name;
    const char *variant; /* the path of the first one */
    const char *driver;  /* its path, or NULL if none is needed */
    const char *checker; /* the same */
    string_list files;   /* all that were written */
    string_list notes;   /* what was inferred, for the user to check */
    size_t example_count;
};

/* The caller has opened the staging. Returns false if nothing was made. An example that cannot be read is reported and
 * left out. */
bool start_problem(const char *name, const struct source *paste, struct started *started, struct arena *arena,
                   struct errors *errors);
