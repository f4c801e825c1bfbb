/* NestedInteger, for drivers. A solution may spell out that struct itself, so the driver uses one of its own. */
#pragma once

#include "drive_values.h"

struct drive_nested {
    bool is_integer;
    int integer;
    int item_count;
    struct NestedInteger **items;
};

static inline struct drive_nested *drive_open(struct NestedInteger *nested) {
    if (!nested)
        judge_fail("it uses NULL as a NestedInteger");
    return (struct drive_nested *)(void *)nested;
}

struct NestedInteger *NestedIntegerInit(void) {
    struct drive_nested *nested = calloc(1, sizeof *nested);
    return (struct NestedInteger *)(void *)nested;
}

bool NestedIntegerIsInteger(struct NestedInteger *nested) {
    return drive_open(nested)->is_integer;
}

int NestedIntegerGetInteger(struct NestedInteger *nested) {
    return drive_open(nested)->integer;
}

void NestedIntegerSetInteger(struct NestedInteger *nested, int value) {
    drive_open(nested)->is_integer = true;
    drive_open(nested)->integer = value;
}

/* The items' room doubles whenever their count is a power of two. */
void NestedIntegerAdd(struct NestedInteger *nested, struct NestedInteger *elem) {
    struct drive_nested *list = drive_open(nested);
    size_t used = (size_t)list->item_count;
    if ((used & (used - 1)) == 0)
        list->items = realloc(list->items, (used ? 2 * used : 1) * sizeof *list->items);

    list->items[list->item_count++] = elem;
    list->is_integer = false;
}

struct NestedInteger **NestedIntegerGetList(struct NestedInteger *nested) {
    return drive_open(nested)->items;
}

int NestedIntegerGetListSize(struct NestedInteger *nested) {
    return drive_open(nested)->item_count;
}
