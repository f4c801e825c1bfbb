#include "constraints/model/solver.h"

#include "constraints/model/functions.h"
#include "constraints/model/ties.h"
#include "constraints/rules/rule.h"

enum { PASSES_MAX = 12 };
/* The step by which a real number keeps clear of a strict bound: LeetCode writes five decimals. */
#define REAL_STEP 1e-5L

struct narrowing {
    const struct constraints *constraints;
    const struct range *ranges;

    /* Either all quantities are narrowed, */
    struct range *changed_ranges;
    bool items_may_be_absent; /* and then a relation on items cannot bound the rest */
    bool has_changed, has_failed;

    /* or only the one item that `target` reads. */
    const struct place *place;
    struct scope *scope;
    const struct formula *target;
    struct range target_range;
    bool reads_nothing;
};

static const struct quantity *quantity_at(const struct narrowing *narrowing, size_t id) {
    return &narrowing->constraints->quantities.items[id];
}

static bool are_bound(const struct scope *scope, const struct path *path) {
    for (int i = 0; i < path->depth; i++)
        if (path->steps[i].kind == STEP_EACH && scope->indexes[path->steps[i].index] == UNBOUND)
            return false;
    return true;
}

/* A relation may read the item more than once, as `a[i] < 5 or a[i] > 9` does. */
static bool reads_target(const struct narrowing *narrowing, const struct formula *read) {
    const struct formula *target = narrowing->target;
    if (!target || read == target || !narrowing->scope)
        return target != NULL;
    if (read->path.input != target->path.input || read->path.depth != target->path.depth ||
        read->path.method != target->path.method ||
        quantity_at(narrowing, read->quantity)->measure != quantity_at(narrowing, target->quantity)->measure)
        return false;
    return are_bound(narrowing->scope, &read->path) && scope_bind(narrowing->scope, &read->path, narrowing->place);
}

static struct range enclose_read(struct narrowing *narrowing, const struct formula *read) {
    const struct quantity *quantity = quantity_at(narrowing, read->quantity);
    if (reads_target(narrowing, read))
        return narrowing->target_range;
    if (!narrowing->scope || quantity->is_single || !are_bound(narrowing->scope, &read->path))
        return narrowing->ranges[read->quantity];

    struct value character;
    const struct value *value = scope_follow(narrowing->scope, &read->path, read->path.depth, &character);
    narrowing->reads_nothing |= !value;
    if (!value || value->kind == VALUE_NULL)
        return narrowing->ranges[read->quantity];
    return range_point(quantity->measure == MEASURE_VALUE ? scope_number(value) : value->count);
}

static struct range operate(const struct formula *formula, struct range left, struct range right) {
    switch (formula->operation) {
    case FORMULA_FUNCTION:
        return function_enclose(formula->function, left, right);
    case FORMULA_ADD:
        return range_add(left, right);
    case FORMULA_SUBTRACT:
        return range_subtract(left, right);
    case FORMULA_MULTIPLY:
        return range_multiply(left, right);
    case FORMULA_DIVIDE:
        return range_divide(left, right);
    case FORMULA_REMAINDER:
        return range_remainder(left, right);
    case FORMULA_POWER:
        return range_power(left, right);
    case FORMULA_MIN:
        return (struct range){number_min(left.least, right.least), number_min(left.most, right.most)};
    case FORMULA_MAX:
        return (struct range){number_max(left.least, right.least), number_max(left.most, right.most)};
    case FORMULA_ABS:
        return range_absolute(left);
    case FORMULA_FLOOR:
        return (struct range){number_floor(left.least), number_floor(left.most)};
    default:
        return (struct range){number_ceil(left.least), number_ceil(left.most)};
    }
}

/* A range that holds every value that the formula can have. */
static struct range enclose(struct narrowing *narrowing, const struct formula *formula) {
    if (formula->operation == FORMULA_NUMBER)
        return range_point(formula->number);
    if (formula->operation == FORMULA_READ)
        return enclose_read(narrowing, formula);
    if (formula->operation == FORMULA_INDEX) {
        bool is_bound = narrowing->scope && narrowing->scope->indexes[formula->index] != UNBOUND;
        return is_bound ? range_point((long double)narrowing->scope->indexes[formula->index]) : range_from(0);
    }

    struct range left = enclose(narrowing, formula->left);
    struct range right = formula->right ? enclose(narrowing, formula->right) : RANGE_ALL;
    if (range_is_empty(left) || range_is_empty(right))
        return RANGE_EMPTY;
    struct range result = operate(formula, left, right);
    return isnan(result.least) || isnan(result.most) ? RANGE_ALL : result;
}

