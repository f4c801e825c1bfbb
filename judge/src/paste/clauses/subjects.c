#include "paste/clauses/subjects.h"

#include "base/text.h"
#include "constraints/rules/items.h"

#include <string.h>

#define DETERMINERS "all|all of|each|each of|every|both|the|given|input|initial set of|methods"
#define ITEMS                                                                                                          \
    CELLS "|character|characters|letter|letters|string|strings|word|words|pair|pairs|tuple|tuples|triplets|point|"     \
          "points|position|positions|coordinates|edge|edges|id|ids|name|names|item|items|entry|entries"
#define TYPE_NOUNS "array|arrays|string|strings|list|lists|matrix|grid|graph|tree|parent array|integer|integers|name"
#define TREES "tree|trees|binary tree|binary trees|bst|original bst"
#define LISTS "list|lists|linked list|linked lists"

static bool is_array(struct type type) {
    return type.depth > 0;
}

static bool holds_text(struct type type) {
    return type_family(type) == FAMILY_STRING || type_family(type) == FAMILY_CHAR;
}

/* The first input that can be edges is a graph's, and so is any other whose name differs only in a last digit. */
node_list subject_graphs(const struct vocabulary *vocabulary) {
    node_list candidates = vocabulary_inputs(vocabulary, type_is_table);
    if (!candidates.count)
        candidates = vocabulary_inputs(vocabulary, is_array);

    node_list graphs = {0};
    VEC_EACH (candidate, &candidates) {
        const char *name = (*candidate)->text;
        bool is_numbered = text_is_digit(name[strlen(name) - 1]);
        if (!graphs.count || (is_numbered && text_distance(name, graphs.items[0]->text) == 1))
            VEC_PUSH(vocabulary->arena, &graphs, *candidate);
    }
    return graphs;
}

/* An array of lists stands for each list in it. */
node_list subject_trees(const struct vocabulary *vocabulary) {
    node_list trees = vocabulary_inputs(vocabulary, type_is_linked);
    VEC_EACH (tree, &trees)
        if (vocabulary_type(vocabulary, *tree).depth)
            *tree = vocabulary_items(vocabulary, *tree);
    return trees;
}

node_list subject_strings(const struct vocabulary *vocabulary) {
    return vocabulary_inputs(vocabulary, holds_text);
}

node_list subject_lone_array(const struct vocabulary *vocabulary) {
    node_list arrays = vocabulary_inputs(vocabulary, is_array);
    return arrays.count == 1 ? arrays : (node_list){0};
}

/* "word in addWord" is the input of that method alone. */
static const struct node *read_qualifier(struct scan *scan, const struct node *path) {
    const struct interface *interface = scan->vocabulary->interface;
    if (!interface->is_class || path->kind != NODE_NAME || !scan_match(scan, "in"))
        return path;

    const struct method *method = interface_find(interface, scan->at[1].text);
    if (!method || !method->takes_object)
        return path;
    scan->at += 2;
    return node_new(scan->arena, NODE_MEMBER, path->text, node_name(scan->arena, method->name), NULL);
}

/* names = name ((","  | "and" | ", and") name)* */
bool subject_read_names(struct scan *scan, struct subject *subject) {
    bool has_any = false;
    for (struct scan ahead = *scan; scan_is_at_input(&ahead);) {
        const struct node *path = scan_parse(&ahead, parse_path);
        if (!path)
            break;

        path = read_qualifier(&ahead, path);
        VEC_PUSH(scan->arena, &subject->paths, path);
        has_any = true;
        *scan = ahead;
        if (!scan_accept(&ahead, ",|and|, and"))
            break;
    }
    return has_any;
}

/* tuple = ("(" | "[") names (")" | "]") */
static bool read_tuple(struct scan *scan, struct subject *subject) {
    if (!scan_accept(scan, "(|["))
        return false;

    /* A page may use another subscript than the one that it named the parts with. */
    do {
        if (scan->at->kind != LEXEME_NAME)
            return false;
        VEC_PUSH(scan->arena, &subject->paths, node_name(scan->arena, scan->at++->text));
    } while (scan_accept(scan, ","));
    subject->is_tuple = true;
    return scan_accept(scan, ")|]");
}

