#include "report/junit.h"

#include "base/text.h"
#include "report/case_text.h"
#include "report/markup.h"

#include <stdlib.h>
#include <string.h>

/* The test that fails when a variant passes, though `expect` declares that it will not. */
#define EXPECT_TEST "expect"
#define NS_PER_SECOND 1e9

enum finding_kind { FINDING_FAILURE, FINDING_ERROR, FINDING_SKIPPED, FINDING_KIND_COUNT };

/* Why a test did not pass. */
struct finding {
    enum finding_kind kind;
    const char *type; /* may be NULL */
    const char *message;
    const char *body;
};

/* Its opening tag holds the counts, so its cases are kept aside until it is closed. */
struct suite {
    const char *name;
    struct buf cases;
    size_t tests;
    size_t findings[FINDING_KIND_COUNT];
    int64_t time_ns;
};

static void add_attribute(struct buf *out, const char *name, const char *value) {
    buf_printf(out, " %s=\"", name);
    markup_add_xml(out, value);
    buf_putc(out, '"');
}

static void add_time_attribute(struct buf *out, int64_t time_ns) {
    buf_printf(out, " time=\"%.6f\"", (double)time_ns / NS_PER_SECOND);
}

/* Leaves the tag open for more attributes. */
static void open_case(struct suite *suite, const char *name, int64_t time_ns) {
    suite->tests++;
    suite->time_ns += time_ns;

    buf_puts(&suite->cases, "    <testcase");
    add_attribute(&suite->cases, "classname", suite->name);
    add_attribute(&suite->cases, "name", name);
    add_time_attribute(&suite->cases, time_ns);
}

static void add_finding(struct suite *suite, struct finding finding) {
    static const char *const elements[FINDING_KIND_COUNT] = {
        [FINDING_FAILURE] = "failure",
        [FINDING_ERROR] = "error",
        [FINDING_SKIPPED] = "skipped",
    };
    suite->findings[finding.kind]++;

    buf_printf(&suite->cases, "<%s", elements[finding.kind]);
    if (finding.type)
        add_attribute(&suite->cases, "type", finding.type);
    add_attribute(&suite->cases, "message", finding.message);
    buf_putc(&suite->cases, '>');
    markup_add_xml(&suite->cases, finding.body);
    buf_printf(&suite->cases, "</%s>", elements[finding.kind]);
}

/* For what is wrong with a whole variant or problem, which CI would otherwise not see. */
static void add_pseudo_case(struct suite *suite, const char *name, enum finding_kind kind, const char *type,
                            const char *message) {
    open_case(suite, name, 0);
    buf_putc(&suite->cases, '>');
    add_finding(suite, (struct finding){.kind = kind, .type = type, .message = message, .body = message});
    buf_puts(&suite->cases, "</testcase>\n");
}

/* Its body is the case as the text report shows it. */
static struct finding describe_failure(const struct report *report, const struct problem_result *result,
                                       const struct variant_result *variant, size_t index, struct arena *arena) {
    struct report as_text = {.style.unicode = true, .invocation = report->invocation, .verbose = report->verbose};
    case_text_add(&as_text, result, variant, index);

    const struct outcome *outcome = &variant->outcomes[index];
    return (struct finding){
        .kind = FINDING_FAILURE,
        .type = verdict_name(outcome->verdict),
        .message = report_case_message(outcome, arena),
        .body = buf_finish(&as_text.text, arena),
    };
}

/* For a case that was not run, was not checked, or failed as declared. */
static struct finding describe_skip(enum verdict verdict, struct arena *arena) {
    const char *message = verdict_name(verdict);
    if (verdict_is_failure(verdict))
        message = arena_printf(arena, "%s, as expected", message);
    return (struct finding){.kind = FINDING_SKIPPED, .message = message, .body = ""};
}

static void add_printed(struct buf *out, const struct details *details) {
    if (!details || !details->printed.count)
        return;

    buf_puts(out, "<system-out>");
    markup_add_xml_bytes(out, details->printed.string, details->printed.count);
    buf_puts(out, "</system-out>");
}

static void add_case(struct suite *suite, const struct report *report, const struct problem_result *result,
                     const struct variant_result *variant, size_t index, const char *name) {
    const struct test_case *test_case = &result->binding.cases.items[index];
    const struct outcome *outcome = &variant->outcomes[index];
    open_case(suite, name, outcome->time_ns);
    add_attribute(&suite->cases, "file", test_case->source->path);
    buf_printf(&suite->cases, " line=\"%zu\">", case_line(test_case));

    struct arena arena = {0};
    if (verdict_is_failure(outcome->verdict) && outcome->verdict != variant->declared)
        add_finding(suite, describe_failure(report, result, variant, index, &arena));
    else if (outcome->verdict != VERDICT_AC)
        add_finding(suite, describe_skip(outcome->verdict, &arena));
    arena_release(&arena);

    add_printed(&suite->cases, outcome->details);
    buf_puts(&suite->cases, "</testcase>\n");
}

static void close_suite(struct buf *out, struct suite *suite) {
    buf_puts(out, "  <testsuite");
    add_attribute(out, "name", suite->name);
    buf_printf(out, " tests=\"%zu\"", suite->tests);
    buf_printf(out, " failures=\"%zu\"", suite->findings[FINDING_FAILURE]);
    buf_printf(out, " errors=\"%zu\"", suite->findings[FINDING_ERROR]);
    buf_printf(out, " skipped=\"%zu\"", suite->findings[FINDING_SKIPPED]);
    add_time_attribute(out, suite->time_ns);

    buf_printf(out, ">\n%s  </testsuite>\n", buf_string(&suite->cases));
    buf_release(&suite->cases);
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
static void add_variant_verdict(struct suite *suite, const struct variant_result *variant) {
    if (variant->verdict == VERDICT_CE && variant->is_as_expected)
        add_pseudo_case(suite, "compile", FINDING_SKIPPED, NULL, variant->message);
    else if (variant->verdict == VERDICT_CE)
        add_pseudo_case(suite, "compile", FINDING_ERROR, "CE", variant->message);
    else if (variant->verdict == VERDICT_UNTESTED && !suite->tests)
        add_pseudo_case(suite, "untested", FINDING_SKIPPED, NULL, variant->message);
    else if (variant->verdict == VERDICT_AC && !variant->is_as_expected)
        add_pseudo_case(suite, EXPECT_TEST, FINDING_FAILURE, "AC", variant->message);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct binding *binding = &result->binding;
    const char *problem = binding->entry->name;
    struct arena arena = {0};

    const char *error = report_error_text(&binding->errors, &arena);
    if (error) {
        struct suite suite = {.name = problem};
        add_pseudo_case(&suite, "load", FINDING_ERROR, "not judged", error);
        close_suite(&report->text, &suite);
    }

    const char **names = name_cases(&binding->cases, &arena);
    VEC_EACH (variant, &result->variants) {
        struct suite suite = {.name = arena_printf(&arena, "%s.%s", problem, variant->variant->label)};
        if (variant->outcomes) {
            for (size_t i = 0; i < binding->cases.count; i++)
                add_case(&suite, report, result, variant, i, names[i]);
        }
        add_variant_verdict(&suite, variant);
        close_suite(&report->text, &suite);
    }
    arena_release(&arena);
}

static void finish(struct report *report) {
    const char *head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<testsuites name=\"cjudge\">\n";
    report_enclose(report, head, "</testsuites>\n");
}

const struct report_format report_junit = {
    .name = "junit",
    .add_problem = add_problem,
    .finish = finish,
};
