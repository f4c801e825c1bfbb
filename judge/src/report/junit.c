/* JUnit XML, for CI systems: a suite for each variant, and a testcase for each case. */
#include "base/text.h"
#include "report/case_text.h"
#include "report/markup.h"

#include <stdlib.h>
#include <string.h>

#define EXPECT_TEST "expect"

struct suite {
    const char *name;
    struct buf cases;
    size_t tests, failures, errors, skipped;
    int64_t time_ns;
};

static void add_attribute(struct buf *out, const char *name, const char *value) {
    buf_printf(out, " %s=\"", name);
    markup_add_xml(out, value);
    buf_putc(out, '"');
}

static void open_case(struct suite *suite, const char *name, int64_t time_ns) {
    suite->tests++;
    suite->time_ns += time_ns;
    buf_puts(&suite->cases, "    <testcase");
    add_attribute(&suite->cases, "classname", suite->name);
    add_attribute(&suite->cases, "name", name);
    buf_printf(&suite->cases, " time=\"%.6f\"", (double)time_ns / 1e9);
}

/* `element` is failure, error or skipped. */
static void add_finding(struct suite *suite, const char *element, const char *type, const char *message,
                        const char *body) {
    ++*(*element == 'f' ? &suite->failures : *element == 'e' ? &suite->errors : &suite->skipped);
    buf_printf(&suite->cases, "<%s", element);
    if (type)
        add_attribute(&suite->cases, "type", type);
    add_attribute(&suite->cases, "message", message);
    buf_putc(&suite->cases, '>');
    markup_add_xml(&suite->cases, body);
    buf_printf(&suite->cases, "</%s>", element);
}

/* For what is wrong with a whole variant or problem, which CI would otherwise not see. */
static void add_pseudo_case(struct suite *suite, const char *name, const char *element, const char *type,
                            const char *message) {
    open_case(suite, name, 0);
    buf_putc(&suite->cases, '>');
    add_finding(suite, element, type, message, message);
    buf_puts(&suite->cases, "</testcase>\n");
}

static void add_failure(struct suite *suite, const struct report *report, const struct problem_result *result,
                        const struct variant_result *variant, size_t index, struct arena *arena) {
    struct report text = {.style.unicode = true, .invocation = report->invocation, .verbose = report->verbose};
    case_text_add(&text, result, variant, index);
    const struct outcome *outcome = &variant->outcomes[index];
    add_finding(suite, "failure", verdict_name(outcome->verdict), report_case_message(outcome, arena),
                buf_finish(&text.text, arena));
}

static void add_case(struct suite *suite, const struct report *report, const struct problem_result *result,
                     const struct variant_result *variant, size_t index, const char *name) {
    struct arena arena = {0};
    const struct test_case *test_case = &result->binding.cases.items[index];
    const struct outcome *outcome = &variant->outcomes[index];
    open_case(suite, name, outcome->time_ns);
    add_attribute(&suite->cases, "file", test_case->source->path);
    buf_printf(&suite->cases, " line=\"%zu\">", case_line(test_case));
    if (verdict_is_failure(outcome->verdict) && outcome->verdict != variant->declared)
        add_failure(suite, report, result, variant, index, &arena);
    else if (outcome->verdict != VERDICT_AC)
        add_finding(suite, "skipped", NULL,
                    arena_printf(&arena, verdict_is_failure(outcome->verdict) ? "%s, as expected" : "%s",
                                 verdict_name(outcome->verdict)),
                    "");
    if (outcome->details && outcome->details->printed.count) {
        buf_puts(&suite->cases, "<system-out>");
        markup_add_xml_bytes(&suite->cases, outcome->details->printed.string, outcome->details->printed.count);
        buf_puts(&suite->cases, "</system-out>");
    }
    buf_puts(&suite->cases, "</testcase>\n");
    arena_release(&arena);
}

static void close_suite(struct buf *out, struct suite *suite) {
    buf_puts(out, "  <testsuite");
    add_attribute(out, "name", suite->name);
    buf_printf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.6f\">\n", suite->tests,
               suite->failures, suite->errors, suite->skipped, (double)suite->time_ns / 1e9);
    buf_printf(out, "%s  </testsuite>\n", buf_string(&suite->cases));
    buf_release(&suite->cases);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(**(const char **const *)a, **(const char **const *)b);
}

/* CI systems merge tests of one name, so a name that is not the only one gets its case's exact place. */
static const char **name_cases(const case_list *cases, struct arena *arena) {
    const char **names = ARENA_NEW(arena, const char *, cases->count);
    const char ***sorted = ARENA_NEW(arena, const char **, cases->count + 1);
    for (size_t i = 0; i < cases->count; i++) {
        names[i] = cases->items[i].name ? cases->items[i].name : case_place(&cases->items[i], arena);
        sorted[i] = &names[i];
    }
    qsort(sorted, cases->count, sizeof *sorted, compare_names);

    const char *previous = NULL;
    for (size_t i = 0; i < cases->count; i++) {
        const char *name = *sorted[i];
        bool is_shared = text_equal(name, EXPECT_TEST) || (previous && text_equal(name, previous)) ||
                         (i + 1 < cases->count && text_equal(name, *sorted[i + 1]));
        previous = name;
        if (!is_shared)
            continue;

        const struct test_case *test_case = &cases->items[sorted[i] - names];
        const char *place = arena_printf(arena, "%s:%zu", case_place(test_case, arena), case_column(test_case));
        *sorted[i] = test_case->name ? arena_printf(arena, "%s (%s)", name, place) : place;
    }
    return names;
}

static void add_problem(struct report *report, const struct problem_result *result) {
    struct arena arena = {0};
    const char *error = report_error_text(&result->binding.errors, &arena);
    if (error) {
        struct suite suite = {.name = result->binding.entry->name};
        add_pseudo_case(&suite, "load", "error", "not judged", error);
        close_suite(&report->text, &suite);
    }

    const char **names = name_cases(&result->binding.cases, &arena);
    VEC_EACH (variant, &result->variants) {
        struct suite suite = {.name =
                                  arena_printf(&arena, "%s.%s", result->binding.entry->name, variant->variant->label)};
        for (size_t i = 0; variant->outcomes && i < result->binding.cases.count; i++)
            add_case(&suite, report, result, variant, i, names[i]);
        if (variant->verdict == VERDICT_CE)
            add_pseudo_case(&suite, "compile", variant->is_as_expected ? "skipped" : "error",
                            variant->is_as_expected ? NULL : "CE", variant->message);
        else if (variant->verdict == VERDICT_UNTESTED && !suite.tests)
            add_pseudo_case(&suite, "untested", "skipped", NULL, variant->message);
        else if (variant->verdict == VERDICT_AC && !variant->is_as_expected)
            add_pseudo_case(&suite, EXPECT_TEST, "failure", "AC", variant->message);
        close_suite(&report->text, &suite);
    }
    arena_release(&arena);
}

static void finish(struct report *report) {
    report_enclose(report, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"cjudge\">\n",
                   "</testsuites>\n");
}

const struct report_format report_junit = {"junit", false, add_problem, finish};
