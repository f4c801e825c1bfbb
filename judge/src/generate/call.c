#include "generate/call.h"

#include "constraints/model/check.h"
#include "generate/mend/by_rule.h"
#include "generate/mend/counts.h"
#include "generate/singles.h"
#include "generate/values.h"

/* The numbers that are yet to be decided depend on the sums and the extremes of this input. */
static bool fix_gathered(struct drawing *drawing, int input) {
    VEC_EACH (id, &drawing->maker->constraints->methods[drawing->scope.method].quantities) {
        const struct quantity *quantity = drawing_quantity(drawing, *id);
        if (quantity->path.input != input || quantity->gathered == NO_QUANTITY)
            continue;

        long double number = drawing_measure(drawing, *id);
        if (!isnan(number) && !singles_fix(drawing, *id, number))
            return false;
    }
    return true;
}

bool call_draw(struct drawing *drawing, size_t method, struct value *constructor_inputs, struct value *arguments) {
    const struct constraints *constraints = drawing->maker->constraints;
    *arguments = value_new_array(drawing->arena, constraints->interface->methods.items[method].input_count);
    drawing->scope = scope_for(constraints, method, arguments->items, method ? constructor_inputs : arguments->items);
    drawing->scope.history = drawing->history;
    VEC_EACH (id, &constraints->methods[method].quantities)
        drawing->sums[*id] = (struct running_sum){0};
    if (!singles_decide_early(drawing))
        return false;

    VEC_EACH (input, &drawing->maker->orders[method].inputs) {
        if (!values_draw(drawing, *input))
            return false;
        if (!drawing->maker->odometer) {
            counts_mend(drawing, *input);
            by_rule_mend(drawing, *input);
        }
        if (!fix_gathered(drawing, *input))
            return false;
    }
    return singles_decide_late(drawing) && check_call(&drawing->scope, NULL);
}
