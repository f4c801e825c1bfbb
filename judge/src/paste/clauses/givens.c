#include "paste/clauses/givens.h"

#include "constraints/rules/items.h"
#include "paste/clauses/predicates.h"
#include "paste/clauses/subjects.h"
#include "paste/clauses/values.h"

#define OPENINGS                                                                                                       \
    "given|you are given|you're given|we are given|you are also given|you are provided|you will be given|you have|"    \
    "we have|there is|there exists|there exist|there are"
#define ARTICLES "a|an|the|two|three|another|some|their"
#define NOUNS                                                                                                          \
    "two|three|list|lists|linked list|linked lists|linked-list|singly|matrix|grid|board|root|roots|head|heads|node|"   \
    "nodes|vertices|vertex|edges|intervals|positive|non-negative|non-empty|lowercase|english|letters|digits|rooted|"   \
    "bidirectional|bi-directional|unrooted|unweighted|edge-weighted|square|sequence|set|collection|parent|"            \
    "2-dimensional|zero-based|zero-indexed|(0-indexed)|(1-indexed)|(bst)|(dag)|another|exactly|both|respectively|"     \
    "cities|labels|items"
#define LINKS                                                                                                          \
    "of|with|containing|consisting of|that|which|is|are|contains|consists of|has|represents|representing|that is|"     \
    "in the form of|called|named|filled with|consisting|consisting only of"
/* What follows one of these is no longer about the structure of the thing that has been introduced. */
#define EXPLANATIONS                                                                                                   \
    "where|representing|denoting|describing|indicating|that represents|which represents|that denotes|which denotes|"   \
    "represented by|represented as|with the following|along with|as well as|:|;"
#define TASKS                                                                                                          \
    "return|find|determine|check|write|implement|compute|calculate|count|design|construct|convert|build|merge|remove|" \
    "delete|insert|rearrange|reverse|sort|split|decide|print|output|flatten|add|change|trim|search|populate|"          \
    "transform|move|make|you|your|we|please|task|each|i.e|imagine|invert|flip|replace|partition|consider|choose|in "   \
    "one"
#define TAKING_BACK "except|but|although|unless|however|originally|shuffled|swapped|rotated|by mistake"

/* One thing that is introduced, with all that is said of it. */
struct noun_phrase {
    struct scan scan;
    struct subject subject;
    clause_list clauses; /* with no subject yet */
    bool names_a_graph, names_an_array;
};

static bool is_at_next_thing(const struct scan *scan) {
    struct scan ahead = *scan;
    return scan_accept(&ahead, "and|,|, and") && scan_match(&ahead, ARTICLES) && !scan_is_at_input(&ahead);
}

static bool is_at_end(const struct scan *scan) {
    struct scan ahead = *scan;
    scan_accept(&ahead, ",|and|, and");
    return scan_is_done(&ahead) || scan_match(&ahead, EXPLANATIONS) ||
           (ahead.at > scan->at && scan_match(&ahead, TASKS));
}

/* "of length n", "m x n", "numbered from 0 to n - 1", "rooted at node 0" */
static bool skip_size(struct scan *scan) {
    const struct node *ends[2];
    struct scan ahead = *scan;
    bool is_numbering = scan_accept(&ahead, "numbered|labeled|labelled|indexed");
    if (values_read_range(&ahead, ends)) {
        *scan = ahead;
        return true;
    }

    if (is_numbering && (!scan_formula(&ahead) || !scan_accept(&ahead, "to")))
        return false;
    scan_accept(&ahead, "length|size|equal length|the same length|rooted at|rooted at node|x");
    const struct node *size = scan_formula(&ahead);
    if (!size || type_has_items(vocabulary_type(scan->vocabulary, size)))
        return scan_accept(scan, "equal length|the same length|the same size|equal size");

    *scan = ahead;
    return true;
}

/* The constraints say the same of the values, and more exactly. */
static bool skip_values(struct scan *scan) {
    struct listed_values values;
    return !scan_match(scan, ",|and|(") && values_read(scan, &values);
}

/* A name comes after the noun that says what it is. Before that, "an array of words" names nothing. */
static bool read_name(struct noun_phrase *phrase) {
    struct scan ahead = phrase->scan;
    struct subject named = {0};
    if (!subject_read_names(&ahead, &named) || !type_has_items(vocabulary_type(ahead.vocabulary, named.paths.items[0])))
        return false;

    phrase->subject.paths = named.paths;
    phrase->scan = ahead;
    return true;
}

static bool read_property(struct noun_phrase *phrase, enum polarity polarity) {
    struct clause clause = {.polarity = polarity};
    bool is_graph_word = scan_match(&phrase->scan, "tree|trees|binary tree|binary trees|binary search tree|"
                                                   "binary search trees|bst|dag|directed tree|complete binary tree|"
                                                   "full binary tree|perfect binary tree|simple graph");
    if (scan_is_at_input(&phrase->scan) || !predicate_read_structure(&phrase->scan, &clause.predicate))
        return false;

    phrase->names_a_graph |= is_graph_word;
    VEC_PUSH(phrase->scan.arena, &phrase->clauses, clause);
    return true;
}

