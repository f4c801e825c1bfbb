#include "constraints/rules/items.h"

#include "value/tree.h"

#include <stdlib.h>

struct value items_of(const struct value *value, struct type type, struct arena *arena) {
    if (value->kind == VALUE_STRING) {
        struct value characters = value_new_array(arena, value->count);
        for (size_t i = 0; i < value->count; i++)
            characters.items[i] = value_int((unsigned char)value->string[i]);
        return characters;
    }
    if (!type_is_tree(type))
        return *value;

    tree nodes = tree_from_value(value, arena);
    const size_t *order = tree_in_order(&nodes, arena);
    struct value row = value_new_array(arena, nodes.count);
    for (size_t i = 0; i < nodes.count; i++)
        row.items[i] = nodes.items[order[i]].value;
    return row;
}

void items_store(const struct rule_site *site, struct value items) {
    if (site->value->kind == VALUE_STRING) {
        char *text = arena_zeroed(site->arena, (size_t)items.count + 1, 1);
        for (size_t i = 0; i < items.count; i++)
            text[i] = (char)items.items[i].integer;
        *site->value = value_text(text, items.count);
        return;
    }
    if (!type_is_tree(site->rule->path.type)) {
        *site->value = items;
        return;
    }

    tree nodes = tree_from_value(site->value, site->arena);
    const size_t *order = tree_in_order(&nodes, site->arena);
    for (size_t i = 0; i < nodes.count && i < items.count; i++)
        nodes.items[order[i]].value = items.items[i];
    *site->value = tree_to_value(&nodes, nodes.count ? 0 : TREE_NONE, site->arena);
}

struct value items_make(long double number, struct type type, struct arena *arena) {
    switch (type_family(type)) {
    case FAMILY_BOOL:
        return value_bool(number != 0);
    case FAMILY_CHAR:
        return value_text(arena_text(arena, (char[]){(char)number}, 1), 1);
    case FAMILY_REAL:
        return value_real((double)number);
    default:
        return value_whole(number);
    }
}

struct value items_make_item(const struct rule_site *site, long double number) {
    if (type_is_string(site->rule->path.type))
        return value_whole(number);
    return items_make(number, type_item(site->rule->path.type), site->arena);
}

struct value items_key(const struct rule *rule, const struct value *item, struct arena *arena) {
    if (!rule->key_count)
        return *item;

    struct value key = value_new_array(arena, rule->key_count);
    for (size_t i = 0; i < rule->key_count; i++)
        if (rule->keys[i] < (long)item->count)
            key.items[i] = item->items[rule->keys[i]];
    return rule->key_count == 1 ? key.items[0] : key;
}

struct numbered {
    double number; /* near enough to order by */
    size_t position;
};

static int compare_numbered(const void *left, const void *right) {
    const struct numbered *a = left;
    const struct numbered *b = right;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

size_t *items_by_size(const long double *numbers, size_t count, struct arena *arena) {
    struct numbered *sorted = ARENA_NEW(arena, struct numbered, count + 1);
    for (size_t i = 0; i < count; i++)
        sorted[i] = (struct numbered){.number = (double)numbers[i], .position = i};
    qsort(sorted, count, sizeof *sorted, compare_numbered);

    size_t *positions = ARENA_NEW(arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        positions[i] = sorted[i].position;
    return positions;
}

void items_spread(long double *numbers, size_t count, const struct domain *domain, struct arena *arena) {
    const size_t *positions = items_by_size(numbers, count, arena);
    uint64_t last_rank = domain_last_rank(domain);
    uint64_t first_free = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t rank = domain_rank(domain, numbers[positions[i]]);
        uint64_t latest = last_rank - (count - 1 - i);
        if (rank < first_free)
            rank = first_free;
        if (rank > latest)
            rank = latest;
        numbers[positions[i]] = domain_at(domain, rank);
        first_free = rank + 1;
    }
}

void items_disturb(const struct rule_site *site, const struct mender *mender, struct value *value, struct type type,
                   struct place place) {
    if (type_is_pointer(type) && !value->count)
        return;
    if (value->kind == VALUE_ARRAY) {
        size_t position = random_up_to(mender->random, value->count - 1U);
        items_disturb(site, mender, &value->items[position], type_item(type), place_with(place, position));
        return;
    }

    size_t position = type_is_string(type) ? random_up_to(mender->random, value->count - 1U) : 0;
    struct domain domain =
        mender->domain(mender, type_is_string(type) ? place_with(place, position) : place, MEASURE_VALUE);
    if (range_is_empty(domain.range))
        return;
    long double number = domain_at(&domain, random_up_to(mender->random, domain_last_rank(&domain)));
    if (type_is_string(type)) {
        char *text = arena_text(site->arena, value->string, value->count);
        text[position] = (char)number;
        value->string = text;
    } else {
        *value = items_make(number, type, site->arena);
    }
}

struct range items_range(const struct constraints *constraints, const struct range *ranges, struct path path,
                         enum measure measure) {
    struct range range = RANGE_ALL;
    VEC_EACH (id, &constraints->methods[path.method].levels[path.input][path.depth][measure].quantities)
        if (path_covers(&constraints->quantities.items[*id].path, &path))
            range = range_meet(range, ranges[*id]);
    return range;
}

long double items_count_values(const struct constraints *constraints, const struct range *ranges, struct path path) {
    struct domain domain = {.range = items_range(constraints, ranges, path, MEASURE_VALUE)};
    if (!type_is_countable(path.type) || isinf(domain.range.least) || isinf(domain.range.most))
        return range_is_empty(domain.range) ? 0 : INFINITY;
    if (range_is_empty(domain.range) || domain.range.most - domain.range.least > UINT32_MAX)
        return number_max(domain.range.most - domain.range.least + 1, 0);

    VEC_EACH (id, &constraints->methods[path.method].levels[path.input][path.depth][MEASURE_VALUE].quantities) {
        const struct quantity *quantity = &constraints->quantities.items[*id];
        if (quantity->set && path_covers(&quantity->path, &path))
            domain.set = quantity->set;
    }
    return (long double)domain_last_rank(&domain) + 1;
}

bool type_is_anything(struct type type) {
    (void)type;
    return true;
}

bool type_has_items(struct type type) {
    return type_is_pointer(type);
}

bool type_is_string(struct type type) {
    return !type.depth && type.element == ELEMENT_STRING;
}

bool type_is_countable(struct type type) {
    return !type_is_pointer(type) && type_family(type) != FAMILY_REAL;
}

bool type_has_countable_items(struct type type) {
    return type_is_pointer(type) && type_is_countable(path_item_type(type));
}

bool type_is_table(struct type type) {
    return type.depth == 2;
}

bool type_has_rows(struct type type) {
    return type.depth && type_is_pointer(type_item(type));
}

bool type_is_integer_grid(struct type type) {
    return type.depth == 2 && type_family(type) == FAMILY_INTEGER;
}

bool type_is_grid(struct type type) {
    return type.depth == 2;
}

bool type_is_integer_array(struct type type) {
    return type.depth == 1 && type_family(type) == FAMILY_INTEGER && !type_is_pointer(type_item(type));
}
