/* Rules about the sums of an array's first items, and of the rows of a grid. */
#include "constraints/rules/items.h"

/* With this sign, a limit from above is one from below. */
static long double sign_of(const struct rule *rule) {
    return rule->kind->traits & TRAIT_DOWNWARDS ? -1 : 1;
}

static bool keeps_running_sums(const struct rule_site *site) {
    long double limit = scope_evaluate(site->scope, site->rule->number);
    long double sum = 0;
    for (size_t i = 0; i < site->value->count; i++) {
        sum += scope_number(&site->value->items[i]);
        if (sign_of(site->rule) * (sum - limit) < 0)
            return false;
    }
    return true;
}

/* An item that would pass the limit changes places with a later one that does not, which keeps the total. Failing
 * that, it is changed. */
static void mend_running_sums(const struct rule_site *site, const struct mender *mender) {
    struct value *items = site->value->items;
    long double sign = sign_of(site->rule);
    long double limit = scope_evaluate(site->scope, site->rule->number);
    long double sum = 0;
    for (size_t i = 0, later = 0; i < site->value->count; i++) {
        long double needed = limit - sum;
        later = later > i ? later : i;
        while (sign * (scope_number(&items[i]) - needed) < 0 && ++later < site->value->count) {
            struct value item = items[later];
            if (sign * (scope_number(&item) - needed) >= 0) {
                items[later] = items[i];
                items[i] = item;
            }
        }

        if (sign * (scope_number(&items[i]) - needed) < 0) {
            struct domain domain = mender->domain(mender, place_with(site->place, i), MEASURE_VALUE);
            domain.range = range_meet(domain.range, range_whole(sign > 0 ? range_from(needed) : range_up_to(needed)));
            if (domain.set)
                domain.range = number_set_narrow(domain.set, domain.range);
            if (range_is_empty(domain.range))
                return;
            items[i] = value_whole(domain_at(&domain, random_up_to(mender->random, domain_last_rank(&domain))));
        }
        sum += scope_number(&items[i]);
    }
}

static long double sum_of(const struct value *row) {
    long double sum = 0;
    for (size_t i = 0; i < row->count; i++)
        sum += scope_number(&row->items[i]);
    return sum;
}

static bool has_equal_sums(const struct rule_site *site) {
    long double first = site->value->count ? sum_of(site->value->items) : 0;
    for (size_t row = 1; row < site->value->count; row++)
        if (sum_of(&site->value->items[row]) != first)
            return false;
    return true;
}

/* Every row gets the sum of the first, or the nearest to it that all can have. Its last items change most. */
static void even_out_sums(const struct rule_site *site, const struct mender *mender) {
    struct value *rows = site->value->items;
    struct range cells = mender->domain(mender, place_with(place_with(site->place, 0), 0), MEASURE_VALUE).range;
    struct range sums = RANGE_ALL;
    for (size_t row = 0; row < site->value->count; row++)
        sums = range_meet(sums, range_multiply(range_point(rows[row].count), cells));
    if (range_is_empty(sums) || range_is_empty(cells))
        return;

    long double wanted = range_clamp(sums, sum_of(rows));
    for (size_t row = 0; row < site->value->count; row++) {
        long double missing = wanted - sum_of(&rows[row]);
        for (size_t i = rows[row].count; i-- > 0;) {
            long double before = scope_number(&rows[row].items[i]);
            long double after = range_clamp(cells, before + missing);
            rows[row].items[i] = value_whole(after);
            missing -= after - before;
        }
    }
}

#define RUNNING                                                                                                        \
    .applies_to = type_is_integer_array, .needs = "an array of whole numbers", .holds = keeps_running_sums,            \
    .mend = mend_running_sums, .mend_order = MEND_ORDER

const struct rule_kind rules_of_sums[] = {
    {.phrase = "has running sums of at least <number>", RUNNING, .cause = "has a running sum below <>"},
    {.phrase = "has running sums of at most <number>",
     RUNNING,
     .cause = "has a running sum above <>",
     .traits = TRAIT_DOWNWARDS},
    {.phrase = "has rows of equal sum",
     .applies_to = type_is_integer_grid,
     .needs = "rows of whole numbers",
     .cause = "has rows with different sums",
     .holds = has_equal_sums,
     .mend = even_out_sums,
     .mend_order = MEND_CONTENT},
    {0},
};
