/* The answer is what the NestedInteger holds. */
#include "drive_nested.h"

/* `items_left` ends a walk that would go round a cycle. */
static struct judge_value drive_read(struct NestedInteger *nested, size_t *items_left) {
    if (*items_left == 0)
        judge_fail("the result has more items than the string has characters");
    --*items_left;

    if (NestedIntegerIsInteger(nested))
        return drive_integer(NestedIntegerGetInteger(nested));

    struct judge_value list = drive_array(NestedIntegerGetListSize(nested));
    for (int i = 0; i < NestedIntegerGetListSize(nested); i++)
        drive_append(&list, drive_read(NestedIntegerGetList(nested)[i], items_left));
    return list;
}

struct judge_value *drive(char *s) {
    size_t items_left = strlen(s);
    return drive_answer(drive_read(deserialize(s), &items_left));
}
