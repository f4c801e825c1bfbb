/* What a C file declares at its top level. Reading never fails: what makes no sense is passed over, and is left to
 * the compiler to explain. The arena owns the outline. */
#pragma once

#include "signature/c_type.h"
#include "signature/lexer.h"

struct parameter {
    const char *name;
    struct c_type type;
};

struct function {
    const char *name;
    const char *prototype; /* spelled as LeetCode does */
    struct c_type returns;
    VEC(struct parameter) parameters;
    bool is_static, is_defined;
    const char *file;
    size_t line;
    const struct token *start, *body, *end; /* the body's tokens are `body` up to `end` */
};

/* The members of the solution's own struct ListNode or struct TreeNode. */
struct node_members {
    bool is_defined;
    const char *value, *links[2];
};

struct outline {
    VEC(struct function) functions;
    VEC(const struct token *) defined; /* functions, variables, types and enumerators */
    string_list declared;              /* those, and what is only declared */
    string_list state;                 /* global and static variables that can change */
    struct node_members list, tree;
};

struct outline *outline_read(const char *text, size_t size, enum lexer_scope scope, struct arena *arena);
/* The definition of that name, or NULL. */
const struct function *outline_find(const struct outline *outline, const char *name);
bool function_mentions(const struct function *function, const char *name);
/* Whether its body does more with that parameter than cast it to void. */
bool function_reads_parameter(const struct function *function, size_t index);
