/* A case is written as for any class. Its constructor is given an iterator over the numbers. */
#include "drive_values.h"

static struct {
    const struct judge_value *numbers;
    int position;
} drive_source;

static bool drive_has_next(void) {
    return drive_source.position < drive_source.numbers->count;
}

static int drive_next(void) {
    if (!drive_has_next())
        judge_fail("it takes a number from the iterator after its last");
    return (int)drive_source.numbers->items[drive_source.position++].integer;
}

/* `position` counts the numbers that the calls so far should have given. */
static struct judge_value drive_call(struct PeekingIterator *object, const char *method, int *position) {
    bool has_more = *position < drive_source.numbers->count;
    if (strcmp(method, "hasNext") == 0) {
        if ((bool)hasNext(object) != has_more)
            judge_fail(drive_words("after %d numbers, hasNext should be %s", *position, has_more ? "true" : "false"));
        return (struct judge_value){.kind = JUDGE_BOOL, .integer = has_more};
    }

    bool is_peek = strcmp(method, "peek") == 0;
    if ((!is_peek && strcmp(method, "next") != 0) || !has_more)
        judge_bad_case("a call must be hasNext, or else next or peek while a number is left");

    long long wanted = drive_source.numbers->items[*position].integer;
    int given = is_peek ? peek(object) : next(object);
    if (given != wanted)
        judge_fail(drive_words("after %d numbers, %s gives %d in place of %lld", *position, method, given, wanted));
    if (!is_peek)
        ++*position;
    return drive_integer(given);
}

struct judge_value *drive(char **calls, int callsSize, struct judge_value *args) {
    if (!callsSize || args->count != callsSize || args->items->count != 1)
        judge_bad_case("each call must have its arguments, and the first an array of numbers");

    static struct Iterator iterator;
    iterator = (struct Iterator){.hasNext = drive_has_next, .next = drive_next};
    drive_source.numbers = args->items->items;
    drive_source.position = 0;
    struct PeekingIterator *object = Constructor(&iterator);

    struct judge_value answers = drive_array(callsSize);
    drive_append(&answers, (struct judge_value){.kind = JUDGE_NULL});
    int position = 0;
    for (int i = 1; i < callsSize; i++)
        drive_append(&answers, drive_call(object, calls[i], &position));
    return drive_answer(answers);
}
