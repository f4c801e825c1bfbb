#include "constraints/syntax/tree.h"

#include "base/text.h"

#include <math.h>

static const struct node *keep(struct arena *arena, struct node node) {
    struct node *kept = ARENA_NEW(arena, struct node, 1);
    *kept = node;
    return kept;
}

const struct node *node_of_list(struct arena *arena, enum node_kind kind, const char *text, node_list children) {
    size_t place = children.count ? children.items[0]->place : 0;
    return keep(arena, (struct node){.kind = kind, .text = text, .children = children, .place = place});
}

const struct node *node_new(struct arena *arena, enum node_kind kind, const char *text, const struct node *first,
                            const struct node *second) {
    node_list children = {0};
    if (first)
        VEC_PUSH(arena, &children, first);
    if (second)
        VEC_PUSH(arena, &children, second);
    return node_of_list(arena, kind, text, children);
}

const struct node *node_name(struct arena *arena, const char *name) {
    return node_new(arena, NODE_NAME, name, NULL, NULL);
}

const struct node *node_number(struct arena *arena, long double number) {
    const char *text = arena_printf(arena, "%.*Lg", number == floorl(number) ? 20 : 15, number);
    return keep(arena, (struct node){.kind = NODE_NUMBER, .text = text, .number = number});
}

const struct node *node_character(struct arena *arena, char character) {
    const char *text = arena_text(arena, &character, 1);
    return keep(arena, (struct node){.kind = NODE_CHARACTER, .text = text, .number = (unsigned char)character});
}

const struct node *node_item(struct arena *arena, const struct node *holder, const struct node *position) {
    return node_new(arena, NODE_ITEM, "", holder, position);
}

const struct node *node_length(struct arena *arena, const struct node *holder) {
    return node_new(arena, NODE_MEMBER, "length", holder, NULL);
}

const struct node *node_terms(struct arena *arena, const struct node *node) {
    return node->kind == NODE_TERMS ? node : node_new(arena, NODE_TERMS, "", node, NULL);
}

const struct node *node_compare(struct arena *arena, const struct node *left, const char *sign,
                                const struct node *right) {
    node_list links = {0};
    if (left->kind == NODE_CHAIN) {
        VEC_EACH (link, &left->children)
            VEC_PUSH(arena, &links, *link);
    } else {
        VEC_PUSH(arena, &links, node_terms(arena, left));
    }

    VEC_PUSH(arena, &links, node_new(arena, NODE_SIGN, sign, NULL, NULL));
    VEC_PUSH(arena, &links, node_terms(arena, right));
    return node_of_list(arena, NODE_CHAIN, "", links);
}

const struct node *node_phrase(struct arena *arena, const struct node *subjects, const char *form,
                               const struct node *operand) {
    return node_new(arena, NODE_PHRASE, form, node_terms(arena, subjects), operand);
}

bool node_is(const struct node *node, enum node_kind kind, const char *text) {
    return node->kind == kind && (!text || text_equal(node->text, text));
}

bool node_holds(const struct node *tree, enum node_kind kind, const char *text) {
    VEC_EACH (child, &tree->children)
        if (node_holds(*child, kind, text))
            return true;
    return node_is(tree, kind, text);
}

bool node_equal(const struct node *a, const struct node *b) {
    if (!node_is(a, b->kind, b->text) || a->children.count != b->children.count)
        return false;

    for (size_t i = 0; i < a->children.count; i++)
        if (!node_equal(node_child(a, i), node_child(b, i)))
            return false;
    return true;
}

bool node_list_has(const node_list *nodes, const struct node *node) {
    VEC_EACH (known, nodes)
        if (node_equal(*known, node))
            return true;
    return false;
}

const char *node_root(const struct node *path) {
    while (path->kind == NODE_ITEM || path->kind == NODE_MEMBER)
        path = node_child(path, 0);
    return path->kind == NODE_NAME ? path->text : NULL;
}

static long double operate(char operation, long double left, long double right) {
    switch (operation) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return left / right;
    case '^':
        return powl(left, right);
    default:
        return NAN;
    }
}

long double node_constant(const struct node *formula) {
    switch (formula->kind) {
    case NODE_NUMBER:
        return formula->number;
    case NODE_GROUP:
        return node_constant(node_child(formula, 0));
    case NODE_NEGATIVE:
        return -node_constant(node_child(formula, 0));
    case NODE_OPERATION:
        return operate(*formula->text, node_constant(node_child(formula, 0)), node_constant(node_child(formula, 1)));
    default:
        return NAN;
    }
}

const struct node *node_rewrite(const struct node *tree, node_rewriter *rewriter, void *context, struct arena *arena) {
    struct node copy = *tree;
    copy.children = (node_list){0};
    VEC_EACH (child, &tree->children)
        VEC_PUSH(arena, &copy.children, node_rewrite(*child, rewriter, context, arena));
    return rewriter(context, tree->children.count ? keep(arena, copy) : tree);
}

struct replacement {
    const struct node *from, *to;
};

static const struct node *replace(void *context, const struct node *node) {
    const struct replacement *replacement = context;
    return node_equal(node, replacement->from) ? replacement->to : node;
}

const struct node *node_replace(const struct node *tree, const struct node *from, const struct node *to,
                                struct arena *arena) {
    return node_rewrite(tree, replace, &(struct replacement){.from = from, .to = to}, arena);
}
