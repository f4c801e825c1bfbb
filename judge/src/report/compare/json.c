#include "bind/validate.h"
#include "report/compare/report.h"
#include "report/shared/json_members.h"

static void open_member(struct buf *out, const char *key, char opening) {
    member_key(out, key);
    buf_putc(out, opening);
}

static bool has_failed(const struct outcome *outcome) {
    return !outcome->has_answer && outcome->verdict != VERDICT_SKIPPED;
}

static void add_counterexample(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    const struct finding *found = comparison->problem.search.first;
    struct value input = inputs_by_name(&comparison->problem.judged.binding.interface, &found->input, arena);
    open_member(out, "counterexample", '{');
    member_value(out, "input", &input);
    open_member(out, "results", '{');
    for (size_t i = 0; i < comparison->standings.count; i++)
        if (found->outcomes[i].has_answer)
            member_value(out, comparison->standings.items[i].variant->name, &found->outcomes[i].answer);
    buf_putc(out, '}');

    open_member(out, "verdicts", '{');
    for (size_t i = 0; i < comparison->standings.count; i++)
        if (has_failed(&found->outcomes[i]))
            member_string(out, comparison->standings.items[i].variant->name, verdict_name(found->outcomes[i].verdict));
    buf_putc(out, '}');

    open_member(out, "messages", '{');
    for (size_t i = 0; i < comparison->standings.count; i++)
        if (has_failed(&found->outcomes[i]))
            member_string(out, comparison->standings.items[i].variant->name, outcome_message(&found->outcomes[i]));
    buf_putc(out, '}');

    member_bool(out, "smallest", found->is_smallest);
    member_bool(out, "needs_history", found->needs_history);
    buf_putc(out, '}');
}

static void add_agreement(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    static const char *const modes[] = {[SOURCE_NONE] = "cases",
                                        [SOURCE_EXHAUSTIVE] = "exhaustive",
                                        [SOURCE_RANDOM] = "random",
                                        [SOURCE_GENERATOR] = "random"};
    const struct search_result *search = &comparison->problem.search;
    struct buf message = {0};
    string_list caveats = compare_caveats(comparison, arena);
    buf_puts(&message, compare_headline(comparison, arena));
    VEC_EACH (caveat, &caveats)
        buf_join(&message, "\n", *caveat);
    open_member(out, "agreement", '{');
    member_string(out, "mode", modes[search->mode]);
    member_count(out, "inputs", search->inputs);
    member_count(out, "seed", search->options.seed);
    member_string(out, "message", buf_finish(&message, arena));
    if (search->first)
        add_counterexample(out, comparison, arena);
    else
        member_value(out, "counterexample", NULL);
    buf_putc(out, '}');
}

static void add_variants(struct buf *out, const struct comparison *comparison) {
    open_member(out, "variants", '[');
    VEC_EACH (result, &comparison->problem.judged.variants) {
        const struct standing *standing = comparison_standing(comparison, result->variant);
        member_open_item(out, 2);
        member_string(out, "name", result->variant->name);
        member_string(out, "verdict", verdict_name(result->verdict));
        member_count(out, "ran", standing->record->answered + standing->record->crashes);
        member_count(out, "too_large", standing->record->left_out);
        member_string(out, "not_ranked", standing->fault ? standing->fault : standing->not_timed);
        member_string(out, "limit_hit", standing->limit_hit);
        buf_putc(out, '}');
    }
    buf_putc(out, ']');
}

static void add_timing(struct buf *out, const struct timing *timing) {
    member_open_item(out, 2);
    member_string(out, "variant", timing->standing->variant->name);
    if (timing->rank)
        member_count(out, "rank", timing->rank);
    else
        member_value(out, "rank", NULL);
    member_real(out, "ns_per_call", timing->ns_per_call);
    member_real(out, "ratio", timing->ratio);
    member_real(out, "ratio_low", timing->ratio_low);
    member_real(out, "ratio_high", timing->ratio_high);
    member_bool(out, "at_floor", timing->is_at_floor);
    member_count(out, "code_bytes", timing->code_bytes);
    member_count(out, "peak_heap_bytes", timing->peak_heap_bytes);
    member_real(out, "exponent", timing->exponent);
    member_real(out, "worst_exponent", timing->worst_exponent);
    member_bool(out, "keeps_memo", timing->remembers);
    open_member(out, "growth", '[');
    VEC_EACH (point, &timing->growth) {
        member_open_item(out, 3);
        member_count(out, "size", point->size);
        member_real(out, "ns_per_call", point->ns_per_call);
        buf_putc(out, '}');
    }
    buf_puts(out, "]}");
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct comparison *comparison = RECORD_OF(struct comparison, result);
    struct buf *out = &report->text;
    struct arena arena = {0};
    const char *error = report_error_text(&comparison->problem.judged.binding.errors, &arena);
    member_open_item(out, 1);
    member_string(out, "name", comparison->problem.judged.binding.entry->name);
    member_recipe(out, &comparison->problem.judged.binding.problem);
    member_string(out, "error", error);
    if (error)
        member_value(out, "agreement", NULL);
    else
        add_agreement(out, comparison, &arena);
    add_variants(out, comparison);
    member_count(out, "timed_size", comparison->timed_size);
    open_member(out, "timing", '[');
    VEC_EACH (timing, &comparison->timings)
        add_timing(out, timing);
    buf_puts(out, "]}");
    arena_release(&arena);
}

const struct report_format compare_json = {.name = "json", .add_problem = add_problem, .finish = report_finish_json};
