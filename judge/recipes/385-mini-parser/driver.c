/* The answer is what the NestedInteger holds. If that is nested too deeply for an answer, it is given as text. */
#include "drive_nested.h"

enum { DRIVE_DEPTH_MAX = 90 };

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

static int drive_depth_of(const char *text) {
    int deepest = 0;
    for (int depth = 0; *text; text++) {
        depth += (*text == '[') - (*text == ']');
        if (depth > deepest)
            deepest = depth;
    }
    return deepest;
}

/* Returns the end of the text. */
static char *drive_write(const struct judge_value *value, char *end) {
    if (value->kind == JUDGE_INTEGER)
        return end + sprintf(end, "%lld", value->integer);

    *end++ = '[';
    for (int i = 0; i < value->count; i++) {
        if (i)
            *end++ = ',';
        end = drive_write(&value->items[i], end);
    }
    *end++ = ']';
    return end;
}

struct judge_value *drive(char *s) {
    int most_items = (int)strlen(s);
    size_t items_left = (size_t)most_items;
    struct judge_value answer = drive_read(deserialize(s), &items_left);

    char *text = drive_allocate(most_items, sizeof "-2147483648,");
    drive_write(&answer, text);
    return drive_answer(drive_depth_of(text) > DRIVE_DEPTH_MAX ? drive_string(text) : answer);
}
