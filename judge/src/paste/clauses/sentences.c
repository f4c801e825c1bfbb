#include "paste/clauses/sentences.h"

#include "paste/clauses/comparisons.h"
#include "paste/clauses/predicates.h"
#include "paste/clauses/subjects.h"

#include <string.h>

#define ADVERBS "all|both|also|always|each|only|just|will|must|do|does|guaranteed to|仅|只|都"
#define BEING "is|are|be|represent|represents|form|forms|lies|lie|appears|appear|occurs|occur|是|为"
#define HOLDING                                                                                                        \
    "consist of|consists of|consisting of|consist|consists|consist only of|consists only of|contain|contains|"         \
    "composed of|comprised of|made of|made up of|has|have|由|包含"
/* Verbs that are the start of a predicate. Chinese needs none before "all differ". */
#define RELATING "exist in|exists in|appear in|appears in|occurs in|divides|exceed|exceeds|equals|overlap|互不相同"
#define FILLERS ",|that is|that|which is|does|has|have|at any point|if it is non-empty|组成"
/* After one of these, the rest of a sentence may take back what it has said so far. */
#define RESERVATIONS "if|unless|except|but|or|when|then|although|however|otherwise|before|after|until|?"

/* What is being read: a subject, and then the things that are said of it. */
struct reading {
    struct scan scan;
    struct subject subject;
    clause_list clauses;
};

bool sentence_skip_assurance(struct scan *scan) {
    struct scan ahead = *scan;
    scan_skip(&ahead, "note|note that|also|additionally|,|:|it is|it's|the|input|inputs|test|tests|test cases|"
                      "testcases|data|is|are|will be|you|may|can");
    if (!scan_accept(&ahead, "guaranteed|guarantee|assume|generated such that|generated so that|"
                             "generated in a way that|generated in such a way that"))
        return scan_accept(scan, "note that");

    scan_accept(&ahead, "that");
    *scan = ahead;
    return true;
}

bool sentence_read_polarity(struct scan *scan, enum polarity *polarity) {
    if (scan_accept(scan, "can only|may only"))
        return true;
    if (scan_accept(scan, "may|might|can|could|possibly|may not|might not|may or may not|need not|not necessarily|"
                          "not always|not guaranteed to|not all|doesn't have to|does not have to|do not have to")) {
        *polarity = POSSIBLE;
        return true;
    }
    if (!scan_accept(scan, "not|no|never|without|cannot|doesn't|don't|won't|isn't|aren't|neither"))
        return false;

    /* A second denial is left as no promise, rather than taken for an assertion. */
    *polarity = *polarity == ASSERTED ? DENIED : POSSIBLE;
    return true;
}

/* verb = (adverb | polarity | being | holding)+, with a being or a holding among them, or else a verb next */
static bool read_verb(struct scan *scan, enum polarity *polarity, bool *is_holding) {
    struct scan ahead = *scan;
    bool has_verb = false;
    *polarity = ASSERTED;
    *is_holding = false;
    while (!scan_match(&ahead, RELATING)) {
        if (scan_accept(&ahead, HOLDING))
            has_verb = *is_holding = true;
        else if (scan_accept(&ahead, BEING))
            has_verb = true;
        else if (!sentence_read_polarity(&ahead, polarity) && !scan_accept(&ahead, ADVERBS))
            break;
    }
    if (!has_verb && !scan_match(&ahead, RELATING))
        return false;

    *scan = ahead;
    return true;
}

static bool is_at_clause_end(const struct scan *scan) {
    struct scan ahead = *scan;
    struct subject subject;
    enum polarity polarity;
    bool is_holding;
    if (scan_is_done(scan) || scan_match(scan, ";|.|(i.e|(that is|, i.e"))
        return true;
    if (!scan_accept(&ahead, "and|, and|,"))
        return false;

    subject_read(&ahead, &subject);
    return scan_match(&ahead, "there") || read_verb(&ahead, &polarity, &is_holding);
}

/* What a container "has" is said of its items. */
static void add_clause(struct reading *reading, enum polarity polarity, bool is_holding, struct predicate predicate) {
    struct clause clause = {.subject = reading->subject, .polarity = polarity, .predicate = predicate};
    clause.subject.is_container |= is_holding;
    clause.subject.means_cells |= is_holding && scan_match(&reading->scan, CELLS);
    VEC_PUSH(reading->scan.arena, &reading->clauses, clause);
}

/* "in nums", after "there are no duplicates" */
static bool read_late_subject(struct reading *reading) {
    struct scan ahead = reading->scan;
    scan_accept(&ahead, "in|on|among|of");
    if (reading->subject.paths.count || !subject_read(&ahead, &reading->subject))
        return false;

    reading->scan = ahead;
    return true;
}

/* A list of values says all that there may be, so a second one in a clause would be a choice between them. */
static bool read_one_predicate(struct reading *reading, enum polarity polarity, bool is_holding, bool *has_values) {
    struct scan ahead = reading->scan;
    struct predicate predicate;
    bool is_placing = !reading->subject.paths.count && scan_match(&ahead, "in");
    if (is_placing || !predicate_read(&ahead, &predicate))
        return false;

    /* An input may be named like a plain word, such as `word`. */
    bool may_be_plain = ahead.at == reading->scan.at + 1 || predicate.kind == PREDICATE_VALUES;
    if (may_be_plain && scan_match(&reading->scan, PLAIN_WORDS))
        return false;
    if (predicate.kind == PREDICATE_VALUES && *has_values)
        return false;

    *has_values |= predicate.kind == PREDICATE_VALUES;
    reading->scan = ahead;
    add_clause(reading, polarity, is_holding, predicate);
    return true;
}

