#include "paste/english/page_formulas.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "paste/clauses/subjects.h"

#include <string.h>
#include <strings.h>

struct rewriting {
    const struct vocabulary *vocabulary;
    const struct node *tree;        /* whose nodes "Node.val" stands for */
    const struct tuple_part *table; /* a part of the input whose parts are meant */
    bool has_numeral;               /* a string stands where a number should */
};

static bool is_node_value(const struct node *node) {
    if (node->kind != NODE_MEMBER || (strcmp(node->text, "val") != 0 && strcmp(node->text, "value") != 0))
        return false;
    const char *owner = node_child(node, 0)->text;
    return text_ends_with_any_case(owner, "node") || text_equal(owner, "root");
}

static const struct node *read_node_value(void *context, const struct node *node) {
    const struct rewriting *rewriting = context;
    return is_node_value(node) ? vocabulary_items(rewriting->vocabulary, rewriting->tree) : node;
}

/* What is said of the first row's length is meant of them all. */
static const struct node *read_first_row(void *context, const struct node *node) {
    const struct rewriting *rewriting = context;
    if (!node_is(node, NODE_MEMBER, "length") || node_child(node, 0)->kind != NODE_ITEM)
        return node;

    const struct node *row = node_child(node, 0);
    if (!node_is(node_child(row, 1), NODE_NUMBER, "0"))
        return node;
    return node_length(rewriting->vocabulary->arena, vocabulary_items(rewriting->vocabulary, node_child(row, 0)));
}

/* A page may put a string where it means its length, and an array where it means its items. */
static const struct node *open_sequences(void *context, const struct node *node) {
    struct rewriting *rewriting = context;
    const struct vocabulary *vocabulary = rewriting->vocabulary;
    if (node->kind != NODE_TERMS)
        return node;

    node_list terms = {0};
    VEC_EACH (term, &node->children) {
        struct type type = vocabulary_type(vocabulary, *term);
        const struct node *opened = *term;
        if (type_is_string(type))
            opened = node_length(vocabulary->arena, *term);
        else if (type_has_items(type))
            opened = vocabulary_items(vocabulary, *term);
        rewriting->has_numeral |= type_is_string(type) && (*term)->kind == NODE_NAME;
        VEC_PUSH(vocabulary->arena, &terms, opened);
    }
    return node_of_list(vocabulary->arena, NODE_TERMS, "", terms);
}

static const struct node *read_namesake(void *context, const struct node *node) {
    const struct rewriting *rewriting = context;
    VEC_EACH (part, &rewriting->vocabulary->parts)
        if (text_equal(part->array, rewriting->table->array) && node_is(node, NODE_NAME, part->page_name) &&
            vocabulary_part(rewriting->vocabulary, part->page_name))
            return node_name(rewriting->vocabulary->arena, part->name);
    return node;
}

/* Where the items of two inputs have parts of one name, a formula that names them is about both. */
static void repeat_for_namesakes(struct rewriting *rewriting, const struct node *formula, struct meaning *meaning) {
    struct arena *arena = rewriting->vocabulary->arena;
    VEC_EACH (part, &rewriting->vocabulary->parts) {
        rewriting->table = part;
        const struct node *repeated = part->position ? formula : node_rewrite(formula, read_namesake, rewriting, arena);
        if (!node_equal(repeated, formula)) {
            meaning_add(meaning, repeated, arena);
            meaning_add_alternative(meaning, formula, arena);
        }
    }
}

/* "1 <= m * n" is how a page says that a grid has rows and columns. */
static void claim_factors(const struct vocabulary *vocabulary, const struct node *chain, struct meaning *meaning) {
    if (chain->kind != NODE_CHAIN || !(node_constant(node_child(node_child(chain, 0), 0)) >= 1))
        return;

    const struct node *product = node_child(node_child(chain, 2), 0);
    if (*node_child(chain, 1)->text != '<' || !node_is(product, NODE_OPERATION, "*"))
        return;
    if (node_child(product, 0)->kind == NODE_NAME && node_child(product, 1)->kind == NODE_NAME)
        meaning_add(meaning, vocabulary_line(vocabulary, "1 <= @, #", NULL, product->children.items),
                    vocabulary->arena);
}

/* "triangle[0].length == 1" is meant of the first row alone. */
static bool fixes_length_at_one(const struct node *formula) {
    return formula->kind == NODE_CHAIN && *node_child(formula, 1)->text == '=' &&
           node_constant(node_child(node_child(formula, 2), 0)) == 1;
}

static void claim_one(struct rewriting *rewriting, const struct node *formula, struct meaning *meaning) {
    struct arena *arena = rewriting->vocabulary->arena;
    const struct node *for_all_rows = node_rewrite(formula, read_first_row, rewriting, arena);
    meaning_add(meaning, fixes_length_at_one(formula) ? formula : for_all_rows, arena);
    meaning_add_alternative(meaning, formula, arena);

    /* A bare string between bounds may be a numeral, whose value no line can speak of. */
    const struct node *opened = node_rewrite(formula, open_sequences, rewriting, arena);
    bool is_bounded = node_holds(formula, NODE_SIGN, "<=") || node_holds(formula, NODE_SIGN, "<");
    if (is_bounded && rewriting->has_numeral)
        meaning->is_partial = true;
    else if (is_bounded || !rewriting->has_numeral)
        meaning_add_alternative(meaning, opened, arena);

    repeat_for_namesakes(rewriting, formula, meaning);
    claim_factors(rewriting->vocabulary, formula, meaning);
}

void page_formula_claim(const struct vocabulary *vocabulary, const struct node *formula, struct meaning *meaning) {
    struct rewriting rewriting = {.vocabulary = vocabulary};
    node_list trees = subject_trees(vocabulary);
    if (!trees.count)
        claim_one(&rewriting, formula, meaning);

    VEC_EACH (tree, &trees) {
        rewriting.tree = *tree;
        claim_one(&rewriting, node_rewrite(formula, read_node_value, &rewriting, vocabulary->arena), meaning);
    }
}