/* Comparing first leaves a bound alone where the new one is NaN. */
static void narrow_quantity(struct narrowing *narrowing, size_t id, struct range allowed) {
    struct range *range = &narrowing->changed_ranges[id];
    if (range_is_empty(*range) || !(allowed.least > range->least || allowed.most < range->most))
        return;

    const struct quantity *quantity = quantity_at(narrowing, id);
    if (allowed.least > range->least)
        range->least = quantity->is_whole ? number_ceil(allowed.least) : allowed.least;
    if (allowed.most < range->most)
        range->most = quantity->is_whole ? number_floor(allowed.most) : allowed.most;
    if (quantity->set)
        *range = number_set_narrow(quantity->set, *range);
    narrowing->has_changed = true;
    narrowing->has_failed |= range_is_empty(*range) && quantity->holder == NO_QUANTITY;
}

static void narrow_read(struct narrowing *narrowing, const struct formula *read, struct range allowed) {
    if (reads_target(narrowing, read)) {
        if (!isnan(allowed.least) && !isnan(allowed.most))
            narrowing->target_range =
                range_meet(narrowing->target_range, read->is_whole ? range_whole(allowed) : allowed);
        return;
    }

    bool is_item = quantity_at(narrowing, read->quantity)->holder != NO_QUANTITY;
    if (narrowing->changed_ranges && (is_item || !narrowing->items_may_be_absent))
        narrow_quantity(narrowing, read->quantity, allowed);
}

/* The dividends that leave that remainder, as far as the ends of a range can say. */
static struct range dividends_with(struct range dividend, struct range divisor, struct range remainder) {
    if (!range_is_point(divisor) || divisor.least <= 0)
        return RANGE_ALL;
    if (range_is_point(dividend))
        return range_has(remainder, range_remainder(dividend, divisor).least) ? RANGE_ALL : RANGE_EMPTY;
    if (!range_is_point(remainder))
        return RANGE_ALL;

    long double step = divisor.least;
    return (struct range){step * number_ceil((dividend.least - remainder.least) / step) + remainder.least,
                          step * number_floor((dividend.most - remainder.least) / step) + remainder.least};
}

/* The numbers in `own` whose absolute value is allowed. */
static struct range with_magnitude(struct range own, struct range allowed) {
    struct range positive = range_meet(own, range_meet(allowed, range_from(0)));
    struct range negative = range_meet(own, (struct range){-allowed.most, number_min(-allowed.least, 0)});
    return range_join(range_is_empty(positive) ? RANGE_EMPTY : positive,
                      range_is_empty(negative) ? RANGE_EMPTY : negative);
}

/* What one operand may be, if the result is to be allowed and the other operand is in `other`. */
static struct range undo(const struct formula *formula, bool is_left, struct range allowed, struct range own,
                         struct range other) {
    switch (formula->operation) {
    case FORMULA_FUNCTION:
        return is_left ? function_undo(formula->function, allowed, own, other) : RANGE_ALL;
    case FORMULA_ADD:
        return range_subtract(allowed, other);
    case FORMULA_SUBTRACT:
        return is_left ? range_add(allowed, other) : range_subtract(other, allowed);
    case FORMULA_MULTIPLY:
        return range_divide(allowed, other);
    case FORMULA_DIVIDE:
        return is_left ? range_multiply(allowed, other) : RANGE_ALL;
    case FORMULA_REMAINDER:
        return is_left ? dividends_with(own, other, allowed) : RANGE_ALL;
    case FORMULA_MIN:
        return range_from(allowed.least);
    case FORMULA_MAX:
        return range_up_to(allowed.most);
    case FORMULA_ABS:
        return with_magnitude(own, allowed);
    case FORMULA_FLOOR:
        return (struct range){allowed.least, allowed.most + 1 - REAL_STEP};
    case FORMULA_CEIL:
        return (struct range){allowed.least - 1 + REAL_STEP, allowed.most};
    default:
        return RANGE_ALL;
    }
}

static void narrow(struct narrowing *narrowing, const struct formula *formula, struct range allowed) {
    if (formula->operation == FORMULA_READ)
        narrow_read(narrowing, formula, allowed);
    if (formula->operation <= FORMULA_READ)
        return;

    struct range left = enclose(narrowing, formula->left);
    struct range right = formula->right ? enclose(narrowing, formula->right) : RANGE_ALL;
    if (range_is_empty(left) || range_is_empty(right))
        return;
    allowed = range_meet(allowed, operate(formula, left, right));
    if (formula->is_whole)
        allowed = range_whole(allowed);

    bool is_impossible = range_is_empty(allowed);
    narrow(narrowing, formula->left, is_impossible ? RANGE_EMPTY : undo(formula, true, allowed, left, right));
    if (formula->right)
        narrow(narrowing, formula->right, is_impossible ? RANGE_EMPTY : undo(formula, false, allowed, right, left));
}

