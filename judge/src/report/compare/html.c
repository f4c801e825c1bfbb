/* One page with no script and nothing to fetch, in the reader's light or dark scheme. */
#include "report/compare/charts.h"
#include "report/compare/report.h"
#include "report/shared/describe.h"
#include "report/shared/markup.h"

#include <string.h>

enum { VALUE_BYTES = 400 };

static const char page_head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
    "<title>Variants compared</title>\n<style>\n"
    ":root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --faint: #59636e; --line: #d1d9e0;\n"
    "  --good: #116329; --bad: #c21f2c; }\n"
    "@media (prefers-color-scheme: dark) { :root { --page: #12161c; --ink: #e6edf3; --faint: #9ba6b2;\n"
    "  --line: #39424d; --good: #56d364; --bad: #ff8a80; } }\n"
    "body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif;\n"
    "  background: var(--page); color: var(--ink); overflow-wrap: break-word; }\n"
    "section { border-top: 1px solid var(--line); margin-top: 2rem; }\n"
    "h3 { font-size: 1rem; margin: 1.6rem 0 .4rem; }\n"
    "table { border-collapse: collapse; margin: .5rem 0 1rem; font-variant-numeric: tabular-nums; }\n"
    "th, td { padding: .25rem 1.2rem .25rem 0; text-align: left; border-bottom: 1px solid var(--line); }\n"
    "thead th, figcaption, .faint { color: var(--faint); font-weight: normal; font-size: .9rem; }\n"
    "pre, code { white-space: pre-wrap; overflow-wrap: anywhere; } figure { margin: 0; }\n"
    ".number { text-align: right; } .good { color: var(--good); } .bad { color: var(--bad); font-weight: 600; }\n"
    "svg { max-width: 100%; height: auto; } svg text { fill: var(--ink); font-size: 13px; }\n"
    ".map rect { shape-rendering: crispEdges; } .true { fill: #f0d9b5; } .false { fill: #6b4a32; }\n"
    ".s0 { --c: #3b82d6; } .s1 { --c: #e08a1e; } .s2 { --c: #1f9e7a; }\n"
    ".s3 { --c: #b569c9; } .s4 { --c: #8a8f98; } .s5 { --c: #c9b400; }\n"
    "rect[class^=s] { fill: var(--c); } .curve { fill: none; stroke: var(--c); stroke-width: 2.5; }\n"
    ".interval { fill: none; stroke: var(--ink); stroke-width: 1.5; } .grid { stroke: var(--line); }\n"
    ".floor { stroke: var(--faint); stroke-dasharray: 3 3; } .frame { fill: none; stroke: var(--faint); }\n"
    ".split { stroke: #ff1744; stroke-width: 2.5; pointer-events: none; }\n"
    ".swatch { width: .9em; margin: 0 .3em 0 .8em; outline: 1px solid var(--faint); }\n"
    "</style>\n</head>\n<body>\n<main>\n<h1>Variants compared</h1>\n";

/* `opening` is the inside of the start tag: the element's name, and perhaps attributes after a space. */
static void add_element(struct buf *out, const char *opening, const char *text) {
    buf_printf(out, "<%s>", opening);
    markup_add_xml(out, text);
    buf_printf(out, "</%.*s>", (int)strcspn(opening, " "), opening);
}

static void add_pair(struct buf *out, const char *name, const char *value) {
    buf_puts(out, "<tr>");
    add_element(out, "th scope=\"row\"", name);
    buf_puts(out, "<td>");
    add_element(out, "code", value);
    buf_puts(out, "</td></tr>\n");
}

static void add_verdicts(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    buf_puts(
        out,
        "<h3>Verdicts</h3>\n<table class=\"verdicts\"><thead><tr><th scope=\"col\">variant</th><th "
        "scope=\"col\">verdict</th>"
        "<th scope=\"col\">stored cases passed</th><th scope=\"col\">against the others</th></tr></thead><tbody>\n");
    VEC_EACH (result, &comparison->problem.judged.variants) {
        const struct standing *standing = comparison_standing(comparison, result->variant);
        buf_puts(out, "<tr>");
        add_element(out, "th scope=\"row\"", result->variant->label);
        add_element(out, result->is_as_expected ? "td class=\"good\"" : "td class=\"bad\"",
                    verdict_name(result->verdict));
        add_element(
            out, "td",
            arena_printf(arena, "%zu of %zu", result->passed, result->passed + result->failed + result->skipped));
        add_element(out, standing->fault || standing->limit_hit ? "td class=\"bad\"" : "td",
                    compare_standing(standing, arena));
        buf_puts(out, "</tr>\n");
    }
    buf_puts(out, "</tbody></table>\n");
}