/* After parts, "in the array" adds nothing. */
static bool read_named(struct scan *scan, struct subject *subject) {
    struct scan ahead = *scan;
    if (scan_accept(&ahead, TYPE_NOUNS) && scan_is_at_input(&ahead))
        *scan = ahead;
    if (!subject_read_names(scan, subject) && !read_tuple(scan, subject))
        return false;

    struct subject holder = {0};
    ahead = *scan;
    bool is_part = subject->is_tuple || vocabulary_part(scan->vocabulary, subject->paths.items[0]->text);
    if (is_part && scan_accept(&ahead, "in") && subject_read_names(&ahead, &holder))
        *scan = ahead;
    scan_accept(scan, TYPE_NOUNS);
    return true;
}

static bool take(struct subject *subject, node_list paths) {
    subject->paths = paths;
    return paths.count > 0;
}

/* A noun that stands for inputs by their kind. */
static bool read_kind(struct scan *scan, struct subject *subject) {
    const struct vocabulary *vocabulary = scan->vocabulary;
    node_list trees = subject_trees(vocabulary);
    bool means_trees = scan_match(scan, TREES);
    if (trees.count && scan_accept(scan, TREES "|" LISTS)) {
        VEC_EACH (tree, &trees)
            if (type_is_tree(vocabulary_type(vocabulary, *tree)) == means_trees)
                VEC_PUSH(scan->arena, &subject->paths, *tree);
        return subject->paths.count > 0;
    }
    if (scan_accept(scan, "graph|tree|edges|pairs|points|positions|coordinates"))
        return take(subject, subject_graphs(vocabulary));
    if (scan_accept(scan, "string|strings"))
        return take(subject, subject_strings(vocabulary));
    if (scan_accept(scan, "arrays"))
        return take(subject, vocabulary_inputs(vocabulary, is_array));
    return scan_accept(scan, "array|matrix|grid") && take(subject, subject_lone_array(vocabulary));
}

/* nodes = ("node" | "nodes") ("in" | "of") subject */
static bool read_nodes(struct scan *scan, struct subject *subject) {
    if (!scan_accept(scan, "node|nodes") || !take(subject, subject_trees(scan->vocabulary)))
        return false;

    struct scan ahead = *scan;
    struct subject holder;
    if (scan_accept(&ahead, "in|of") && subject_read(&ahead, &holder)) {
        subject->paths = holder.paths;
        *scan = ahead;
    }
    return true;
}

static void take_items(const struct vocabulary *vocabulary, struct subject *subject) {
    VEC_EACH (path, &subject->paths)
        *path = vocabulary_items(vocabulary, *path);
    subject->is_container = false;
}

/* "Node.val", "each node's value", "the value of each node in the tree" */
static bool read_node_values(struct scan *scan, struct subject *subject) {
    bool is_member = scan_accept(scan, "node.val|node.value|treenode.val|listnode.val|node's value");
    bool is_read = is_member ? take(subject, subject_trees(scan->vocabulary)) : read_nodes(scan, subject);
    if (!is_read)
        return false;
    take_items(scan->vocabulary, subject);
    return true;
}

static bool read_lines_of_grid(struct scan *scan, struct subject *subject) {
    subject->means_rows = scan_accept(scan, "row|rows");
    if (!subject->means_rows || scan_accept(scan, "and|and each"))
        subject->means_columns = scan_accept(scan, "column|columns");
    if (!subject->means_rows && !subject->means_columns)
        return false;

    struct subject grid;
    subject->is_container = true;
    if (!scan_accept(scan, "of|in"))
        return take(subject, vocabulary_inputs(scan->vocabulary, type_has_rows)) && subject->paths.count == 1;
    return subject_read(scan, &grid) && take(subject, grid.paths);
}

