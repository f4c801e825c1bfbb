/* The answer is all that the iterator gives. */
#include "drive_nested.h"

/* Counts the integers as it goes. */
static struct NestedInteger *drive_build(const struct judge_value *value, int *integer_count) {
    if (value->kind != JUDGE_INTEGER && value->kind != JUDGE_ARRAY)
        judge_bad_case("nestedList may hold only integers and lists");

    struct NestedInteger *nested = NestedIntegerInit();
    if (value->kind == JUDGE_INTEGER) {
        NestedIntegerSetInteger(nested, (int)value->integer);
        ++*integer_count;
    }
    for (int i = 0; i < value->count; i++)
        NestedIntegerAdd(nested, drive_build(&value->items[i], integer_count));
    return nested;
}

int *drive(struct judge_value *nestedList, int *returnSize) {
    int integer_count = 0;
    struct NestedInteger *list = drive_build(nestedList, &integer_count);
    int *given = drive_allocate(integer_count, sizeof *given);
    *returnSize = 0;

    struct NestedIterator *iterator = nestedIterCreate(NestedIntegerGetList(list), NestedIntegerGetListSize(list));
    while (nestedIterHasNext(iterator)) {
        if (*returnSize == integer_count)
            judge_fail(drive_words("hasNext is still true after all %d integers", integer_count));
        given[(*returnSize)++] = nestedIterNext(iterator);
    }
    nestedIterFree(iterator);
    return given;
}
