#include "report/table/table.h"

#include "base/text.h"
#include "report/shared/describe.h"

#include <string.h>

enum { VALUE_WIDTH = 40 };

static const char *first_line(const char *text, struct arena *arena) {
    return arena_text(arena, text, strcspn(text, "\n"));
}

const char *table_first_error(const char *log, struct arena *arena) {
    const char *line = strstr(log, "error: ");
    if (!line)
        return first_line(log, arena);
    while (line > log && line[-1] != '\n')
        line--;
    return first_line(line, arena);
}

const char *table_describe_failure(const struct interface *interface, struct table_failure failure,
                                   struct arena *arena) {
    struct buf text = {0};
    for (size_t i = 0; i < failure.input->count; i++) {
        const char *value = describe_value(&failure.input->items[i], VALUE_WIDTH, arena);
        buf_join(&text, ", ", arena_printf(arena, "%s = %s", interface_input_name(interface, i), value));
    }

    const char *cause = first_line(failure.cause, arena);
    if (failure.expected && failure.outcome->has_answer && failure.outcome->verdict == VERDICT_WA) {
        const char *expected = describe_value(failure.expected, VALUE_WIDTH, arena);
        const char *got = describe_value(&failure.outcome->answer, VALUE_WIDTH, arena);

        /* Two long values may be described alike, and then only the cause tells them apart. */
        if (!text_equal(expected, got))
            cause = arena_printf(arena, "expected %s, got %s", expected, got);
    }
    if (*cause)
        buf_join(&text, ": ", cause);
    return buf_finish(&text, arena);
}

void table_add_note(struct table_row *row, const char *note, struct arena *arena) {
    row->note = row->note ? arena_printf(arena, "%s; %s", note, row->note) : note;
}

struct table_row table_start_row(const struct problem_result *result, const struct variant *variant,
                                 struct arena *arena) {
    const struct binding *binding = &result->binding;
    struct table_row row = {
        .problem = problem_variant_label(binding->entry->name, arena),
        .variant = variant->label,
        .cases = binding->cases.count,
        .note = report_describe_twin(binding, variant, arena),
    };
    const char *own_function = report_describe_own_function(binding, variant, arena);
    if (own_function)
        table_add_note(&row, own_function, arena);

    VEC_EACH (judged, &result->variants) {
        if (judged->variant == variant) {
            row.has_counts = true;
            row.passed = judged->passed;
        }
    }
    return row;
}

/* Each variant still has its row, so that nobody is missing from a class's table. */
static table_row_list list_unjudged(const struct binding *binding, struct arena *arena) {
    const struct error *error = &binding->errors.list.items[0];
    struct table_row row = {
        .problem = problem_variant_label(binding->entry->name, arena),
        .variant = "",
        .verdict = "not judged",
        .tone = TONE_WARNING,
        .note = first_line(error->cause, arena),
    };
    if (error->path)
        row.note = arena_printf(arena, "%s:%zu: %s", error->path, error->line, row.note);

    table_row_list rows = {0};
    VEC_EACH (variant, &binding->variants) {
        if (!variant->is_selected)
            continue;
        row.variant = variant->label;
        VEC_PUSH(arena, &rows, row);
    }
    if (!rows.count)
        VEC_PUSH(arena, &rows, row);
    return rows;
}

static void count_row(struct report *report, const struct table_row *row) {
    VEC_EACH (known, &report->verdict_counts) {
        if (text_equal(known->verdict, row->verdict)) {
            known->count++;
            return;
        }
    }
    struct verdict_count first = {.verdict = arena_string(&report->arena, row->verdict), .tone = row->tone, .count = 1};
    VEC_PUSH(&report->arena, &report->verdict_counts, first);
}

void table_write_rows(struct report *report, const struct problem_result *result, table_row_writer *write_row) {
    struct arena arena = {0};
    table_row_list rows;
    if (errors_any(&result->binding.errors))
        rows = list_unjudged(&result->binding, &arena);
    else
        rows = report->table->list_rows(result, &arena);

    VEC_EACH (row, &rows) {
        count_row(report, row);
        write_row(report, row);
    }
    arena_release(&arena);
}

void table_add_totals(struct buf *out, const struct report *report) {
    static const enum tone order[] = {TONE_GOOD, TONE_BAD, TONE_WARNING, TONE_FAINT};
    size_t total = 0;
    VEC_EACH (known, &report->verdict_counts)
        total += known->count;
    buf_printf(out, "%zu variant%s", total, text_plural(total));

    const char *separator = ": ";
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        VEC_EACH (known, &report->verdict_counts) {
            if (known->tone != order[i])
                continue;
            buf_printf(out, "%s%zu %s", separator, known->count, known->verdict);
            separator = ", ";
        }
    }
}
