#include "constraints/resolve/claims.h"

#include "constraints/model/functions.h"
#include "constraints/syntax/printer.h"

enum { CLAUSES_MAX = 256 };

void claims_list_phrases(string_list *phrases, struct arena *arena) {
    VEC_PUSH(arena, phrases, "is even");
    VEC_PUSH(arena, phrases, "is odd");
    for (size_t i = 0; function_at(i); i++)
        if (function_at(i)->is_property)
            VEC_PUSH(arena, phrases, function_at(i)->name);
}

static bool is_parity(const struct node *claim) {
    return node_is(claim, NODE_PHRASE, "is even") || node_is(claim, NODE_PHRASE, "is odd");
}

bool claims_is_property(const struct node *phrase) {
    return is_parity(phrase) || (phrase->kind == NODE_PHRASE && function_find(phrase->text));
}

typedef VEC(struct formula *) formula_list;

/* Those that name an input of some other method are left out. */
static formula_list resolve_terms(struct resolver *resolver, const struct node *terms) {
    formula_list formulas = {0};
    VEC_EACH (term, &terms->children) {
        resolver->is_foreign = false;
        struct formula *formula = resolve_formula(resolver, *term);
        formula->text = node_print(*term, resolver->builder->arena);
        if (!resolver->is_foreign)
            VEC_PUSH(resolver->builder->arena, &formulas, formula);
    }
    return formulas;
}

static struct inequality inequality_of(struct formula *left, const char *sign, struct formula *right) {
    enum comparator comparator = sign[1] == '=' ? IS_AT_MOST : IS_LESS;
    if (*sign == '>')
        return (struct inequality){.left = right, .right = left, .comparator = comparator, .subject_is_right = true};
    if (*sign != '<')
        comparator = *sign == '!' ? IS_UNEQUAL : IS_EQUAL;
    return (struct inequality){.left = left, .right = right, .comparator = comparator};
}

/* Whether it speaks of each item of something, and so says nothing where there is no item. */
static bool reads_each_item(const struct formula *formula) {
    if (!formula)
        return false;
    if (formula->operation == FORMULA_READ)
        return path_indexes(&formula->path) != 0;
    return reads_each_item(formula->left) || reads_each_item(formula->right);
}

static formula_list without_each_item(const formula_list *formulas, struct arena *arena) {
    formula_list kept = {0};
    VEC_EACH (formula, formulas)
        if (!reads_each_item(*formula))
            VEC_PUSH(arena, &kept, *formula);
    return kept;
}

static void compare_all(const formula_list *left, const char *sign, const formula_list *right,
                        disjunction *inequalities, struct arena *arena) {
    VEC_EACH (a, left)
        VEC_EACH (b, right)
            VEC_PUSH(arena, inequalities, inequality_of(*a, sign, *b));
}

/* Each term on one side of a sign is held against each on the other. In `a.length == a[i].length == 8`, an empty array
 * would keep both of those links, so the equal terms on either side of the items are held against each other too. */
static disjunction inequalities_of(struct resolver *resolver, const struct node *chain) {
    struct arena *arena = resolver->builder->arena;
    disjunction inequalities = {0};
    formula_list left = resolve_terms(resolver, node_child(chain, 0));
    formula_list before_items = {0};
    for (size_t link = 1; link < chain->children.count; link += 2) {
        const char *sign = node_child(chain, link)->text;
        formula_list right = resolve_terms(resolver, node_child(chain, link + 1));
        compare_all(&left, sign, &right, &inequalities, arena);

        formula_list single_left = without_each_item(&left, arena);
        formula_list single_right = without_each_item(&right, arena);
        if (*sign != '=')
            before_items = (formula_list){0};
        else if (single_left.count)
            before_items = single_left;
        else
            compare_all(&before_items, sign, &single_right, &inequalities, arena);
        left = right;
    }
    return inequalities;
}

/* `n is odd` is `n % 2 == 1`, and `n is prime` says that a function of that name gives 1. */
static const struct node *property_as_chain(const struct node *phrase, struct arena *arena) {
    const struct node *operand = phrase->children.count > 1 ? node_child(phrase, 1) : NULL;
    node_list results = {0};
    VEC_EACH (term, &node_child(phrase, 0)->children) {
        if (is_parity(phrase))
            VEC_PUSH(arena, &results, node_new(arena, NODE_OPERATION, "%", *term, node_number(arena, 2)));
        else
            VEC_PUSH(arena, &results, node_new(arena, NODE_CALL, phrase->text, *term, operand));
    }
    const struct node *wanted = node_number(arena, !node_is(phrase, NODE_PHRASE, "is even"));
    return node_compare(arena, node_of_list(arena, NODE_TERMS, "", results), "==", wanted);
}

