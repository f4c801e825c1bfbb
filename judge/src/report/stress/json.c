#include "bind/promises.h"
#include "bind/validate.h"
#include "report/shared/json_members.h"
#include "report/stress/report.h"
#include "report/stress/words.h"

static void add_finding(struct buf *out, const struct binding *binding, const struct finding *finding,
                        struct arena *arena) {
    static const char *const kinds[] = {
        [FINDING_WRONG_ANSWER] = "wrong-answer",
        [FINDING_DISAGREEMENT] = "disagreement",
        [FINDING_CRASH] = "crash",
        [FINDING_OVERFLOW] = "overflow",
        [FINDING_TIMEOUT] = "timeout",
        [FINDING_HANG] = "timeout",
        [FINDING_SLOW_SUITE] = "slow-suite",
        [FINDING_MEMORY] = "memory",
    };
    struct value input = inputs_by_name(&binding->interface, &finding->input, arena);
    buf_putc(out, '{');
    member_string(out, "kind", kinds[finding->kind]);
    member_string(out, "message", stress_words_cause(finding, arena));
    member_value(out, "input", &input);
    member_value(out, "expected", finding->expected);
    member_value(out, "actual", finding->outcome.has_answer ? &finding->outcome.answer : NULL);
    member_string(out, "case", finding->stored ? case_place(finding->stored, arena) : NULL);
    member_real(out, "exponent", finding->exponent);
    member_bool(out, "conditional", finding->is_conditional);
    member_bool(out, "doubtful", finding->is_doubtful);
    member_bool(out, "needs_history", finding->needs_history);
    buf_putc(out, '}');
}

static string_list list_notes(const struct report *report, const struct stress *stress,
                              const struct stressed_variant *variant, struct arena *arena) {
    string_list notes = {0};
    const char *scaffolding = stress_words_scaffolding(variant, arena);
    if (stress_words_has_summary(variant)) {
        const char *unread_bound = stress_words_unread_bound(stress, arena);
        string_list gaps = stress_words_gaps(stress, variant, arena);
        if (unread_bound)
            VEC_PUSH(arena, &notes, unread_bound);
        VEC_EACH (gap, &gaps)
            VEC_PUSH(arena, &notes, *gap);
        VEC_PUSH(arena, &notes, stress_words_answers(stress, variant, arena));
        if (stress_words_lacks_reference(stress, variant))
            VEC_PUSH(arena, &notes, stress_words_reference_advice(&report->invocation, stress, arena));
    }
    if (variant->verdict == STRESS_SERVED)
        VEC_PUSH(arena, &notes, "it is the reference, and was only asked for answers");
    if (scaffolding)
        VEC_PUSH(arena, &notes, scaffolding);
    return notes;
}

static void add_variant(struct report *report, const struct stress *stress, const struct stressed_variant *variant,
                        struct arena *arena) {
    struct buf *out = &report->text;
    const struct variant_record *record = variant->record;
    string_list notes = list_notes(report, stress, variant, arena);
    member_open_item(out, 2);
    member_string(out, "name", variant->variant->name);
    member_string(out, "verdict", stress_words_verdict(variant));
    member_bool(out, "ok", !stress_is_failure(variant));
    member_string(out, "same_source_as", report_twin_name(&stress->problem.judged.binding, variant->variant));
    member_string(out, "compile_error", variant->compile_error);
    member_count(out, "inputs", record->answered);
    member_count(out, "left_out", record->left_out);
    member_count(out, "most_items", record->most_items);
    member_count(out, "slowest_ns", (uint64_t)record->slowest_ns);
    member_count(out, "suite_ns", (uint64_t)record->suite_ns);
    member_count(out, "peak_memory_bytes", record->peak_memory_bytes);
    member_bool(out, "answers_checked", stress_checked_answers(stress, variant));
    member_count(out, "checked", record->checked);
    member_strings(out, "unreached", &record->unreached);
    member_strings(out, "notes", &notes);

    const struct binding *binding = &stress->problem.judged.binding;
    const struct finding *second = record->finding ? record->finding->next : NULL;
    member_key(out, "finding");
    if (record->finding)
        add_finding(out, binding, record->finding, arena);
    else
        buf_puts(out, "null");

    member_key(out, "more_findings");
    buf_putc(out, '[');
    for (const struct finding *finding = second; finding; finding = finding->next) {
        buf_puts(out, finding == second ? "" : ", ");
        add_finding(out, binding, finding, arena);
    }
    buf_puts(out, "]}");
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct stress *stress = RECORD_OF(struct stress, result);
    const struct binding *binding = &stress->problem.judged.binding;
    struct buf *out = &report->text;
    struct arena arena = {0};
    const char *error = report_error_text(&binding->errors, &arena);
    member_open_item(out, 1);
    member_string(out, "name", binding->entry->name);
    member_recipe(out, &binding->problem);
    member_string(out, "error", error);
    member_string(out, "mode", stress->problem.search.mode == SOURCE_EXHAUSTIVE ? "exhaustive" : "random");
    member_count(out, "seed", stress->problem.search.options.seed);
    member_string(out, "reference", stress->problem.reference.label);
    const struct refusals *refusals = &stress->problem.search.refusals;
    member_count(out, "dropped", refusals->ruled_out.count + refusals->unanswered.count);
    string_list doubts = binding_doubts(binding, &arena);
    member_strings(out, "unread", &doubts);

    member_key(out, "variants");
    buf_putc(out, '[');
    for (size_t i = 0; !error && i < stress->variants.count; i++)
        add_variant(report, stress, &stress->variants.items[i], &arena);
    buf_puts(out, "]}");
    arena_release(&arena);
}

const struct report_format stress_json = {.name = "json", .add_problem = add_problem, .finish = report_finish_json};
