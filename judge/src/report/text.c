/* The report for people: a line for each variant while all is well, and the first few failures in full. */
#include "base/text.h"
#include "base/clock.h"
#include "base/file.h"
#include "compile/warnings.h"
#include "report/case_text.h"

#include <string.h>

enum { CASES_SHOWN = 3, LOG_LINES = 12, NAME_WIDTH_MAX = 32 };
/* Time and memory are shown once they reach this fraction of their limit. */
enum { NOTABLE_FRACTION = 20 };

struct columns {
    size_t name, verdict;
};

static void add_heading(struct report *report, const struct problem_result *result, struct arena *arena) {
    const char *name = result->binding.entry->name;
    buf_puts(&report->text, report->totals.problems ? "\n" : "");
    style_add(&report->text, &report->style, TONE_STRONG, name);
    const char *signature = result->binding.has_interface ? interface_describe(&result->binding.interface, arena) : "";
    size_t column = style_width(&report->style, name) + 3;
    bool fits = column + strlen(signature) <= LINE_WIDTH;
    buf_puts(&report->text, !*signature ? "" : fits ? "   " : "\n  ");
    style_add_list(&report->text, &report->style, signature, fits ? column : 2, 6);
}

static void add_mark(struct report *report, enum tone tone) {
    const char *mark = tone == TONE_GOOD  ? (report->style.unicode ? "✓" : "+")
                       : tone == TONE_BAD ? (report->style.unicode ? "✗" : "x")
                                          : "?";
    buf_puts(&report->text, "  ");
    style_add(&report->text, &report->style, tone, mark);
    buf_putc(&report->text, ' ');
}

static void add_counts(struct buf *out, const struct variant_result *variant) {
    size_t checked = variant->passed + variant->failed + variant->skipped;
    if (variant->verdict != VERDICT_CE && checked)
        buf_printf(out, "  %zu/%zu", variant->passed, checked);
    if (variant->verdict != VERDICT_CE && variant->skipped)
        buf_printf(out, "  %zu skipped (--keep-going runs them)", variant->skipped);
    if (variant->unchecked)
        buf_printf(out, "  %zu unchecked", variant->unchecked);
    if (variant->declared != VERDICT_AC && verdict_is_failure(variant->verdict))
        buf_printf(out, variant->is_as_expected ? "  as expected" : "  but expected %s alone",
                   verdict_name(variant->declared));
    if (!verdict_is_failure(variant->verdict) && *variant->message)
        buf_printf(out, "  %s", variant->message);
}

static void add_costs(struct buf *out, const case_list *cases, const struct variant_result *variant) {
    const struct limits *limits = &variant->runner.limits;
    if (variant->verdict != VERDICT_AC)
        return;

    int64_t slowest_ms = variant->slowest_ns / NS_PER_MS;
    if (slowest_ms * NOTABLE_FRACTION >= limits->time_ms) {
        const struct test_case *slowest = &cases->items[variant->slowest_case];
        buf_printf(out, "  slowest %s ms (%s:%zu)", text_numeral((uint64_t)slowest_ms).text,
                   path_name(slowest->source->path), case_line(slowest));
    }

    uint64_t peak_mb = variant->peak_memory_bytes / MEBIBYTE;
    if (peak_mb * NOTABLE_FRACTION * MEBIBYTE >= limits->memory_bytes)
        buf_printf(out, "  peak memory %s MB", text_numeral(peak_mb).text);
}

/* The heading names the problem's function; a variant that is judged on another must say so. */
static void add_own_function(struct buf *out, const struct binding *binding, const struct variant *variant) {
    const struct method *own = variant->interface.methods.items;
    if (own && !text_equal(own->function->name, binding->interface.methods.items->function->name))
        buf_printf(out, "  by %s", own->function->name);
}

static void add_variant_line(struct report *report, const struct binding *binding, const struct variant_result *variant,
                             struct columns columns) {
    enum tone tone = variant->verdict == VERDICT_UNTESTED ? TONE_WARNING
                     : variant->is_as_expected            ? TONE_GOOD
                                                          : TONE_BAD;
    struct buf counts = {0};
    add_counts(&counts, variant);
    add_costs(&counts, &binding->cases, variant);
    add_own_function(&counts, binding, variant->variant);
    add_mark(report, tone);
    style_add_padded(&report->text, &report->style, TONE_PLAIN, variant->variant->label, columns.name);
    buf_puts(&report->text, "  ");
    style_add_padded(&report->text, &report->style, tone, verdict_name(variant->verdict),
                     counts.length ? columns.verdict : 0);
    size_t column = 4 + columns.name + 2 + columns.verdict;
    style_add_wrapped(&report->text, &report->style, buf_string(&counts), column, column + 2);
    buf_release(&counts);
}

