#include "report/stress/words.h"

#include "base/text.h"
#include "report/shared/search_words.h"

#include <math.h>

enum { UNREACHED_SHOWN = 12 };

const char *stress_words_verdict(const struct stressed_variant *variant) {
    if (variant->finding)
        return verdict_name(variant->finding->outcome.verdict);
    return variant->was_searched ? "passed" : verdict_name(VERDICT_CE);
}

const char *stress_words_cause(const struct finding *finding, struct arena *arena) {
    struct buf cause = {0};
    buf_puts(&cause, outcome_message(&finding->outcome));
    if (finding->exponent >= 1)
        buf_printf(&cause, "; time grows as n^%.1f", finding->exponent);
    if (finding->needs_history)
        buf_puts(&cause, "; it fails only after other inputs, so reset globals and statics in each call");
    if (finding->is_conditional)
        buf_puts(&cause,
                 "; this is a fault only if the true answer to this input keeps the page's promise that it fits");
    return buf_finish(&cause, arena);
}

const char *stress_words_extent(const struct stress *stress, const struct stressed_variant *variant,
                                struct arena *arena) {
    const struct search *search = &stress->search;
    const struct record *record = &variant->member->record;
    enum supply_mode mode = search->supply.mode;
    if (mode == SUPPLY_EXHAUSTIVE && (record->answered < search->inputs || !search->supply.is_listed_out))
        mode = SUPPLY_RANDOM;

    const char *inputs = search_words_inputs(mode, record->answered, search->options.seed, arena);
    const char *size =
        record->most_items ? arena_printf(arena, ", of up to %s items", text_numeral(record->most_items).text) : "";
    return arena_printf(arena, "no %sfailure in %s%s", variant->finding ? "other " : "", inputs, size);
}

static const char *describe_unreached(const string_list *unreached, struct arena *arena) {
    struct buf places = {0};
    for (size_t i = 0; i < unreached->count && i < UNREACHED_SHOWN; i++)
        buf_join(&places, ", ", unreached->items[i]);
    if (unreached->count > UNREACHED_SHOWN)
        buf_printf(&places, " and %zu more", unreached->count - UNREACHED_SHOWN);
    return arena_printf(arena, "never reached: %s", buf_finish(&places, arena));
}

static const char *describe_checking(const struct stress *stress, const struct stressed_variant *variant,
                                     struct arena *arena) {
    const struct binding *binding = &stress->judged.binding;
    size_t reference = binding_reference(binding);
    if (reference != NO_REFERENCE && variant->member == &stress->search.set.members[reference] && !binding->has_check)
        return "it is the reference, so its answers were not checked";
    if (!stress_checks_answers(stress, variant) && reference != NO_REFERENCE)
        return "answers were not checked, since the reference gave none: it does not compile, or fails a stored case";
    if (!stress_checks_answers(stress, variant) && binding->problem.driver && recipe_holds(binding->problem.driver))
        return "answers were checked only as far as the recipe's driver does; a \"reference\" would check the rest";
    if (!stress_checks_answers(stress, variant))
        return arena_printf(
            arena,
            "answers were not checked; for that, name a plain solution as \"reference\" in %s/" SETTINGS_FILE
            ", or write `check` in a checker.c",
            binding->problem.testcases_folder);

    const struct record *standard = reference == NO_REFERENCE ? NULL : &stress->search.set.members[reference].record;
    if (!standard || standard->answered >= variant->member->record.answered)
        return NULL;
    return arena_printf(
        arena,
        "the reference answered only %s inputs, of up to %s items, so the other answers were not held against it",
        text_numeral(standard->answered).text, text_numeral(standard->most_items).text);
}

string_list stress_words_gaps(const struct stress *stress, const struct stressed_variant *variant,
                              struct arena *arena) {
    string_list lines = {0};
    const struct record *record = &variant->member->record;
    const char *checking = describe_checking(stress, variant, arena);
    if (checking)
        VEC_PUSH(arena, &lines, checking);

    if (!variant->member->is_running)
        VEC_PUSH(arena, &lines, arena_printf(arena, "the search ended early, after %zu crashes", record->crashes));
    if (record->left_out)
        VEC_PUSH(arena, &lines,
                 arena_printf(arena, "%s more inputs were cut short or left out", text_numeral(record->left_out).text));
    if (variant->unreached.count)
        VEC_PUSH(arena, &lines, describe_unreached(&variant->unreached, arena));
    if (!variant->knows_unreached)
        VEC_PUSH(arena, &lines, "which lines were reached is not known; that needs addr2line");
    search_words_add_gaps(&stress->search, &lines, arena);
    return lines;
}
