#include "paste/clauses/predicates.h"

#include "base/text.h"
#include "paste/clauses/subjects.h"
#include "paste/clauses/values.h"

#define ASCENDING "ascending|increasing|non-decreasing|nondecreasing|non decreasing|non-descending|chronological"
#define DESCENDING "descending|decreasing|non-increasing|nonincreasing|non increasing|non-ascending"
#define SIMPLE "$ is a simple graph|$ is distinct by [0], [1]|$ is an adjacency list"
#define ACYCLIC "$ is acyclic|$ is an acyclic adjacency list"
#define DISJOINT "$ is disjoint|$ is disjoint but for its ends"

struct row {
    const char *words;
    const char *if_asserted, *if_denied; /* as in struct predicate */
};

/* The longest phrase wins, so "a binary tree" is not "binary". */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a long list of phrases goes over several lines. */
static const struct row structures[] = {
    {"leading zero|leading zeros|leading zeroes|leading 0's|leading 0s|leading zero(s)", NULL, NO_LEADING_ZEROS},
    {"leading or trailing spaces|leading and trailing spaces|leading or trailing space", NULL, "$ has no outer spaces"},
    {"separated by a single space|separated by single spaces|separated by one space|separated by exactly one space",
     "$ has single spaces", NULL},
    {"balanced parentheses|valid parentheses", "$ is balanced", NULL},
    {"palindrome|palindromic", "$ is a palindrome", NULL},
    {"mountain", "$ is a mountain", NULL},
    {"non-overlapping|disjoint", DISJOINT, NULL},
    {"overlap|overlapping", NULL, DISJOINT},
    {"binary", "$ in {0, 1}|$ in {'0', '1'}", NULL},
    {"same length|equal length|of the same length|of equal length", "$ is rectangular", NULL},
    {"rotated|rotated at some pivot|rotated between 1 and n times", "$ is rotated", NULL},
    {"binary search tree|binary search trees|bst|bsts", "$ is a search tree", NULL},
    {"complete|complete binary tree", "$ is complete", NULL},
    {"perfect binary tree", "$ is perfect", NULL},
    {"full binary tree|either 0 or 2 children|0 or 2 children", "$ is full", NULL},
    {"binary tree|binary trees", "$ is a binary tree", NULL},
    {"tree|trees", "$ is a tree", NULL},
    {"directed tree", "$ is a rooted tree|$ is a tree", NULL},
    {"connected|at least one path between any two nodes",
     "$ is connected over n nodes|$ is connected|$ is a connected adjacency list", NULL},
    {"acyclic|dag", ACYCLIC, NULL},
    {"cycle|cycles", NULL, ACYCLIC},
    {"simple graph", SIMPLE, NULL},
    {"repeated edges|duplicate edges|multiple edges|parallel edges|multi-edges", NULL, SIMPLE},
    {"self-loops|self loops|self-loop|self-edges|self edges", NULL, "$[i][0] != $[i][1]"},
    {"twice except for one element which appears only once|twice except for one", "$ has each value 2 times but one",
     NULL},
    {"exactly three times except for one element which appears once|three times except for one",
     "$ has each value 3 times but one", NULL},
};

static const struct row qualities[] = {
    {"even", "$ is even", "$ is odd"},
    {"odd", "$ is odd", "$ is even"},
    {"even length", "$.length is even", NULL},
    {"odd length", "$.length is odd", NULL},
    {"positive", "$ > 0", "$ <= 0"},
    {"negative", "$ < 0", "$ >= 0"},
    {"non-negative|nonnegative", "$ >= 0", NULL},
    {"non-zero|nonzero", "$ != 0", NULL},
    {"non-empty|nonempty", "$.length >= 1", NULL},
    {"empty", NULL, "$.length >= 1"},
    {"anagrams of each other|permutations of each other", "$ is a permutation of @", NULL},
    {"at least one word", "max($) > ' '", NULL},
    {"in the format \"hh:mm\"|in the format hh:mm|in the form hh:mm", "$ matches \"([01][0-9]|2[0-3]):[0-5][0-9]\"",
     NULL},
};

