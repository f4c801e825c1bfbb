#include "paste/english/claims.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "paste/english/page_formulas.h"

#include <string.h>

struct claimer {
    const struct vocabulary *vocabulary;
    const struct clause *clause;
    struct meaning *meaning;
    struct arena *arena;
};

/* Adds ways to write the last claim. A bar parts them only before a $, since patterns have bars too. */
static void add_ways(const struct claimer *claimer, const char *lines, const struct node *subject,
                     const struct node *const operands[2]) {
    while (lines) {
        const char *bar = strstr(lines, "|$");
        const char *line = arena_text(claimer->arena, lines, bar ? (size_t)(bar - lines) : strlen(lines));
        meaning_add_alternative(claimer->meaning, vocabulary_line(claimer->vocabulary, line, subject, operands),
                                claimer->arena);
        lines = bar ? bar + 1 : NULL;
    }
}

static void add_claim(const struct claimer *claimer, const char *lines, const struct node *subject,
                      const struct node *operand) {
    VEC_PUSH(claimer->arena, &claimer->meaning->claims, (claim){0});
    add_ways(claimer, lines, subject, (const struct node *[]){operand, NULL});
}

/* Of a tree's depth, only an upper bound can be stated. */
static const char *depth_lines(const char *lines) {
    if (!lines || !strstr(lines, "$ <= "))
        return NULL;
    return strchr(lines, '#') ? "$ is at most # deep" : "$ is at most @ deep";
}

/* What is said of an array may be meant of its items, as in "nums contains positive integers". */
static void claim_lines(const struct claimer *claimer, const struct node *path) {
    const struct clause *clause = claimer->clause;
    const char *lines = clause->polarity == ASSERTED ? clause->predicate.if_asserted : clause->predicate.if_denied;
    struct type type = vocabulary_type(claimer->vocabulary, path);
    if (clause->subject.means_depth)
        lines = depth_lines(lines);

    /* Every tree of nodes is a binary tree. */
    if (type_is_tree(type) && lines && (text_equal(lines, "$ is a binary tree") || text_equal(lines, "$ is a tree")))
        return;

    VEC_PUSH(claimer->arena, &claimer->meaning->claims, (claim){0});
    add_ways(claimer, lines, path, clause->predicate.operands);
    if (path->kind == NODE_ITEM && type_is_tree(vocabulary_type(claimer->vocabulary, node_child(path, 0))))
        add_ways(claimer, lines, node_child(path, 0), clause->predicate.operands);

    bool lacks_a_character = clause->subject.is_container && clause->polarity == DENIED;
    while (type_is_sequence(type) || (type_is_string(type) && lacks_a_character)) {
        path = vocabulary_items(claimer->vocabulary, path);
        type = path_item_type(type);
        add_ways(claimer, lines, path, clause->predicate.operands);
    }
}

static void add_set(const struct claimer *claimer, const struct node *path, const node_list *members) {
    node_list once = {0};
    VEC_EACH (member, members)
        if (!node_list_has(&once, *member))
            VEC_PUSH(claimer->arena, &once, *member);

    const struct node *set = node_of_list(claimer->arena, NODE_SET, "", once);
    if (once.count)
        meaning_add_alternative(claimer->meaning, node_phrase(claimer->arena, path, "in <set>", set), claimer->arena);
}

/* The subject's type decides whether the values are whole strings, numbers or characters. */
static void claim_values(const struct claimer *claimer, const struct node *path) {
    const struct listed_values *values = &claimer->clause->predicate.values;
    VEC_PUSH(claimer->arena, &claimer->meaning->claims, (claim){0});
    if (claimer->clause->polarity != ASSERTED)
        return;

    if (!claimer->clause->subject.is_container || !values->characters.count)
        add_set(claimer, path, &values->strings);
    add_set(claimer, path, &values->numbers);
    add_set(claimer, path, &values->characters);
}

