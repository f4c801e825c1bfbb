/* Rules about arrays that list the nodes of one binary tree in different orders. The values must differ.
 *
 * Each order is what comes off a stack on to which another was pushed. So a rough order is mended by running that
 * stack, and taking a value off whenever the rough order has it before the next one to go on. A right order comes
 * out as it was. */
#include "constraints/rules/items.h"

#include "value/value_set.h"

enum { CHILDREN_MAX = 2 };

struct stacked {
    size_t index;    /* in the order that is pushed */
    size_t children; /* that have gone on directly above it */
};

struct traversal {
    struct value pushed;
    struct value_set rough; /* its ranks are the places in the rough order */
    bool has_root_last;     /* as a postorder has the first of a preorder, with two children to a node at most */

    VEC(struct stacked) stack;
    size_t free_links; /* of the nodes on the stack */
};

static size_t rough_place(const struct traversal *traversal, size_t index) {
    return value_set_rank(&traversal->rough, &traversal->pushed.items[index]);
}

static bool should_pop(const struct traversal *traversal, size_t next) {
    const struct stacked *top = &traversal->stack.items[traversal->stack.count - 1];
    if (next == traversal->pushed.count)
        return true;
    if (traversal->has_root_last && top->children == CHILDREN_MAX)
        return true;
    if (traversal->has_root_last && traversal->free_links == CHILDREN_MAX - top->children)
        return false;
    return rough_place(traversal, top->index) < rough_place(traversal, next);
}

static struct value run_stack(struct traversal traversal, const struct value *rough, struct arena *arena) {
    for (size_t i = 0; i < rough->count; i++)
        value_set_add(&traversal.rough, &rough->items[i], arena);

    struct value popped = value_array(ARENA_NEW(arena, struct value, traversal.pushed.count), 0);
    for (size_t next = 0; popped.count < traversal.pushed.count;) {
        struct stacked *top = traversal.stack.count ? &traversal.stack.items[traversal.stack.count - 1] : NULL;
        if (top && should_pop(&traversal, next)) {
            popped.items[popped.count++] = traversal.pushed.items[top->index];
            traversal.free_links -= CHILDREN_MAX - top->children;
            traversal.stack.count--;
            continue;
        }

        if (top && traversal.has_root_last) {
            top->children++;
            traversal.free_links--;
        }
        traversal.free_links += CHILDREN_MAX;
        VEC_PUSH(arena, &traversal.stack, (struct stacked){.index = next++});
    }
    return popped;
}

static struct value reversed(struct value items, struct arena *arena) {
    struct value turned = value_new_array(arena, items.count);
    for (size_t i = 0; i < items.count; i++)
        turned.items[i] = items.items[items.count - 1 - i];
    return turned;
}

/* The right order that is nearest to the site's. */
static struct value nearest_order(const struct rule_site *site) {
    const struct rule *rule = site->rule;
    if (rule->text) {
        struct value unused;
        const struct value *other = scope_follow(site->scope, &rule->other, rule->other.depth - 1, &unused);
        if (!other || other->kind != VALUE_ARRAY)
            return *site->value;
        struct traversal traversal = {.pushed = *other, .has_root_last = rule->kind->traits & TRAIT_ROOTED};
        return run_stack(traversal, site->value, site->arena);
    }

    /* Backwards, a search tree's preorder is the postorder of its mirror image, whose inorder falls. */
    struct value sorted = value_copy(site->value, site->arena);
    value_sort(sorted.items, sorted.count);
    struct value rough = reversed(*site->value, site->arena);
    struct traversal traversal = {.pushed = reversed(sorted, site->arena)};
    return reversed(run_stack(traversal, &rough, site->arena), site->arena);
}

static bool is_right_order(const struct rule_site *site) {
    struct value nearest = nearest_order(site);
    return value_equal(&nearest, site->value);
}

static void put_in_order(const struct rule_site *site, const struct mender *mender) {
    (void)mender;
    *site->value = nearest_order(site);
}

#define TRAVERSAL                                                                                                      \
    .applies_to = type_is_integer_array, .needs = "an array of whole numbers", .holds = is_right_order,                \
    .mend = put_in_order, .mend_order = MEND_ORDER

const struct rule_kind rules_of_traversals[] = {
    {.phrase = "is an inorder for the preorder <input>", TRAVERSAL, .cause = "does not list the same tree as <>"},
    {.phrase = "is a postorder for the inorder <input>", TRAVERSAL, .cause = "does not list the same tree as <>"},
    {.phrase = "is a postorder for the preorder <input>",
     TRAVERSAL,
     .cause = "does not list the same tree as <>",
     .traits = TRAIT_ROOTED},
    {.phrase = "is the preorder of a search tree", TRAVERSAL, .cause = "is not the preorder of a search tree"},
    {0},
};
