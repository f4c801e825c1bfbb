#include "report/run/text.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "compile/warnings.h"
#include "report/run/case_text.h"

#include <string.h>

enum { CASES_SHOWN = 3, LOG_LINES = 12, NAME_WIDTH_MAX = 32 };

/* In columns. MARK_WIDTH includes the spaces around the mark. */
enum { GAP = 2, MARK_WIDTH = 4, SIGNATURE_GAP = 3, SIGNATURE_INDENT = 2, SIGNATURE_FOLD_INDENT = 6 };

/* Time and memory are shown once they reach this fraction of their limit. */
enum { NOTABLE_FRACTION = 20 };

/* The widths that line up a problem's variants. */
struct columns {
    size_t name;
    size_t verdict;
};

/* Why a case is worth showing in full. */
enum interest { INTEREST_NONE, INTEREST_FAILED, INTEREST_UNCHECKED, INTEREST_PRINTED };

/* The signature goes beside the name if it fits there, and else below it. It is empty if it is unknown. */
static void add_heading(struct report *report, const char *name, const char *signature) {
    struct buf *out = &report->text;
    if (report->totals.problems)
        buf_putc(out, '\n');
    style_add(out, &report->style, TONE_STRONG, name);
    if (!*signature) {
        buf_putc(out, '\n');
        return;
    }

    size_t column = style_width(&report->style, name) + SIGNATURE_GAP;
    if (column + strlen(signature) <= LINE_WIDTH) {
        buf_repeat(out, " ", SIGNATURE_GAP);
    } else {
        buf_printf(out, "\n%*s", SIGNATURE_INDENT, "");
        column = SIGNATURE_INDENT;
    }
    style_add_list(out, &report->style, signature, column, SIGNATURE_FOLD_INDENT);
}

static void add_mark(struct report *report, enum tone tone) {
    buf_puts(&report->text, "  ");
    style_add(&report->text, &report->style, tone, report_mark(&report->style, tone));
    buf_putc(&report->text, ' ');
}

static void add_counts(struct buf *out, const struct variant_result *variant) {
    bool compiled = variant->verdict != VERDICT_CE;
    size_t checked = variant->passed + variant->failed + variant->skipped;
    if (compiled && checked)
        buf_printf(out, "  %zu/%zu", variant->passed, checked);
    if (compiled && variant->skipped)
        buf_printf(out, "  %zu skipped (--keep-going runs them)", variant->skipped);
    if (variant->unchecked)
        buf_printf(out, "  %zu unchecked", variant->unchecked);
}

/* For a failure, how it stands to what `expect` declares; for anything else, the judge's own message. */
static void add_explanation(struct buf *out, const struct variant_result *variant) {
    if (!verdict_is_failure(variant->verdict)) {
        if (*variant->message)
            buf_printf(out, "  %s", variant->message);
        return;
    }

    if (variant->declared == VERDICT_AC)
        return;
    if (variant->is_as_expected)
        buf_puts(out, "  as expected");
    else
        buf_printf(out, "  but expected %s alone", verdict_name(variant->declared));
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
    const char *own = report_own_function(binding, variant);
    if (own)
        buf_printf(out, "  by %s", own);
}

static void add_twin(struct buf *out, const struct binding *binding, const struct variant *variant) {
    struct arena arena = {0};
    const char *twin = report_describe_twin(binding, variant, &arena);
    if (twin)
        buf_printf(out, "  %s", twin);
    arena_release(&arena);
}

static void add_variant_line(struct report *report, const struct binding *binding, const struct variant_result *variant,
                             struct columns columns) {
    struct buf rest = {0};
    add_counts(&rest, variant);
    add_explanation(&rest, variant);
    add_costs(&rest, &binding->cases, variant);
    add_own_function(&rest, binding, variant->variant);
    add_twin(&rest, binding, variant->variant);

    struct buf *out = &report->text;
    const struct style *style = &report->style;
    enum tone tone = report_tone(variant);
    add_mark(report, tone);
    style_add_padded(out, style, TONE_PLAIN, variant->variant->label, columns.name);
    buf_repeat(out, " ", GAP);

    /* No padding at the end of a line. */
    size_t verdict_width = rest.length ? columns.verdict : 0;
    style_add_padded(out, style, tone, verdict_name(variant->verdict), verdict_width);

    size_t column = MARK_WIDTH + columns.name + GAP + columns.verdict;
    style_add_wrapped(out, style, buf_string(&rest), column, column + GAP);
    buf_release(&rest);
}

/* Flush left, so that editors can jump to each message. */
static void add_compiler_log(struct report *report, const char *log) {
    if (!*log)
        return;

    size_t max_lines = report->verbose ? SIZE_MAX : LOG_LINES;
    buf_putc(&report->text, '\n');
    style_add_block(&report->text, &report->style, log, strlen(log), 0, max_lines);
}

static void add_probable_bugs(struct report *report, const char *log) {
    struct arena arena = {0};
    add_compiler_log(report, warnings_worth_seeing(log, &arena));
    arena_release(&arena);
}

static enum interest interest_of(const struct outcome *outcome, enum verdict declared, bool verbose) {
    if (verdict_is_failure(outcome->verdict)) {
        if (outcome->verdict == declared && !verbose)
            return INTEREST_NONE;
        return INTEREST_FAILED;
    }

    if (outcome->verdict == VERDICT_UNCHECKED)
        return INTEREST_UNCHECKED;
    if (outcome->details && outcome->details->printed.count)
        return INTEREST_PRINTED;
    return INTEREST_NONE;
}