/* `n in {1, 5..9}` is `n == 1 or 5 <= n <= 9`. */
static const struct node *membership_as_chains(const struct node *phrase, struct arena *arena) {
    node_list each = {0};
    VEC_EACH (term, &node_child(phrase, 0)->children) {
        node_list chains = {0};
        VEC_EACH (member, &node_child(phrase, 1)->children) {
            const struct node *chain = node_compare(arena, *term, "==", *member);
            if ((*member)->kind == NODE_SPAN) {
                chain = node_compare(arena, node_child(*member, 0), "<=", *term);
                chain = node_compare(arena, chain, "<=", node_child(*member, 1));
            }
            VEC_PUSH(arena, &chains, chain);
        }
        VEC_PUSH(arena, &each, node_of_list(arena, NODE_EITHER, "", chains));
    }
    return node_of_list(arena, NODE_BOTH, "", each);
}

static disjunction_list clauses_of_chain(struct resolver *resolver, const struct node *chain, bool is_denied) {
    struct arena *arena = resolver->builder->arena;
    disjunction inequalities = inequalities_of(resolver, chain);
    disjunction_list clauses = {0};
    VEC_EACH (inequality, &inequalities) {
        if (is_denied)
            *inequality = inequality_deny(*inequality);
        else
            VEC_PUSH(arena, &clauses, (disjunction){.items = inequality, .count = 1, .capacity = 1});
    }
    if (is_denied && inequalities.count)
        VEC_PUSH(arena, &clauses, inequalities);
    return clauses;
}

/* The clauses that are all true if either list's are. */
static disjunction_list either_of(struct resolver *resolver, const struct node *at, disjunction_list a,
                                  disjunction_list b) {
    struct arena *arena = resolver->builder->arena;
    disjunction_list clauses = {0};
    if (a.count * b.count > CLAUSES_MAX) {
        resolver_fail(resolver, at, "there are too many alternatives; say them in several lines");
        return clauses;
    }

    VEC_EACH (first, &a) {
        VEC_EACH (second, &b) {
            disjunction joined = {0};
            VEC_EACH (inequality, first)
                VEC_PUSH(arena, &joined, *inequality);
            VEC_EACH (inequality, second)
                VEC_PUSH(arena, &joined, *inequality);
            VEC_PUSH(arena, &clauses, joined);
        }
    }
    return clauses;
}

static disjunction_list clauses_of(struct resolver *resolver, const struct node *claim, bool is_denied) {
    struct arena *arena = resolver->builder->arena;
    if (claims_is_property(claim))
        claim = property_as_chain(claim, arena);
    else if (node_is(claim, NODE_PHRASE, "in <set>"))
        claim = membership_as_chains(claim, arena);

    if (claim->kind == NODE_CHAIN)
        return clauses_of_chain(resolver, claim, is_denied);
    if (claim->kind != NODE_BOTH && claim->kind != NODE_EITHER) {
        resolver_fail(resolver, claim,
                      "only what is said of numbers can stand in `count`, or with `if`, `and` or `or`");
        return (disjunction_list){0};
    }

    /* Denying claims swaps `and` with `or`. */
    bool needs_all = (claim->kind == NODE_BOTH) != is_denied;
    disjunction_list clauses = clauses_of(resolver, node_child(claim, 0), is_denied);
    for (size_t i = 1; i < claim->children.count; i++) {
        disjunction_list next = clauses_of(resolver, node_child(claim, i), is_denied);
        if (!needs_all)
            clauses = either_of(resolver, claim, clauses, next);
        for (size_t added = 0; needs_all && added < next.count; added++)
            VEC_PUSH(arena, &clauses, next.items[added]);
    }
    return clauses;
}

disjunction_list resolve_claim(struct resolver *resolver, const struct node *claim) {
    if (claim->kind != NODE_CONDITIONAL)
        return clauses_of(resolver, claim, false);

    disjunction_list claimed = clauses_of(resolver, node_child(claim, 0), false);
    return either_of(resolver, claim, claimed, clauses_of(resolver, node_child(claim, 1), true));
}
