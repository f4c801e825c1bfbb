#include "generate/values.h"

#include "constraints/rules/items.h"
#include "generate/dice.h"
#include "generate/mend/by_rule.h"
#include "generate/numbers.h"

#include <string.h>

enum { SHORT_STRING_MAX = 256 };

static bool draw_choice(struct drawing *drawing, const struct slot *slot, const value_list *choices) {
    struct domain ranks = {.range = {0, (long double)choices->count - 1}};
    size_t index = 0;
    while (slot->sketch && index < choices->count && !value_equal(slot->sketch, &choices->items[index]))
        index++;

    if (drawing->maker->odometer)
        index = (size_t)drawing_list(drawing, &ranks);
    else if (!slot->sketch || index == choices->count)
        index = dice_index(&drawing->maker->random, choices->count);
    *slot->value = value_copy(&choices->items[index], drawing->arena);
    return true;
}

/* Which of the sketch's `known` items stands for item `index` of `count`. */
static size_t sketch_index(enum scaling scaling, size_t index, size_t count, size_t known) {
    if (count <= known || scaling == SCALING_NONE || scaling == SCALING_TILE)
        return index % known;
    if (scaling == SCALING_STRETCH)
        return index * known / count;
    if (scaling == SCALING_PAD_BACK)
        return index < known ? index : known - 1;
    return index < count - known ? 0 : index - (count - known);
}

/* A tree's nodes go in level order. */
static struct value sketch_items(const struct drawing *drawing, const struct slot *slot) {
    if (!slot->sketch)
        return value_array(NULL, 0);
    if (!type_is_tree(slot->type))
        return items_of(slot->sketch, slot->type, drawing->arena);

    struct value nodes = value_array(ARENA_NEW(drawing->arena, struct value, slot->sketch->count), 0);
    for (size_t i = 0; i < slot->sketch->count; i++)
        if (slot->sketch->items[i].kind != VALUE_NULL)
            nodes.items[nodes.count++] = slot->sketch->items[i];
    return nodes;
}

/* The quantity that is the length of all such rows, or NO_QUANTITY. */
static size_t single_width(const struct drawing *drawing, const struct place *row) {
    VEC_EACH (id, &drawing_level(drawing, row, MEASURE_LENGTH)->quantities)
        if (drawing_quantity(drawing, *id)->is_single)
            return *id;
    return NO_QUANTITY;
}

/* The first item of a row, as far as all its items are alike. A tuple has a series for each column, a grid one for all
 * its cells, and the items of other rows simply run on from row to row. */
static struct slot first_item(struct drawing *drawing, const struct slot *row, size_t count) {
    struct slot item = {.place = place_with(row->place, 0), .type = path_item_type(row->type), .position.count = count};
    item.size = drawing->plan->is_exact && count ? row->size / count : row->size;
    if (!row->position.count)
        return item;

    size_t width = row->place.depth == 1 ? single_width(drawing, &row->place) : NO_QUANTITY;
    bool is_single = width != NO_QUANTITY;
    bool is_tuple =
        is_single && count <= TUPLE_MAX && !type_is_string(row->type) && range_is_point(drawing->maker->ranges[width]);
    if (is_tuple) {
        item.position = (struct position){.index = row->position.index, .count = row->position.count, .columns = count};
        return item;
    }

    item.position = (struct position){.index = row->position.index * count, .count = row->position.count * count};
    if (is_single && !drawing->call.count) {
        item.position.row = row->position.index;
        item.position.rows = row->position.count;
        item.position.columns = count;
    }
    return item;
}

static void move_to_item(struct slot *item, const struct slot *first, size_t index) {
    item->place.indexes[item->place.depth - 1] = index;
    item->position.column = index;
    if (first->position.columns && !first->position.rows)
        item->column = index;
    else
        item->position.index = first->position.index + index;
}

static bool has_positions(const struct drawing *drawing, const struct place *place) {
    VEC_EACH (id, &drawing_level(drawing, place, MEASURE_VALUE)->quantities)
        if (drawing_quantity(drawing, *id)->path.steps[place->depth - 1].kind != STEP_EACH)
            return true;
    return false;
}