static void claim_distinct(const struct claimer *claimer, const struct node *path) {
    const struct subject *subject = &claimer->clause->subject;
    struct type type = vocabulary_type(claimer->vocabulary, path);
    const struct node *input = node_name(claimer->arena, node_root(path) ? node_root(path) : "");
    bool is_item = path->kind == NODE_ITEM && !(subject->is_container && type_has_items(type));
    bool is_in_row = is_item && node_child(path, 0)->kind == NODE_ITEM;

    if (is_in_row && node_child(path, 1)->kind == NODE_NUMBER)
        add_claim(claimer, "$ is distinct by [@]", input, node_child(path, 1));
    else if (is_in_row || (subject->means_cells && type.depth == 2))
        add_claim(claimer, "$ has distinct cells", input, NULL);
    else if (is_item)
        add_claim(claimer, "$ is distinct", node_child(path, 0), NULL);
    else if (subject->is_container || type_is_sequence(type))
        add_claim(claimer, "$ is distinct", path, NULL);
    else
        add_claim(claimer, "$ never repeats", path, NULL);

    if (type.depth == 2)
        add_ways(claimer, "$ is distinct", input, NULL);
}

static void claim_sorted(const struct claimer *claimer, const struct node *path) {
    const struct subject *subject = &claimer->clause->subject;
    const struct predicate *order = &claimer->clause->predicate;
    bool is_item = path->kind == NODE_ITEM && !type_has_items(vocabulary_type(claimer->vocabulary, path));
    if (is_item)
        path = node_child(path, 0);
    if (!type_has_items(vocabulary_type(claimer->vocabulary, path))) {
        const char *trend = order->is_strict ? "$ rises" : "$ never falls";
        add_claim(claimer, order->is_descending ? NULL : trend, path, NULL);
        return;
    }

    if (subject->means_columns)
        add_claim(claimer, order->is_descending ? "$[i][j] >= $[i + 1][j]" : "$ is sorted by columns", path, NULL);
    if (subject->means_columns && !subject->means_rows)
        return;
    if (subject->means_rows)
        path = vocabulary_items(claimer->vocabulary, path);

    add_claim(claimer, order->is_descending ? "$ is sorted downwards" : "$ is sorted", path, NULL);
    if (order->is_strict)
        add_claim(claimer, "$ is distinct", path, NULL);
}

/* Returns false unless the clause is about the order or the repeats of items, by some of their parts. */
static bool claim_by_parts(const struct claimer *claimer) {
    const struct subject *subject = &claimer->clause->subject;
    const struct predicate *predicate = &claimer->clause->predicate;
    node_list keys = subject->paths;
    if (predicate->key)
        keys = (node_list){.items = (const struct node **)&predicate->key, .count = 1};
    const struct tuple_part *part = vocabulary_part(claimer->vocabulary, keys.items[0]->text);
    if (!part || keys.items[0]->kind != NODE_NAME)
        return false;

    /* Several parts that are not written as a tuple may differ from each other, rather than from item to item. */
    bool is_ambiguous = keys.count > 1 && !subject->is_tuple;
    if (is_ambiguous || predicate->is_descending)
        claimer->meaning->is_partial = true;
    if (is_ambiguous)
        return true;

    const struct node *array = node_name(claimer->arena, part->array);
    keys.items = arena_copy(claimer->arena, keys.items, keys.count * sizeof *keys.items);
    const struct node *by = node_of_list(claimer->arena, NODE_TERMS, "", keys);
    if (predicate->kind == PREDICATE_SORTED && !predicate->is_descending)
        meaning_add(claimer->meaning, node_phrase(claimer->arena, array, "is sorted by <keys>", by), claimer->arena);
    if (predicate->kind == PREDICATE_DISTINCT || predicate->is_strict)
        meaning_add(claimer->meaning, node_phrase(claimer->arena, array, "is distinct by <keys>", by), claimer->arena);
    return true;
}

