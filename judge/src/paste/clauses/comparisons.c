#include "paste/clauses/comparisons.h"

#include "paste/clauses/values.h"

#define CONDITIONS "for all valid|for all|for each|for every|for any|for|where|when|if"
#define ENDS "and|&&|且|;|.|(i.e|(that is|, i.e"

enum { COMPARISONS_MAX = 32 };

static const struct node *first_term(const struct node *chain, size_t link) {
    return node_child(node_child(chain, link), 0);
}

/* Either "=" or "==". */
static bool is_equals_sign(const struct node *chain, size_t link) {
    return *node_child(chain, link)->text == '=';
}

static bool is_lone_equation(const struct node *chain) {
    return chain->children.count == 3 && is_equals_sign(chain, 1) && node_child(chain, 0)->children.count == 1;
}

/* "x == 1 or x == 2" is a set, said the long way. */
static const struct node *read_choice(struct scan *scan, const struct node *first) {
    node_list members = {0};
    VEC_PUSH(scan->arena, &members, first_term(first, 2));
    while (scan_accept(scan, "or")) {
        const struct node *next = scan_parse(scan, parse_claim);
        if (next && (!is_lone_equation(next) || !node_equal(first_term(next, 0), first_term(first, 0))))
            return NULL;

        const struct node *member = next ? first_term(next, 2) : scan_formula(scan);
        if (!member)
            return NULL;
        VEC_PUSH(scan->arena, &members, member);
    }
    return node_phrase(scan->arena, first_term(first, 0), "in <set>", node_of_list(scan->arena, NODE_SET, "", members));
}

/* "for all i >= 1" and "where i is in the range [0, n - 2]" are conditions; "for all valid i" is none. */
static const struct node *read_condition(struct scan *scan, const struct node *chain) {
    const struct node *condition = scan_parse(scan, parse_claim);
    if (!condition && scan_match(scan, "i|j")) {
        const struct node *index = node_name(scan->arena, scan->at++->text);
        const struct node *ends[2];
        scan_accept(scan, "is|lies");
        if (values_read_range(scan, ends))
            condition = vocabulary_line(scan->vocabulary, "@ <= $ <= #", index, ends);
    }
    if (condition)
        return node_new(scan->arena, NODE_CONDITIONAL, "", chain, condition);

    scan_skip(scan, "i|j|,|and|index|indices|node|nodes|in|the|linked list|list|tree|binary tree");
    return chain;
}

/* "a[0] == 1, b[0] == 2" parses as one chain, whose middle has two terms. */
static bool is_two_equations(const struct node *chain) {
    if (chain->kind != NODE_CHAIN || chain->children.count != 5)
        return false;
    return is_equals_sign(chain, 1) && node_child(chain, 2)->children.count == 2 && is_equals_sign(chain, 3);
}

static void add_chain(struct arena *arena, const struct node *chain, node_list *formulas) {
    if (!is_two_equations(chain)) {
        VEC_PUSH(arena, formulas, chain);
        return;
    }

    const struct node *middle = node_child(chain, 2);
    VEC_PUSH(arena, formulas, node_compare(arena, node_child(chain, 0), "==", node_child(middle, 0)));
    VEC_PUSH(arena, formulas, node_compare(arena, node_child(middle, 1), "==", node_child(chain, 4)));
}

bool comparisons_read(struct scan *scan, node_list *formulas) {
    struct scan ahead = *scan;
    const struct node *chain = scan_parse(&ahead, parse_claim);
    if (chain && is_lone_equation(chain) && scan_match(&ahead, "or"))
        chain = read_choice(&ahead, chain);

    bool has_condition = chain && scan_accept(&ahead, CONDITIONS);
    if (has_condition)
        chain = read_condition(&ahead, chain);
    if (!chain)
        return false;

    bool condition_goes_on = has_condition && scan_match(&ahead, "and");
    if (scan_is_done(&ahead) || (scan_match(&ahead, ENDS) && !condition_goes_on)) {
        add_chain(scan->arena, chain, formulas);
        *scan = ahead;
        return true;
    }

    /* The last term runs on in words, as in "1 <= k <= the number of words". */
    if (!has_condition && chain->kind == NODE_CHAIN && chain->children.count > 3) {
        node_list links = chain->children;
        links.count -= 2;
        VEC_PUSH(scan->arena, formulas, node_of_list(scan->arena, NODE_CHAIN, "", links));
    }
    return false;
}

node_list comparisons_split(const struct node *chain, struct arena *arena) {
    node_list comparisons = {0};
    for (size_t sign = 1; chain->kind == NODE_CHAIN && sign < chain->children.count; sign += 2)
        VEC_EACH (left, &node_child(chain, sign - 1)->children)
            VEC_EACH (right, &node_child(chain, sign + 1)->children)
                if (comparisons.count < COMPARISONS_MAX)
                    VEC_PUSH(arena, &comparisons, node_compare(arena, *left, node_child(chain, sign)->text, *right));
    return comparisons;
}
