#include "constraints/model/domain.h"

void number_set_add(number_set *set, struct range range, struct arena *arena) {
    number_set merged = {0};
    size_t next = 0;
    for (; next < set->count && set->items[next].most + 1 < range.least; next++)
        VEC_PUSH(arena, &merged, set->items[next]);
    for (; next < set->count && set->items[next].least - 1 <= range.most; next++)
        range = range_join(range, set->items[next]);

    VEC_PUSH(arena, &merged, range);
    for (; next < set->count; next++)
        VEC_PUSH(arena, &merged, set->items[next]);
    *set = merged;
}

bool number_set_has(const number_set *set, long double number) {
    VEC_EACH (part, set)
        if (range_has(*part, number))
            return true;
    return false;
}

struct range number_set_narrow(const number_set *set, struct range range) {
    struct range narrowed = RANGE_EMPTY;
    VEC_EACH (part, set) {
        struct range common = range_meet(*part, range);
        if (!range_is_empty(common))
            narrowed = range_join(narrowed, common);
    }
    return narrowed;
}

uint64_t domain_rank(const struct domain *domain, long double number) {
    number = range_clamp(domain->range, number);
    if (!domain->set)
        return (uint64_t)(number - domain->range.least);

    uint64_t rank = 0;
    VEC_EACH (part, domain->set) {
        struct range below = range_meet(*part, (struct range){domain->range.least, number - 1});
        if (!range_is_empty(below))
            rank += (uint64_t)(below.most - below.least) + 1;
    }
    return rank;
}

uint64_t domain_last_rank(const struct domain *domain) {
    return domain_rank(domain, domain->range.most);
}

long double domain_at(const struct domain *domain, uint64_t rank) {
    long double left = (long double)rank;
    if (!domain->set)
        return domain->range.least + left;

    VEC_EACH (part, domain->set) {
        struct range common = range_meet(*part, domain->range);
        if (range_is_empty(common))
            continue;
        if (left <= common.most - common.least)
            return common.least + left;
        left -= common.most - common.least + 1;
    }
    return domain->range.most;
}

bool domain_has(const struct domain *domain, long double number) {
    return range_has(domain->range, number) && (!domain->set || number_set_has(domain->set, number));
}
