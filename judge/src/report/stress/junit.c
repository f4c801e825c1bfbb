/* A suite for each problem, with a test for each variant. */
#include "report/shared/junit_suite.h"
#include "report/stress/report.h"
#include "report/stress/words.h"

/* For a variant that did not pass. CI counts a test with no finding as a pass, so one that was not checked is skipped.
 * So is one that failed as declared, as in the report of `run`. */
static struct junit_finding describe_variant(const struct stress *stress, const struct stressed_variant *variant,
                                             struct arena *arena) {
    const struct finding *finding = variant->record->finding;
    const char *verdict = stress_words_verdict(variant);
    if (!stress_is_failure(variant))
        return (struct junit_finding){.kind = JUNIT_SKIPPED, .message = stress_words_headline(stress, variant, arena)};
    if (variant->verdict == STRESS_NOT_STARTED)
        return (struct junit_finding){.kind = JUNIT_FAILURE, .type = verdict, .message = verdict};
    if (!finding)
        return (struct junit_finding){.kind = JUNIT_ERROR, .type = verdict, .message = "does not compile"};
    return (struct junit_finding){
        .kind = JUNIT_FAILURE, .type = verdict, .message = stress_words_cause(finding, arena)};
}

static void add_variant(struct junit_suite *suite, const struct report *report, const struct stress *stress,
                        const struct stressed_variant *variant, struct arena *arena) {
    struct report as_text = {.style.unicode = true, .invocation = report->invocation, .is_saving = report->is_saving};
    stress_text_add_variant(&as_text, stress, variant);
    const char *text = buf_finish(&as_text.text, arena);

    junit_open_case(suite, variant->variant->label, variant->record->slowest_ns);
    buf_putc(&suite->cases, '>');
    if (variant->verdict == STRESS_PASSED) {
        junit_add_output(suite, value_string(text));
    } else {
        struct junit_finding finding = describe_variant(stress, variant, arena);
        finding.body = text;
        junit_add_finding(suite, finding);
    }
    buf_puts(&suite->cases, "</testcase>\n");
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct stress *stress = RECORD_OF(struct stress, result);
    struct arena arena = {0};
    struct junit_suite suite = {.name = stress->problem.judged.binding.entry->name};
    const char *error = report_error_text(&stress->problem.judged.binding.errors, &arena);
    if (error)
        junit_add_pseudo_case(&suite, "load", JUNIT_ERROR, "not judged", error);
    for (size_t i = 0; !error && i < stress->variants.count; i++)
        add_variant(&suite, report, stress, &stress->variants.items[i], &arena);

    junit_close_suite(&report->text, &suite);
    arena_release(&arena);
}

const struct report_format stress_junit = {.name = "junit", .add_problem = add_problem, .finish = junit_finish};
