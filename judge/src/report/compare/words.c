#include "base/text.h"
#include "report/compare/report.h"
#include "report/shared/search_words.h"
#include "json/write.h"

#include <math.h>

/* The costliest shape is worth a mention if it grows this much faster than random inputs do. */
#define NOTABLY_STEEPER 0.4

static bool any_left_out(const struct comparison *comparison) {
    VEC_EACH (standing, &comparison->standings)
        if (standing->is_compared && standing->record->left_out)
            return true;
    return false;
}

const char *compare_headline(const struct comparison *comparison, struct arena *arena) {
    const struct search_result *search = &comparison->problem.search;
    const char *inputs = search_words_inputs(search, search->inputs, arena);
    size_t count = comparison_variant_count(comparison);

    if (errors_any(&comparison->problem.judged.binding.errors))
        return "not compared";
    if (!count)
        return "there is no variant to compare";
    if (count == 1 && search->first)
        return arena_printf(arena, "a lone variant fails within %s", inputs);
    if (count == 1)
        return arena_printf(arena, "a lone variant has no other to be compared with; it ran on %s", inputs);
    if (search->first)
        return arena_printf(arena, "the variants disagree; tried %s", inputs);
    return arena_printf(arena, "%zu variants agree on %s%s", count, inputs,
                        any_left_out(comparison) ? ", as far as each got" : "");
}

const char *compare_standing(const struct standing *standing, struct arena *arena) {
    const struct variant_record *record = standing->record;
    if (standing->fault)
        return standing->fault;
    if (standing->limit_hit)
        return arena_printf(arena, "gets %s", standing->limit_hit);
    return arena_printf(arena, "agrees on %s input%s", text_numeral(record->answered).text,
                        text_plural(record->answered));
}

static const char *describe_reach(const struct standing *standing, struct arena *arena) {
    const struct variant_record *record = standing->record;
    const char *size = search_words_size(record->most_items, arena);
    return arena_printf(arena, "%s answered %s input%s%s; %s timed out or were left out as too large for it",
                        standing->variant->label, text_numeral(record->answered).text, text_plural(record->answered),
                        size, text_numeral(record->left_out).text);
}

static void add_standing(const struct comparison *comparison, const struct standing *standing, string_list *lines,
                         struct arena *arena) {
    const char *label = standing->variant->label;
    if (standing->fault) {
        bool is_lone = comparison_variant_count(comparison) == 1 && standing->is_compared;
        VEC_PUSH(arena, lines,
                 arena_printf(arena, "%s %s%s", label, is_lone ? "" : "is not ranked: it ", standing->fault));
        return;
    }

    if (standing->limit_hit)
        VEC_PUSH(arena, lines,
                 arena_printf(
                     arena, "%s gets %s, which is no disagreement but would not be accepted; `stress` shows the input",
                     label, standing->limit_hit));
    if (standing->record->left_out)
        VEC_PUSH(arena, lines, describe_reach(standing, arena));
    if (standing->not_timed)
        VEC_PUSH(arena, lines, arena_printf(arena, "%s is not ranked: it %s", label, standing->not_timed));
}

static void add_doubts_of_input(const struct comparison *comparison, string_list *lines, struct arena *arena) {
    const struct finding *found = comparison->problem.search.first;
    bool has_an_answer = false;
    for (size_t i = 0; i < comparison->standings.count; i++)
        has_an_answer |= found->outcomes[i].has_answer;

    const char *unread = search_words_unread(&comparison->problem.judged.binding, arena);
    if (unread)
        VEC_PUSH(arena, lines, unread);
    if (!has_an_answer && comparison_variant_count(comparison) > 1)
        VEC_PUSH(arena, lines,
                 "Every variant fails on it. If the input is not valid, say so in the constraints, or with `valid` in "
                 "a checker.c.");
}

string_list compare_caveats(const struct comparison *comparison, struct arena *arena) {
    const struct binding *binding = &comparison->problem.judged.binding;
    const struct search_result *search = &comparison->problem.search;
    string_list lines = {0};
    if (errors_any(&binding->errors))
        return lines;

    VEC_EACH (standing, &comparison->standings)
        if (standing->variant->is_selected)
            add_standing(comparison, standing, &lines, arena);
    if (search->first && search_words_was_drawn(search->first->stored))
        add_doubts_of_input(comparison, &lines, arena);

    if (!search->first && search->mode >= SOURCE_RANDOM && comparison->problem.search.most_items)
        VEC_PUSH(arena, &lines,
                 arena_printf(arena, "the largest input had %s items",
                              text_numeral(comparison->problem.search.most_items).text));
    if (!search->first)
        search_words_add_gaps(&comparison->problem, &lines, arena);

    VEC_EACH (timing, &comparison->timings)
        if (timing->remembers)
            VEC_PUSH(arena, &lines,
                     arena_printf(arena, "%s keeps a memo between calls, so each call was timed from a fresh start",
                                  timing->standing->variant->label));
    if (search->mode == SOURCE_NONE && binding->has_interface)
        VEC_PUSH(
            arena, &lines,
            arena_printf(arena,
                         "Only the stored cases were tried. To go further, put \"constraints\" in %s/" SETTINGS_FILE
                         ", or write a generator.c there.",
                         binding->problem.testcases_folder));
    return lines;
}

