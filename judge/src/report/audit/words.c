#include "report/audit/words.h"

#include "base/text.h"
#include "report/shared/search_words.h"

static const char *describe_doubted(const struct audit *audit, struct arena *arena) {
    struct numeral count = text_numeral(audit->doubted);
    const char *plural = text_plural(audit->doubted);
    if (audit->variants.count > 1)
        return arena_printf(arena, "the variants fail or disagree on %s input%s, left out here; `compare` shows one",
                            count.text, plural);
    return arena_printf(arena, "%s itself fails on %s input%s, left out here; `stress` shows one",
                        audit->variants.items->variant->label, count.text, plural);
}

string_list audit_words_notes(const struct audit *audit, struct arena *arena) {
    const struct binding *binding = &audit->problem.judged.binding;
    string_list notes = {0};
    if (audit->doubted)
        VEC_PUSH(arena, &notes, describe_doubted(audit, arena));

    VEC_EACH (audited, &audit->variants) {
        const char *label = audited->variant->label;
        if (!audited->marked.marks.count)
            VEC_PUSH(arena, &notes, arena_printf(arena, "the lines and branches of %s could not be followed", label));
    }

    size_t unused = binding->cases.count - audit->stored.count;
    if (unused)
        VEC_PUSH(arena, &notes,
                 arena_printf(arena, "%zu stored case%s could not be traced, and did not count", unused,
                              text_plural(unused)));
    if (audit->gaps_beyond_proposals)
        VEC_PUSH(arena, &notes,
                 arena_printf(arena, "%d cases, the most for one run, leave %zu of the gaps open", PROPOSALS_MAX,
                              audit->gaps_beyond_proposals));

    search_words_add_gaps(&audit->problem, &notes, arena);
    const char *unread = search_words_unread(binding, arena);
    if (unread && audit->proposals.count)
        VEC_PUSH(arena, &notes, unread);
    return notes;
}
