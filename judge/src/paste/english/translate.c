#include "paste/english/translate.h"

#include "base/text.h"
#include "constraints/resolve/lines.h"
#include "constraints/resolve/names.h"
#include "constraints/rules/items.h"
#include "constraints/syntax/printer.h"
#include "paste/clauses/comparisons.h"
#include "paste/clauses/givens.h"
#include "paste/english/claims.h"
#include "paste/english/definitions.h"
#include "paste/english/draft_lines.h"
#include "paste/english/misspellings.h"
#include "paste/english/notation.h"
#include "paste/english/usage.h"
#include "paste/sections.h"
#include "paste/words.h"

#include <string.h>

#define GUARANTEES                                                                                                     \
    "guaranteed|guarantee|generated such that|generated so that|generated in a way|may assume|can assume|"             \
    "always exists|always valid|exactly one solution|will fit|fits in|fit in|保证"
#define REVERSALS                                                                                                      \
    "in reverse|reversed order|backwards|little-endian|least significant digit first|least significant bit first|"     \
    "least significant first|from least significant|from the least significant"

enum { TUPLE_LENGTH_MAX = 5 };

typedef VEC(struct meaning) meaning_list;

struct page_line {
    const char *text;
    meaning_list meanings; /* one for each way to read its notation */
    node_list taken;       /* the lines that came of it */
    bool is_understood;
};

struct translator {
    struct vocabulary vocabulary;
    struct notation notation;
    struct draft_lines draft;
    VEC(struct page_line) page_lines;
    string_list unread;
    struct arena *arena;
};

static struct meaning read_meaning(struct vocabulary *vocabulary, const char *text) {
    struct meaning meaning = definitions_name_parts(vocabulary, text);
    if (meaning.claims.count)
        return meaning;

    struct scan scan = scan_start(vocabulary, text);
    meaning = (struct meaning){0};
    if (usage_read(scan, &meaning))
        return meaning;

    struct sentence sentence = sentence_read(scan);
    return meaning_of(vocabulary, &sentence);
}

static meaning_list read_meanings(struct translator *translator, const char *text) {
    meaning_list meanings = {0};
    string_list readings = notation_readings(&translator->notation, &translator->vocabulary, text);
    VEC_EACH (reading, &readings)
        VEC_PUSH(translator->arena, &meanings, read_meaning(&translator->vocabulary, *reading));
    return meanings;
}

static void credit(struct translator *translator, struct page_line *page_line, size_t first) {
    for (size_t i = first; i < translator->draft.trees.count; i++)
        VEC_PUSH(translator->arena, &page_line->taken, translator->draft.trees.items[i]);
}

/* A line that can be read in two ways, which the examples both keep, is not understood. */
static bool understand(struct translator *translator, struct page_line *page_line) {
    struct draft_lines *draft = &translator->draft;
    size_t first = draft->trees.count;
    const struct meaning *holding = NULL;
    VEC_EACH (meaning, &page_line->meanings) {
        bool holds = !meaning->is_partial && draft_lines_take_all(draft, meaning);
        draft->trees.count = first;
        if (holds && holding)
            return false;
        if (holds)
            holding = meaning;
    }
    if (!holding)
        return false;

    draft_lines_take_all(draft, holding);
    credit(translator, page_line, first);
    return true;
}

/* A line may use a name that a later one defines, so they are gone through until nothing more is understood. */
static void understand_all(struct translator *translator) {
    for (bool has_progressed = true; has_progressed;) {
        has_progressed = false;
        VEC_EACH (page_line, &translator->page_lines) {
            if (!page_line->is_understood && understand(translator, page_line))
                page_line->is_understood = has_progressed = true;
        }
    }
}

/* Whether each way to read the line has this comparison. */
static bool is_in_every_reading(const struct page_line *page_line, const struct node *comparison, struct arena *arena) {
    VEC_EACH (meaning, &page_line->meanings) {
        bool has_it = false;
        VEC_EACH (ways, &meaning->claims) {
            node_list comparisons = ways->count ? comparisons_split(ways->items[0], arena) : (node_list){0};
            has_it |= node_list_has(ways, comparison) || node_list_has(&comparisons, comparison);
        }
        if (!has_it)
            return false;
    }
    return true;
}

