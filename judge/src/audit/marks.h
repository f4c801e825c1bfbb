/* Puts a call of cjudge_mark at each statement of a variant, and round each of its conditions, so that a trace tells
 * which lines ran and which way each branch went, alike with every compiler. */
#pragma once

#include "audit/statements.h"

enum mark_kind { MARK_STATEMENT, MARK_FALSE, MARK_TRUE };

struct mark {
    enum mark_kind kind;
    struct code_span span; /* of the statement, or of the condition */
};

struct marked {
    VEC(struct mark) marks; /* by number; first come the statements', in their order */
    const char *text;       /* with the same lines as before */
};

struct marked marks_insert(const struct code *code, const statement_list *statements, struct arena *arena);