/* items = item-noun (("of" | "in" | "on") subject | names | tuple) */
static bool read_items(struct scan *scan, struct subject *subject) {
    bool means_cells = scan_match(scan, CELLS);
    if (scan_match(scan, "number of") || !scan_accept(scan, ITEMS))
        return false;

    bool is_container = scan_accept(scan, "of|in|on|among");
    if (!subject_read(scan, subject))
        return false;

    /* "The values of start", for a part, are the part itself. */
    subject->is_container = is_container && type_has_items(vocabulary_type(scan->vocabulary, subject->paths.items[0]));
    subject->means_cells = subject->is_container && means_cells;
    return true;
}

static void take_lengths(struct arena *arena, struct subject *subject) {
    VEC_EACH (path, &subject->paths)
        *path = node_length(arena, *path);
    subject->is_container = false;
}

static bool read_length(struct scan *scan, struct subject *subject) {
    struct scan ahead = *scan;
    if (scan_accept(&ahead, "number of|number of the|total number of") && read_nodes(&ahead, subject))
        *scan = ahead;
    else if (!scan_accept(scan, "length of|lengths of|size of|number of characters in") || !subject_read(scan, subject))
        return false;

    if (subject->is_container)
        take_items(scan->vocabulary, subject);
    take_lengths(scan->arena, subject);
    return true;
}

static bool read_sum(struct scan *scan, struct subject *subject) {
    bool is_of_lengths = scan_accept(scan, "total length of|total number of characters in");
    if ((!is_of_lengths && !scan_accept(scan, "sum of|total sum of")) || !subject_read(scan, subject))
        return false;

    if (is_of_lengths && subject->paths.items[0]->kind == NODE_NAME)
        take_items(scan->vocabulary, subject);
    if (is_of_lengths)
        take_lengths(scan->arena, subject);

    /* Of several, the page would mean one sum of them all. */
    subject->paths.items[0] = node_new(scan->arena, NODE_CALL, "sum", subject->paths.items[0], NULL);
    subject->is_container = false;
    return subject->paths.count == 1;
}

static bool read_depth(struct scan *scan, struct subject *subject) {
    if (!scan_accept(scan, "depth of|height of") || !subject_read(scan, subject))
        return false;
    subject->means_depth = true;
    return true;
}

/* "n", "m and n", "m * n" */
static bool read_variables(struct scan *scan, struct subject *subject) {
    do {
        const struct node *formula = scan_is_at_variable(scan) ? scan_formula(scan) : NULL;
        if (!formula)
            return false;
        VEC_PUSH(scan->arena, &subject->paths, formula);
    } while (scan_accept(scan, "and"));
    return true;
}

static bool read_whole_input(struct scan *scan, struct subject *subject) {
    if (!text_equal(scan->at[-1].text, "input") || !scan_match(scan, "is|represents"))
        return false;
    node_list trees = subject_trees(scan->vocabulary);
    return take(subject, trees.count ? trees : subject_graphs(scan->vocabulary));
}

/* An input may be named like a noun, such as `words` or `depth`, so the reading that gets furthest is taken. */
bool subject_read(struct scan *scan, struct subject *subject) {
    static bool (*const readers[])(struct scan *, struct subject *) = {
        read_named, read_items,       read_length,        read_sum,       read_depth,
        read_kind,  read_node_values, read_lines_of_grid, read_variables,
    };
    struct scan start = *scan;
    while (!scan_is_at_input(&start) && scan_accept(&start, DETERMINERS))
        continue;

    const struct lexeme *furthest = NULL;
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        struct scan ahead = start;
        struct subject candidate = {0};
        if (readers[i](&ahead, &candidate) && (!furthest || ahead.at > furthest)) {
            furthest = ahead.at;
            *subject = candidate;
        }
    }

    if (furthest) {
        scan->at = furthest;
        return true;
    }
    *subject = (struct subject){0};
    if (start.at == scan->at || !read_whole_input(&start, subject))
        return false;
    *scan = start;
    return true;
}