/* The first item may be an exception, as the root is among parents. */
static void take_comparisons(struct translator *translator, const struct page_line *page_line,
                             const struct node *line) {
    struct arena *arena = translator->arena;
    node_list comparisons = comparisons_split(line, arena);
    bool bounds_nodes =
        line->kind == NODE_CHAIN && node_holds(line, NODE_NAME, "i") && node_holds(line, NODE_NAME, "n");
    if (bounds_nodes && page_line->meanings.count == 1) {
        const struct node *not_first = vocabulary_line(&translator->vocabulary, "i != 0", NULL, NULL);
        VEC_PUSH(arena, &comparisons, node_new(arena, NODE_CONDITIONAL, "", line, not_first));
    }

    VEC_EACH (comparison, &comparisons)
        if (page_line->meanings.count == 1 || is_in_every_reading(page_line, *comparison, arena))
            draft_lines_take(&translator->draft, &(claim){.items = comparison, .count = 1});
}

/* Part of a line is better than none of it, since inputs that keep more are more often valid. */
static void take_parts(struct translator *translator, struct page_line *page_line) {
    size_t first = translator->draft.trees.count;
    VEC_EACH (ways, &page_line->meanings.items[0].claims) {
        if (!ways->count)
            continue;
        bool is_plain = is_in_every_reading(page_line, ways->items[0], translator->arena);
        if (!is_plain || !draft_lines_take(&translator->draft, ways))
            take_comparisons(translator, page_line, ways->items[0]);
    }
    credit(translator, page_line, first);
}

static void name_parts(struct translator *translator, const string_list *sentences) {
    VEC_EACH (sentence, sentences) {
        struct meaning naming = definitions_name_parts(&translator->vocabulary, *sentence);
        draft_lines_take_all(&translator->draft, &naming);
    }
}

static bool is_defined(const struct translator *translator, const char *name) {
    struct names names = names_find(&translator->draft.trees, translator->vocabulary.interface, translator->arena);
    return names_knows(&names, name);
}

static void define_names(struct translator *translator, const string_list *statement) {
    VEC_EACH (page_line, &translator->page_lines) {
        string_list names = words_names(page_line->text, translator->arena);
        if (!page_line->meanings.items[0].claims.count)
            continue;

        for (size_t i = 0; i < names.count && !page_line->is_understood; i++) {
            if (is_defined(translator, names.items[i]))
                continue;
            claim definition = definitions_propose(&translator->vocabulary, statement, names.items[i]);
            if (draft_lines_take(&translator->draft, &definition))
                understand_all(translator);
        }
    }
}

/* The line is read again with its unknown names replaced. It keeps its own text, in case it stays unread. */
static void correct_names(struct translator *translator, const string_list *lines) {
    VEC_EACH (page_line, &translator->page_lines) {
        const char *text = page_line->text;
        if (page_line->is_understood || !strpbrk(text, "<>=") || words_find(text, "is|are|the|of"))
            continue;

        string_list names = words_names(text, translator->arena);
        VEC_EACH (name, &names) {
            bool is_known = words_at(*name, "i|j|min|max|sum|abs|node|for|all") || is_defined(translator, *name);
            const char *meant = is_known ? NULL : misspellings_resolve(&translator->vocabulary, lines, *name);
            if (meant)
                text = words_replace(text, *name, meant, translator->arena);
        }
        if (text != page_line->text)
            page_line->meanings = read_meanings(translator, text);
    }
    understand_all(translator);
}

