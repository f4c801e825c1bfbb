#include "base/text.h"
#include "report/compare_report.h"
#include "json/write.h"

#include <inttypes.h>
#include <math.h>

static size_t count_running(const struct field *field) {
    size_t count = 0;
    for (size_t i = 0; i < field->count; i++)
        count += field->contenders[i].is_running;
    return count;
}

static bool any_declined(const struct field *field) {
    for (size_t i = 0; i < field->count; i++)
        if (field->contenders[i].declined)
            return true;
    return false;
}

static const char *describe_inputs(const struct agreement *agreement, struct arena *arena) {
    struct numeral count = text_numeral(agreement->inputs);
    const char *plural = text_plural(agreement->inputs);
    if (agreement->mode == SUPPLY_EXHAUSTIVE)
        return arena_printf(arena, "all %s possible input%s", count.text, plural);
    if (agreement->mode == SUPPLY_NONE)
        return arena_printf(arena, "the %s stored case%s", count.text, plural);
    return arena_printf(arena, "%s %s input%s (seed %" PRIu64 ")", count.text,
                        agreement->mode == SUPPLY_RANDOM ? "random" : "generated", plural, agreement->seed);
}

const char *compare_headline(const struct comparison *comparison, struct arena *arena) {
    const struct agreement *agreement = &comparison->agreement;
    const char *inputs = describe_inputs(agreement, arena);
    size_t count = count_running(&comparison->field);
    if (errors_any(&comparison->judged.binding.errors))
        return "not compared";
    if (!count)
        return "there is no variant to compare";
    if (count == 1)
        return arena_printf(arena, "a lone variant has nothing to agree with; it %s %s",
                            agreement->counterexample ? "fails within" : "ran on", inputs);
    if (agreement->counterexample)
        return arena_printf(arena, "the variants disagree; tried %s", inputs);
    return arena_printf(arena, "%zu variants agree on %s%s", count, inputs,
                        any_declined(&comparison->field) ? ", as far as each got" : "");
}

static const char *describe_reach(const struct contender *contender, struct arena *arena) {
    size_t items = field_most_items(contender);
    const char *limit = items ? arena_printf(arena, ", of up to %s items", text_numeral(items).text) : "";
    return arena_printf(arena, "%s answered %s input%s%s; %s timed out or were left out as too large for it",
                        contender->variant->label, text_numeral(contender->ran).text, text_plural(contender->ran),
                        limit, text_numeral(contender->declined).text);
}

static bool all_crash(const struct comparison *comparison) {
    const struct counterexample *found = comparison->agreement.counterexample;
    bool all = found && !found->stored;
    for (size_t i = 0; all && i < comparison->field.count; i++)
        all = !found->outcomes[i].has_answer;
    return all;
}

string_list compare_caveats(const struct comparison *comparison, struct arena *arena) {
    const struct binding *binding = &comparison->judged.binding;
    string_list lines = {0};
    if (errors_any(&binding->errors))
        return lines;
    for (const struct contender *contender = comparison->field.contenders;
         contender < comparison->field.contenders + comparison->field.count; contender++) {
        if (contender->fault && contender->variant->is_selected)
            VEC_PUSH(arena, &lines,
                     arena_printf(arena, "%s is not ranked: it %s", contender->variant->label, contender->fault));
        else if (contender->declined)
            VEC_PUSH(arena, &lines, describe_reach(contender, arena));
    }
    if (all_crash(comparison))
        VEC_PUSH(arena, &lines,
                 "Every variant fails on it. If the input is not valid, say so in the constraints, or with `valid` in "
                 "a checker.c.");
    if (!comparison->agreement.counterexample && comparison->agreement.mode >= SUPPLY_RANDOM &&
        comparison->agreement.most_items)
        VEC_PUSH(arena, &lines,
                 arena_printf(arena, "the largest input had %s items in all",
                              text_numeral(comparison->agreement.most_items).text));
    VEC_EACH (timing, &comparison->timings)
        if (timing->remembers)
            VEC_PUSH(arena, &lines,
                     arena_printf(arena, "%s keeps a memo between calls, so each call was timed from a fresh start",
                                  timing->contender->variant->label));
    if (comparison->agreement.mode == SUPPLY_NONE && binding->has_interface)
        VEC_PUSH(
            arena, &lines,
            arena_printf(arena,
                         "Only the stored cases were tried. To go further, put \"constraints\" in %s/" SETTINGS_FILE
                         ", or write a generator.c there.",
                         binding->problem.testcases_folder));
    return lines;
}

static const char *format_ns(double ns, struct arena *arena) {
    return ns < 100 ? arena_printf(arena, "%.1f", ns) : arena_string(arena, text_numeral((uint64_t)llround(ns)).text);
}

const char *compare_timing_basis(const struct comparison *comparison, struct arena *arena) {
    const char *size =
        comparison->timed_size ? arena_printf(arena, " of size %s", text_numeral(comparison->timed_size).text) : "";
    bool is_class = comparison->judged.binding.interface.is_class;
    return arena_printf(arena, "timed on %s input%s%s; %s %s ns", text_numeral(comparison->timed_inputs).text,
                        text_plural(comparison->timed_inputs), size,
                        is_class ? "a call is a whole case, and empty calls take" : "an empty call takes",
                        format_ns(comparison->floor_ns, arena));
}

const char *compare_counterexample_title(const struct counterexample *counterexample, struct arena *arena) {
    const char *title = counterexample->needs_history ? "an input that fails only after others, as when globals persist"
                        : counterexample->is_smallest ? "a smallest input"
                                                      : "an input";
    return counterexample->stored
               ? arena_printf(arena, "%s, stored at %s", title, case_place(counterexample->stored, arena))
               : title;
}

const char *compare_answer(const struct outcome *outcome, size_t width, struct arena *arena) {
    if (outcome->has_answer)
        return json_brief(&outcome->answer, width, arena);
    return arena_printf(arena, "%s: %s", verdict_name(outcome->verdict), outcome_message(outcome));
}

size_t compare_column_count(const struct comparison *comparison) {
    VEC_EACH (timing, &comparison->timings)
        if (!isnan(timing->exponent))
            return COLUMN_COUNT;
    return COLUMN_GROWTH;
}

static const char *format_bytes(size_t bytes, struct arena *arena) {
    if (bytes < 10000)
        return arena_printf(arena, "%zu B", bytes);
    return bytes < 10 * MEBIBYTE ? arena_printf(arena, "%zu KiB", bytes >> 10)
                                 : arena_printf(arena, "%zu MiB", bytes >> 20);
}

static const char *format_ratio(const struct timing *timing, bool unicode, struct arena *arena) {
    int decimals = timing->ratio < 10 ? 2 : timing->ratio < 100 ? 1 : 0;
    if (timing->is_at_floor)
        return "at the call floor";
    if (timing->ratio_low == 1 && timing->ratio_high == 1)
        return "fastest";
    return arena_printf(arena, "%.*f%s (%.*f to %.*f)", decimals, timing->ratio, unicode ? "×" : "x", decimals,
                        timing->ratio_low, decimals, timing->ratio_high);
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
        return timing->contender->variant->label;
    case COLUMN_TIME:
        return format_ns(timing->ns_per_call, arena);
    case COLUMN_RATIO:
        return format_ratio(timing, unicode, arena);
    case COLUMN_CODE:
        return format_bytes(timing->code_bytes, arena);
    case COLUMN_HEAP:
        return format_bytes(timing->peak_heap_bytes, arena);
    default:
        return isnan(timing->exponent) ? "" : arena_printf(arena, "n^%.1f", fmax(timing->exponent, 0));
    }
}