/* Every variant fails a suspect case in the same way, so it stands under the first that shows its failures. */
static bool is_shown_above(const struct problem_result *result, const struct variant_result *variant, size_t index,
                           bool verbose) {
    if (!variant->outcomes[index].is_suspect)
        return false;

    for (const struct variant_result *above = result->variants.items; above < variant; above++) {
        const struct outcome *outcome = above->outcomes ? &above->outcomes[index] : NULL;
        if (outcome && outcome->is_suspect && interest_of(outcome, above->declared, verbose) == INTEREST_FAILED)
            return true;
    }
    return false;
}

/* Shows the first few cases that have this interest, and returns how many have it. */
static size_t add_cases(struct report *report, const struct problem_result *result,
                        const struct variant_result *variant, enum interest interest) {
    static const char *const words[] = {
        [INTEREST_FAILED] = "failed",
        [INTEREST_UNCHECKED] = "unchecked",
        [INTEREST_PRINTED] = "printed something",
    };

    size_t count = 0;
    size_t shown_above = 0;
    for (size_t i = 0; i < result->binding.cases.count; i++) {
        if (interest_of(&variant->outcomes[i], variant->declared, report->verbose) != interest)
            continue;
        if (is_shown_above(result, variant, i, report->verbose)) {
            shown_above++;
            continue;
        }
        if (count < CASES_SHOWN || report->verbose)
            case_text_add(report, result, variant, i);
        count++;
    }

    if (count > CASES_SHOWN && !report->verbose)
        buf_printf(&report->text, "\n    and %zu more %s; --verbose shows all\n", count - CASES_SHOWN, words[interest]);
    return count + shown_above;
}

static void list_passes(struct report *report, const case_list *cases, const struct outcome *outcomes) {
    const char *label = "    AC  ";
    size_t column = strlen(label);

    struct arena arena = {0};
    for (size_t i = 0; i < cases->count; i++) {
        if (outcomes[i].verdict != VERDICT_AC)
            continue;

        const struct test_case *test_case = &cases->items[i];
        const char *text = case_place(test_case, &arena);
        if (test_case->name)
            text = arena_printf(&arena, "%s  \"%s\"", text, test_case->name);

        buf_puts(&report->text, label);
        style_add_wrapped(&report->text, &report->style, text, column, column + GAP);
        arena_reset(&arena);
    }
    arena_release(&arena);
}

/* The cases and the compiler's messages that go under a variant's line. Failures crowd out the lesser cases. */
static void add_details(struct report *report, const struct problem_result *result,
                        const struct variant_result *variant) {
    if (variant->verdict == VERDICT_CE) {
        if (!variant->is_as_expected || report->verbose)
            add_compiler_log(report, variant->message);
        return;
    }

    size_t failures = variant->failed ? add_cases(report, result, variant, INTEREST_FAILED) : 0;

    const char *log = variant->variant->library.log;
    if (failures || report->verbose)
        add_compiler_log(report, log);
    else
        add_probable_bugs(report, log);

    if (!failures || report->verbose) {
        if (variant->unchecked)
            add_cases(report, result, variant, INTEREST_UNCHECKED);
        add_cases(report, result, variant, INTEREST_PRINTED);
    }
}

/* A very long name overflows its column, rather than pushing every other line along. */
static void widen_columns(struct columns *columns, const struct style *style, const struct variant_result *variant) {
    size_t name = style_width(style, variant->variant->label);
    if (name > columns->name && name <= NAME_WIDTH_MAX)
        columns->name = name;

    size_t verdict = strlen(verdict_name(variant->verdict));
    if (verdict > columns->verdict)
        columns->verdict = verdict;
}

static void add_variants(struct report *report, const struct problem_result *result) {
    const struct binding *binding = &result->binding;
    struct columns columns = {0};
    VEC_EACH (variant, &result->variants)
        widen_columns(&columns, &report->style, variant);

    bool had_details = false;
    VEC_EACH (variant, &result->variants) {
        if (had_details)
            buf_putc(&report->text, '\n');
        add_variant_line(report, binding, variant, columns);
        had_details = false;
        if (variant->verdict == VERDICT_NOT_STARTED)
            continue;
        if (report->verbose && variant->verdict != VERDICT_CE)
            list_passes(report, &binding->cases, variant->outcomes);

        size_t length_before = report->text.length;
        add_details(report, result, variant);
        had_details = report->text.length > length_before;
    }
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct binding *binding = &result->binding;
    struct arena arena = {0};
    const char *signature = "";
    if (binding->problem.recipe && binding->problem.recipe->driver)
        signature = binding->problem.recipe->prototype->prototype;
    else if (binding->has_interface)
        signature = interface_describe(&binding->interface, &arena);
    add_heading(report, binding->entry->name, signature);
    const char *recipe = report_describe_recipe(&binding->problem, &arena);
    if (recipe) {
        buf_repeat(&report->text, " ", SIGNATURE_INDENT);
        style_add(&report->text, &report->style, TONE_FAINT, recipe);
        buf_putc(&report->text, '\n');
    }
    arena_release(&arena);

    if (errors_any(&binding->errors)) {
        add_mark(report, TONE_BAD);
        buf_puts(&report->text, "not judged\n");
    }
    add_variants(report, result);
}

static void finish(struct report *report) {
    if (report->totals.problems)
        buf_putc(&report->text, '\n');

    struct buf summary = {0};
    report_add_summary(&summary, &report->totals);
    enum tone tone = report->totals.status == EXIT_AS_EXPECTED ? TONE_GOOD : TONE_BAD;
    style_add(&report->text, &report->style, tone, summary.data);
    buf_putc(&report->text, '\n');
    buf_release(&summary);
}

const struct report_format report_text = {
    .name = "text",
    .streams = true,
    .add_problem = add_problem,
    .finish = finish,
};