static void read_constraints(struct translator *translator, const struct sections *sections) {
    name_parts(translator, &sections->constraints);
    name_parts(translator, &sections->statement);
    VEC_EACH (line, &sections->constraints) {
        struct page_line page_line = {.text = *line, .meanings = read_meanings(translator, *line)};
        VEC_PUSH(translator->arena, &translator->page_lines, page_line);
    }

    understand_all(translator);
    define_names(translator, &sections->statement);
    correct_names(translator, &sections->constraints);
    VEC_EACH (page_line, &translator->page_lines) {
        if (!page_line->is_understood) {
            take_parts(translator, page_line);
            VEC_PUSH(translator->arena, &translator->unread, page_line->text);
        }
    }
}

/* Bounds and sets in a statement are mostly those of the task. */
static bool is_about_structure(const struct sentence *sentence) {
    VEC_EACH (clause, &sentence->clauses)
        if (clause->predicate.kind == PREDICATE_VALUES || clause->predicate.operands[0])
            return false;
    return !sentence->is_partial && !sentence->formulas.count;
}

/* Whether the sentence would give a line that the examples keep, and that has not been taken from elsewhere. */
static bool would_add(struct translator *translator, const struct sentence *sentence) {
    size_t before = translator->draft.trees.count;
    struct meaning meaning = meaning_of(&translator->vocabulary, sentence);
    draft_lines_take_all(&translator->draft, &meaning);

    bool has_added = translator->draft.trees.count > before;
    translator->draft.trees.count = before;
    return has_added;
}

/* Returns whether all that the sentence promises has been taken. After a colon, sentences are a list of conditions or
 * of rules, and promise nothing. */
static bool read_promises(struct translator *translator, const char *text, bool *is_in_list) {
    struct vocabulary *vocabulary = &translator->vocabulary;
    struct scan scan = scan_start(vocabulary, text);
    struct sentence sentence;
    struct sentence doubtful;
    bool introduces = givens_read(scan, &sentence, &doubtful);
    bool is_listed = *is_in_list && !introduces;
    bool opens_conditions = !introduces && words_find(text, "hold:|true:|conditions:|rules:|if:|when:|that:");
    *is_in_list = is_listed || opens_conditions || text_ends_with(text, ":");
    if (introduces || words_find(text, "given|in an|in a")) {
        struct meaning grids = definitions_of_grids(vocabulary, text);
        draft_lines_take_all(&translator->draft, &grids);
    }
    if (introduces) {
        struct meaning meaning = meaning_of(vocabulary, &sentence);
        draft_lines_take_all(&translator->draft, &meaning);
        return !meaning.is_partial && !words_find(text, GUARANTEES) && !would_add(translator, &doubtful);
    }

    struct page_line promise = {.text = text};
    sentence = sentence_read(scan);
    bool is_guarantee = words_find(text, GUARANTEES);
    if (!is_guarantee && (is_listed || !is_about_structure(&sentence)))
        return true;

    promise.meanings = read_meanings(translator, text);
    return understand(translator, &promise) || !is_guarantee;
}

static void read_statement(struct translator *translator, const string_list *statement) {
    bool is_in_list = false;
    VEC_EACH (sentence, statement) {
        struct notation notation = translator->notation;
        const char *text = notation_tidy(&notation, *sentence);
        if (words_find(text, GUARANTEES))
            translator->notation = notation;
        if (!read_promises(translator, text, &is_in_list))
            VEC_PUSH(translator->arena, &translator->unread, words_find(text, GUARANTEES) ? text : *sentence);
    }
}

static bool speaks_of_rows(const struct node *tree, const char *table) {
    bool is_row = tree->kind == NODE_ITEM && node_is(node_child(tree, 0), NODE_NAME, table);
    VEC_EACH (child, &tree->children) {
        bool has_row = (*child)->kind == NODE_ITEM && node_is(node_child(*child, 0), NODE_NAME, table);
        if ((has_row && tree->kind == NODE_MEMBER) || (!is_row && speaks_of_rows(*child, table)))
            return true;
    }

    bool gives_lengths = names_of_parts(tree) || node_is(tree, NODE_PHRASE, "is rectangular");
    return gives_lengths && node_holds(node_child(tree, 0), NODE_NAME, table);
}

