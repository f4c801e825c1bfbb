/* Rules about how often an item may occur. */
#include "constraints/rules/items.h"

#include "value/value_set.h"

enum { RANDOM_ATTEMPTS = 12, SCANNED_PER_ITEM = 8, SCANNED_AT_LEAST = 4096 };

static struct value own_items(const struct rule_site *site) {
    return items_of(site->value, site->rule->path.type, site->arena);
}

static bool are_distinct(const struct rule_site *site, const struct value *items) {
    struct value_set seen = {0};
    for (size_t i = 0; i < items->count; i++)
        if (!value_set_add(&seen, (struct value[]){items_key(site->rule, &items->items[i], site->arena)}, site->arena))
            return false;
    return true;
}

static bool is_distinct(const struct rule_site *site) {
    struct value items = own_items(site);
    return are_distinct(site, &items);
}

static bool may_start_distinct(const struct rule *rule, const struct value *items, size_t count, size_t length) {
    (void)rule;
    (void)length;
    for (size_t i = 0; i + 1 < count; i++)
        if (value_equal(&items[i], &items[count - 1]))
            return false;
    return true;
}

static long double *numbers_of(const struct rule_site *site, const struct value *items) {
    long double *numbers = ARENA_NEW(site->arena, long double, items->count);
    for (size_t i = 0; i < items->count; i++)
        numbers[i] = scope_number(&items->items[i]);
    return numbers;
}

/* The last item is the least likely to have a rule of its own, as `nums[0] == 0` is. */
static struct domain item_domain(const struct rule_site *site, const struct mender *mender, size_t count) {
    struct domain domain = mender->domain(mender, place_with(site->place, count - 1), MEASURE_VALUE);
    domain.range = range_join(domain.range, mender->domain(mender, place_with(site->place, 0), MEASURE_VALUE).range);
    return domain;
}

/* A row that needs nearly every number would be spread on to one that it may not have, as by `rows[i][j] != i`. So
 * those are left out, if enough others remain. */
static struct domain without_refused(const struct rule_site *site, const struct mender *mender, struct domain domain) {
    size_t count = site->value->count;
    if (!site->place.depth || !type_is_integer_array(site->rule->path.type) || domain.set ||
        domain_last_rank(&domain) > 2 * count)
        return domain;

    struct value *last = &site->value->items[count - 1];
    struct value kept = *last;
    number_set *allowed = ARENA_NEW(site->arena, number_set, 1);
    for (uint64_t rank = 0; rank <= domain_last_rank(&domain); rank++) {
        *last = value_whole(domain_at(&domain, rank));
        if (!mender->allows(mender, place_with(site->place, count - 1)))
            continue;
        if (allowed->count && allowed->items[allowed->count - 1].most + 1 == scope_number(last))
            allowed->items[allowed->count - 1].most++;
        else
            VEC_PUSH(site->arena, allowed, range_point(scope_number(last)));
    }
    *last = kept;

    struct domain narrowed = {.range = number_set_narrow(allowed, domain.range), .set = allowed};
    return allowed->count && domain_last_rank(&narrowed) >= count - 1 ? narrowed : domain;
}

static void spread_numbers(const struct rule_site *site, const struct mender *mender) {
    struct value items = own_items(site);
    struct domain domain = item_domain(site, mender, items.count);
    if (range_is_empty(domain.range))
        return;
    domain = without_refused(site, mender, domain);
    if (domain_last_rank(&domain) < items.count - 1U)
        items = value_array(items.items, domain_last_rank(&domain) + 1);

    long double *numbers = numbers_of(site, &items);
    items_spread(numbers, items.count, &domain, site->arena);
    for (size_t i = 0; i < items.count; i++)
        items.items[i] = items_make_item(site, numbers[i]);
    items_store(site, items);
}

/* Finds new rows or strings in place of those that repeat. */
struct renewal {
    const struct rule_site *site;
    const struct mender *mender;
    struct value_set seen;
    uint64_t scanned, scan_limit; /* candidates, taken in order once chance has failed */
};

static bool take_if_new(struct renewal *renewal, size_t index, bool is_changed) {
    const struct rule_site *site = renewal->site;
    struct value key = items_key(site->rule, &site->value->items[index], site->arena);
    if (value_set_has(&renewal->seen, &key))
        return false;
    if (is_changed && !renewal->mender->allows(renewal->mender, place_with(site->place, index)))
        return false;
    return value_set_add(&renewal->seen, &key, site->arena);
}

/* Writes `number` into the parts of the item that count, each a digit in the base of its own domain. Returns false if
 * the number is too large for them. */