/* While listing, a row is given up as soon as its start breaks a rule. */
static bool may_go_on(struct drawing *drawing, const struct slot *row, size_t drawn) {
    VEC_EACH (rule, &drawing->maker->constraints->methods[drawing->scope.method].rules)
        if (rule->kind->may_start && rule->path.input == row->place.input && rule->path.depth == row->place.depth &&
            scope_reaches(&drawing->scope, &rule->path, &row->place) &&
            !rule->kind->may_start(rule, row->value->items, drawn, row->value->count))
            return false;
    return true;
}

/* Items that are alike share the domain, so one that has both its bounds is closed here, once for them all. */
static struct domain domain_of_item(struct drawing *drawing, struct slot *item) {
    struct domain domain = solver_domain(&drawing->scope, drawing->ranges, &item->place, MEASURE_VALUE);
    item->has_closed_domain = isfinite(domain.range.least) && isfinite(domain.range.most);
    return item->has_closed_domain ? drawing_close(drawing, domain, item->type, item->place.input, false) : domain;
}

/* Free integers of one series. What they have in common is worked out once, which saves most of the time. */
struct plain_items {
    bool are_plain;
    struct domain domain; /* has no set, unless that leaves gaps in the range */
    int64_t least, most;
    const struct series *series; /* NULL until an item has no sketch */
    struct window window;
};

static struct plain_items find_plain_items(const struct drawing *drawing, const struct slot *row,
                                           const struct slot *item, struct domain domain) {
    bool are_integers = type_is_string(row->type) || type_family(item->type) == FAMILY_INTEGER;
    bool is_tuple = item->position.columns && !item->position.rows;
    if (!are_integers || is_tuple || !numbers_are_free(drawing, item, &domain) || domain.range.most > INT64_MAX)
        return (struct plain_items){0};

    if ((long double)domain_last_rank(&domain) == domain.range.most - domain.range.least)
        domain.set = NULL;
    return (struct plain_items){
        .are_plain = true, .domain = domain, .least = (int64_t)domain.range.least, .most = (int64_t)domain.range.most};
}

/* Returns false if the item's sketch has to be brought into the domain first. */
static bool draw_plain_item(struct drawing *drawing, struct plain_items *plain, const struct slot *item) {
    const struct domain *domain = &plain->domain;
    if (item->sketch) {
        int64_t number = item->sketch->integer;
        *item->value = value_int(number);
        return item->sketch->kind == VALUE_INT && number >= plain->least && number <= plain->most &&
               (!domain->set || number_set_has(domain->set, (long double)number));
    }

    if (!plain->series) {
        plain->series = drawing_series(drawing, &item->place, MEASURE_VALUE, 0, &item->position, domain->range);
        plain->window = series_window(plain->series, domain);
    }
    uint64_t rank = series_rank(plain->series, &item->position, domain, plain->window, &drawing->maker->dictionary);
    *item->value = value_int(domain->set ? (int64_t)domain_at(domain, rank) : (int64_t)((uint64_t)plain->least + rank));
    return true;
}

static bool draw_slot(struct drawing *drawing, const struct slot *slot);

static bool draw_items(struct drawing *drawing, const struct slot *row, const struct value *sketches) {
    size_t count = row->value->count;
    struct slot first = first_item(drawing, row, count);
    struct slot item = first;
    bool are_numbers =
        type_is_countable(item.type) || (!type_has_items(item.type) && !maker_choices(&drawing->scope, &item.place));
    bool are_alike = are_numbers && !has_positions(drawing, &item.place);
    struct domain domain = {0};
    struct plain_items plain = {0};

    for (size_t i = 0; i < count; i++) {
        move_to_item(&item, &first, i);
        item.value = &row->value->items[i];
        item.sketch =
            sketches->count ? &sketches->items[sketch_index(drawing->plan->scaling, i, count, sketches->count)] : NULL;
        if (item.sketch && item.sketch->kind == VALUE_NULL)
            item.sketch = NULL;

        if (are_numbers && (i == 0 || !are_alike))
            domain = domain_of_item(drawing, &item);
        if (are_alike && i == 0)
            plain = find_plain_items(drawing, row, &item, domain);
        if (plain.are_plain && draw_plain_item(drawing, &plain, &item))
            continue;

        if (are_numbers) {
            long double number = numbers_draw(drawing, &item, MEASURE_VALUE, domain);
            if (isnan(number))
                return false;
            *item.value =
                type_is_string(row->type) ? value_whole(number) : items_make(number, item.type, drawing->arena);
        } else if (!draw_slot(drawing, &item)) {
            return false;
        }

        if (drawing->maker->odometer && !may_go_on(drawing, row, i + 1))
            return false;
    }
    return true;
}

