#include "report/shared/call_rows.h"

#include "base/text.h"
#include "report/shared/describe.h"
#include "signature/calls.h"

enum { LISTED_MAX = 40, LISTED_OF_LONG = 8, ARGUMENT_WIDTH = 40, ANSWER_WIDTH = 24, CALL_WIDTH = 16 };

static bool has_one_for_each(const struct value *answers, size_t count) {
    return answers && answers->kind == VALUE_ARRAY && answers->count == count;
}

/* `count` if no one call is known to be wrong. */
static size_t find_wrong_call(const struct outcome *outcome, size_t count) {
    const struct difference *difference = outcome->details ? outcome->details->difference : NULL;
    if (!difference || !difference->depth || difference->path[0] >= count)
        return count;
    return difference->path[0];
}

static const char *spell_call(const struct value *input, size_t index, struct arena *arena) {
    const struct value *arguments = &calls_arguments(input)->items[index];
    struct buf list = {0};
    for (size_t i = 0; i < arguments->count; i++)
        buf_join(&list, ", ", describe_value(&arguments->items[i], ARGUMENT_WIDTH, arena));
    return arena_printf(arena, "%s(%s)", calls_names(input)->items[index].string, buf_finish(&list, arena));
}

/* `answers` may be NULL. */
static const char *spell_with_answer(const struct value *input, const struct value *answers, size_t index,
                                     struct arena *arena) {
    const char *call = spell_call(input, index, arena);
    if (!answers || answers->items[index].kind == VALUE_NULL)
        return call;
    return arena_printf(arena, "%-*s  = %s", CALL_WIDTH, call,
                        describe_value(&answers->items[index], ANSWER_WIDTH, arena));
}

static void add_left_out(const struct rows *rows, size_t count, const char *where) {
    if (count)
        rows_add_command(
            rows, "",
            arena_printf(rows->arena, "... %s call%s %s", text_numeral(count).text, text_plural(count), where));
}

static void add_wrong_call(const struct rows *rows, const char *call, const struct value *expected,
                           const struct value *got) {
    rows_add_command(rows, "wrong", call);
    describe_row(rows, "expected", expected);
    describe_row(rows, "got", got);
}

bool call_rows_add(const struct rows *rows, const struct interface *interface, const struct value *input,
                   const struct value *expected, const struct outcome *outcome) {
    size_t count = calls_names(input)->count;
    const struct value *answers = NULL;
    if (outcome && outcome->has_answer && has_one_for_each(&outcome->answer, count))
        answers = &outcome->answer;

    size_t wrong = count;
    if (answers && has_one_for_each(expected, count))
        wrong = find_wrong_call(outcome, count);

    size_t first = 0;
    if (wrong > LISTED_MAX) {
        describe_inputs(rows, interface, input);
        if (wrong == count)
            return false;
        first = wrong - LISTED_OF_LONG;
        add_left_out(rows, first, "before these");
    }

    for (size_t i = first; i < wrong; i++)
        rows_add_command(rows, i ? "" : "calls", spell_with_answer(input, answers, i, rows->arena));
    if (wrong == count)
        return false;
    add_wrong_call(rows, spell_call(input, wrong, rows->arena), &expected->items[wrong], &answers->items[wrong]);
    return true;
}
