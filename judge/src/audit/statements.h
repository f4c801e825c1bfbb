/* The statements of a variant's functions. Reading never fails: what makes no sense counts as a plain statement. */
#pragma once

#include "audit/tokens.h"
#include "signature/outline.h"

enum statement_kind {
    STATEMENT_PLAIN, /* an expression or a jump */
    STATEMENT_DECLARATION,
    STATEMENT_CONTROL, /* it has a head, and then statements of its own */
};

struct statement {
    enum statement_kind kind;
    struct code_span whole;
    struct code_span head;      /* its own tokens: all but the semicolon, or else those in its parentheses */
    struct code_span condition; /* empty if it has none */
    bool is_in_block;           /* rather than the bare body of another */
    bool is_outermost;          /* directly in its function's body */
};

/* A statement comes before those inside it. */
typedef VEC(struct statement) statement_list;

/* The outline, which is of the preprocessed unit, shows which functions are compiled. `main`
 * and the like are left out. */
statement_list statements_find(const struct code *code, const struct outline *outline, struct arena *arena);
