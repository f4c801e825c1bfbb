#include "generate/mend/by_rule.h"

#include "constraints/model/check.h"
#include "constraints/rules/items.h"
#include "generate/dice.h"

static struct type type_at(const struct drawing *drawing, const struct place *place) {
    const struct method *method = &drawing->maker->constraints->interface->methods.items[drawing->scope.method];
    struct type type = method->inputs[place->input].type;
    for (int i = 0; i < place->depth; i++)
        type = path_item_type(type);
    return type;
}

static struct domain domain_for_rule(const struct mender *mender, struct place place, enum measure measure) {
    struct drawing *drawing = mender->context;
    /* An input that is a number has been fixed by now, but a rule may still move it. */
    bool is_number = !place.depth && measure == MEASURE_VALUE;
    const struct range *ranges = is_number ? drawing->maker->ranges : drawing->ranges;
    struct domain domain = solver_domain(&drawing->scope, ranges, &place, measure);
    if (measure == MEASURE_VALUE)
        domain = drawing_close(drawing, domain, type_at(drawing, &place), place.input, false);
    domain.range = range_whole(domain.range);
    return domain;
}

static bool allows_for_rule(const struct mender *mender, struct place item) {
    struct drawing *drawing = mender->context;
    return check_item(&drawing->scope, item);
}

static struct mender mender_for(struct drawing *drawing) {
    return (struct mender){
        .random = &drawing->maker->random, .domain = domain_for_rule, .allows = allows_for_rule, .context = drawing};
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

    struct mender mender = mender_for(drawing);
    site.arena = drawing->arena;
    mending->rule->kind->mend(&site, &mender);
    return true;
}

/* Numbers are drawn from their set, so a rule that only names the set has nothing to mend. */
void by_rule_mend(struct drawing *drawing, int input) {
    struct mending mending = {.drawing = drawing};
    VEC_EACH (rule, &drawing->maker->constraints->methods[drawing->scope.method].rules) {
        bool only_names_a_set = rule->set.count && rule->kind->applies_to == type_is_anything;
        if (rule->path.input != input || !rule->kind->mend || only_names_a_set)
            continue;
        mending.rule = rule;
        scope_forget(&drawing->scope);
        scope_visit(&drawing->scope, &rule->path, (struct place){0}, mend_at, &mending);
    }
    arena_release(&mending.scratch);
}

bool by_rule_draw(struct drawing *drawing, const struct place *place, size_t length, struct value *value) {
    if (drawing->maker->odometer || drawing->sketch || drawing->plan->style.shape != SHAPE_ANY)
        return false;

    VEC_EACH (rule, &drawing->maker->constraints->methods[drawing->scope.method].rules) {
        if (!rule->kind->draw || rule->path.input != place->input || rule->path.depth != place->depth)
            continue;
        if (!scope_reaches(&drawing->scope, &rule->path, place) || dice_one_in(&drawing->maker->random, 2))
            continue;

        struct mender mender = mender_for(drawing);
        struct rule_site site = {
            .rule = rule, .scope = &drawing->scope, .value = value, .place = *place, .arena = drawing->arena};
        rule->kind->draw(&site, &mender, length);
        return true;
    }
    return false;
}
