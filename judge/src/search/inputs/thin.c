#include "search/inputs/thin.h"

#include "search/inputs/parts.h"
#include "signature/calls.h"

/* The first `fixed` items stay whatever happens. */
static void thin_sequence(struct value *sequence, size_t fixed, size_t divisor, enum thinning thinning,
                          struct arena *arena) {
    size_t length = sequence->count - fixed;
    size_t kept = (length + divisor - 1) / divisor;
    if (thinning == THIN_KEEP_END) {
        sequence_splice(sequence, fixed, length - kept, NULL, arena);
        return;
    }

    for (size_t i = 0; thinning == THIN_EVENLY && i < kept; i++) {
        size_t from = fixed + (i + 1 == kept ? length - 1 : i * divisor);
        if (sequence->kind == VALUE_STRING)
            cell_set((struct cell){sequence, fixed + i}, cell_get((struct cell){sequence, from}));
        else
            sequence->items[fixed + i] = sequence->items[from];
    }
    sequence_splice(sequence, fixed + kept, length - kept, NULL, arena);
}

bool thin_input(struct input_maker *maker, const struct value *input, size_t divisor, enum thinning thinning,
                struct value *smaller, struct arena *arena) {
    const struct interface *interface = maker->constraints->interface;
    struct value sketch = value_copy(input, arena);
    part_list parts = parts_of(interface, &sketch, arena);

    /* Rows are cut only where they, and not their number, make the input large. The start of a level order is a tree.
     */
    size_t row_count = 0;
    VEC_EACH (part, &parts) {
        if (!part->is_row)
            row_count = part->value->count;
        bool is_small = part->value->count <= TUPLE_MAX || (part->is_row && row_count > TUPLE_MAX);
        if (!is_small)
            thin_sequence(part->value, 0, divisor, type_is_tree(part->type) ? THIN_KEEP_START : thinning, arena);
    }

    if (interface->is_class) {
        thin_sequence(calls_names(&sketch), 1, divisor, thinning, arena);
        thin_sequence(calls_arguments(&sketch), 1, divisor, thinning, arena);
    }
    return draw_input(maker, &(struct draw_plan){.sketch = &sketch}, smaller, arena);
}