static struct value as_string(const struct value *characters, struct arena *arena) {
    char *text = arena_alloc(arena, characters->count + 1U);
    for (size_t i = 0; i < characters->count; i++)
        text[i] = (char)characters->items[i].integer;
    text[characters->count] = '\0';
    return value_text(text, characters->count);
}

/* A sketch keeps its shape if it keeps its nodes. Fresh values go from left to right, so that rising ones make a search
 * tree, or else level by level. */
static struct value as_tree(struct drawing *drawing, const struct slot *slot, size_t sketch_count) {
    struct input_maker *maker = drawing->maker;
    const struct value *items = slot->value->items;
    size_t count = slot->value->count;
    bool keeps_shape = slot->sketch && sketch_count == count;

    tree nodes;
    if (keeps_shape)
        nodes = tree_from_value(slot->sketch, drawing->arena);
    else if (maker->odometer)
        nodes = trees_list(count, maker->odometer, drawing->arena);
    else
        nodes = trees_draw(drawing->plan->tree, count, &maker->random, drawing->arena);

    struct place first_node = place_with(slot->place, 0);
    bool is_by_level =
        keeps_shape || has_positions(drawing, &first_node) || (!maker->odometer && dice_one_in(&maker->random, 3));
    const size_t *order = is_by_level ? NULL : tree_in_order(&nodes, drawing->arena);
    for (size_t i = 0; i < count; i++)
        nodes.items[order ? order[i] : i].value = items[i];
    return tree_to_value(&nodes, count ? 0 : TREE_NONE, drawing->arena);
}

static long double draw_length(struct drawing *drawing, const struct slot *slot) {
    struct domain domain = solver_domain(&drawing->scope, drawing->ranges, &slot->place, MEASURE_LENGTH);
    if (range_is_point(domain.range)) {
        numbers_add_to_sums(drawing, &slot->place, MEASURE_LENGTH, domain.range.least);
        return domain.range.least;
    }

    struct slot scaled = *slot;
    if (drawing->plan->scaling != SCALING_NONE && drawing->aspect != ASPECT_TALL)
        scaled.sketch = NULL;
    scaled.position.count += !scaled.position.count;
    scaled.column = 0;
    return numbers_draw(drawing, &scaled, MEASURE_LENGTH, domain);
}

static bool draw_slot(struct drawing *drawing, const struct slot *slot) {
    const struct rule *rule = maker_choices(&drawing->scope, &slot->place);
    if (rule)
        return draw_choice(drawing, slot, &rule->choices);
    if (!type_has_items(slot->type))
        return true;

    long double length = draw_length(drawing, slot);
    if (!(length <= (long double)drawing->items_left))
        return false;
    drawing->items_left -= (size_t)length;
    if (by_rule_draw(drawing, &slot->place, (size_t)length, slot->value))
        return true;

    /* A string is drawn as numbers, which need not outlast it. */
    struct arena scratch = {0};
    bool is_long_string = type_is_string(slot->type) && length > SHORT_STRING_MAX;
    struct value short_string[SHORT_STRING_MAX];
    if (type_is_string(slot->type) && !is_long_string)
        *slot->value = value_array(memset(short_string, 0, (size_t)length * sizeof *short_string), (size_t)length);
    else
        *slot->value = value_new_array(is_long_string ? &scratch : drawing->arena, (size_t)length);

    struct value sketches = sketch_items(drawing, slot);
    bool is_drawn = draw_items(drawing, slot, &sketches);
    if (type_is_string(slot->type))
        *slot->value = as_string(slot->value, drawing->arena);
    else if (is_drawn && type_is_tree(slot->type))
        *slot->value = as_tree(drawing, slot, sketches.count);
    arena_release(&scratch);
    return is_drawn;
}

bool values_draw(struct drawing *drawing, int input) {
    const struct method *method = &drawing->maker->constraints->interface->methods.items[drawing->scope.method];
    const struct value *sketch = drawing->sketch ? &drawing->sketch->items[input] : NULL;
    struct slot slot = {.place.input = input,
                        .type = method->inputs[input].type,
                        .value = &drawing->scope.inputs[input],
                        .sketch = sketch && sketch->kind != VALUE_NULL ? sketch : NULL,
                        .position = drawing->call,
                        .size = drawing->size};
    return draw_slot(drawing, &slot);
}
