/* A translation unit made of the user's files, which are never changed: outlined first, then built into a library. */
#pragma once

#include "compile/toolchain.h"
#include "signature/outline.h"

struct unit_files {
    const char *preamble; /* C to put first, or NULL */
    const char *before;   /* a path, or NULL */
    const char *main;     /* a path */
    const char *after;    /* a path, or NULL */
    bool uses_cjson;
};

struct unit {
    struct unit_files files;
    const char *text;
    size_t main_offset;  /* where `files.main` starts in the text, */
    size_t after_offset; /* and where it ends */
    string_list folder_flags;
    const char *neighbours;        /* the headers beside its files, one of which could come to hide a system one */
    const struct outline *outline; /* NULL if it cannot be preprocessed */
    const char *failure;           /* then, what the compiler said */
    string_list own_types;         /* such as "bool": those that it declares itself, though they are provided */
};

struct library {
    const char *path; /* NULL if it does not compile */
    const char *log;  /* the compiler's errors, or else its warnings */
};

/* Both return false only for the judge's own faults. The arena owns what they fill in. */
bool unit_read(struct toolchain *toolchain, struct unit_files files, struct unit *unit, struct arena *arena,
               struct errors *errors);
bool unit_build(struct toolchain *toolchain, const struct unit *unit, const char *adapter, enum build_purpose purpose,
                struct library *library, struct arena *arena, struct errors *errors);

/* The text of the main file, as the compiler gets it. */
const char *unit_main_text(const struct unit *unit, struct arena *arena);
/* A unit with another text in its place, which defines the same names. */
struct unit unit_with_main(const struct unit *unit, const char *text, struct arena *arena);

/* The name that a function of the user's has in a library. Valid after toolchain_add_prelude. */
const char *unit_symbol_of(const struct toolchain *toolchain, const char *name, struct arena *arena);
/* C as a web page delivers it, with invisible spaces outside its literals, made fit for the compiler. */
void unit_add_cleaned(struct buf *out, const char *text, size_t size);
/* Adds a path as the string of a line marker. */
void unit_add_quoted_path(struct buf *text, const char *path);
