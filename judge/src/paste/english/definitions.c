#include "paste/english/definitions.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "paste/clauses/scan.h"
#include "paste/words.h"

/* parts = ("[" | "(") name ("," name)+ ("]" | ")") */
static node_list read_parts(struct scan *scan) {
    struct scan ahead = *scan;
    node_list names = {0};
    if (!scan_accept(&ahead, "[|("))
        return names;

    do {
        if (ahead.at->kind != LEXEME_NAME)
            return (node_list){0};
        VEC_PUSH(scan->arena, &names, node_name(scan->arena, ahead.at++->text));
    } while (scan_accept(&ahead, ","));
    if (!scan_accept(&ahead, "]|)") || names.count < 2)
        return (node_list){0};

    *scan = ahead;
    return names;
}

static const struct node *naming(struct arena *arena, const struct node *whole, node_list parts) {
    return node_compare(arena, whole, "=", node_of_list(arena, NODE_LIST, "", parts));
}

/* The name that a part goes by, which is the page's unless something else has that. */
static const char *add_part(struct vocabulary *vocabulary, struct tuple_part part) {
    VEC_EACH (known, &vocabulary->parts)
        if (text_equal(known->page_name, part.page_name) && text_equal(known->array, part.array) &&
            known->position == part.position)
            return known->name;

    part.name = part.page_name;
    if (vocabulary_part(vocabulary, part.name) || vocabulary_input(vocabulary, part.name))
        part.name = arena_printf(vocabulary->arena, "%s_%s", part.array, part.page_name);
    VEC_PUSH(vocabulary->arena, &vocabulary->parts, part);
    return part.name;
}

/* naming = input ("[" index "]")? ("=" | "==" | "is") parts */
static const struct node *read_naming(struct vocabulary *vocabulary, struct scan *scan) {
    struct scan ahead = *scan;
    const struct operand *input = vocabulary_input(vocabulary, scan->at->text);
    const struct node *whole = input && input->type.depth ? scan_parse(&ahead, parse_path) : NULL;
    if (!whole || vocabulary_type(vocabulary, whole).depth > 1 || whole->kind == NODE_MEMBER)
        return NULL;
    if (whole->kind == NODE_ITEM &&
        (node_child(whole, 1)->kind != NODE_NAME || node_child(whole, 0)->kind != NODE_NAME))
        return NULL;

    node_list parts = scan_accept(&ahead, "=|==|is|is a pair|is of the form") ? read_parts(&ahead) : (node_list){0};
    if (!parts.count)
        return NULL;

    for (size_t i = 0; i < parts.count; i++) {
        struct tuple_part part = {.array = input->name, .position = i, .page_name = parts.items[i]->text};
        parts.items[i] = node_name(scan->arena, add_part(vocabulary, part));
    }
    *scan = ahead;
    return naming(scan->arena, whole, parts);
}

struct meaning definitions_name_parts(struct vocabulary *vocabulary, const char *sentence) {
    struct meaning meaning = {0};
    for (struct scan scan = scan_start(vocabulary, sentence); !scan_is_done(&scan);) {
        const struct node *line = read_naming(vocabulary, &scan);
        if (line) {
            meaning_add(&meaning, line, scan.arena);
        } else if (!scan_accept(&scan, ",|and")) {
            meaning.is_partial = true;
            scan.at++;
        }
    }
    return meaning;
}

/* size = name ("x" | "*") name. Returns whether the sentence has one. */
static bool find_size(struct scan scan, const char *sides[2]) {
    for (; !scan_is_done(&scan); scan.at++) {
        struct scan ahead = {.at = scan.at + 1};
        if (scan.at->kind == LEXEME_NAME && scan_accept(&ahead, "x|*") && ahead.at->kind == LEXEME_NAME) {
            sides[0] = scan.at->text;
            sides[1] = ahead.at->text;
            return true;
        }
    }
    return false;
}

struct proposal {
    const struct vocabulary *vocabulary;
    const struct node *name;
    claim ways;
};

static void propose(struct proposal *proposal, const char *line, const struct node *input) {
    const struct node *operands[2] = {input};
    VEC_PUSH(proposal->vocabulary->arena, &proposal->ways,
             vocabulary_line(proposal->vocabulary, line, proposal->name, operands));
}

