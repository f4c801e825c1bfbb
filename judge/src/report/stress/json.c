#include "bind/validate.h"
#include "report/shared/json_members.h"
#include "report/stress/report.h"
#include "report/stress/words.h"

static void add_finding(struct buf *out, const struct binding *binding, const struct finding *finding,
                        struct arena *arena) {
    struct value input = inputs_by_name(&binding->interface, &finding->input, arena);
    member_key(out, "finding");
    buf_putc(out, '{');
    member_string(out, "message", stress_words_cause(finding, arena));
    member_value(out, "input", &input);
    member_value(out, "expected", finding->expected);
    member_value(out, "actual", finding->outcome.has_answer ? &finding->outcome.answer : NULL);
    member_string(out, "case", finding->stored ? case_place(finding->stored, arena) : NULL);
    member_real(out, "exponent", finding->exponent);
    member_bool(out, "conditional", finding->is_conditional);
    member_bool(out, "needs_history", finding->needs_history);
    buf_putc(out, '}');
}

static void add_variant(struct buf *out, const struct stress *stress, const struct stressed_variant *variant,
                        struct arena *arena) {
    const struct record *record = &variant->member->record;
    member_open_item(out, 2);
    member_string(out, "name", variant->member->variant->name);
    member_string(out, "verdict", stress_words_verdict(variant));
    member_bool(out, "ok", !stress_has_failed(variant));
    member_count(out, "inputs", record->answered);
    member_count(out, "left_out", record->left_out);
    member_count(out, "most_items", record->most_items);
    member_count(out, "slowest_ns", (uint64_t)variant->slowest_ns);
    member_count(out, "peak_memory_bytes", record->peak_memory_bytes);
    member_bool(out, "answers_checked", stress_checks_answers(stress, variant));
    member_strings(out, "unreached", &variant->unreached);

    string_list gaps = {0};
    if (variant->was_searched && !stress_has_failed(variant))
        gaps = stress_words_gaps(stress, variant, arena);
    member_strings(out, "notes", &gaps);

    if (variant->finding)
        add_finding(out, &stress->judged.binding, variant->finding, arena);
    else
        member_value(out, "finding", NULL);
    buf_putc(out, '}');
}

static void add_problem(struct report *report, const struct stress *stress) {
    const struct binding *binding = &stress->judged.binding;
    const struct supply *supply = &stress->search.supply;
    struct buf *out = &report->text;
    struct arena arena = {0};
    const char *error = report_error_text(&binding->errors, &arena);
    member_open_item(out, 1);
    member_string(out, "name", binding->entry->name);
    member_recipe(out, &binding->problem);
    member_string(out, "error", error);
    member_string(out, "mode", supply->mode == SUPPLY_EXHAUSTIVE && supply->is_listed_out ? "exhaustive" : "random");
    member_count(out, "seed", stress->search.options.seed);
    member_strings(out, "unread", &binding->problem.settings.unread);

    member_key(out, "variants");
    buf_putc(out, '[');
    for (size_t i = 0; !error && i < stress->variants.count; i++)
        add_variant(out, stress, &stress->variants.items[i], &arena);
    buf_puts(out, "]}");
    arena_release(&arena);
}

const struct stress_format stress_json = {.name = "json", .add_problem = add_problem, .finish = report_finish_json};