static bool spell_number(const struct renewal *renewal, size_t index, uint64_t number) {
    const struct rule_site *site = renewal->site;
    const struct rule *rule = site->rule;
    struct value *item = &site->value->items[index];
    struct type type = type_item(rule->path.type);
    char *text = item->kind == VALUE_STRING ? arena_text(site->arena, item->string, item->count) : NULL;

    for (size_t i = rule->key_count ? rule->key_count : item->count; i-- > 0;) {
        size_t position = rule->key_count ? (size_t)rule->keys[i] : i;
        struct place place = place_with(place_with(site->place, index), position);
        if (position >= item->count || !type_is_countable(path_item_type(type)))
            return false;
        struct domain domain = renewal->mender->domain(renewal->mender, place, MEASURE_VALUE);
        if (range_is_empty(domain.range))
            return false;

        uint64_t base = domain_last_rank(&domain) % UINT64_MAX + 1;
        if (text)
            text[position] = (char)domain_at(&domain, number % base);
        else
            item->items[position] = items_make(domain_at(&domain, number % base), type_item(type), site->arena);
        number /= base;
    }
    if (text)
        item->string = text;
    return number == 0;
}

/* A string that is too short to be told from the others gets longer, if it may. */
static void lengthen(const struct renewal *renewal, size_t index) {
    const struct rule_site *site = renewal->site;
    struct value *item = &site->value->items[index];
    struct place place = place_with(site->place, index);
    if (item->kind != VALUE_STRING || !type_is_string(type_item(site->rule->path.type)) ||
        !range_has(renewal->mender->domain(renewal->mender, place, MEASURE_LENGTH).range, item->count + 1U))
        return;

    struct domain symbols = renewal->mender->domain(renewal->mender, place_with(place, item->count), MEASURE_VALUE);
    char symbol = (char)domain_at(&symbols, random_up_to(renewal->mender->random, domain_last_rank(&symbols)));
    *item = value_string(arena_printf(site->arena, "%s%c", item->string, symbol));
}

static void disturb_key(const struct renewal *renewal, size_t index) {
    const struct rule_site *site = renewal->site;
    const struct rule *rule = site->rule;
    struct value *item = &site->value->items[index];
    struct type type = type_item(rule->path.type);
    struct place place = place_with(site->place, index);
    if (!rule->key_count) {
        items_disturb(site, renewal->mender, item, type, place);
        return;
    }

    size_t key = (size_t)rule->keys[random_up_to(renewal->mender->random, rule->key_count - 1)];
    if (key < item->count)
        items_disturb(site, renewal->mender, &item->items[key], type_item(type), place_with(place, key));
}

static bool renew(struct renewal *renewal, size_t index) {
    for (int attempt = 0; attempt < RANDOM_ATTEMPTS; attempt++) {
        if (attempt % 3 == 2)
            lengthen(renewal, index);
        disturb_key(renewal, index);
        if (take_if_new(renewal, index, true))
            return true;
    }

    while (renewal->scanned < renewal->scan_limit && spell_number(renewal, index, renewal->scanned)) {
        renewal->scanned++;
        if (take_if_new(renewal, index, true))
            return true;
    }
    return false;
}

/* An item for which nothing new is found is dropped. */
static void make_distinct(const struct rule_site *site, const struct mender *mender) {
    if (type_has_countable_items(site->rule->path.type)) {
        spread_numbers(site, mender);
        return;
    }

    size_t count = site->value->count;
    struct renewal renewal = {
        .site = site, .mender = mender, .scan_limit = SCANNED_AT_LEAST + SCANNED_PER_ITEM * count};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        site->value->items[kept] = site->value->items[i];
        if (take_if_new(&renewal, kept, false) || renew(&renewal, kept))
            kept++;
    }
    *site->value = value_array(site->value->items, kept);
}

static struct range distinct_lengths(const struct rule *rule, const struct constraints *constraints,
                                     const struct range *ranges) {
    struct path item = path_with_each(rule->path);
    if (!type_is_pointer(item.type))
        return range_up_to(items_count_values(constraints, ranges, item));

    struct range width = items_range(constraints, ranges, item, MEASURE_LENGTH);
    if (!rule->key_count && !(range_is_point(width) && width.most <= RULE_KEYS_MAX))
        return RANGE_ALL;

    long double rows = 1;
    for (size_t i = 0; i < (rule->key_count ? rule->key_count : (size_t)width.most); i++)
        rows *= items_count_values(constraints, ranges,
                                   path_with_position(item, rule->key_count ? rule->keys[i] : (long)i));
    return isnan(rows) ? RANGE_ALL : range_up_to(rows);
}

static struct value cells_of(const struct rule_site *site) {
    value_list cells = {0};
    for (size_t row = 0; row < site->value->count; row++)
        for (size_t column = 0; column < site->value->items[row].count; column++)
            VEC_PUSH(site->arena, &cells, site->value->items[row].items[column]);
    return value_array(cells.items, cells.count);
}

static bool has_distinct_cells(const struct rule_site *site) {
    struct value cells = cells_of(site);
    return are_distinct(site, &cells);
}

static void spread_cells(const struct rule_site *site, const struct mender *mender) {
    struct value cells = cells_of(site);
    struct domain domain = mender->domain(mender, place_with(place_with(site->place, 0), 0), MEASURE_VALUE);
    if (range_is_empty(domain.range) || domain_last_rank(&domain) < cells.count - 1U)
        return;

    long double *numbers = numbers_of(site, &cells);
    items_spread(numbers, cells.count, &domain, site->arena);
    for (size_t row = 0; row < site->value->count; row++)
        for (size_t column = 0; column < site->value->items[row].count; column++)
            site->value->items[row].items[column] = value_whole(*numbers++);
}

