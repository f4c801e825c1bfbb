#include "report/table/table.h"

static const char *describe_verdict(const struct variant_result *variant, struct arena *arena) {
    const char *name = verdict_name(variant->verdict);
    if (verdict_is_failure(variant->verdict) && variant->is_as_expected)
        return arena_printf(arena, "%s as expected", name);
    if (variant->verdict == VERDICT_AC && !variant->is_as_expected)
        return "did not fail";
    return name;
}

/* A failure that `expect` does not declare matters more than an earlier one that it does. */
static size_t find_first_failure(const struct variant_result *variant, size_t count) {
    for (size_t i = 0; i < count; i++) {
        enum verdict verdict = variant->outcomes[i].verdict;
        if (verdict_is_failure(verdict) && (variant->is_as_expected || verdict != variant->declared))
            return i;
    }
    return 0;
}

static const char *describe_first_failure(const struct binding *binding, const struct variant_result *variant,
                                          struct arena *arena) {
    size_t index = find_first_failure(variant, binding->cases.count);
    const struct test_case *test_case = &binding->cases.items[index];
    struct table_failure failure = {
        .input = &test_case->input,
        .outcome = &variant->outcomes[index],
        .cause = outcome_message(&variant->outcomes[index]),
    };
    if (test_case->answers.count == 1 && !binding->has_check)
        failure.expected = &test_case->answers.items[0];
    return table_describe_failure(&binding->interface, failure, arena);
}

static struct table_row make_row(const struct problem_result *result, const struct variant_result *variant,
                                 struct arena *arena) {
    struct table_row row = table_start_row(result, variant->variant, arena);
    row.verdict = describe_verdict(variant, arena);
    row.tone = report_tone(variant);
    if (variant->unchecked)
        table_add_note(&row, arena_printf(arena, "%zu unchecked", variant->unchecked), arena);
    if (variant->skipped && variant->verdict != VERDICT_CE)
        table_add_note(&row, arena_printf(arena, "%zu skipped", variant->skipped), arena);

    if (variant->verdict == VERDICT_CE)
        row.failure = table_first_error(variant->message, arena);
    else if (variant->failed)
        row.failure = describe_first_failure(&result->binding, variant, arena);
    else if (*variant->message)
        table_add_note(&row, variant->message, arena);
    return row;
}

static table_row_list list_rows(const struct problem_result *result, struct arena *arena) {
    table_row_list rows = {0};
    VEC_EACH (variant, &result->variants)
        VEC_PUSH(arena, &rows, make_row(result, variant, arena));
    return rows;
}

const struct table table_of_run = {.list_rows = list_rows, .is_about_cases = true};
