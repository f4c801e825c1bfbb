#include "report/shared/search_words.h"

#include "base/text.h"
#include "bind/promises.h"
#include "json/write.h"

#include <inttypes.h>

enum { ANSWER_SHOWN_BYTES = 24, INPUT_SHOWN_BYTES = 48, ALIKE_PER_MILLE = 980, ALIKE_INPUTS_MIN = 50 };

enum { QUOTED_LINES_MAX = 3, QUOTED_BYTES_MAX = 90 };

const char *search_words_inputs(const struct search_result *search, size_t count, struct arena *arena) {
    struct numeral numeral = text_numeral(count);
    const char *plural = text_plural(count);
    if (search->mode == SOURCE_EXHAUSTIVE && count == search->inputs)
        return arena_printf(arena, "all %s possible input%s", numeral.text, plural);
    if (search->mode == SOURCE_EXHAUSTIVE)
        return arena_printf(arena, "%s of the %s inputs", numeral.text, text_numeral(search->inputs).text);
    if (search->mode == SOURCE_NONE)
        return arena_printf(arena, "the %s stored case%s", numeral.text, plural);

    const char *origin = search->mode == SOURCE_RANDOM ? "random" : "generated";
    return arena_printf(arena, "%s %s input%s (seed %" PRIu64 ")", numeral.text, origin, plural, search->options.seed);
}

const char *search_words_size(size_t most_items, struct arena *arena) {
    if (!most_items)
        return "";
    return arena_printf(arena, ", of up to %s item%s", text_numeral(most_items).text, text_plural(most_items));
}

static const char *describe_sameness(const struct search_result *search, struct arena *arena) {
    bool are_alike = search->usual_count * 1000 >= search->answer_count * ALIKE_PER_MILLE;
    if (search->mode == SOURCE_EXHAUSTIVE || search->answer_count < ALIKE_INPUTS_MIN || !are_alike)
        return NULL;

    size_t others = search->answer_count - search->usual_count;
    const char *but = others ? arena_printf(arena, " but %s", text_numeral(others).text) : "";
    return arena_printf(
        arena, "every answer%s was %s, so this shows little; store a case with another answer, or write a generator.c",
        but, json_brief(&search->usual_answer, ANSWER_SHOWN_BYTES, arena));
}

static void add_refusals(const struct refusal_tally *tally, string_list *lines, struct arena *arena) {
    if (tally->count)
        VEC_PUSH(arena, lines,
                 arena_printf(arena, "dropped %s input%s as not valid, such as %s: %s", text_numeral(tally->count).text,
                              text_plural(tally->count), json_brief(&tally->input, INPUT_SHOWN_BYTES, arena),
                              tally->cause));
}

void search_words_add_gaps(const struct searched_problem *problem, string_list *lines, struct arena *arena) {
    const struct search_result *search = &problem->search;
    const char *recipe = report_describe_recipe(&problem->judged.binding.problem, arena);
    if (recipe)
        VEC_PUSH(arena, lines, arena_printf(arena, "with the %s", recipe));

    add_refusals(&search->refusals.unanswered, lines, arena);
    add_refusals(&search->refusals.ruled_out, lines, arena);

    const char *sameness = describe_sameness(search, arena);
    if (sameness)
        VEC_PUSH(arena, lines, sameness);
    if (search->open_bounds)
        VEC_PUSH(arena, lines, search->open_bounds);
    if (search->is_size_capped)
        VEC_PUSH(arena, lines, "the constraints allow larger inputs than any that was drawn");
    if (search->too_large_to_check)
        VEC_PUSH(arena, lines,
                 arena_printf(arena,
                              "`check` is too slow for large inputs, so the answers to %s of them were not checked",
                              text_numeral(search->too_large_to_check).text));
    if (search->unvalidated)
        VEC_PUSH(arena, lines,
                 arena_printf(arena, "`valid` is too slow for large inputs, so %s of them may not have been valid",
                              text_numeral(search->unvalidated).text));
}

const char *search_words_quote(const string_list *lines, struct arena *arena) {
    struct buf quoted = {0};
    for (size_t i = 0; i < lines->count && i < QUOTED_LINES_MAX; i++) {
        struct value line = value_string(lines->items[i]);
        buf_join(&quoted, "; ", json_brief(&line, QUOTED_BYTES_MAX, arena));
    }
    if (lines->count > QUOTED_LINES_MAX)
        buf_printf(&quoted, "; and %zu more", lines->count - QUOTED_LINES_MAX);
    return buf_finish(&quoted, arena);
}

const char *search_words_settle_advice(const struct binding *binding, struct arena *arena) {
    return arena_printf(arena,
                        "in %s, move that from \"unread\" to \"constraints\" in " SETTINGS_FILE
                        ", or finish this line in " PYTHON_FILE ":",
                        binding->problem.testcases_folder);
}

const char *search_words_valid_line(const struct binding *binding, struct arena *arena) {
    struct buf names = {0};
    for (size_t i = 0; i < interface_input_count(&binding->interface); i++)
        buf_join(&names, ", ", interface_input_name(&binding->interface, i));
    return arena_printf(arena, "def valid(%s): return ...", buf_finish(&names, arena));
}

const char *search_words_unread(const struct binding *binding, struct arena *arena) {
    string_list unread = binding_doubts(binding, arena);
    if (!unread.count || binding->has_valid || binding->has_own_python_valid)
        return NULL;
    return arena_printf(arena, "the input may break what is unread: %s. If it does, then %s %s",
                        search_words_quote(&unread, arena), search_words_settle_advice(binding, arena),
                        search_words_valid_line(binding, arena));
}

bool search_words_was_drawn(const struct test_case *stored) {
    return !stored || stored->origin != ORIGIN_WRITTEN;
}

const char *search_words_command(const struct invocation *invocation, const char *name,
                                 const struct searched_problem *problem, const char *flags, struct arena *arena) {
    struct buf command = {0};
    if (invocation->is_make)
        buf_printf(&command, "make %s P=", name);
    else
        buf_printf(&command, "%s %s ", invocation->program, name);
    text_add_shell_word(&command, workspace_short_name(invocation->workspace, problem->judged.binding.entry, arena));

    if (invocation->is_make && *flags) {
        buf_puts(&command, " ARGS=");
        text_add_shell_word(&command, flags + 1);
    } else {
        buf_puts(&command, flags);
    }
    return buf_finish(&command, arena);
}

const char *search_words_keep_command(const struct invocation *invocation, const char *name,
                                      const struct searched_problem *problem, struct arena *arena) {
    const struct search_options *options = &problem->search.options;
    struct buf flags = {0};
    buf_puts(&flags, invocation->flags);
    if (options->seed != 1)
        buf_printf(&flags, " --seed %" PRIu64, options->seed);
    if (options->seconds)
        buf_printf(&flags, " --for %" PRId64, options->seconds);
    VEC_EACH (variant, &invocation->variants) {
        buf_puts(&flags, " --variant ");
        text_add_shell_word(&flags, *variant);
    }
    buf_puts(&flags, " --save");

    const char *command = search_words_command(invocation, name, problem, flags.data, arena);
    buf_release(&flags);
    return command;
}