static long double just_below(const struct formula *formula, long double bound) {
    return formula->is_whole ? number_ceil(bound) - 1 : bound - REAL_STEP;
}

static long double just_above(const struct formula *formula, long double bound) {
    return formula->is_whole ? number_floor(bound) + 1 : bound + REAL_STEP;
}

/* A range can leave a number out only at one of its ends. */
static struct range without(const struct formula *formula, struct range own, struct range other) {
    if (range_is_point(other) && own.least == other.least)
        own.least = just_above(formula, own.least);
    if (range_is_point(other) && own.most == other.most)
        own.most = just_below(formula, own.most);
    return own;
}

static void narrow_by_claim(struct narrowing *narrowing, const struct inequality *claim) {
    struct range left = enclose(narrowing, claim->left);
    struct range right = enclose(narrowing, claim->right);
    if (narrowing->reads_nothing || range_is_empty(left) || range_is_empty(right))
        return;

    struct range for_left = right;
    struct range for_right = left;
    if (claim->comparator == IS_LESS) {
        for_left = range_up_to(just_below(claim->left, right.most));
        for_right = range_from(just_above(claim->right, left.least));
    } else if (claim->comparator == IS_AT_MOST) {
        for_left = range_up_to(right.most);
        for_right = range_from(left.least);
    } else if (claim->comparator == IS_UNEQUAL) {
        for_left = without(claim->left, left, right);
        for_right = without(claim->right, right, left);
    }

    if (!(for_left.least <= left.least && for_left.most >= left.most))
        narrow(narrowing, claim->left, for_left);
    if (!(for_right.least <= right.least && for_right.most >= right.most))
        narrow(narrowing, claim->right, for_right);
}

static bool is_surely_true(struct narrowing *narrowing, const struct inequality *condition) {
    struct range left = enclose(narrowing, condition->left);
    struct range right = enclose(narrowing, condition->right);
    switch (condition->comparator) {
    case IS_LESS:
        return left.most < right.least;
    case IS_AT_MOST:
        return left.most <= right.least;
    case IS_EQUAL:
        return range_is_point(left) && range_is_point(right) && left.least == right.least;
    default:
        return range_is_empty(range_meet(left, right));
    }
}

/* A relation holds if its claim does, or the opposite of one of its conditions. */
static struct inequality alternative_at(const struct relation *relation, size_t index) {
    return index ? inequality_deny(relation->conditions.items[index - 1]) : relation->claim;
}

static bool is_possible(struct narrowing *narrowing, struct inequality claim) {
    struct inequality denial = inequality_deny(claim);
    return !is_surely_true(narrowing, &denial);
}

/* The target keeps whatever some alternative leaves of it. */
static void narrow_target_by_alternatives(struct narrowing *narrowing, const struct relation *relation) {
    struct range before = narrowing->target_range;
    struct range left = RANGE_EMPTY;
    for (size_t i = 0; i <= relation->conditions.count; i++) {
        struct inequality alternative = alternative_at(relation, i);
        narrowing->target_range = before;
        if (!is_possible(narrowing, alternative))
            continue;

        narrow_by_claim(narrowing, &alternative);
        if (!range_is_empty(narrowing->target_range))
            left = range_join(left, narrowing->target_range);
    }
    narrowing->target_range = narrowing->reads_nothing ? before : left;
}

/* Where only one alternative is still possible, it must be so. */
static void narrow_by_last_alternative(struct narrowing *narrowing, const struct relation *relation) {
    struct inequality last = {0};
    size_t possible = 0;
    for (size_t i = 0; i <= relation->conditions.count; i++) {
        if (is_possible(narrowing, alternative_at(relation, i))) {
            last = alternative_at(relation, i);
            possible++;
        }
    }

    narrowing->has_failed |= possible == 0;
    if (possible == 1)
        narrow_by_claim(narrowing, &last);
}

/* As `x == -1 or 1 <= x <= 9` keeps x from -1 to 9. */
static void narrow_one_value(struct narrowing *narrowing, const struct relation *relation) {
    const struct formula *read = relation->reads.items[0];
    struct narrowing own = {.constraints = narrowing->constraints,
                            .ranges = narrowing->ranges,
                            .target = read,
                            .target_range = narrowing->ranges[read->quantity]};
    narrow_target_by_alternatives(&own, relation);
    narrow_quantity(narrowing, read->quantity, own.target_range);
}

