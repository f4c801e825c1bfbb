/* The small changes to a variant's text that stand for the mistakes which people make. */
#pragma once

#include "audit/source.h"
#include "audit/statements.h"

#define NO_STATEMENT SIZE_MAX

struct change {
    const struct code *code; /* the whole source's, or a macro's */
    struct code_span span;   /* the tokens that it replaces */
    const char *replacement;
    const char *what; /* "`<` to `<=`" */
    size_t statement; /* the one that must run for the change to matter, or NO_STATEMENT */
};

typedef VEC(struct change) change_list;

/* In the order of the text. Some may not compile. They borrow the source. */
change_list changes_find(const struct whole_source *source, const statement_list *statements, struct arena *arena);
/* The whole text, with that change. */
const char *change_apply(const struct change *change, struct arena *arena);
