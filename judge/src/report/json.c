/* The report for programs. Keys may be added, but never changed or removed. */
#include "bind/validate.h"
#include "report/json_members.h"
#include "report/report.h"

static void add_case(struct buf *out, const struct binding *binding, const struct test_case *test_case,
                     const struct outcome *outcome, bool verbose, struct arena *arena) {
    const struct details *details = outcome->details;
    struct value input = inputs_by_name(&binding->interface, &test_case->input, arena), nothing = value_string("");
    member_open_item(out, 3);
    member_string(out, "name", test_case->name ? test_case->name : "");
    member_string(out, "file", test_case->source->path);
    member_count(out, "line", case_line(test_case));
    member_string(out, "verdict", verdict_name(outcome->verdict));
    member_value(out, "input", &input);
    member_value(out, "expected", test_case->answers.count ? test_case->answers.items : NULL);
    if (test_case->has_any)
        member_value(out, "expected_any", &test_case->answers);
    member_value(out, "actual", outcome->has_answer ? &outcome->answer : NULL);
    member_string(out, "message", report_case_message(outcome, arena));
    member_value(out, "output", details && details->printed.count ? &details->printed : &nothing);
    member_bool(out, "suspect", outcome->is_suspect);
    member_count(out, "time_ns", (uint64_t)outcome->time_ns);
    member_count(out, "memory_bytes", outcome->memory_bytes);
    if (verbose && details && details->report)
        member_string(out, "sanitizer_report", details->report);
    buf_putc(out, '}');
}

static void add_variant(struct report *report, const struct binding *binding, const struct variant_result *variant) {
    struct buf *out = &report->text;
    struct arena arena = {0};
    const struct method *methods = variant->variant->interface.methods.items;
    const char *warnings = variant->outcomes ? variant->variant->library.log : "";
    member_open_item(out, 2);
    member_string(out, "name", variant->variant->name);
    member_string(out, "verdict", verdict_name(variant->verdict));
    member_string(out, "function", methods ? methods->function->name : NULL);
    member_bool(out, "as_expected", variant->is_as_expected);
    member_count(out, "passed", variant->passed);
    member_count(out, "failed", variant->failed);
    member_count(out, "skipped", variant->skipped);
    member_count(out, "unchecked", variant->unchecked);
    member_string(out, "message",
                  variant->failed && *warnings ? arena_printf(&arena, "%s\n%s", variant->message, warnings)
                                               : variant->message);
    member_string(out, "warnings", warnings);
    member_count(out, "slowest_ns", (uint64_t)variant->slowest_ns);
    member_count(out, "peak_memory_bytes", variant->peak_memory_bytes);
    member_key(out, "cases");
    buf_putc(out, '[');
    for (size_t i = 0; variant->outcomes && i < binding->cases.count; i++) {
        if (report->verbose || verdict_is_failure(variant->outcomes[i].verdict))
            add_case(out, binding, &binding->cases.items[i], &variant->outcomes[i], report->verbose, &arena);
        arena_reset(&arena);
    }
    buf_puts(out, "]}");
    arena_release(&arena);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    struct buf *out = &report->text;
    struct arena arena = {0};
    member_open_item(out, 1);
    member_string(out, "name", result->binding.entry->name);
    member_string(out, "error", report_error_text(&result->binding.errors, &arena));
    member_key(out, "variants");
    buf_putc(out, '[');
    VEC_EACH (variant, &result->variants)
        add_variant(report, &result->binding, variant);
    buf_puts(out, "]}");
    arena_release(&arena);
}

void report_finish_json(struct report *report) {
    bool ok = report->totals.status == EXIT_AS_EXPECTED;
    report_enclose(report,
                   ok ? "{\"version\": 1, \"ok\": true, \"problems\": ["
                      : "{\"version\": 1, \"ok\": false, \"problems\": [",
                   "]}\n");
}

const struct report_format report_json = {"json", false, add_problem, report_finish_json};