static struct range lengths_for_cells(const struct rule *rule, const struct constraints *constraints,
                                      const struct range *ranges) {
    struct path row = path_with_each(rule->path);
    long double width = number_max(items_range(constraints, ranges, row, MEASURE_LENGTH).least, 1);
    long double rows = items_count_values(constraints, ranges, path_with_each(row)) / width;
    return isnan(rows) ? RANGE_ALL : range_up_to(rows);
}

static bool is_permutation(const struct rule_site *site) {
    struct value items = own_items(site);
    struct range span = RANGE_EMPTY;
    for (size_t i = 0; i < items.count; i++)
        span = range_join(span, range_point(scope_number(&items.items[i])));
    return !items.count || (span.most - span.least + 1 == items.count && are_distinct(site, &items));
}

static void make_permutation(const struct rule_site *site, const struct mender *mender) {
    struct value items = own_items(site);
    long double least = item_domain(site, mender, items.count).range.least;
    const size_t *positions = items_by_size(numbers_of(site, &items), items.count, site->arena);
    for (size_t i = 0; i < items.count; i++)
        items.items[positions[i]] = items_make_item(site, least + (long double)i);
    items_store(site, items);
}

static size_t repeats_wanted(const struct rule_site *site) {
    long double times = scope_evaluate(site->scope, site->rule->number);
    return times >= 2 && times <= VALUE_COUNT_MAX ? (size_t)times : 2;
}

static bool has_one_loner(const struct rule_site *site) {
    struct value items = own_items(site);
    struct value *sorted = arena_copy(site->arena, items.items, items.count * sizeof *sorted);
    value_sort(sorted, items.count);

    size_t loners = 0;
    for (size_t start = 0, end = 0; start < items.count; start = end) {
        while (end < items.count && value_equal(&sorted[start], &sorted[end]))
            end++;
        if (end - start == 1)
            loners++;
        else if (end - start != repeats_wanted(site))
            return false;
    }
    return loners == 1;
}

/* By size, the items fall into groups of the wanted length, and one into a group by itself. */
static void leave_one_loner(const struct rule_site *site, const struct mender *mender) {
    struct value items = own_items(site);
    size_t times = repeats_wanted(site);
    if (!items.count)
        return;
    size_t groups = (items.count - 1U) / times + 1;
    items = value_array(items.items, (groups - 1) * times + 1);
    struct domain domain = item_domain(site, mender, items.count);
    if (range_is_empty(domain.range) || domain_last_rank(&domain) < groups - 1)
        return;

    const long double *numbers = numbers_of(site, &items);
    const size_t *positions = items_by_size(numbers, items.count, site->arena);
    long double *values = ARENA_NEW(site->arena, long double, groups);
    for (size_t group = 0; group < groups; group++)
        values[group] = numbers[positions[group * times]];
    items_spread(values, groups, &domain, site->arena);

    size_t loner = random_up_to(mender->random, groups - 1);
    for (size_t group = 0; group < groups; group++)
        for (size_t i = 0; i < (group == loner ? 1 : times); i++)
            items.items[*positions++] = items_make_item(site, values[group]);
    items_store(site, items);
}

const struct rule_kind rules_of_repeats[] = {
    {.phrase = "is distinct",
     .applies_to = type_has_items,
     .needs = "items",
     .cause = "repeats an item, but must be distinct",
     .holds = is_distinct,
     .mend = make_distinct,
     .lengths = distinct_lengths,
     .may_start = may_start_distinct,
     .traits = TRAIT_DISTINCT,
     .mend_order = MEND_DISTINCT},
    {.phrase = "is distinct by <keys>",
     .applies_to = type_is_grid,
     .needs = "an array of arrays",
     .cause = "has two items with the same <>",
     .holds = is_distinct,
     .mend = make_distinct,
     .lengths = distinct_lengths,
     .traits = TRAIT_DISTINCT,
     .mend_order = MEND_DISTINCT},
    {.phrase = "has distinct cells",
     .applies_to = type_is_integer_grid,
     .needs = "a grid of whole numbers",
     .cause = "has two cells with one value",
     .holds = has_distinct_cells,
     .mend = spread_cells,
     .lengths = lengths_for_cells,
     .mend_order = MEND_DISTINCT},
    {.phrase = "is a permutation",
     .applies_to = type_has_countable_items,
     .needs = "whole numbers",
     .cause = "is not a permutation of consecutive numbers",
     .holds = is_permutation,
     .mend = make_permutation,
     .lengths = distinct_lengths,
     .may_start = may_start_distinct,
     .traits = TRAIT_DISTINCT,
     .mend_order = MEND_DISTINCT},
    {.phrase = "has each value <number> times but one",
     .applies_to = type_has_countable_items,
     .needs = "whole numbers",
     .cause = "does not have one value once and all others <> times",
     .holds = has_one_loner,
     .mend = leave_one_loner,
     .mend_order = MEND_DISTINCT},
    {0},
};
