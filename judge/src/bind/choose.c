#include "bind/choose.h"

#include "base/text.h"
#include "bind/names.h"
#include "bind/score.h"

/* The tie-breakers, in order. Larger is better. What the code does comes before what it is called. */
enum rank {
    RANK_NO_CHORE, /* see names_is_chore */
    RANK_FITS,
    RANK_UNCALLED, /* by any other function */
    RANK_CASES_FIT,
    RANK_OUTERMOST,   /* it is not called by one that fits */
    RANK_SHARED_NAME, /* the other variants use its name */
    RANK_NO_ATTEMPT,
    /* These are weak signs, which do not decide against the function that the folder is named for. */
    RANK_INPUT_NAMES,
    RANK_EXTERNAL,
    RANK_COUNT
};

enum { CLOSENESS_BITS = 16 };

struct candidate {
    const struct function *function;
    struct interface interface; /* with no methods if the function cannot be called */
    struct score score;
    bool is_chore;
    bool *reaches; /* by candidate: this one calls it, directly or not */
    size_t ranks[RANK_COUNT];
};

typedef VEC(struct candidate) candidate_list;

static bool is_better(const struct score *a, const struct score *b) {
    if (a->fits != b->fits)
        return a->fits > b->fits;
    return a->closeness > b->closeness;
}

/* Keeps the interface if it is the candidate's first reading, or its best so far. */
static void consider(struct candidate *candidate, const struct interface *interface, const struct criteria *criteria) {
    struct score score = score_interface(interface, criteria);
    if (!candidate->interface.methods.count || is_better(&score, &candidate->score)) {
        candidate->interface = *interface;
        candidate->score = score;
    }
}

static void read_function(struct candidate *candidate, const struct criteria *criteria, struct arena *arena) {
    method_list readings = interface_readings(candidate->function, AS_FUNCTION, criteria->result, arena);
    VEC_EACH (reading, &readings) {
        struct interface interface = {.methods = {.items = reading, .count = 1, .capacity = 1}};
        consider(candidate, &interface, criteria);
    }
}

/* Adds the reading of the function that fits the most calls, if it has any reading. */
static void add_method(struct interface *interface, const struct function *function, const char *name,
                       const struct criteria *criteria, struct arena *arena) {
    enum read_as usage = interface->methods.count ? AS_METHOD : AS_CONSTRUCTOR;
    method_list readings = interface_readings(function, usage, RESULT_NONE, arena);

    const struct method *best = NULL;
    size_t best_fits = 0;
    VEC_EACH (reading, &readings) {
        reading->name = name;
        size_t fits = score_method(reading, criteria);
        if (!best || fits > best_fits) {
            best = reading;
            best_fits = fits;
        }
    }
    if (best)
        VEC_PUSH(arena, &interface->methods, *best);
}

static void read_class(struct candidate *candidate, const char *class_name, const struct outline *outline,
                       const struct criteria *criteria, struct arena *arena) {
    struct interface interface = {.is_class = true};
    add_method(&interface, candidate->function, class_name, criteria, arena);
    if (!interface.methods.count)
        return;

    VEC_EACH (function, &outline->functions) {
        if (!function->is_defined)
            continue;
        const char *name = interface_method_name(candidate->function, function, arena);
        if (!name)
            continue;

        if (text_equal(name, "free") && function->parameters.count == 1)
            interface.destructor = function;
        else
            add_method(&interface, function, name, criteria, arena);
    }
    consider(candidate, &interface, criteria);
}

static bool is_candidate(const struct function *function, const struct criteria *criteria) {
    if (!function->is_defined)
        return false;
    if (criteria->name)
        return text_equal(function->name, criteria->name);
    return !names_is_scaffolding(function);
}

static candidate_list find_candidates(const struct outline *outline, const struct criteria *criteria,
                                      struct arena *arena) {
    candidate_list candidates = {0};
    VEC_EACH (function, &outline->functions) {
        if (!is_candidate(function, criteria))
            continue;

        struct candidate candidate = {.function = function, .is_chore = names_is_chore(function, outline)};
        const char *class_name = interface_class_name(function, arena);
        read_function(&candidate, criteria, arena);
        if (class_name)
            read_class(&candidate, class_name, outline, criteria, arena);
        VEC_PUSH(arena, &candidates, candidate);
    }
    return candidates;
}

