#include "audit/gaps.h"
#include "bind/validate.h"
#include "report/audit/report.h"
#include "report/audit/words.h"
#include "report/shared/json_members.h"

static void add_gap(struct buf *out, const struct audit *audit, const struct gap *gap, struct arena *arena) {
    static const char *const kinds[GAP_KIND_COUNT] = {"line", "branch", "change", "bound", "variant"};
    member_open_item(out, 2);
    member_string(out, "kind", kinds[gap->kind]);
    member_string(out, "place",
                  gap->path ? arena_printf(arena, "%s:%zu:%zu", gap->path, gap->line, gap->column) : NULL);
    member_string(out, "message", gap->what);

    struct value input = {0};
    if (gap->sample)
        input = inputs_by_name(&audit->problem.judged.binding.interface, &gap->sample->as_case.input, arena);
    member_value(out, "input", &input);
    buf_putc(out, '}');
}

static void add_gaps(struct buf *out, const char *key, const struct audit *audit, bool missing, struct arena *arena) {
    member_key(out, key);
    buf_putc(out, '[');
    VEC_EACH (gap, &audit->gaps)
        if (gap_is_missing_case(gap) == missing)
            add_gap(out, audit, gap, arena);
    buf_putc(out, ']');
}

static void add_variants(struct buf *out, const struct audit *audit) {
    member_key(out, "variants");
    buf_putc(out, '[');
    VEC_EACH (audited, &audit->variants) {
        member_open_item(out, 2);
        member_string(out, "name", audited->variant->name);
        member_count(out, "changes", audited->changes_tried);
        member_count(out, "noticed", audited->changes_noticed);
        buf_putc(out, '}');
    }
    buf_putc(out, ']');
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct audit *audit = RECORD_OF(struct audit, result);
    const struct binding *binding = &audit->problem.judged.binding;
    struct buf *out = &report->text;
    struct arena arena = {0};

    member_open_item(out, 1);
    member_string(out, "name", binding->entry->name);
    member_recipe(out, &binding->problem);
    member_string(out, "error", report_error_text(&binding->errors, &arena));
    member_count(out, "seed", audit->problem.search.options.seed);
    member_count(out, "cases", binding->cases.count);
    member_count(out, "inputs", audit->drawn.count);
    add_variants(out, audit);
    add_gaps(out, "gaps", audit, true, &arena);
    add_gaps(out, "unconfirmed", audit, false, &arena);

    string_list names = {0};
    VEC_EACH (proposal, &audit->proposals)
        VEC_PUSH(&arena, &names, proposal->name);
    member_strings(out, "proposed", &names);

    string_list notes = {0};
    if (!errors_any(&binding->errors))
        notes = audit_words_notes(audit, &arena);
    member_strings(out, "notes", &notes);
    buf_putc(out, '}');
    arena_release(&arena);
}

const struct report_format audit_json = {.name = "json", .add_problem = add_problem, .finish = report_finish_json};
