#include "generate/call.h"

#include "constraints/model/check.h"
#include "constraints/rules/rule.h"
#include "generate/singles.h"
#include "generate/values.h"

static struct type type_at(const struct drawing *drawing, const struct place *place) {
    const struct method *method = &drawing->drawer->constraints->interface->methods.items[drawing->scope.method];
    struct type type = method->inputs[place->input].type;
    for (int i = 0; i < place->depth; i++)
        type = path_item_type(type);
    return type;
}

static struct domain domain_for_rule(const struct mender *mender, struct place place, enum measure measure) {
    struct drawing *drawing = mender->context;
    struct domain domain = solver_domain(&drawing->scope, drawing->ranges, &place, measure);
    if (measure == MEASURE_VALUE)
        domain = drawing_close(drawing, domain, type_at(drawing, &place), place.input, false);
    domain.range = range_whole(domain.range);
    return domain;
}

static bool allows_for_rule(const struct mender *mender, struct place item) {
    struct drawing *drawing = mender->context;
    return check_item(&drawing->scope, item);
}

struct mending {
    struct drawing *drawing;
    const struct rule *rule;
    struct arena scratch;
};

static bool mend_at(void *context, struct value *value, const struct place *place) {
    struct mending *mending = context;
    struct drawing *drawing = mending->drawing;
    struct rule_site site = {
        .rule = mending->rule, .scope = &drawing->scope, .value = value, .place = *place, .arena = &mending->scratch};
    bool holds = mending->rule->kind->holds(&site);
    if (mending->scratch.chunks)
        arena_reset(&mending->scratch);
    if (holds)
        return true;

    struct mender mender = {
        .random = &drawing->drawer->random, .domain = domain_for_rule, .allows = allows_for_rule, .context = drawing};
    site.arena = drawing->arena;
    mending->rule->kind->mend(&site, &mender);
    return true;
}

/* Numbers are drawn from their set, so a rule that only names the set has nothing to mend. */
static void mend_input(struct drawing *drawing, int input) {
    struct mending mending = {.drawing = drawing};
    VEC_EACH (rule, &drawing->drawer->constraints->methods[drawing->scope.method].rules) {
        bool only_names_a_set = rule->set.count && rule->length == NO_QUANTITY;
        if (rule->path.input != input || !rule->kind->mend || only_names_a_set)
            continue;
        mending.rule = rule;
        scope_forget(&drawing->scope);
        scope_visit(&drawing->scope, &rule->path, (struct place){0}, mend_at, &mending);
    }
    arena_release(&mending.scratch);
}

/* The numbers that are yet to be decided depend on the sums and the extremes of this input. */
static bool fix_gathered(struct drawing *drawing, int input) {
    VEC_EACH (id, &drawing->drawer->constraints->methods[drawing->scope.method].quantities) {
        const struct quantity *quantity = drawing_quantity(drawing, *id);
        if (quantity->path.input != input || quantity->gathered == NO_QUANTITY)
            continue;

        scope_forget(&drawing->scope);
        long double number =
            scope_evaluate(&drawing->scope, &(struct formula){.operation = FORMULA_READ, .quantity = *id});
        if (!isnan(number) && !singles_fix(drawing, *id, number))
            return false;
    }
    return true;
}

bool call_draw(struct drawing *drawing, size_t method, struct value *constructor_inputs, struct value *arguments) {
    const struct constraints *constraints = drawing->drawer->constraints;
    *arguments = value_new_array(drawing->arena, constraints->interface->methods.items[method].input_count);
    drawing->scope = scope_for(constraints, method, arguments->items, method ? constructor_inputs : arguments->items);
    VEC_EACH (id, &constraints->methods[method].quantities)
        drawing->sums[*id] = (struct running_sum){0};
    if (!singles_decide_early(drawing))
        return false;

    VEC_EACH (input, &drawing->drawer->orders[method].inputs) {
        if (!values_draw(drawing, *input))
            return false;
        if (!drawing->drawer->odometer)
            mend_input(drawing, *input);
        if (!fix_gathered(drawing, *input))
            return false;
    }
    return singles_decide_late(drawing) && check_call(&drawing->scope, NULL);
}
