#include "search/inputs/parts.h"

#include "constraints/rules/items.h"
#include "generate/maker.h"
#include "signature/calls.h"

#include <limits.h>
#include <string.h>

#define CELL_MAX 0x1p63L

static void add_parts(part_list *parts, struct part part, struct arena *arena) {
    if (!type_has_items(part.type) || (part.value->kind != VALUE_ARRAY && part.value->kind != VALUE_STRING))
        return;

    VEC_PUSH(arena, parts, part);
    for (size_t i = 0; part.type.depth && type_has_items(type_item(part.type)) && i < part.value->count; i++)
        add_parts(parts, (struct part){.value = &part.value->items[i], .type = type_item(part.type), .is_row = true},
                  arena);
}

part_list parts_of(const struct interface *interface, const struct value *input, struct arena *arena) {
    part_list parts = {0};
    for (struct call call = calls_first(interface, input); calls_remain(&call); calls_next(&call))
        for (size_t i = 0; i < call.method->input_count; i++)
            add_parts(&parts, (struct part){.value = &call.arguments->items[i], .type = call.method->inputs[i].type},
                      arena);
    return parts;
}

static void add_cells(cell_list *cells, struct value *value, struct arena *arena) {
    if (value->kind == VALUE_ARRAY) {
        for (size_t i = 0; i < value->count; i++)
            add_cells(cells, &value->items[i], arena);
    } else if (value->kind == VALUE_STRING) {
        for (size_t i = 0; i < value->count; i++)
            VEC_PUSH(arena, cells, (struct cell){.value = value, .byte = i});
    } else if (value->kind != VALUE_NULL) {
        VEC_PUSH(arena, cells, (struct cell){.value = value});
    }
}

cell_list cells_of(const struct interface *interface, const struct value *input, struct arena *arena) {
    cell_list cells = {0};
    struct value arguments = interface->is_class ? *calls_arguments(input) : *input;
    add_cells(&cells, &arguments, arena);
    return cells;
}

bool cell_is_character(struct cell cell) {
    return cell.value->kind == VALUE_STRING;
}

long double cell_get(struct cell cell) {
    if (cell_is_character(cell))
        return (unsigned char)cell.value->string[cell.byte];
    if (cell.value->kind == VALUE_BOOL)
        return cell.value->boolean;
    return value_is_number(cell.value) ? value_number(cell.value) : 0;
}

void cell_set(struct cell cell, long double number) {
    if (cell_is_character(cell)) {
        char *bytes = (char *)(uintptr_t)cell.value->string;
        bytes[cell.byte] = (char)range_clamp((struct range){1, SCHAR_MAX}, number);
    } else if (cell.value->kind == VALUE_BOOL) {
        *cell.value = value_bool(number > 0);
    } else if (number != number_floor(number)) {
        *cell.value = value_real((double)number);
    } else {
        *cell.value = value_whole(range_clamp((struct range){-CELL_MAX, 2 * CELL_MAX - 1}, number));
    }
}

static char *append_items(char *to, const struct value *sequence, size_t start, size_t count) {
    if (!count)
        return to;
    if (sequence->kind == VALUE_STRING)
        return mempcpy(to, sequence->string + start, count);
    return mempcpy(to, sequence->items + start, count * sizeof *sequence->items);
}

void sequence_splice(struct value *sequence, size_t start, size_t removed, const struct value *inserted,
                     struct arena *arena) {
    size_t added = inserted ? inserted->count : 0;
    size_t count = sequence->count - removed + added;
    bool is_string = sequence->kind == VALUE_STRING;
    void *items = arena_alloc(arena, is_string ? count + 1 : count * sizeof(struct value));

    char *end = append_items(items, sequence, 0, start);
    end = append_items(end, inserted, 0, added);
    end = append_items(end, sequence, start + removed, sequence->count - start - removed);
    if (is_string)
        *end = '\0';
    *sequence = is_string ? value_text(items, count) : value_array(items, count);
}