/* complement = (predicate | plain word | polarity | link)+
 * An "or" is accepted only where nothing is asserted, since "not A or B" denies both, but "A or B" asserts neither. A
 * denial does not reach past an "and". */
static bool read_complement(struct reading *reading, enum polarity of_verb, bool is_holding) {
    struct scan *scan = &reading->scan;
    enum polarity polarity = of_verb;
    bool has_values = false;
    size_t before = reading->clauses.count;
    while (!is_at_clause_end(scan)) {
        if (read_one_predicate(reading, polarity, is_holding, &has_values) || sentence_read_polarity(scan, &polarity))
            continue;
        if (scan_accept(scan, "and|, and")) {
            polarity = of_verb == ASSERTED ? ASSERTED : POSSIBLE;
            continue;
        }

        if (scan_accept(scan, PLAIN_WORDS "|" FILLERS))
            continue;
        if (polarity != ASSERTED && scan_accept(scan, "or|nor"))
            continue;
        if (!read_late_subject(reading))
            return false;
    }
    return reading->clauses.count > before;
}

static bool lines_have(const struct predicate *predicate, const char *words) {
    const char *lines = predicate->if_asserted ? predicate->if_asserted : predicate->if_denied;
    return lines && strstr(lines, words);
}

/* "There are at most 5" counts something, and "there are digits" does not say that there is nothing else. */
static bool is_said_of_a_whole(const struct predicate *predicate) {
    if (predicate->kind == PREDICATE_VALUES)
        return false;
    return !predicate->operands[0] || lines_have(predicate, "holds");
}

/* "There are no repeated edges" is about whichever inputs can have edges. */
static node_list implied_subject(const struct vocabulary *vocabulary, const struct predicate *predicate) {
    if (predicate->kind == PREDICATE_DISTINCT)
        return subject_lone_array(vocabulary);
    if (lines_have(predicate, "$ has"))
        return subject_strings(vocabulary);
    return subject_graphs(vocabulary);
}

static bool read_existence(struct reading *reading) {
    enum polarity polarity;
    bool is_holding;
    size_t first = reading->clauses.count;
    reading->subject = (struct subject){0};
    if (!read_verb(&reading->scan, &polarity, &is_holding) || !read_complement(reading, polarity, true))
        return false;

    for (size_t i = first; i < reading->clauses.count; i++) {
        struct clause *clause = &reading->clauses.items[i];
        if (!is_said_of_a_whole(&clause->predicate))
            return false;

        clause->subject.paths = reading->subject.paths;
        if (!clause->subject.paths.count)
            clause->subject.paths = implied_subject(reading->scan.vocabulary, &clause->predicate);
    }
    return true;
}

/* "No two points are the same" */
static bool read_no_two(struct reading *reading) {
    if (!subject_read(&reading->scan, &reading->subject))
        return false;
    if (!scan_accept(&reading->scan, "are the same|are exactly the same|are equal|are identical|have the same value"))
        return false;

    add_clause(reading, ASSERTED, true, (struct predicate){.kind = PREDICATE_DISTINCT, .if_asserted = ""});
    return is_at_clause_end(&reading->scan);
}

/* clause = subject? verb complement | "there" verb complement | "no two" subject "are the same"
 * One with no subject has that of the clause before it. */
static bool read_clause(struct reading *reading) {
    if (scan_accept(&reading->scan, "there"))
        return read_existence(reading);
    if (scan_accept(&reading->scan, "no two"))
        return read_no_two(reading);

    enum polarity polarity;
    bool is_holding;
    struct subject own;
    if (subject_read(&reading->scan, &own))
        reading->subject = own;
    if (!reading->subject.paths.count || !read_verb(&reading->scan, &polarity, &is_holding))
        return false;
    return read_complement(reading, polarity, is_holding);
}

/* sentence = assurance? clause (("and" | "," | ";") clause)* restatement? */
struct sentence sentence_read(struct scan scan) {
    struct sentence sentence = {0};
    struct reading reading = {0};
    sentence_skip_assurance(&scan);
    while (!scan_is_done(&scan) && !scan_match(&scan, "(i.e|(that is|, i.e")) {
        size_t kept = reading.clauses.count;
        reading.scan = scan;
        if (read_clause(&reading)) {
            scan = reading.scan;
        } else {
            reading.clauses.count = kept;
            sentence.is_partial = !comparisons_read(&scan, &sentence.formulas);
        }
        if (sentence.is_partial)
            break;
        if (!scan_match(&scan, ", i.e"))
            scan_skip(&scan, "and|,|;|.|&&|且");
    }

    sentence.clauses = reading.clauses;
    if (sentence.is_partial && scan_finds(scan, RESERVATIONS))
        return (struct sentence){.is_partial = true};
    return sentence;
}