/* Each is followed by a formula. */
static const struct row comparisons[] = {
    {"at most|less than or equal to|smaller than or equal to|smaller than or equal|up to", "$ <= @", "$ > @"},
    {"at least|greater than or equal to", "$ >= @", "$ < @"},
    {"less than|smaller than", "$ < @", "$ >= @"},
    {"exceed|exceeds|more than|greater than|larger than", "$ > @", "$ <= @"},
    {"multiple of|divisible by", "$ % @ == 0", "$ % @ != 0"},
    {"divide|divides", "@ % $ == 0", "@ % $ != 0"},
    {"different from", "$ != @", NULL},
};

/* Each is followed by another input. */
static const struct row relations[] = {
    {"exist in|exists in|appear in|appears in|occur in|occurs in|present in|found in|in|from|subset of", "$ in @",
     "$ not in @"},
    {"permutation of|anagram of", "$ is a permutation of @", NULL},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static bool read_row(struct scan *scan, const struct row *rows, size_t count, struct predicate *predicate) {
    size_t longest = 0;
    for (const struct row *row = rows; row < rows + count; row++) {
        size_t length = scan_match(scan, row->words);
        if (length > longest) {
            longest = length;
            *predicate = (struct predicate){.if_asserted = row->if_asserted, .if_denied = row->if_denied};
        }
    }
    scan->at += longest;
    return longest > 0;
}

static void read_key(struct scan *scan, struct predicate *predicate) {
    struct scan ahead = *scan;
    if (!scan_accept(&ahead, "by|of|according to") || !vocabulary_part(scan->vocabulary, ahead.at->text))
        return;
    predicate->key = node_name(scan->arena, ahead.at++->text);
    *scan = ahead;
}

/* order = "sorted"? key? (("in" | "in a")? "strictly"? direction "order"?)? key? */
static bool read_order(struct scan *scan, struct predicate *predicate) {
    *predicate = (struct predicate){.kind = PREDICATE_SORTED};
    bool is_sorted = scan_accept(scan, "sorted");
    if (is_sorted)
        read_key(scan, predicate);

    struct scan ahead = *scan;
    scan_accept(&ahead, "in|in a|in an");
    predicate->is_strict = scan_accept(&ahead, "strictly");
    predicate->is_descending = scan_accept(&ahead, DESCENDING);
    if (!predicate->is_descending && !scan_accept(&ahead, ASCENDING)) {
        predicate->is_strict = false;
        return is_sorted;
    }

    scan_accept(&ahead, "order");
    read_key(&ahead, predicate);
    *scan = ahead;
    return true;
}

/* Items are distinct if that is asserted, or if repeats are denied. */
static bool read_distinct(struct scan *scan, struct predicate *predicate) {
    *predicate = (struct predicate){.kind = PREDICATE_DISTINCT, .if_asserted = ""};
    if (scan_accept(scan, "unique|distinct|different|pairwise distinct|mutually distinct|at most once|互不相同"))
        return true;

    *predicate = (struct predicate){.kind = PREDICATE_DISTINCT, .if_denied = ""};
    return scan_accept(scan, "duplicate|duplicates|duplicated|repeated|repeats");
}

/* Any range that follows is a predicate of its own. */
static bool read_permutation(struct scan *scan, struct predicate *predicate) {
    *predicate = (struct predicate){.if_asserted = "$ is a permutation"};
    if (!scan_accept(scan, "permutation|permutations"))
        return false;
    if (!scan_accept(scan, "of"))
        return true;

    scan_skip(scan, "all|the|first|n|positive");
    struct scan ahead = *scan;
    const struct node *ends[2];
    return scan_accept(scan, "integers|numbers") || values_read_range(&ahead, ends);
}

static bool read_structure(struct scan *scan, struct predicate *predicate) {
    if (!read_row(scan, structures, COUNT_OF(structures), predicate))
        return false;

    /* The rules allow these already. */
    struct scan ahead = *scan;
    scan_accept(&ahead, ",");
    if (scan_accept(&ahead, "except for the zero itself|except for zero itself|except the zero itself|"
                            "except the number 0 itself|except for the number 0 itself|between two nodes"))
        *scan = ahead;
    return true;
}

static bool skip_word(struct scan *scan) {
    if (scan->at->kind != LEXEME_NAME)
        return false;
    scan->at++;
    return true;
}

/* "at most one road between any two cities" */
static bool read_single_edges(struct scan *scan, struct predicate *predicate) {
    *predicate = (struct predicate){.if_asserted = SIMPLE};
    if (!scan_accept(scan, "at most one") || !skip_word(scan))
        return false;
    if (!scan_accept(scan, "between|connecting") || !scan_accept(scan, "any two|every two|any pair of|each pair of"))
        return false;
    return skip_word(scan);
}

static bool read_quality(struct scan *scan, struct predicate *predicate) {
    return read_row(scan, qualities, COUNT_OF(qualities), predicate);
}

static bool read_comparison(struct scan *scan, struct predicate *predicate) {
    if (!read_row(scan, comparisons, COUNT_OF(comparisons), predicate))
        return false;
    predicate->operands[0] = scan_formula(scan);
    return predicate->operands[0] != NULL;
}

static bool read_equality(struct scan *scan, struct predicate *predicate) {
    *predicate = (struct predicate){.if_asserted = "$ == @", .if_denied = "$ != @"};
    scan_accept(scan, "equal to|equals|equal|exactly");
    predicate->operands[0] = scan_formula(scan);
    return predicate->operands[0] && !type_is_sequence(vocabulary_type(scan->vocabulary, predicate->operands[0]));
}

static bool read_relation(struct scan *scan, struct predicate *predicate) {
    struct subject other;
    if (!read_row(scan, relations, COUNT_OF(relations), predicate) || !subject_read(scan, &other))
        return false;
    predicate->operands[0] = other.paths.items[0];
    return other.paths.count == 1;
}

static bool read_bounds(struct scan *scan, struct predicate *predicate) {
    *predicate = (struct predicate){.if_asserted = "@ <= $ <= #"};
    if (!values_read_range(scan, predicate->operands) || predicate->operands[0]->kind == NODE_CHARACTER)
        return false;
    if (scan_accept(scan, "nodes|items|elements"))
        predicate->if_asserted = "@ <= $.length <= #";
    return true;
}

/* "exactly one 'S'" names a value that must be there, not the only ones that may be. */
static bool read_presence(struct scan *scan, struct predicate *predicate) {
    bool is_once = scan_accept(scan, "exactly one");
    if (!is_once && !scan_accept(scan, "at least one"))
        return false;

    *predicate = (struct predicate){.if_asserted = is_once ? "$ holds @ once" : "$ holds @"};
    predicate->operands[0] = scan->at->kind == LEXEME_NAME ? NULL : scan_formula(scan);
    return predicate->operands[0] != NULL;
}

static bool read_values(struct scan *scan, struct predicate *predicate) {
    *predicate = (struct predicate){.kind = PREDICATE_VALUES};
    scan_accept(scan, "equal to");
    return values_read(scan, &predicate->values);
}

typedef bool predicate_reader(struct scan *scan, struct predicate *predicate);

/* The reading that gets furthest is taken, and of equals the first. */
static bool read_furthest(struct scan *scan, predicate_reader *const *readers, size_t count,
                          struct predicate *predicate) {
    const struct scan start = *scan;
    for (size_t i = 0; i < count; i++) {
        struct scan ahead = start;
        struct predicate candidate;
        if (readers[i](&ahead, &candidate) && ahead.at > scan->at) {
            *scan = ahead;
            *predicate = candidate;
        }
    }
    return scan->at > start.at;
}

bool predicate_read_structure(struct scan *scan, struct predicate *predicate) {
    static predicate_reader *const readers[] = {read_structure, read_order, read_distinct, read_permutation,
                                                read_single_edges};
    return read_furthest(scan, readers, COUNT_OF(readers), predicate);
}

bool predicate_read(struct scan *scan, struct predicate *predicate) {
    static predicate_reader *const readers[] = {predicate_read_structure,
                                                read_quality,
                                                read_bounds,
                                                read_comparison,
                                                read_relation,
                                                read_presence,
                                                read_equality,
                                                read_values};
    return read_furthest(scan, readers, COUNT_OF(readers), predicate);
}