/* Flush left, so that editors can jump to each message. */
static bool add_compiler_log(struct report *report, const char *log) {
    if (!*log)
        return false;
    buf_putc(&report->text, '\n');
    style_add_block(&report->text, &report->style, log, strlen(log), 0, report->verbose ? SIZE_MAX : LOG_LINES);
    return true;
}

static bool add_probable_bugs(struct report *report, const char *log) {
    struct arena arena = {0};
    bool said = add_compiler_log(report, warnings_worth_seeing(log, &arena));
    arena_release(&arena);
    return said;
}

enum interest { INTEREST_NONE, INTEREST_FAILED, INTEREST_UNCHECKED, INTEREST_PRINTED };

static enum interest interest_of(const struct report *report, const struct variant_result *variant,
                                 const struct outcome *outcome) {
    if (verdict_is_failure(outcome->verdict))
        return report->verbose || outcome->verdict != variant->declared ? INTEREST_FAILED : INTEREST_NONE;
    if (outcome->verdict == VERDICT_UNCHECKED)
        return INTEREST_UNCHECKED;
    return outcome->details && outcome->details->printed.count ? INTEREST_PRINTED : INTEREST_NONE;
}

static bool add_cases(struct report *report, const struct problem_result *result, const struct variant_result *variant,
                      enum interest interest) {
    static const char *const words[] = {
        [INTEREST_FAILED] = "failed", [INTEREST_UNCHECKED] = "unchecked", [INTEREST_PRINTED] = "printed something"};
    size_t count = 0;
    for (size_t i = 0; i < result->binding.cases.count; i++)
        if (interest_of(report, variant, &variant->outcomes[i]) == interest &&
            (count++ < CASES_SHOWN || report->verbose))
            case_text_add(report, result, variant, i);
    if (count > CASES_SHOWN && !report->verbose)
        buf_printf(&report->text, "\n    and %zu more %s; --verbose shows all\n", count - CASES_SHOWN, words[interest]);
    return count;
}

static void list_passes(struct report *report, const struct problem_result *result,
                        const struct variant_result *variant) {
    struct arena arena = {0};
    for (size_t i = 0; i < result->binding.cases.count; i++) {
        const struct test_case *test_case = &result->binding.cases.items[i];
        if (variant->outcomes[i].verdict != VERDICT_AC)
            continue;
        const char *name = test_case->name ? arena_printf(&arena, "  \"%s\"", test_case->name) : "";
        buf_puts(&report->text, "    AC  ");
        style_add_wrapped(&report->text, &report->style,
                          arena_printf(&arena, "%s%s", case_place(test_case, &arena), name), 8, 10);
        arena_reset(&arena);
    }
    arena_release(&arena);
}

/* Returns whether there was anything to say. */
static bool add_details(struct report *report, const struct problem_result *result,
                        const struct variant_result *variant) {
    if (variant->verdict == VERDICT_CE)
        return (!variant->is_as_expected || report->verbose) && add_compiler_log(report, variant->message);
    if (report->verbose)
        list_passes(report, result, variant);
    bool failed = add_cases(report, result, variant, INTEREST_FAILED), said = failed;
    if (failed || report->verbose)
        said |= add_compiler_log(report, variant->variant->library.log);
    else
        said |= add_probable_bugs(report, variant->variant->library.log);
    if (!failed || report->verbose) {
        said |= add_cases(report, result, variant, INTEREST_UNCHECKED);
        said |= add_cases(report, result, variant, INTEREST_PRINTED);
    }
    return said;
}

static void add_problem(struct report *report, const struct problem_result *result) {
    struct arena arena = {0};
    struct columns columns = {0};
    add_heading(report, result, &arena);
    if (errors_any(&result->binding.errors)) {
        add_mark(report, TONE_BAD);
        buf_puts(&report->text, "not judged\n");
    }
    VEC_EACH (variant, &result->variants) {
        size_t name = style_width(&report->style, variant->variant->label),
               verdict = strlen(verdict_name(variant->verdict));
        columns.name = name > columns.name && name <= NAME_WIDTH_MAX ? name : columns.name;
        columns.verdict = verdict > columns.verdict ? verdict : columns.verdict;
    }
    bool had_details = false;
    VEC_EACH (variant, &result->variants) {
        buf_puts(&report->text, had_details ? "\n" : "");
        add_variant_line(report, &result->binding, variant, columns);
        had_details = add_details(report, result, variant);
    }
    arena_release(&arena);
}

static void finish(struct report *report) {
    struct buf summary = {0};
    report_add_summary(&summary, &report->totals);
    buf_puts(&report->text, report->totals.problems ? "\n" : "");
    style_add(&report->text, &report->style, report->totals.status == EXIT_AS_EXPECTED ? TONE_GOOD : TONE_BAD,
              summary.data);
    buf_putc(&report->text, '\n');
    buf_release(&summary);
}

const struct report_format report_text = {"text", true, add_problem, finish};