/* "a and b are different" is said of the two together. */
static bool claim_unequal(const struct claimer *claimer) {
    const struct subject *subject = &claimer->clause->subject;
    if (subject->is_container || subject->paths.count != 2 || subject->paths.items[0]->kind != NODE_NAME)
        return false;

    bool are_arrays = type_is_sequence(vocabulary_type(claimer->vocabulary, subject->paths.items[0]));
    add_claim(claimer, are_arrays ? NULL : "$ != @", subject->paths.items[0], subject->paths.items[1]);
    return true;
}

/* A line that lacks its operand is said of two subjects, each about the other. */
static bool claim_of_each_other(const struct claimer *claimer) {
    const struct clause *clause = claimer->clause;
    const char *lines = clause->predicate.if_asserted;
    if (!lines || !strchr(lines, '@') || clause->predicate.operands[0])
        return false;

    const node_list *paths = &clause->subject.paths;
    bool is_of_two = paths->count == 2 && clause->polarity == ASSERTED;
    add_claim(claimer, is_of_two ? lines : NULL, paths->items[paths->count - 1], paths->items[0]);
    return true;
}

/* "An ascending array that is possibly rotated" is not sorted, but it is rotated, if only by nothing. */
static bool is_rotation(const struct clause *clause) {
    const char *lines = clause->predicate.if_asserted;
    return lines && text_equal(lines, "$ is rotated") && clause->polarity != DENIED;
}

static bool can_be_stated(const struct vocabulary *vocabulary, const struct clause *clause) {
    const struct predicate *predicate = &clause->predicate;
    bool is_denied = clause->polarity == DENIED;
    if (!clause->subject.paths.count)
        return false;
    if (predicate->kind == PREDICATE_SORTED)
        return !is_denied;

    /* "Distinct" has to be asserted, and "duplicates" denied. */
    if (predicate->kind == PREDICATE_DISTINCT)
        return is_denied ? predicate->if_denied != NULL : predicate->if_asserted != NULL;

    /* The rule looks at the first item, but a reversed number's leading digit is its last. */
    bool is_of_leading_zeros = predicate->if_denied && text_equal(predicate->if_denied, NO_LEADING_ZEROS);
    return !is_of_leading_zeros || !vocabulary->has_reversed_digits;
}

static void claim_clause(const struct claimer *claimer) {
    static void (*const claimers[])(const struct claimer *, const struct node *) = {
        [PREDICATE_LINES] = claim_lines,
        [PREDICATE_DISTINCT] = claim_distinct,
        [PREDICATE_SORTED] = claim_sorted,
        [PREDICATE_VALUES] = claim_values,
    };
    const struct clause *clause = claimer->clause;
    enum predicate_kind kind = clause->predicate.kind;
    if (clause->polarity == POSSIBLE)
        return;

    if (!can_be_stated(claimer->vocabulary, clause)) {
        claimer->meaning->is_partial = true;
        return;
    }

    if ((kind == PREDICATE_DISTINCT || kind == PREDICATE_SORTED) && claim_by_parts(claimer))
        return;
    if ((kind == PREDICATE_DISTINCT && claim_unequal(claimer)) || claim_of_each_other(claimer))
        return;
    VEC_EACH (path, &clause->subject.paths)
        claimers[kind](claimer, *path);
}

struct meaning meaning_of(const struct vocabulary *vocabulary, const struct sentence *sentence) {
    struct meaning meaning = {.is_partial = sentence->is_partial};
    bool has_rotation = false;
    VEC_EACH (clause, &sentence->clauses)
        has_rotation |= is_rotation(clause);

    VEC_EACH (said, &sentence->clauses) {
        struct clause clause = *said;
        if (is_rotation(&clause))
            clause.polarity = ASSERTED;
        if (!has_rotation || clause.predicate.kind != PREDICATE_SORTED)
            claim_clause(&(struct claimer){vocabulary, &clause, &meaning, vocabulary->arena});
    }
    VEC_EACH (formula, &sentence->formulas)
        page_formula_claim(vocabulary, *formula, &meaning);
    return meaning;
}
