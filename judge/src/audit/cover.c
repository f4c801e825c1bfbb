#include "audit/cover.h"

#include "audit/gaps.h"
#include "base/file.h"
#include "literal/patterns.h"
#include "process/pool.h"
#include "value/value_set.h"
#include "json/write.h"

struct cover {
    struct audit *audit;
    sample_list candidates;
    struct value_set inputs; /* theirs */
    bool *closes;            /* by gap, then by candidate */
    bool *is_closed;         /* by gap */
    struct arena *arena;
};

static void add_candidate(struct cover *cover, const struct sample *sample) {
    if (sample && value_set_add(&cover->inputs, &sample->as_case.input, cover->arena))
        VEC_PUSH(cover->arena, &cover->candidates, sample);
}

/* A large case closes almost any gap, but a person can do little with its failure. So a gap is closed only by a case
 * of about the size that it needs. */
static bool is_of_like_size(const struct sample *a, const struct sample *b) {
    return (a->weight > SMALL_WEIGHT) == (b->weight > SMALL_WEIGHT) &&
           (a->weight > LARGE_WEIGHT) == (b->weight > LARGE_WEIGHT);
}

/* A declared variant may be slow, so it is not tried on any other input than its own. */
static void fill_row(void *context, size_t index) {
    const struct cover *cover = context;
    const struct gap *gap = &cover->audit->gaps.items[index];
    struct mutant_run run;
    if (!gap->sample || (gap->mutant && !mutant_open(&run, cover->audit, gap->mutant)))
        return;

    bool *row = &cover->closes[index * cover->candidates.count];
    for (size_t i = 0; i < cover->candidates.count; i++) {
        const struct sample *candidate = cover->candidates.items[i];
        if (value_equal(&candidate->as_case.input, &gap->sample->as_case.input))
            row[i] = true;
        else if (gap->kind != GAP_VARIANT && is_of_like_size(candidate, gap->sample))
            row[i] = gap_is_closed_by(cover->audit, gap, &run, candidate);
    }

    if (gap->mutant)
        mutant_close(&run);
}

static bool would_close(const struct cover *cover, size_t gap, size_t candidate) {
    return !cover->is_closed[gap] && cover->closes[gap * cover->candidates.count + candidate];
}

static size_t count_closed_by(const struct cover *cover, size_t candidate) {
    size_t count = 0;
    for (size_t gap = 0; gap < cover->audit->gaps.count; gap++)
        if (would_close(cover, gap, candidate))
            count++;
    return count;
}

static const char *name_gap(const struct gap *gap, struct arena *arena) {
    switch (gap->kind) {
    case GAP_BOUND:
        return arena_printf(arena, "at the bound %s", gap->what);
    case GAP_VARIANT:
        return arena_printf(arena, "fails %s", gap->mutant->declared->label);
    case GAP_CHANGE:
        return arena_printf(arena, "notices %s at %s:%zu", gap->what, path_name(gap->path), gap->line);
    case GAP_BRANCH:
        return arena_printf(arena, "takes a branch at %s:%zu:%zu", path_name(gap->path), gap->line, gap->column);
    default:
        return arena_printf(arena, "reaches %s:%zu", path_name(gap->path), gap->line);
    }
}

/* The case is named for the last gap that it closes, since the later kinds say more. */
static void propose(struct cover *cover, size_t candidate, const char *name) {
    struct audit *audit = cover->audit;
    struct proposal proposal = {.sample = cover->candidates.items[candidate]};
    for (size_t gap = 0; gap < audit->gaps.count; gap++) {
        if (!would_close(cover, gap, candidate))
            continue;
        cover->is_closed[gap] = true;
        proposal.gap_count++;
        name = name_gap(&audit->gaps.items[gap], cover->arena);
    }

    if (proposal.gap_count > 1)
        name = arena_printf(cover->arena, "%s, and %zu more", name, proposal.gap_count - 1);
    proposal.name = arena_printf(cover->arena, "%s: %s", case_origin_name(ORIGIN_AUDIT), name);
    VEC_PUSH(cover->arena, &audit->proposals, proposal);
}

/* Returns false if no candidate closes any more. Of equals it takes the first. */
static bool propose_best(struct cover *cover) {
    size_t best = 0;
    size_t best_count = 0;
    for (size_t candidate = 0; candidate < cover->candidates.count; candidate++) {
        size_t count = count_closed_by(cover, candidate);
        if (count > best_count) {
            best = candidate;
            best_count = count;
        }
    }

    if (best_count)
        propose(cover, best, "");
    return best_count > 0;
}

static bool has_input(const sample_list *samples, const struct sample *wanted) {
    VEC_EACH (sample, samples)
        if ((*sample)->weight == wanted->weight && value_equal(&(*sample)->as_case.input, &wanted->as_case.input))
            return true;
    return false;
}

/* "a largest input, [0]*100000, 7" */
static const char *name_largest(const struct sample *sample, struct arena *arena) {
    enum { NAME_BYTES = 40 };
    const struct value *input = &sample->as_case.input;
    struct buf name = {0};
    buf_puts(&name, "a largest input");
    for (size_t i = 0; i < input->count; i++) {
        buf_puts(&name, ", ");
        size_t start = name.length;
        if (!patterns_write(&name, &input->items[i], start + NAME_BYTES)) {
            buf_truncate(&name, start);
            buf_puts(&name, json_brief(&input->items[i], NAME_BYTES, arena));
        }
    }
    return buf_finish(&name, arena);
}

/* The largest samples are the first candidates. */
static void propose_largest(struct cover *cover) {
    struct audit *audit = cover->audit;
    sample_list taken = {0};
    VEC_EACH (proposal, &audit->proposals)
        VEC_PUSH(cover->arena, &taken, proposal->sample);

    for (size_t i = 0; i < audit->largest.count && audit->proposals.count < PROPOSALS_MAX; i++) {
        const struct sample *sample = audit->largest.items[i];
        if (has_input(&audit->stored, sample) || has_input(&taken, sample))
            continue;
        propose(cover, i, i ? name_largest(sample, cover->arena) : "the costliest input");
    }
}

void cover_propose(struct audit *audit) {
    struct cover cover = {.audit = audit, .arena = &audit->problem.judged.binding.arena};
    VEC_EACH (sample, &audit->largest)
        add_candidate(&cover, *sample);
    VEC_EACH (gap, &audit->gaps)
        add_candidate(&cover, gap->sample);

    cover.closes = ARENA_NEW(cover.arena, bool, audit->gaps.count *cover.candidates.count);
    cover.is_closed = ARENA_NEW(cover.arena, bool, audit->gaps.count);
    pool_for(audit->gaps.count, fill_row, &cover);

    while (audit->proposals.count < PROPOSALS_MAX && propose_best(&cover))
        continue;
    propose_largest(&cover);

    for (size_t i = 0; i < audit->gaps.count; i++)
        if (audit->gaps.items[i].sample && !cover.is_closed[i])
            audit->gaps_beyond_proposals++;
}
