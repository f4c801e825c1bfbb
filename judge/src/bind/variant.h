/* One solution file of a problem, on its way from text to a library. */
#pragma once

#include "compile/unit.h"
#include "problem/verdict.h"
#include "signature/interface.h"

/* The variant that `new` writes. */
#define FIRST_VARIANT_NAME "solution"

/* It has its own errors and arena, so that several variants can be worked on at once. */
struct variant {
    const char *name;
    const char *label; /* the name for people, with any control characters escaped */
    const char *path;
    bool is_selected;
    enum verdict declared; /* by `expect`; AC if that says nothing */
    struct unit unit;
    struct interface interface;
    const char *failure;    /* why it is CE, or NULL */
    bool is_narrower;       /* some input has a type of its own, which may not hold every value */
    struct library library; /* as it is judged */
    struct errors errors;   /* the judge's own faults */
    struct arena arena;
};

typedef VEC(struct variant) variant_list;

/* The C that lets the worker call it; empty if it has no interface. */
const char *variant_adapter(const struct variant *variant, struct arena *arena);
/* Builds a bound variant into `library`, and changes nothing else. Returns false only for the judge's own faults. */
bool variant_build(struct toolchain *toolchain, struct variant *variant, enum build_purpose purpose,
                   struct library *library);
/* Makes sure that the variant has either its `library` or its `failure`. */
bool variant_compile(struct toolchain *toolchain, struct variant *variant);
/* Whether it is still a stub, with nothing written in any function but `main`. One that `expect` declares to fail is
 * not. */
bool variant_is_stub(const struct variant *variant);
/* Whether the two files have the same text, but for their line endings. False if either has not been read. */
bool variant_has_same_source(const struct variant *variant, const struct variant *other);