/* The direct calls, and then their transitive closure by Warshall's algorithm. */
static void find_reach(const candidate_list *all, struct arena *arena) {
    VEC_EACH (caller, all) {
        caller->reaches = ARENA_NEW(arena, bool, all->count);
        for (size_t i = 0; i < all->count; i++)
            caller->reaches[i] = function_mentions(caller->function, all->items[i].function->name);
    }

    for (size_t via = 0; via < all->count; via++) {
        VEC_EACH (caller, all) {
            if (!caller->reaches[via])
                continue;
            for (size_t i = 0; i < all->count; i++)
                if (all->items[via].reaches[i])
                    caller->reaches[i] = true;
        }
    }
}

static bool calls(const candidate_list *all, const struct candidate *caller, const struct candidate *callee) {
    return caller->reaches[callee - all->items];
}

/* Whether `other` uses the candidate as a helper. Functions that call each other are equals, a method may make an
 * object of its own class, and a renamed attempt may still call the function that it was copied from. */
static bool is_helper_of(const candidate_list *all, const struct candidate *candidate, const struct candidate *other) {
    if (other->is_chore || !calls(all, other, candidate) || calls(all, candidate, other))
        return false;
    if (candidate->interface.is_class && !other->interface.is_class)
        return false;
    return !names_is_attempt_at(other->function->name, candidate->function->name);
}

/* `rob2` may be a real solution, with `rob` as its helper. One that does not call its stem is only an attempt. */
static bool is_attempt(const candidate_list *all, const struct candidate *candidate) {
    VEC_EACH (stem, all)
        if (names_is_attempt_at(candidate->function->name, stem->function->name) && !calls(all, candidate, stem))
            return true;
    return false;
}

static bool has_shared_name(const struct candidate *candidate, const struct criteria *criteria) {
    return criteria->established &&
           text_equal(candidate->function->name, criteria->established->methods.items->function->name);
}

static bool is_namesake(const struct candidate *candidate, const struct criteria *criteria) {
    return criteria->folder && names_is_namesake(candidate->function->name, criteria->folder);
}

static bool has_evidence(const struct criteria *criteria) {
    return criteria->established || criteria->cases->count;
}

static void rank(struct candidate *candidate, const candidate_list *all, const struct criteria *criteria) {
    size_t *ranks = candidate->ranks;
    ranks[RANK_NO_CHORE] = !candidate->is_chore;
    ranks[RANK_FITS] = candidate->score.is_fit && has_evidence(criteria);
    ranks[RANK_CASES_FIT] = candidate->score.is_fit ? candidate->score.fits : 0;
    ranks[RANK_SHARED_NAME] = has_shared_name(candidate, criteria);
    ranks[RANK_NO_ATTEMPT] = !is_attempt(all, candidate);
    ranks[RANK_INPUT_NAMES] = candidate->score.names;
    ranks[RANK_EXTERNAL] = !candidate->function->is_static;

    ranks[RANK_UNCALLED] = true;
    ranks[RANK_OUTERMOST] = true;
    VEC_EACH (other, all) {
        if (!is_helper_of(all, candidate, other))
            continue;
        ranks[RANK_UNCALLED] = false;
        if (other->score.is_fit)
            ranks[RANK_OUTERMOST] = false;
    }
}

/* By the ranks before `end`. */
static int compare_ranks(const struct candidate *a, const struct candidate *b, enum rank end) {
    for (enum rank i = 0; i < end; i++) {
        if (a->ranks[i] > b->ranks[i])
            return 1;
        if (a->ranks[i] < b->ranks[i])
            return -1;
    }
    return 0;
}

static bool has_name_from_first_case(const struct function *function, const case_list *cases) {
    if (!cases->count)
        return false;

    VEC_EACH (parameter, &function->parameters)
        if (value_find(&cases->items[0].input, parameter->name))
            return true;
    return false;
}

