#include "report/shared/junit_suite.h"

#include "report/shared/markup.h"

#define NS_PER_SECOND 1e9

void junit_add_attribute(struct buf *out, const char *name, const char *value) {
    buf_printf(out, " %s=\"", name);
    markup_add_xml(out, value);
    buf_putc(out, '"');
}

static void add_time_attribute(struct buf *out, int64_t time_ns) {
    buf_printf(out, " time=\"%.6f\"", (double)time_ns / NS_PER_SECOND);
}

void junit_open_case(struct junit_suite *suite, const char *name, int64_t time_ns) {
    suite->tests++;
    suite->time_ns += time_ns;

    buf_puts(&suite->cases, "    <testcase");
    junit_add_attribute(&suite->cases, "classname", suite->name);
    junit_add_attribute(&suite->cases, "name", name);
    add_time_attribute(&suite->cases, time_ns);
}

void junit_add_finding(struct junit_suite *suite, struct junit_finding finding) {
    static const char *const elements[JUNIT_KIND_COUNT] = {
        [JUNIT_FAILURE] = "failure",
        [JUNIT_ERROR] = "error",
        [JUNIT_SKIPPED] = "skipped",
    };
    suite->findings[finding.kind]++;

    buf_printf(&suite->cases, "<%s", elements[finding.kind]);
    if (finding.type)
        junit_add_attribute(&suite->cases, "type", finding.type);
    junit_add_attribute(&suite->cases, "message", finding.message);
    buf_putc(&suite->cases, '>');
    markup_add_xml(&suite->cases, finding.body);
    buf_printf(&suite->cases, "</%s>", elements[finding.kind]);
}

void junit_add_pseudo_case(struct junit_suite *suite, const char *name, enum junit_finding_kind kind, const char *type,
                           const char *message) {
    junit_open_case(suite, name, 0);
    buf_putc(&suite->cases, '>');
    junit_add_finding(suite, (struct junit_finding){.kind = kind, .type = type, .message = message, .body = message});
    buf_puts(&suite->cases, "</testcase>\n");
}

void junit_add_output(struct junit_suite *suite, struct value printed) {
    if (!printed.count)
        return;

    buf_puts(&suite->cases, "<system-out>");
    markup_add_xml_bytes(&suite->cases, printed.string, printed.count);
    buf_puts(&suite->cases, "</system-out>");
}

void junit_close_suite(struct buf *out, struct junit_suite *suite) {
    buf_puts(out, "  <testsuite");
    junit_add_attribute(out, "name", suite->name);
    buf_printf(out, " tests=\"%zu\"", suite->tests);
    buf_printf(out, " failures=\"%zu\"", suite->findings[JUNIT_FAILURE]);
    buf_printf(out, " errors=\"%zu\"", suite->findings[JUNIT_ERROR]);
    buf_printf(out, " skipped=\"%zu\"", suite->findings[JUNIT_SKIPPED]);
    add_time_attribute(out, suite->time_ns);

    buf_printf(out, ">\n%s  </testsuite>\n", buf_string(&suite->cases));
    buf_release(&suite->cases);
}

void junit_finish(struct report *report) {
    const char *head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<testsuites name=\"cjudge\">\n";
    report_enclose(report, head, "</testsuites>\n");
}
