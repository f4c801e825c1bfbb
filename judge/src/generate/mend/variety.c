#include "generate/mend/variety.h"

#include "generate/mend/cells.h"
#include "generate/singles.h"
#include "value/value_set.h"

#include <stdlib.h>

/* The cells that have one value. */
struct group {
    long double number;
    size_t size;  /* now */
    size_t quota; /* when mended */
};

struct grouping {
    VEC(struct group) groups; /* by rank in `numbers` */
    struct value_set numbers;
    struct arena scratch;
};

static struct group *group_of(struct grouping *grouping, long double number) {
    struct value key = value_whole(number);
    if (value_set_add(&grouping->numbers, &key, &grouping->scratch))
        VEC_PUSH(&grouping->scratch, &grouping->groups, (struct group){.number = number});
    return &grouping->groups.items[value_set_rank(&grouping->numbers, &key)];
}

/* New values follow on from a random one, so the search ends however full the domain is. */
static void add_groups(struct grouping *grouping, size_t wanted, const struct domain *domain, struct random *random) {
    uint64_t last_rank = domain_last_rank(domain);
    uint64_t rank = random_up_to(random, last_rank);
    for (uint64_t tried = 0; grouping->groups.count < wanted && tried <= last_rank; tried++) {
        group_of(grouping, domain_at(domain, rank));
        rank = rank == last_rank ? 0 : rank + 1;
    }
}

static int compare_sizes(const void *left, const void *right) {
    const struct group *a = *(const struct group *const *)left;
    const struct group *b = *(const struct group *const *)right;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return a < b ? -1 : 1;
}

/* The largest groups are kept, each as near its size as the two numbers and the total allow. */
static void set_quotas(struct grouping *grouping, size_t distinct, size_t frequency, size_t total) {
    struct group **largest = ARENA_NEW(&grouping->scratch, struct group *, grouping->groups.count);
    for (size_t i = 0; i < grouping->groups.count; i++)
        largest[i] = &grouping->groups.items[i];
    qsort((void *)largest, grouping->groups.count, sizeof *largest, compare_sizes);

    largest[0]->quota = frequency;
    long double left = (long double)(total - frequency);
    for (size_t i = 1; i < distinct; i++) {
        long double later = (long double)(distinct - 1 - i);
        struct range possible = {number_max(left - later * (long double)frequency, 1),
                                 number_min(left - later, (long double)frequency)};
        largest[i]->quota = (size_t)range_clamp(possible, (long double)largest[i]->size);
        left -= (long double)largest[i]->quota;
    }
}

/* A cell keeps its value while the group has room. The rest fill the room that is left. */
static void regroup(struct drawing *drawing, struct grouping *grouping, drawn_cell_list cells, struct type type) {
    size_t moving = 0;
    VEC_EACH (cell, &cells) {
        struct group *group = group_of(grouping, cells_number(cell));
        if (group->quota)
            group->quota--;
        else
            cells.items[moving++] = *cell;
    }
    VEC_EACH (group, &grouping->groups)
        for (; group->quota && moving; group->quota--)
            cells_set(drawing, &cells.items[--moving], type, group->number);
}

/* Where rows differ in length, the ranges know the number of cells only roughly, so both numbers are fitted to it. */
static void reshape(struct drawing *drawing, const struct quantity *items, size_t frequency, size_t distinct) {
    struct grouping grouping = {0};
    drawn_cell_list cells = cells_find(drawing, items, &grouping.scratch);
    VEC_EACH (cell, &cells)
        group_of(&grouping, cells_number(cell))->size++;
    if (distinct * frequency < cells.count)
        distinct = (cells.count + frequency - 1) / frequency;

    struct domain domain = cells_domain(drawing, cells.items, items->path.type);
    bool fits = frequency + distinct - 1 <= cells.count && !range_is_empty(domain.range);
    if (fits)
        add_groups(&grouping, distinct, &domain, &drawing->maker->random);
    if (fits && grouping.groups.count >= distinct) {
        set_quotas(&grouping, distinct, frequency, cells.count);
        regroup(drawing, &grouping, cells, items->path.type);
    }
    arena_release(&grouping.scratch);
}

void variety_mend(struct drawing *drawing, size_t frequency) {
    size_t distinct = frequency + 1;
    long double found_frequency = drawing_measure(drawing, frequency);
    long double found_distinct = drawing_measure(drawing, distinct);
    if (!(found_frequency > 0) || !singles_fix_near(drawing, frequency, found_frequency) ||
        !singles_fix_near(drawing, distinct, found_distinct))
        return;

    long double wanted_frequency = drawing->ranges[frequency].least;
    long double wanted_distinct = drawing->ranges[distinct].least;
    const struct quantity *items = drawing_quantity(drawing, drawing_quantity(drawing, frequency)->gathered);
    if (wanted_frequency > 0 && (wanted_frequency != found_frequency || wanted_distinct != found_distinct))
        reshape(drawing, items, (size_t)wanted_frequency, (size_t)wanted_distinct);
}
