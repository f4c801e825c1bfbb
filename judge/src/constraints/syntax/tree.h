/* The syntax tree of a line of constraints. It knows nothing of a problem's inputs. Nodes are never changed once they
 * are made, so trees may share them. The arena owns them. */
#pragma once

#include "value/value.h"

enum node_kind {
    /* Formulas. */
    NODE_NUMBER,
    NODE_CHARACTER,
    NODE_NAME,
    NODE_ITEM,      /* holder[position] */
    NODE_EACH,      /* a position that stands for all, and that no name can be confused with */
    NODE_MEMBER,    /* owner.text */
    NODE_CALL,      /* text(arguments) */
    NODE_NEGATIVE,  /* -operand */
    NODE_OPERATION, /* left text right */
    NODE_GROUP,     /* (formula) */
    NODE_FACTORIAL, /* operand! */

    /* The operands of phrases. */
    NODE_STRING,
    NODE_VALUE, /* any JSON, as a member of a set */
    NODE_SPAN,  /* least..most */
    NODE_SET,   /* {members} */
    NODE_LIST,  /* [items] */
    NODE_TERMS, /* several, with commas between them */

    /* Lines. */
    NODE_CHAIN,       /* terms, then a sign and more terms, and so on */
    NODE_SIGN,        /* in a chain */
    NODE_PHRASE,      /* terms, and then any operands; the text is the phrase's form, such as "is sorted by <keys>" */
    NODE_BOTH,        /* claims, with `and` between them */
    NODE_EITHER,      /* the same with `or` */
    NODE_CONDITIONAL, /* any of those, and then its conditions */
    NODE_USUAL,       /* a line that only steers drawing */
};

struct node;
typedef VEC(const struct node *) node_list;

struct node {
    enum node_kind kind;
    const char *text; /* a name, an operator, a number as written, or what is in quotes */
    long double number;
    const struct value *value;
    node_list children;
    size_t place; /* of its first byte, in what it was read from */
};

/* Has the place of its first child. Either child may be NULL. */
const struct node *node_new(struct arena *arena, enum node_kind kind, const char *text, const struct node *first,
                            const struct node *second);
const struct node *node_of_list(struct arena *arena, enum node_kind kind, const char *text, node_list children);
const struct node *node_name(struct arena *arena, const char *name);
const struct node *node_number(struct arena *arena, long double number);
const struct node *node_character(struct arena *arena, char character);
const struct node *node_item(struct arena *arena, const struct node *holder, const struct node *position);
const struct node *node_length(struct arena *arena, const struct node *holder);
/* The node itself if it is NODE_TERMS, and else a list of it alone. */
const struct node *node_terms(struct arena *arena, const struct node *node);
/* Either side may be a formula or terms. The left may also be a chain, which is then made longer. */
const struct node *node_compare(struct arena *arena, const struct node *left, const char *sign,
                                const struct node *right);
/* `operand` is NULL for a form that has none. */
const struct node *node_phrase(struct arena *arena, const struct node *subjects, const char *form,
                               const struct node *operand);

static inline const struct node *node_child(const struct node *node, size_t index) {
    return node->children.items[index];
}

/* `text` may be NULL for any. */
bool node_is(const struct node *node, enum node_kind kind, const char *text);
/* Whether some part of the tree is such a node. */
bool node_holds(const struct node *tree, enum node_kind kind, const char *text);
/* Places do not count. */
bool node_equal(const struct node *a, const struct node *b);
bool node_list_has(const node_list *nodes, const struct node *node);
/* The name that a path such as `grid[i].length` starts with; NULL for a node that is no path. */
const char *node_root(const struct node *path);
/* The number that a formula of numbers alone comes to; NaN for any other. */
long double node_constant(const struct node *formula);

/* Returns what is to stand in the node's place, which may be the node itself. */
typedef const struct node *node_rewriter(void *context, const struct node *node);
/* A tree in which each node has been rewritten, children before their parents. */
const struct node *node_rewrite(const struct node *tree, node_rewriter *rewriter, void *context, struct arena *arena);
/* A tree with `to` wherever it had `from`. */
const struct node *node_replace(const struct node *tree, const struct node *from, const struct node *to,
                                struct arena *arena);
