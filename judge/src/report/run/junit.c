#include "report/run/junit.h"

#include "base/text.h"
#include "report/run/case_text.h"
#include "report/shared/junit_suite.h"

#include <stdlib.h>
#include <string.h>

/* The test that fails when a variant passes, though `expect` declares that it will not. */
#define EXPECT_TEST "expect"

/* Its body is the case as the text report shows it. */
static struct junit_finding describe_failure(const struct report *report, const struct problem_result *result,
                                             const struct variant_result *variant, size_t index, struct arena *arena) {
    struct report as_text = {.style.unicode = true, .invocation = report->invocation, .verbose = report->verbose};
    case_text_add(&as_text, result, variant, index);

    const struct outcome *outcome = &variant->outcomes[index];
    return (struct junit_finding){
        .kind = JUNIT_FAILURE,
        .type = verdict_name(outcome->verdict),
        .message = report_case_message(outcome, arena),
        .body = buf_finish(&as_text.text, arena),
    };
}

/* For a case that was not run, was not checked, or failed as declared. */
static struct junit_finding describe_skip(enum verdict verdict, struct arena *arena) {
    const char *message = verdict_name(verdict);
    if (verdict_is_failure(verdict))
        message = arena_printf(arena, "%s, as expected", message);
    return (struct junit_finding){.kind = JUNIT_SKIPPED, .message = message, .body = ""};
}

static void add_case(struct junit_suite *suite, const struct report *report, const struct problem_result *result,
                     const struct variant_result *variant, size_t index, const char *name) {
    const struct test_case *test_case = &result->binding.cases.items[index];
    const struct outcome *outcome = &variant->outcomes[index];
    junit_open_case(suite, name, outcome->time_ns);
    junit_add_attribute(&suite->cases, "file", test_case->source->path);
    buf_printf(&suite->cases, " line=\"%zu\">", case_line(test_case));

    struct arena arena = {0};
    if (verdict_is_failure(outcome->verdict) && outcome->verdict != variant->declared)
        junit_add_finding(suite, describe_failure(report, result, variant, index, &arena));
    else if (outcome->verdict != VERDICT_AC)
        junit_add_finding(suite, describe_skip(outcome->verdict, &arena));
    arena_release(&arena);

    if (outcome->details)
        junit_add_output(suite, outcome->details->printed);
    buf_puts(&suite->cases, "</testcase>\n");
}

struct named_case {
    const char *name;
    size_t index; /* among the problem's cases */
};

static int compare_names(const void *a, const void *b) {
    const struct named_case *first = a;
    const struct named_case *second = b;
    return strcmp(first->name, second->name);
}

static const char *plain_name(const struct test_case *test_case, struct arena *arena) {
    if (test_case->name)
        return test_case->name;
    return case_place(test_case, arena);
}

static const char *unique_name(const struct test_case *test_case, struct arena *arena) {
    const char *place = arena_printf(arena, "%s:%zu", case_place(test_case, arena), case_column(test_case));
    if (test_case->name)
        return arena_printf(arena, "%s (%s)", test_case->name, place);
    return place;
}

/* CI systems merge tests of one name, so a name that is not the only one gets its case's exact place. */
static const char **name_cases(const case_list *cases, struct arena *arena) {
    size_t count = cases->count;
    if (!count)
        return NULL;

    struct named_case *sorted = ARENA_NEW(arena, struct named_case, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = (struct named_case){.name = plain_name(&cases->items[i], arena), .index = i};
    qsort(sorted, count, sizeof *sorted, compare_names);

    const char **names = ARENA_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        const char *name = sorted[i].name;
        bool equals_previous = i > 0 && text_equal(name, sorted[i - 1].name);
        bool equals_next = i + 1 < count && text_equal(name, sorted[i + 1].name);
        if (equals_previous || equals_next || text_equal(name, EXPECT_TEST))
            name = unique_name(&cases->items[sorted[i].index], arena);
        names[sorted[i].index] = name;
    }
    return names;
}

/* What the variant's verdict says that none of its cases does. */
static void add_variant_verdict(struct junit_suite *suite, const struct variant_result *variant) {
    if (variant->verdict == VERDICT_CE && variant->is_as_expected)
        junit_add_pseudo_case(suite, "compile", JUNIT_SKIPPED, NULL, variant->message);
    else if (variant->verdict == VERDICT_CE)
        junit_add_pseudo_case(suite, "compile", JUNIT_ERROR, "CE", variant->message);
    else if (variant->verdict == VERDICT_NOT_STARTED)
        junit_add_pseudo_case(suite, "stub", JUNIT_FAILURE, verdict_name(variant->verdict), STUB_NOTE);
    else if (variant->verdict == VERDICT_UNTESTED && !suite->tests)
        junit_add_pseudo_case(suite, "untested", JUNIT_SKIPPED, NULL, variant->message);
    else if (variant->verdict == VERDICT_AC && !variant->is_as_expected)
        junit_add_pseudo_case(suite, EXPECT_TEST, JUNIT_FAILURE, "AC", variant->message);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct binding *binding = &result->binding;
    const char *problem = binding->entry->name;
    struct arena arena = {0};

    const char *error = report_error_text(&binding->errors, &arena);
    if (error) {
        struct junit_suite suite = {.name = problem};
        junit_add_pseudo_case(&suite, "load", JUNIT_ERROR, "not judged", error);
        junit_close_suite(&report->text, &suite);
    }

    const char **names = name_cases(&binding->cases, &arena);
    VEC_EACH (variant, &result->variants) {
        struct junit_suite suite = {.name = arena_printf(&arena, "%s.%s", problem, variant->variant->label)};
        if (variant->outcomes && variant->verdict != VERDICT_NOT_STARTED) {
            for (size_t i = 0; i < binding->cases.count; i++)
                add_case(&suite, report, result, variant, i, names[i]);
        }
        add_variant_verdict(&suite, variant);
        junit_close_suite(&report->text, &suite);
    }
    arena_release(&arena);
}

const struct report_format report_junit = {
    .name = "junit",
    .add_problem = add_problem,
    .finish = junit_finish,
};