/* A page may speak of `pairs[i][1]`, and leave it to the examples to show that the rows are pairs. */
static void take_tuple_lengths(struct translator *translator) {
    struct arena *arena = translator->arena;
    const struct node *all = node_of_list(arena, NODE_TERMS, "", translator->draft.trees);
    node_list tables = vocabulary_inputs(&translator->vocabulary, type_is_table);
    VEC_EACH (table, &tables) {
        if (!translator->draft.cases->count || speaks_of_rows(all, (*table)->text))
            continue;

        claim lengths = {0};
        for (int length = 2; length <= TUPLE_LENGTH_MAX; length++) {
            const struct node *operands[2] = {node_number(arena, length)};
            VEC_PUSH(arena, &lengths, vocabulary_line(&translator->vocabulary, "$[i].length == @", *table, operands));
        }
        draft_lines_take(&translator->draft, &lengths);
    }
}

/* The page's own lines keep their order, and what the statement added comes after them. */
static string_list print_in_page_order(struct translator *translator) {
    node_list as_taken = translator->draft.trees;
    node_list ordered = {0};
    VEC_EACH (page_line, &translator->page_lines)
        VEC_EACH (line, &page_line->taken)
            VEC_PUSH(translator->arena, &ordered, *line);
    VEC_EACH (line, &as_taken)
        if (!node_list_has(&ordered, *line))
            VEC_PUSH(translator->arena, &ordered, *line);

    translator->draft.trees = ordered;
    if (!draft_lines_hold(&translator->draft))
        ordered = as_taken;

    string_list lines = {0};
    VEC_EACH (line, &ordered)
        VEC_PUSH(translator->arena, &lines, node_print(*line, translator->arena));
    return lines;
}

static bool says_digits_are_reversed(const string_list *sentences) {
    VEC_EACH (sentence, sentences) {
        bool is_of_given_digits = words_find(*sentence, "digit|digits|bit|bits") && !words_find(*sentence, "return");
        if (is_of_given_digits && words_find(*sentence, REVERSALS))
            return true;
    }
    return false;
}

struct translation translate_page(const struct source *page, const struct interface *interface, const case_list *cases,
                                  struct arena *arena) {
    struct sections sections = sections_read(page, arena);
    struct translator translator = {
        .vocabulary = {.interface = interface, .phrases = lines_list_phrases(arena), .arena = arena},
        .notation = {.is_flattened = !sections.keeps_powers, .arena = arena},
        .draft = {.interface = interface, .cases = cases, .arena = arena},
        .arena = arena,
    };
    if (!sections.constraints.count)
        return (struct translation){0};

    translator.vocabulary.has_reversed_digits =
        says_digits_are_reversed(&sections.statement) || says_digits_are_reversed(&sections.constraints);
    VEC_EACH (line, &sections.constraints)
        *line = notation_tidy(&translator.notation, *line);
    read_constraints(&translator, &sections);
    read_statement(&translator, &sections.statement);
    take_tuple_lengths(&translator);
    return (struct translation){.lines = print_in_page_order(&translator),
                                .unread = translator.unread,
                                .readings = translator.notation.readings};
}

const char *translation_describe_reading(const char *reading, struct arena *arena) {
    return arena_printf(arena, "read %s, since a copy flattens superscripts", reading);
}

void translation_add_notes(const struct translation *translation, string_list *notes, struct arena *arena) {
    size_t count = translation->lines.count;
    if (count)
        VEC_PUSH(arena, notes, arena_printf(arena, "wrote %zu line%s of \"constraints\"", count, text_plural(count)));
    VEC_EACH (reading, &translation->readings)
        VEC_PUSH(arena, notes, translation_describe_reading(*reading, arena));
    if (!translation->unread.count)
        return;

    struct buf text = {0};
    buf_puts(&text, "kept under \"unread\", so drawn inputs may break them:");
    VEC_EACH (line, &translation->unread) {
        buf_puts(&text, "\n  ");
        text_add_visible(&text, *line, strlen(*line));
    }
    VEC_PUSH(arena, notes, buf_finish(&text, arena));
}
