/* The worker's source, the prelude, the recipes and the catalogue, carried inside cjudge so that an installed binary
 * needs no other file. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *path; /* as the worker's #include lines name it, or from its folder under judge/ on */
    const char *text;
};

/* The Makefile generates the definitions, with scripts/embed. */
extern const struct embedded_file embedded_files[];
extern const size_t embedded_file_count;
extern const struct embedded_file embedded_recipes[]; /* by path */
extern const size_t embedded_recipe_count;
extern const struct embedded_file embedded_catalogues[]; /* with the references, by path */
extern const size_t embedded_catalogue_count;
/* A checksum of all the sources of this build of the judge. */
extern const char embedded_build_id[];

/* The text of a file of the worker or of the catalogue that is known to be there. */
const char *embedded_text(const char *path);
