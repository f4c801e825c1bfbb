#include "audit/cover.h"

#include "audit/gaps.h"
#include "base/file.h"
#include "process/pool.h"
#include "value/value_set.h"

/* The largest inputs, which would be stored anyway, may close the gaps that need a large one. */
enum { SPECIMENS_FOR_GAPS = 10 };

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

static void add_proposal(const struct cover *cover, struct proposal proposal) {
    proposal.name = arena_printf(cover->arena, "%s: %s", case_origin_name(ORIGIN_AUDIT), proposal.name);
    VEC_PUSH(cover->arena, &cover->audit->proposals, proposal);
}

/* The case is named for the last gap that it closes, since the later kinds say more. */
static void propose(struct cover *cover, size_t candidate) {
    struct audit *audit = cover->audit;
    struct proposal proposal = {.sample = cover->candidates.items[candidate]};
    for (size_t gap = 0; gap < audit->gaps.count; gap++) {
        if (!would_close(cover, gap, candidate))
            continue;
        cover->is_closed[gap] = true;
        proposal.gap_count++;
        proposal.name = name_gap(&audit->gaps.items[gap], cover->arena);
    }

    if (proposal.gap_count > 1)
        proposal.name = arena_printf(cover->arena, "%s, and %zu more", proposal.name, proposal.gap_count - 1);
    add_proposal(cover, proposal);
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
        propose(cover, best);
    return best_count > 0;
}

static bool has_input(const sample_list *samples, const struct sample *wanted) {
    VEC_EACH (sample, samples)
        if ((*sample)->weight == wanted->weight && value_equal(&(*sample)->as_case.input, &wanted->as_case.input))
            return true;
    return false;
}

/* They take the room that the gaps and earlier audits leave. */
static void propose_specimens(struct cover *cover) {
    struct audit *audit = cover->audit;
    sample_list taken = {0};
    VEC_EACH (proposal, &audit->proposals)
        VEC_PUSH(cover->arena, &taken, proposal->sample);
    VEC_EACH (sample, &audit->stored)
        if ((*sample)->as_case.origin == ORIGIN_AUDIT)
            VEC_PUSH(cover->arena, &taken, *sample);

    VEC_EACH (specimen, &audit->specimens) {
        if (taken.count >= PROPOSALS_MAX || has_input(&audit->stored, specimen->sample) ||
            has_input(&taken, specimen->sample))
            continue;
        VEC_PUSH(cover->arena, &taken, specimen->sample);
        add_proposal(cover, *specimen);
    }
}

void cover_propose(struct audit *audit) {
    struct cover cover = {.audit = audit, .arena = &audit->problem.judged.binding.arena};
    for (size_t i = 0; i < audit->specimens.count && i < SPECIMENS_FOR_GAPS; i++)
        add_candidate(&cover, audit->specimens.items[i].sample);
    VEC_EACH (gap, &audit->gaps)
        add_candidate(&cover, gap->sample);

    cover.closes = ARENA_NEW(cover.arena, bool, audit->gaps.count *cover.candidates.count);
    cover.is_closed = ARENA_NEW(cover.arena, bool, audit->gaps.count);
    pool_for(audit->gaps.count, fill_row, &cover);

    while (audit->proposals.count < PROPOSALS_MAX && propose_best(&cover))
        continue;
    propose_specimens(&cover);

    for (size_t i = 0; i < audit->gaps.count; i++)
        if (audit->gaps.items[i].sample && !cover.is_closed[i])
            audit->gaps_beyond_proposals++;
}