/* The name may be one of a bracketed list that stands apart from its input's name. */
static void propose_as_part(struct proposal *proposal, const char *sentence) {
    const struct vocabulary *vocabulary = proposal->vocabulary;
    node_list tables = vocabulary_inputs(vocabulary, type_is_table);
    for (struct scan scan = scan_start(vocabulary, sentence); !scan_is_done(&scan); scan.at++) {
        struct scan ahead = scan;
        node_list parts = read_parts(&ahead);
        if (!node_holds(node_of_list(scan.arena, NODE_LIST, "", parts), NODE_NAME, proposal->name->text))
            continue;
        VEC_EACH (table, &tables)
            if (tables.count == 1 || words_find(sentence, (*table)->text))
                VEC_PUSH(scan.arena, &proposal->ways, naming(scan.arena, vocabulary_items(vocabulary, *table), parts));
    }
}

static void propose_as_side(struct proposal *proposal, const char *sentence) {
    node_list grids = vocabulary_inputs(proposal->vocabulary, type_has_rows);
    const char *sides[2];
    if (!grids.count || !find_size(scan_start(proposal->vocabulary, sentence), sides))
        return;

    bool is_height = text_equal(sides[0], proposal->name->text);
    bool is_width = text_equal(sides[1], proposal->name->text);
    if (is_height && is_width)
        propose(proposal, "$ == @.length == @[i].length", grids.items[0]);
    if (is_height)
        propose(proposal, "$ == @.length", grids.items[0]);
    if (is_width)
        propose(proposal, "$ == @[i].length", grids.items[0]);
}

/* A tree's n is its number of nodes, one more than its edges. */
static void propose_as_length(struct proposal *proposal, const string_list *statement) {
    node_list sequences = vocabulary_inputs(proposal->vocabulary, type_has_items);
    bool is_mentioned = false;
    VEC_EACH (sentence, statement) {
        if (!words_find(*sentence, proposal->name->text))
            continue;

        is_mentioned = true;
        bool is_one_short = words_find(*sentence, "length n - 1|size n - 1");
        VEC_EACH (sequence, &sequences)
            if (words_find(*sentence, (*sequence)->text))
                propose(proposal, is_one_short ? "$ == @.length + 1" : "$ == @.length", *sequence);
    }
    if (sequences.count && (is_mentioned || sequences.count == 1))
        propose(proposal, "$ == @.length", sequences.items[0]);
}

claim definitions_propose(const struct vocabulary *vocabulary, const string_list *statement, const char *name) {
    struct proposal proposal = {.vocabulary = vocabulary, .name = node_name(vocabulary->arena, name)};
    VEC_EACH (sentence, statement) {
        propose_as_part(&proposal, *sentence);
        propose_as_side(&proposal, *sentence);
    }
    if (words_at(name, "n|m"))
        propose_as_length(&proposal, statement);
    return proposal.ways;
}

struct meaning definitions_of_grids(const struct vocabulary *vocabulary, const char *sentence) {
    struct meaning meaning = {0};
    const char *task = words_find(sentence, "return|find|construct|if|on the grid|in the grid|at grid|on a grid");
    if (task)
        sentence = words_between(sentence, task, vocabulary->arena);

    const char *sides[2];
    bool has_size = find_size(scan_start(vocabulary, sentence), sides);
    bool is_square = has_size ? text_equal(sides[0], sides[1]) : words_find(sentence, "square matrix") != NULL;
    if ((!has_size && !words_find(sentence, "matrix|grid")) ||
        words_find(sentence, "not|may|jagged|ragged|different lengths"))
        return meaning;

    node_list grids = vocabulary_inputs(vocabulary, type_has_rows);
    VEC_EACH (grid, &grids) {
        bool is_named = words_find(sentence, (*grid)->text);
        const char *line = is_square && is_named ? "$[i].length == $.length" : "$ is rectangular";
        if (is_named || words_at((*grid)->text, "grid|matrix|mat|board"))
            meaning_add(&meaning, vocabulary_line(vocabulary, line, *grid, NULL), vocabulary->arena);
    }
    return meaning;
}
