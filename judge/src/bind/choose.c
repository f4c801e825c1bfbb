#include "bind/choose.h"

#include "base/text.h"
#include "bind/score.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The tie-breakers, in order. Larger is better. */
enum rank {
    RANK_IN_EARNEST,
    RANK_FITS,
    RANK_SAME_NAME,
    RANK_UNCALLED,
    RANK_CLOSENESS,
    RANK_OUTERMOST,
    RANK_NAMES,
    RANK_EXTERNAL,
    RANK_COUNT
};

struct candidate {
    const struct function *function;
    struct interface interface; /* with no methods if the function cannot be called */
    struct score score;
    size_t ranks[RANK_COUNT];
};

typedef VEC(struct candidate) candidate_list;

static bool is_better(const struct score *a, const struct score *b) {
    return a->fits != b->fits ? a->fits > b->fits : a->closeness > b->closeness;
}

static void read_function(struct candidate *candidate, const struct criteria *criteria, struct arena *arena) {
    method_list readings = interface_readings(candidate->function, AS_FUNCTION, criteria->result, arena);
    VEC_EACH (reading, &readings) {
        struct interface interface = {.methods = {reading, 1, 1}};
        struct score score = score_interface(&interface, criteria);
        if (!candidate->interface.methods.count || is_better(&score, &candidate->score)) {
            candidate->interface = interface;
            candidate->score = score;
        }
    }
}

static void add_method(struct interface *interface, const struct function *function, const char *name,
                       const struct criteria *criteria, struct arena *arena) {
    bool is_constructor = interface->methods.count == 0;
    method_list readings =
        interface_readings(function, is_constructor ? AS_CONSTRUCTOR : AS_METHOD, RESULT_NONE, arena);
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
    VEC_EACH (function, &outline->functions) {
        const char *name = function->is_defined ? interface_method_name(candidate->function, function, arena) : NULL;
        if (name && text_equal(name, "free") && function->parameters.count == 1)
            interface.destructor = function;
        else if (name && interface.methods.count)
            add_method(&interface, function, name, criteria, arena);
    }
    if (!interface.methods.count)
        return;
    struct score score = score_interface(&interface, criteria);
    if (!candidate->interface.methods.count || is_better(&score, &candidate->score)) {
        candidate->interface = interface;
        candidate->score = score;
    }
}

static bool returns_nothing(const struct function *function) {
    return function->returns.base == ELEMENT_VOID && !function->returns.pointers && !function->returns.record;
}

/* main, and the likes of `void test(void)`, call the solution without being part of it. */
static bool is_scaffolding(const struct function *function) {
    return text_equal(function->name, "main") || (returns_nothing(function) && !function->parameters.count);
}

/* `void printList(struct ListNode *)` has the very shape of a solution that works in place. */
static bool serves_own_main(const struct function *function) {
    static const char *const chores[] = {"print",  "show",   "display", "dump", "debug",   "test",    "check",
                                         "verify", "assert", "run",     "free", "destroy", "release", "cleanup"};
    for (size_t i = 0; returns_nothing(function) && i < COUNT_OF(chores); i++)
        if (strncasecmp(function->name, chores[i], strlen(chores[i])) == 0 ||
            text_ends_with_any_case(function->name, chores[i]))
            return true;
    return false;
}

/* "twoSum" is the namesake of "0001-two-sum". */
static bool is_namesake(const char *function, const char *folder) {
    for (folder += strspn(folder, "0123456789");; function++, folder++) {
        function += strspn(function, "_");
        folder += strspn(folder, "-_. ");
        if (!*function || tolower((unsigned char)*function) != tolower((unsigned char)*folder))
            return !*function && !*folder;
    }
}

static candidate_list find_candidates(const struct outline *outline, const struct criteria *criteria,
                                      struct arena *arena) {
    candidate_list candidates = {0};
    VEC_EACH (function, &outline->functions) {
        if (!function->is_defined ||
            (criteria->name ? !text_equal(function->name, criteria->name) : is_scaffolding(function)))
            continue;
        struct candidate candidate = {.function = function};
        const char *class_name = interface_class_name(function, arena);
        read_function(&candidate, criteria, arena);
        if (class_name)
            read_class(&candidate, class_name, outline, criteria, arena);
        VEC_PUSH(arena, &candidates, candidate);
    }
    return candidates;
}

static void rank(struct candidate *candidate, const candidate_list *all, const struct criteria *criteria) {
    const struct function *function = candidate->function;
    size_t *ranks = candidate->ranks;
    ranks[RANK_IN_EARNEST] = !serves_own_main(function);
    ranks[RANK_FITS] = candidate->score.is_fit;
    ranks[RANK_UNCALLED] = ranks[RANK_OUTERMOST] = true;
    VEC_EACH (other, all) {
        if (other != candidate && !serves_own_main(other->function) &&
            function_mentions(other->function, function->name)) {
            ranks[RANK_UNCALLED] = false;
            ranks[RANK_OUTERMOST] &= !other->score.is_fit;
        }
    }
    ranks[RANK_CLOSENESS] = !candidate->interface.methods.count
                                ? 0
                                : 1 + (candidate->score.is_fit ? candidate->score.fits : candidate->score.closeness);
    ranks[RANK_NAMES] = candidate->score.names;
    ranks[RANK_EXTERNAL] = !function->is_static;
    ranks[RANK_SAME_NAME] =
        criteria->model && text_equal(function->name, criteria->model->methods.items[0].function->name);
}

static int compare_ranks(const struct candidate *a, const struct candidate *b) {
    for (enum rank i = 0; i < RANK_COUNT; i++)
        if (a->ranks[i] != b->ranks[i])
            return a->ranks[i] > b->ranks[i] ? 1 : -1;
    return 0;
}

struct choice choose_interface(const struct outline *outline, const struct criteria *criteria, struct arena *arena) {
    candidate_list candidates = find_candidates(outline, criteria, arena);
    const struct candidate *best = NULL;
    VEC_EACH (candidate, &candidates) {
        rank(candidate, &candidates, criteria);
        best = !best || compare_ranks(candidate, best) > 0 ? candidate : best;
    }
    if (!best)
        return (struct choice){.state = CHOICE_ABSENT};
    /* The function that the problem is named for beats a wrapper or an older attempt; a tie stays a tie. */
    VEC_EACH (candidate, &candidates) {
        if (criteria->folder && !criteria->model && candidate->score.is_fit &&
            is_namesake(candidate->function->name, criteria->folder) && compare_ranks(candidate, best) < 0) {
            candidate->ranks[RANK_IN_EARNEST] = SIZE_MAX;
            best = candidate;
        }
    }
    struct choice choice = {.interface = best->interface, .fits = best->score.fits, .names = best->score.names};
    VEC_EACH (candidate, &candidates)
        if (compare_ranks(candidate, best) == 0)
            VEC_PUSH(arena, &choice.rivals, candidate->function);
    if (!best->interface.methods.count)
        choice.state = CHOICE_UNCALLABLE;
    else
        choice.state = !best->score.is_fit ? CHOICE_MISFIT : choice.rivals.count > 1 ? CHOICE_TIE : CHOICE_MADE;
    return choice;
}