static bool is_sure_to_exist(const struct narrowing *narrowing, size_t id) {
    const struct quantity *quantity = quantity_at(narrowing, id);
    if (quantity->holder == NO_QUANTITY)
        return true;
    return narrowing->ranges[quantity->holder].least > (long double)path_last_position(&quantity->path) &&
           is_sure_to_exist(narrowing, quantity->holder);
}

static void narrow_by_tie(void *narrowing, size_t id, struct range allowed) {
    narrow_quantity(narrowing, id, allowed);
}

static void narrow_by_relation(struct narrowing *narrowing, const struct relation *relation) {
    narrowing->items_may_be_absent = false;
    VEC_EACH (read, &relation->reads)
        narrowing->items_may_be_absent |= !is_sure_to_exist(narrowing, (*read)->quantity);
    if (relation->is_general)
        narrow_by_claim(narrowing, &relation->claim);
    else if (relation->reads_one_value)
        narrow_one_value(narrowing, relation);
    else if (!narrowing->items_may_be_absent)
        narrow_by_last_alternative(narrowing, relation);
}

void solver_reset(const struct constraints *constraints, struct range *ranges) {
    for (size_t id = 0; id < constraints->quantities.count; id++) {
        const struct quantity *quantity = &constraints->quantities.items[id];
        enum family family = type_family(quantity->path.type);
        ranges[id] = RANGE_ALL;
        if (quantity->measure == MEASURE_LENGTH || quantity->measure >= MEASURE_COUNT)
            ranges[id] = range_from(0);
        else if (quantity->measure == MEASURE_VALUE && family == FAMILY_BOOL)
            ranges[id] = (struct range){0, 1};
        if (quantity->set)
            ranges[id] = number_set_narrow(quantity->set, ranges[id]);
    }
}

bool solver_propagate(const struct constraints *constraints, size_t method, struct range *ranges) {
    const struct method_model *model = &constraints->methods[method];
    struct narrowing narrowing = {
        .constraints = constraints, .ranges = ranges, .changed_ranges = ranges, .has_changed = true};
    struct ties ties = {.constraints = constraints, .ranges = ranges, .narrow = narrow_by_tie, .context = &narrowing};
    for (int pass = 0; pass < PASSES_MAX && narrowing.has_changed && !narrowing.has_failed; pass++) {
        narrowing.has_changed = false;
        VEC_EACH (relation, &model->relations)
            if (relation->is_general ||
                (relation->conditions.count && (!relation->full_path || relation->reads_one_value)))
                narrow_by_relation(&narrowing, relation);
        VEC_EACH (rule, &model->rules)
            if (rule->kind->lengths && rule->length != NO_QUANTITY)
                narrow_quantity(&narrowing, rule->length, rule->kind->lengths(rule, constraints, ranges));
        VEC_EACH (id, &model->quantities)
            ties_narrow(&ties, *id);
    }
    return !narrowing.has_failed;
}

static const struct level *level_at(const struct scope *scope, const struct place *place, enum measure measure) {
    return &scope->constraints->methods[scope->method].levels[place->input][place->depth][measure];
}

struct domain solver_domain(struct scope *scope, const struct range *ranges, const struct place *place,
                            enum measure measure) {
    struct domain domain = {.range = RANGE_ALL};
    VEC_EACH (id, &level_at(scope, place, measure)->quantities) {
        const struct quantity *quantity = &scope->constraints->quantities.items[*id];
        if (!scope_reaches(scope, &quantity->path, place))
            continue;

        domain.range = range_meet(domain.range, ranges[*id]);
        if (quantity->set && (!domain.set || quantity->wider.count))
            domain.set = quantity->set;
    }
    if (domain.set)
        domain.range = number_set_narrow(domain.set, domain.range);
    return domain;
}

struct range solver_narrow_item(struct scope *scope, const struct range *ranges, const struct place *place,
                                enum measure measure, struct range range) {
    struct narrowing narrowing = {
        .constraints = scope->constraints, .ranges = ranges, .scope = scope, .place = place, .target_range = range};
    VEC_EACH (item, &level_at(scope, place, measure)->relations) {
        if (range_is_empty(narrowing.target_range) || !scope_reaches(scope, &item->read->path, place))
            continue;
        scope_unbind(scope);
        if (!scope_bind(scope, &item->read->path, place))
            continue;

        narrowing.target = item->read;
        narrowing.reads_nothing = false;
        if (item->relation->conditions.count)
            narrow_target_by_alternatives(&narrowing, item->relation);
        else
            narrow_by_claim(&narrowing, &item->relation->claim);
    }
    return narrowing.target_range;
}