static bool is_followed_by_property(struct scan scan) {
    struct predicate predicate;
    scan_accept(&scan, ",|and");
    scan_skip(&scan, LINKS "|a|an|the|undirected|directed|weighted");
    return predicate_read_structure(&scan, &predicate) || scan_match(&scan, "graph");
}

static bool read_plain_word(struct noun_phrase *phrase) {
    struct scan *scan = &phrase->scan;
    phrase->names_a_graph |= scan_match(scan, "graph|linked list|linked lists") > 0;
    phrase->names_an_array |= scan_match(scan, "array|matrix|grid") > 0;
    if (scan_match(scan, "(i.e|(that is"))
        return scan_skip_aside(scan);
    return skip_size(scan) || scan_accept(scan, PLAIN_WORDS "|" NOUNS "|" LINKS) || skip_values(scan);
}

/* noun-phrase = (property | name | polarity | plain word | size)+
 * A denial or a doubt lasts to the end of the phrase, or of the parentheses that it is in. Returns whether the phrase
 * was read to its end. */
static bool read_noun_phrase(struct noun_phrase *phrase) {
    struct scan *scan = &phrase->scan;
    enum polarity polarity = ASSERTED;
    while (!is_at_next_thing(scan) && (!is_at_end(scan) || is_followed_by_property(*scan))) {
        if (read_property(phrase, polarity) || read_name(phrase) || sentence_read_polarity(scan, &polarity))
            continue;
        if (read_plain_word(phrase))
            continue;

        if (scan_accept(scan, ")"))
            polarity = ASSERTED;
        else if (!scan_accept(scan, "(|,|and|be|contain|have|in"))
            return false;
    }
    return true;
}

/* An input may go unnamed where its kind leaves no doubt. */
static node_list guess_subject(const struct noun_phrase *phrase) {
    const struct vocabulary *vocabulary = phrase->scan.vocabulary;
    node_list trees = subject_trees(vocabulary);
    if (phrase->names_a_graph)
        return trees.count ? trees : subject_graphs(vocabulary);
    return phrase->names_an_array ? subject_lone_array(vocabulary) : (node_list){0};
}

static void take_clauses(struct noun_phrase *phrase, struct sentence *sentence) {
    if (!phrase->subject.paths.count)
        phrase->subject.paths = guess_subject(phrase);
    phrase->subject.is_container = phrase->subject.means_cells = true;
    VEC_EACH (clause, &phrase->clauses) {
        clause->subject = phrase->subject;
        if (clause->polarity == DENIED && !clause->predicate.if_denied)
            clause->polarity = POSSIBLE;
        if (clause->subject.paths.count)
            VEC_PUSH(phrase->scan.arena, &sentence->clauses, *clause);
    }
}

/* The words that follow the unknown ones may hold a promise too. */
static void take_doubtful_clauses(struct noun_phrase phrase, struct sentence *doubtful) {
    while (!is_at_next_thing(&phrase.scan) && !is_at_end(&phrase.scan))
        if (!read_property(&phrase, ASSERTED) && (phrase.subject.paths.count || !read_name(&phrase)))
            phrase.scan.at++;
    take_clauses(&phrase, doubtful);
}

/* Moves to the next thing that is introduced. Returns false if the task or the sentence's end comes first. */
static bool find_next_thing(struct scan *scan) {
    while (!is_at_next_thing(scan)) {
        if (scan_is_done(scan) || scan_match(scan, "if|whether|such that|so that|return|find|determine|check|you"))
            return false;
        if (!scan_skip_aside(scan))
            scan->at++;
    }
    return scan_accept(scan, "and|,|, and");
}

/* "..., and nums is sorted", at the end of the sentence */
static void read_afterthought(struct scan scan, struct sentence *sentence) {
    for (; !scan_is_done(&scan) && !scan_match(&scan, "if|whether|such that|so that|when|" TASKS); scan.at++) {
        struct scan rest = scan;
        if (!scan_accept(&rest, "and|where"))
            continue;

        struct sentence afterthought = sentence_read(rest);
        if (afterthought.is_partial || !afterthought.clauses.count)
            continue;
        VEC_EACH (clause, &afterthought.clauses)
            if (clause->predicate.kind == PREDICATE_SORTED || clause->predicate.kind == PREDICATE_DISTINCT)
                VEC_PUSH(scan.arena, &sentence->clauses, *clause);
        return;
    }
}

bool givens_read(struct scan scan, struct sentence *sentence, struct sentence *doubtful) {
    *sentence = *doubtful = (struct sentence){0};
    scan_skip(&scan, "also|additionally|in addition|now|,");
    if (!scan_accept(&scan, OPENINGS))
        return false;

    read_afterthought(scan, sentence);
    do {
        struct noun_phrase phrase = {.scan = scan};
        bool is_whole = read_noun_phrase(&phrase);
        struct scan rest = phrase.scan;
        scan_accept(&rest, ",");
        if (is_whole && !(scan_match(&rest, "where|with the following|:") && scan_finds(rest, TAKING_BACK)))
            take_clauses(&phrase, sentence);
        else
            take_doubtful_clauses(phrase, doubtful);
        scan = phrase.scan;
    } while (find_next_thing(&scan));
    return true;
}
