#include "report/run/json.h"

#include "bind/validate.h"
#include "report/shared/json_members.h"

/* How deeply each kind of item is nested. */
enum { PROBLEM_DEPTH = 1, VARIANT_DEPTH = 2, CASE_DEPTH = 3 };

static void add_answers(struct buf *out, const struct test_case *test_case, const struct outcome *outcome) {
    const struct value *expected = NULL;
    if (test_case->answers.count)
        expected = &test_case->answers.items[0];
    member_value(out, "expected", expected);
    if (test_case->has_any)
        member_value(out, "expected_any", &test_case->answers);

    const struct value *actual = NULL;
    if (outcome->has_answer)
        actual = &outcome->answer;
    member_value(out, "actual", actual);
}

static struct value printed_text(const struct outcome *outcome) {
    if (outcome->details && outcome->details->printed.count)
        return outcome->details->printed;
    return value_string("");
}

static void add_case(struct report *report, const struct interface *interface, const struct test_case *test_case,
                     const struct outcome *outcome, struct arena *arena) {
    struct buf *out = &report->text;
    member_open_item(out, CASE_DEPTH);
    member_string(out, "name", test_case->name ? test_case->name : "");
    member_string(out, "file", test_case->source->path);
    member_count(out, "line", case_line(test_case));
    member_string(out, "verdict", verdict_name(outcome->verdict));

    struct value input = inputs_by_name(interface, &test_case->input, arena);
    member_value(out, "input", &input);
    add_answers(out, test_case, outcome);

    struct value printed = printed_text(outcome);
    member_string(out, "message", report_case_message(outcome, arena));
    member_value(out, "output", &printed);
    member_bool(out, "suspect", outcome->is_suspect);
    member_count(out, "time_ns", (uint64_t)outcome->time_ns);
    member_count(out, "memory_bytes", outcome->memory_bytes);
    if (report->verbose && outcome->details && outcome->details->report)
        member_string(out, "sanitizer_report", outcome->details->report);
    buf_putc(out, '}');
}

/* The failures, or with --verbose every case. */
static void add_cases(struct report *report, const struct interface *interface, const case_list *cases,
                      const struct outcome *outcomes) {
    struct arena arena = {0};
    for (size_t i = 0; i < cases->count; i++) {
        if (report->verbose || verdict_is_failure(outcomes[i].verdict))
            add_case(report, interface, &cases->items[i], &outcomes[i], &arena);
        arena_reset(&arena);
    }
    arena_release(&arena);
}

/* NULL if no function was found in the variant. */
static const char *function_name(const struct variant *variant) {
    const struct method *methods = variant->interface.methods.items;
    if (!methods)
        return NULL;
    return methods[0].function->name;
}

/* Warnings often explain a failure, so its message repeats them. */
static void add_messages(struct buf *out, const struct variant_result *variant) {
    const char *warnings = "";
    if (variant->outcomes)
        warnings = variant->variant->library.log;

    struct arena arena = {0};
    const char *message = variant->message;
    if (variant->failed && *warnings)
        message = arena_printf(&arena, "%s\n%s", message, warnings);

    member_string(out, "message", message);
    member_string(out, "warnings", warnings);
    arena_release(&arena);
}

static void add_variant(struct report *report, const struct binding *binding, const struct variant_result *variant) {
    struct buf *out = &report->text;
    member_open_item(out, VARIANT_DEPTH);
    member_string(out, "name", variant->variant->name);
    member_string(out, "verdict", verdict_name(variant->verdict));
    member_string(out, "function", function_name(variant->variant));
    member_bool(out, "as_expected", variant->is_as_expected);
    member_string(out, "same_source_as", report_twin_name(binding, variant->variant));

    member_count(out, "passed", variant->passed);
    member_count(out, "failed", variant->failed);
    member_count(out, "skipped", variant->skipped);
    member_count(out, "unchecked", variant->unchecked);
    add_messages(out, variant);
    member_count(out, "slowest_ns", (uint64_t)variant->slowest_ns);
    member_count(out, "peak_memory_bytes", variant->peak_memory_bytes);

    member_key(out, "cases");
    buf_putc(out, '[');
    if (variant->outcomes && variant->verdict != VERDICT_NOT_STARTED)
        add_cases(report, &binding->interface, &binding->cases, variant->outcomes);
    buf_puts(out, "]}");
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct binding *binding = &result->binding;
    struct buf *out = &report->text;
    struct arena arena = {0};
    member_open_item(out, PROBLEM_DEPTH);
    member_string(out, "name", binding->entry->name);
    member_recipe(out, &binding->problem);
    member_string(out, "error", report_error_text(&binding->errors, &arena));
    arena_release(&arena);

    member_key(out, "variants");
    buf_putc(out, '[');
    VEC_EACH (variant, &result->variants)
        add_variant(report, binding, variant);
    buf_puts(out, "]}");
}

const struct report_format report_json = {
    .name = "json",
    .add_problem = add_problem,
    .finish = report_finish_json,
};