static bool calls_another(const candidate_list *all, const struct candidate *caller) {
    VEC_EACH (callee, all)
        if (callee != caller && calls(all, caller, callee))
            return true;
    return false;
}

/* Where nothing is known to fit: how much a function looks like the one that was meant. Larger is likelier. */
static size_t likelihood(const candidate_list *all, const struct candidate *candidate,
                         const struct criteria *criteria) {
    /* Each sign is one bit, and outweighs all those after it. */
    const size_t signs[] = {
        candidate->ranks[RANK_NO_CHORE],
        candidate->ranks[RANK_UNCALLED],
        has_shared_name(candidate, criteria) || is_namesake(candidate, criteria),
        candidate->ranks[RANK_NO_ATTEMPT],
        !names_is_utility(candidate->function),
        candidate->interface.is_class,
        has_name_from_first_case(candidate->function, criteria->cases),
        candidate->ranks[RANK_EXTERNAL],
        calls_another(all, candidate),
    };

    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        total = 2 * total + signs[i];
    return total << CLOSENESS_BITS | candidate->score.closeness;
}

static struct choice choice_of(const struct candidate *candidate) {
    struct choice choice = {
        .interface = candidate->interface, .fits = candidate->score.fits, .names = candidate->score.names};
    if (!candidate->interface.methods.count)
        choice.state = CHOICE_UNCALLABLE;
    else if (!candidate->score.is_fit)
        choice.state = CHOICE_MISFIT;
    return choice;
}

/* With no case to go by, equally likely functions are a tie. Otherwise the choice serves only a message. */
static struct choice choose_likeliest(const candidate_list *all, const struct criteria *criteria, struct arena *arena) {
    const struct candidate *best = all->items;
    VEC_EACH (candidate, all)
        if (likelihood(all, candidate, criteria) >= likelihood(all, best, criteria))
            best = candidate;

    struct choice choice = choice_of(best);
    size_t highest = likelihood(all, best, criteria);
    VEC_EACH (candidate, all) {
        bool both_fit = choice.state == CHOICE_MADE && candidate->score.is_fit;
        bool is_rival = both_fit && likelihood(all, candidate, criteria) == highest;
        if (candidate == best || is_rival)
            VEC_PUSH(arena, &choice.rivals, candidate->function);
    }
    if (choice.rivals.count > 1)
        choice.state = CHOICE_TIE;
    return choice;
}

/* Whether there is reason to think that the candidate, rather than the best one, is the solution. */
static bool casts_doubt(const candidate_list *all, const struct candidate *candidate, const struct candidate *best,
                        const struct criteria *criteria) {
    if (compare_ranks(candidate, best, RANK_COUNT) == 0)
        return true;

    bool bears_the_name = is_namesake(candidate, criteria) || has_shared_name(candidate, criteria);
    if (!bears_the_name || has_shared_name(best, criteria))
        return false;
    return compare_ranks(candidate, best, RANK_INPUT_NAMES) == 0 || is_helper_of(all, best, candidate);
}

struct choice choose_interface(const struct outline *outline, const struct criteria *criteria, struct arena *arena) {
    candidate_list all = find_candidates(outline, criteria, arena);
    if (!all.count)
        return (struct choice){.state = CHOICE_ABSENT};

    find_reach(&all, arena);
    const struct candidate *best = all.items;
    VEC_EACH (candidate, &all) {
        rank(candidate, &all, criteria);
        if (compare_ranks(candidate, best, RANK_COUNT) > 0)
            best = candidate;
    }
    if (!best->ranks[RANK_FITS])
        return choose_likeliest(&all, criteria, arena);

    struct choice choice = choice_of(best);
    VEC_EACH (candidate, &all)
        if (casts_doubt(&all, candidate, best, criteria))
            VEC_PUSH(arena, &choice.rivals, candidate->function);
    if (choice.rivals.count > 1)
        choice.state = CHOICE_TIE;
    return choice;
}
