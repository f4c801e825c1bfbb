#include "report/shared/search_words.h"

#include "base/text.h"
#include "json/write.h"

#include <inttypes.h>

enum { ANSWER_SHOWN_BYTES = 24, ALIKE_PER_MILLE = 980, ALIKE_INPUTS_MIN = 50 };

const char *search_words_inputs(enum supply_mode mode, size_t count, uint64_t seed, struct arena *arena) {
    struct numeral numeral = text_numeral(count);
    const char *plural = text_plural(count);
    if (mode == SUPPLY_EXHAUSTIVE)
        return arena_printf(arena, "all %s possible input%s", numeral.text, plural);
    if (mode == SUPPLY_NONE)
        return arena_printf(arena, "the %s stored case%s", numeral.text, plural);

    const char *origin = mode == SUPPLY_RANDOM ? "random" : "generated";
    return arena_printf(arena, "%s %s input%s (seed %" PRIu64 ")", numeral.text, origin, plural, seed);
}

static const char *describe_sameness(const struct corpus *corpus, struct arena *arena) {
    const struct answer_tally *usual = corpus_usual_answer(corpus);
    if (corpus->answer_count < ALIKE_INPUTS_MIN || usual->count * 1000 < corpus->answer_count * ALIKE_PER_MILLE)
        return NULL;

    size_t others = corpus->answer_count - usual->count;
    const char *but = others ? arena_printf(arena, " but %s", text_numeral(others).text) : "";
    return arena_printf(
        arena, "every answer%s was %s, so this shows little; store a case with another answer, or write a generator.c",
        but, json_brief(&usual->answer, ANSWER_SHOWN_BYTES, arena));
}

void search_words_add_gaps(const struct search *search, string_list *lines, struct arena *arena) {
    const char *recipe = report_describe_recipe(&search->set.binding->problem, arena);
    if (recipe)
        VEC_PUSH(arena, lines, arena_printf(arena, "with the %s", recipe));

    const char *sameness = search->supply.mode == SUPPLY_EXHAUSTIVE ? NULL : describe_sameness(&search->corpus, arena);
    if (sameness)
        VEC_PUSH(arena, lines, sameness);
    const char *defaults = supply_describe_defaults(&search->supply, arena);
    if (defaults)
        VEC_PUSH(arena, lines, defaults);
    if (search->is_size_capped)
        VEC_PUSH(arena, lines, "the constraints allow larger inputs than any that was drawn");
    if (search->set.unchecked_answers)
        VEC_PUSH(arena, lines,
                 arena_printf(arena,
                              "`check` is too slow for large inputs, so the answers to %s of them were not checked",
                              text_numeral(search->set.unchecked_answers).text));
    if (search->unvalidated)
        VEC_PUSH(arena, lines,
                 arena_printf(arena, "`valid` is too slow for large inputs, so %s of them may not have been valid",
                              text_numeral(search->unvalidated).text));
}

const char *search_words_unread(const struct binding *binding, struct arena *arena) {
    const string_list *unread = &binding->problem.settings.unread;
    if (!unread->count)
        return NULL;

    struct buf quoted = {0};
    VEC_EACH (line, unread)
        buf_join(&quoted, "; ", arena_printf(arena, "\"%s\"", *line));

    const struct recipe *recipe = binding->problem.recipe;
    if (recipe && (recipe->promises.count || recipe->generator || binding->has_valid))
        return arena_printf(arena, "the recipe %s keeps the promises that it knows; unread: %s", recipe->name,
                            buf_finish(&quoted, arena));
    return arena_printf(
        arena, "the input may break what is unread: %s. If it does, refuse such inputs with `valid` in %s/checker.c",
        buf_finish(&quoted, arena), binding->problem.testcases_folder);
}

bool search_words_was_drawn(const struct test_case *stored) {
    return !stored || (stored->name && text_starts_with(stored->name, "found by "));
}

const char *search_words_keep_command(const struct invocation *invocation, const char *name,
                                      const struct search *search, struct arena *arena) {
    const struct search_options *options = &search->options;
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

    struct buf command = {0};
    if (invocation->is_make)
        buf_printf(&command, "make %s P=", name);
    else
        buf_printf(&command, "%s %s ", invocation->program, name);
    text_add_shell_word(&command, workspace_short_name(invocation->workspace, search->set.binding->entry, arena));

    if (invocation->is_make) {
        buf_puts(&command, " ARGS=");
        text_add_shell_word(&command, flags.data + 1);
    } else {
        buf_puts(&command, flags.data);
    }
    buf_release(&flags);
    return buf_finish(&command, arena);
}