static void add_counterexample(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    const struct finding *found = comparison->problem.search.first;
    add_element(out, "h3", arena_printf(arena, "Counterexample: %s", compare_counterexample_title(found, arena)));
    buf_puts(out, "<table aria-label=\"The input\">\n");
    for (size_t i = 0; i < found->input.count; i++)
        add_pair(out, interface_input_name(&comparison->problem.judged.binding.interface, i),
                 describe_value(&found->input.items[i], VALUE_BYTES, arena));
    buf_puts(out, "</table>\n<p class=\"faint\">gives</p>\n<table aria-label=\"Each variant's answer\">\n");
    for (size_t i = 0; i < comparison->standings.count; i++)
        if (found->outcomes[i].verdict != VERDICT_SKIPPED)
            add_pair(out, comparison->standings.items[i].variant->label,
                     compare_answer(&found->outcomes[i], VALUE_BYTES, arena));
    buf_puts(out, "</table>\n");
}

/* `timing` is NULL for the headings. */
static void add_row(struct buf *out, const struct comparison *comparison, const struct timing *timing,
                    struct arena *arena) {
    buf_puts(out, "<tr>");
    for (enum timing_column column = 0; column < COLUMN_COUNT; column++) {
        const char *element = timing ? "td" : "th scope=\"col\"";
        if (compare_column_is_numeric(column))
            element = arena_printf(arena, "%s class=\"number\"", element);
        if (compare_has_column(comparison, column))
            add_element(out, element, compare_cell(timing, column, true, arena));
    }
    buf_puts(out, "</tr>\n");
}

static void add_timings(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    buf_puts(out, "<h3>Timing</h3>\n<table><thead>");
    add_row(out, comparison, NULL, arena);
    buf_puts(out, "</thead><tbody>\n");
    VEC_EACH (timing, &comparison->timings)
        add_row(out, comparison, timing, arena);
    buf_puts(out, "</tbody></table>\n");
    chart_add_timings(out, comparison);
    add_element(out, "p class=\"faint\"",
                arena_printf(arena, "Whiskers are 95%% intervals against the fastest; %s.",
                             compare_timing_basis(comparison, arena)));
    chart_add_growth(out, comparison);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct comparison *comparison = RECORD_OF(struct comparison, result);
    const struct binding *binding = &comparison->problem.judged.binding;
    struct buf *out = &report->text;
    struct arena arena = {0};
    const char *error = report_error_text(&binding->errors, &arena);
    buf_puts(out, "<section>\n");
    add_element(out, "h2", binding->entry->name);
    if (binding->problem.settings.title)
        add_element(out, "p class=\"faint\"", binding->problem.settings.title);
    add_element(out, comparison_status(comparison) == EXIT_AS_EXPECTED ? "p class=\"good\"" : "p class=\"bad\"",
                compare_headline(comparison, &arena));
    string_list caveats = compare_caveats(comparison, &arena);
    VEC_EACH (caveat, &caveats)
        add_element(out, "p", *caveat);
    if (error)
        add_element(out, "pre", error);
    else
        add_verdicts(out, comparison, &arena);
    if (comparison->problem.search.first)
        add_counterexample(out, comparison, &arena);
    if (comparison->timings.count)
        add_timings(out, comparison, &arena);
    chart_add_map(out, comparison);
    buf_puts(out, "</section>\n");
    arena_release(&arena);
}

static void finish(struct report *report) {
    report_enclose(report, page_head, "</main>\n</body>\n</html>\n");
}

const struct report_format compare_html = {.name = "html", .add_problem = add_problem, .finish = finish};
