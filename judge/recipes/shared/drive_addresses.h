/* A sorted table of nodes, for drivers that must tell a copy from its original. */
#pragma once

#include "drive_values.h"

struct drive_address {
    uintptr_t address;
    int position;
};

struct drive_addresses {
    int count;
    struct drive_address *entries;
};

static inline struct drive_addresses drive_addresses_new(int room) {
    return (struct drive_addresses){.entries = drive_allocate(room, sizeof(struct drive_address))};
}

static inline void drive_addresses_add(struct drive_addresses *table, const void *node) {
    table->entries[table->count] = (struct drive_address){.address = (uintptr_t)node, .position = table->count};
    table->count++;
}

static inline int drive_compare_addresses(const void *a, const void *b) {
    uintptr_t first = ((const struct drive_address *)a)->address;
    uintptr_t second = ((const struct drive_address *)b)->address;
    return (first > second) - (first < second);
}

static inline void drive_addresses_sort(struct drive_addresses table) {
    qsort(table.entries, (size_t)table.count, sizeof *table.entries, drive_compare_addresses);
}

/* Which in turn it was added as; -1 if it was not. The table is sorted. */
static inline int drive_addresses_find(struct drive_addresses table, const void *node) {
    struct drive_address key = {.address = (uintptr_t)node};
    const struct drive_address *found =
        bsearch(&key, table.entries, (size_t)table.count, sizeof key, drive_compare_addresses);
    return found ? found->position : -1;
}
