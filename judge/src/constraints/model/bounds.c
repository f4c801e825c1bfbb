#include "constraints/model/bounds.h"

#include "constraints/model/scope.h"
#include "signature/calls.h"

/* Between real numbers, a strict bound has no last value. */
static bool is_bound(const struct constraints *constraints, const struct relation *relation) {
    const struct inequality *claim = &relation->claim;
    VEC_EACH (read, &relation->reads)
        if (constraints->quantities.items[(*read)->quantity].measure == MEASURE_CALLS_SO_FAR)
            return false;
    if (relation->conditions.count || !relation->reads.count)
        return false;
    if (claim->comparator == IS_LESS)
        return claim->left->is_whole && claim->right->is_whole;
    return claim->comparator == IS_AT_MOST;
}

static const char *spell_bound(const struct constraints *constraints, size_t method, const struct inequality *claim,
                               struct arena *arena) {
    const char *text = arena_printf(arena, "%s %s %s", claim->left->text,
                                    claim->comparator == IS_LESS ? "<" : "<=", claim->right->text);
    if (!method)
        return text;
    return arena_printf(arena, "%s, in %s", text, constraints->interface->methods.items[method].name);
}

bound_list bounds_list(const struct constraints *constraints, struct arena *arena) {
    bound_list bounds = {0};
    for (size_t method = 0; constraints->is_given && method < constraints->interface->methods.count; method++) {
        VEC_EACH (relation, &constraints->methods[method].relations) {
            if (!is_bound(constraints, relation))
                continue;
            const char *text = spell_bound(constraints, method, &relation->claim, arena);
            VEC_PUSH(arena, &bounds, (struct bound){.method = method, .relation = relation, .text = text});
        }
    }
    return bounds;
}

/* Finds the values that a formula takes over all that the path reaches. */
struct sweep {
    struct scope *scope;
    const struct formula *formula;
    const struct path *full_path;
    struct range values;
};

static void take_value(struct sweep *sweep) {
    long double number = scope_evaluate(sweep->scope, sweep->formula);
    if (!isnan(number))
        sweep->values = range_join(sweep->values, range_point(number));
}

static bool take_value_at(void *context, struct value *value, const struct place *place) {
    struct sweep *sweep = context;
    (void)value;
    scope_unbind(sweep->scope);
    if (scope_bind(sweep->scope, sweep->full_path, place))
        take_value(sweep);
    return true;
}

static struct range values_of(struct scope *scope, const struct formula *formula, const struct path *full_path) {
    struct sweep sweep = {.scope = scope, .formula = formula, .full_path = full_path, .values = RANGE_EMPTY};
    if (full_path)
        scope_visit(scope, full_path, (struct place){0}, take_value_at, &sweep);
    else
        take_value(&sweep);
    return sweep.values;
}

/* The least by which the right side exceeds the left; infinite if the relation speaks of nothing that is there. */
static long double least_slack(struct scope *scope, const struct relation *relation) {
    const struct inequality *claim = &relation->claim;
    if (relation->is_separable)
        return values_of(scope, claim->right, relation->right_path).least -
               values_of(scope, claim->left, relation->left_path).most;

    struct formula difference = {.operation = FORMULA_SUBTRACT, .left = claim->right, .right = claim->left};
    return values_of(scope, &difference, relation->full_path).least;
}

bool bound_is_touched(const struct constraints *constraints, const struct bound *bound, const struct value *input) {
    const struct interface *interface = constraints->interface;
    long double slack_at_bound = bound->relation->claim.comparator == IS_LESS ? 1 : 0;

    for (struct call call = calls_first(interface, input); calls_remain(&call); calls_next(&call)) {
        if (call.method != &interface->methods.items[bound->method])
            continue;
        struct scope scope = scope_for_call(constraints, &call);
        if (least_slack(&scope, bound->relation) == slack_at_bound)
            return true;
    }
    return false;
}