static const char *format_ns(double ns, struct arena *arena) {
    if (ns < 100)
        return arena_printf(arena, "%.1f", ns);
    return arena_string(arena, text_numeral((uint64_t)llround(ns)).text);
}

const char *compare_timing_basis(const struct comparison *comparison, struct arena *arena) {
    const char *size =
        comparison->timed_size ? arena_printf(arena, " of size %s", text_numeral(comparison->timed_size).text) : "";
    const char *floor = "an empty call takes";
    if (comparison->problem.judged.binding.interface.is_class)
        floor = "a call is a whole case, and empty calls take";
    return arena_printf(arena, "timed on %s input%s%s; %s %s ns", text_numeral(comparison->timed_inputs).text,
                        text_plural(comparison->timed_inputs), size, floor, format_ns(comparison->floor_ns, arena));
}

const char *compare_counterexample_title(const struct finding *counterexample, struct arena *arena) {
    const char *title = "an input";
    if (counterexample->needs_history)
        title = "an input that fails only after others, as when globals persist";
    else if (counterexample->is_smallest)
        title = "a smallest input";

    if (!counterexample->stored)
        return title;
    return arena_printf(arena, "%s, stored at %s", title, case_place(counterexample->stored, arena));
}

const char *compare_answer(const struct outcome *outcome, size_t width, struct arena *arena) {
    if (outcome->has_answer)
        return json_brief(&outcome->answer, width, arena);
    return arena_printf(arena, "%s: %s", verdict_name(outcome->verdict), outcome_message(outcome));
}

bool compare_has_column(const struct comparison *comparison, enum timing_column column) {
    if (column == COLUMN_RANK || column == COLUMN_RATIO)
        return comparison->timings.items[0].rank > 0;

    VEC_EACH (timing, &comparison->timings)
        if (!isnan(timing->exponent) || !isnan(timing->worst_exponent))
            return true;
    return column != COLUMN_GROWTH;
}

static const char *format_bytes(size_t bytes, struct arena *arena) {
    if (bytes < 10000)
        return arena_printf(arena, "%zu B", bytes);
    if (bytes < 10 * MEBIBYTE)
        return arena_printf(arena, "%zu KiB", bytes >> 10);
    return arena_printf(arena, "%zu MiB", bytes >> 20);
}

static const char *format_ratio(const struct timing *timing, bool unicode, struct arena *arena) {
    if (timing->is_at_floor)
        return "at the call floor";
    if (timing->ratio_low == 1 && timing->ratio_high == 1)
        return "fastest";

    int decimals = (timing->ratio < 100) + (timing->ratio < 10);
    return arena_printf(arena, "%.*f%s (%.*f to %.*f)", decimals, timing->ratio, unicode ? "×" : "x", decimals,
                        timing->ratio_low, decimals, timing->ratio_high);
}

static const char *format_growth(const struct timing *timing, struct arena *arena) {
    struct buf text = {0};
    if (!isnan(timing->exponent))
        buf_printf(&text, "n^%.1f", fmax(timing->exponent, 0));
    if (timing->worst_exponent > fmax(timing->exponent, 0) + NOTABLY_STEEPER)
        buf_join(&text, ", ", arena_printf(arena, "worst n^%.1f", timing->worst_exponent));
    return buf_finish(&text, arena);
}

const char *compare_cell(const struct timing *timing, enum timing_column column, bool unicode, struct arena *arena) {
    static const char *const headings[COLUMN_COUNT] = {"rank", "variant", "ns/call", "against the fastest",
                                                       "code", "heap",    "growth"};
    if (!timing)
        return headings[column];

    switch (column) {
    case COLUMN_RANK:
        return arena_printf(arena, "%zu", timing->rank);
    case COLUMN_VARIANT:
        return timing->standing->variant->label;
    case COLUMN_TIME:
        return format_ns(timing->ns_per_call, arena);
    case COLUMN_RATIO:
        return format_ratio(timing, unicode, arena);
    case COLUMN_CODE:
        return format_bytes(timing->code_bytes, arena);
    case COLUMN_HEAP:
        return format_bytes(timing->peak_heap_bytes, arena);
    default:
        return format_growth(timing, arena);
    }
}
