#include "paste/english/translate.h"

#include "base/text.h"
#include "constraints/constraints.h"
#include "paste/english/definitions.h"
#include "paste/english/misspellings.h"
#include "paste/english/notation.h"
#include "paste/english/usage.h"
#include "paste/formulas.h"
#include "paste/sections.h"
#include "paste/structure.h"
#include "paste/words.h"

#include <string.h>

/* Each trial compiles all the lines so far, so a page of any length must not lead to trials without end. */
enum { TRIALS_MAX = 4000, LINES_MAX = 120 };

typedef VEC(struct meaning) meaning_list;

struct page_line {
    const char *text;
    meaning_list meanings; /* the likeliest first */
    string_list taken;     /* the lines that came of it */
    bool is_understood;
};

struct translator {
    struct vocabulary vocabulary;
    const case_list *cases;
    VEC(struct page_line) page_lines;
    string_list lines; /* all that are taken so far */
    size_t trials;
    struct arena *arena;
};

/* Whether the lines compile, and every case keeps them. */
static bool lines_hold(struct translator *translator) {
    if (++translator->trials > TRIALS_MAX || translator->lines.count > LINES_MAX)
        return false;

    struct arena scratch = {0};
    struct constraints constraints;
    struct line_fault *faults = ARENA_NEW(&scratch, struct line_fault, translator->lines.count);
    bool hold =
        constraints_from_lines(&translator->lines, translator->vocabulary.interface, &constraints, faults, &scratch);
    for (size_t i = 0; hold && i < translator->cases->count; i++)
        hold = constraints_allow(&constraints, &translator->cases->items[i].input, NULL);
    arena_release(&scratch);
    return hold;
}

static bool take_claim(struct translator *translator, const claim *alternatives) {
    string_list *lines = &translator->lines;
    VEC_EACH (line, alternatives) {
        if (text_in(*line, lines->items, lines->count))
            return true;
        VEC_PUSH(translator->arena, lines, *line);
        if (lines_hold(translator))
            return true;
        lines->count--;
    }
    return false;
}

/* Takes the claims that hold. Returns whether all of them did. */
static bool take_what_holds(struct translator *translator, const struct meaning *meaning) {
    bool took_all = true;
    VEC_EACH (alternatives, &meaning->claims)
        if (!take_claim(translator, alternatives))
            took_all = false;
    return took_all;
}

static void credit(struct translator *translator, struct page_line *page_line, size_t first) {
    for (size_t i = first; i < translator->lines.count; i++)
        VEC_PUSH(translator->arena, &page_line->taken, translator->lines.items[i]);
}

static bool understand(struct translator *translator, struct page_line *page_line) {
    size_t first = translator->lines.count;
    VEC_EACH (meaning, &page_line->meanings) {
        if (!meaning->is_partial && take_what_holds(translator, meaning)) {
            credit(translator, page_line, first);
            return true;
        }
        translator->lines.count = first;
    }
    return false;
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

/* Part of a line is better than none of it, since inputs that keep more are more often valid. */
static void take_parts(struct translator *translator, struct page_line *page_line) {
    size_t first = translator->lines.count;
    VEC_EACH (meaning, &page_line->meanings) {
        VEC_EACH (alternatives, &meaning->claims) {
            if (take_claim(translator, alternatives) || !alternatives->count)
                continue;

            /* The first item may be an exception, as the root is among parents. */
            const char *line = alternatives->items[0];
            const char *but_first = arena_printf(translator->arena, "%s if i != 0", line);
            struct meaning comparisons = formulas_split(line, translator->arena);
            if (strstr(line, "[i]") && words_find(line, "n"))
                meaning_add(&comparisons, but_first, translator->arena);
            take_what_holds(translator, &comparisons);
        }
    }
    credit(translator, page_line, first);
}

/* Where the items of two inputs have parts of one name, a line that names them is about both. */
static void repeat_for_namesakes(const struct vocabulary *vocabulary, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    string_list tables = vocabulary_inputs(vocabulary, type_is_table);
    for (size_t i = 0, count = meaning->claims.count; i < count; i++) {
        const char *original = meaning->claims.items[i].items[0];
        VEC_EACH (table, &tables) {
            const char *line = original;
            VEC_EACH (part, &vocabulary->parts)
                if (text_equal(part->array, *table) && vocabulary_part(vocabulary, part->page_name))
                    line = words_replace(line, part->page_name, part->name, arena);
            if (!text_equal(line, original)) {
                meaning_add(meaning, line, arena);
                meaning_add_alternative(meaning, original, arena);
            }
        }
    }
}

/* "x == 1 or x == 2" is a set, said the long way. */
static const char *as_choice(const char *line, struct arena *arena) {
    const char *sign = strstr(line, " == ");
    if (!sign || !words_find(sign, "or"))
        return line;
    const char *repeated = arena_text(arena, line, (size_t)(sign - line) + strlen(" == "));
    return arena_printf(arena, "%.*s is %s", (int)(sign - line), line, words_replace(line, repeated, "", arena));
}

static meaning_list propose_meanings(struct vocabulary *vocabulary, const char *line) {
    static bool (*const readers[])(const struct vocabulary *, const char *, struct meaning *) = {
        usage_read, formulas_read_signs, formulas_read_words, structure_read};
    meaning_list meanings = {0};
    struct meaning naming = {.is_partial = !text_ends_with(line, "]") || words_find(line, "or")};
    statement_name_parts(vocabulary, line, &naming);
    if (naming.claims.count) {
        VEC_PUSH(vocabulary->arena, &meanings, naming);
        return meanings;
    }

    line = as_choice(line, vocabulary->arena);
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        struct meaning meaning = {0};
        if (!readers[i](vocabulary, line, &meaning))
            continue;
        if (readers[i] == formulas_read_signs)
            repeat_for_namesakes(vocabulary, &meaning);
        VEC_PUSH(vocabulary->arena, &meanings, meaning);
    }
    return meanings;
}

static void name_parts(struct translator *translator, const string_list *texts) {
    VEC_EACH (text, texts) {
        struct meaning naming = {0};
        statement_name_parts(&translator->vocabulary, *text, &naming);
        take_what_holds(translator, &naming);
    }
}

static bool is_defined(struct translator *translator, const char *name) {
    VEC_PUSH(translator->arena, &translator->lines, arena_printf(translator->arena, "%s == %s", name, name));
    bool holds = lines_hold(translator);
    translator->lines.count--;
    return holds || vocabulary_input(&translator->vocabulary, name);
}

static void define_names(struct translator *translator, const string_list *statement) {
    VEC_EACH (page_line, &translator->page_lines) {
        string_list names = words_names(page_line->text, translator->arena);
        for (size_t i = 0; i < names.count && !page_line->is_understood && strpbrk(page_line->text, "<>="); i++) {
            struct meaning definition = {0};
            statement_define(&translator->vocabulary, statement, names.items[i], &definition);
            if (definition.claims.count && !is_defined(translator, names.items[i]) &&
                take_what_holds(translator, &definition))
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
            const char *meant = is_known ? NULL : misnomers_resolve(&translator->vocabulary, lines, *name);
            if (meant)
                text = words_replace(text, *name, meant, translator->arena);
        }
        if (text != page_line->text)
            page_line->meanings = propose_meanings(&translator->vocabulary, text);
    }
    understand_all(translator);
}

static void read_statement(struct translator *translator, const string_list *statement,
                           struct translation *translation) {
    struct arena *arena = translator->arena;
    VEC_EACH (sentence, statement) {
        struct meaning promises = {0};
        statement_promises(&translator->vocabulary, *sentence, &promises);
        take_what_holds(translator, &promises);
        if (!statement_is_guarantee(*sentence))
            continue;

        struct page_line guarantee = {.text = notation_tidy(*sentence, &translation->readings, arena)};
        guarantee.meanings = propose_meanings(&translator->vocabulary, guarantee.text);
        if (!understand(translator, &guarantee))
            VEC_PUSH(arena, &translation->unread, guarantee.text);
    }
}

static bool speaks_of_rows(const string_list *lines, const char *table, struct arena *arena) {
    const char *phrases =
        arena_printf(arena, "%s[i].length|%s[j].length|%s[0].length|%s[i] =|%s[j] =|%s is rectangular", table, table,
                     table, table, table, table);
    VEC_EACH (line, lines)
        if (words_find(*line, phrases))
            return true;
    return false;
}

/* A page may speak of `pairs[i][1]`, and leave it to the examples to show that the rows are pairs. */
static void take_tuple_lengths(struct translator *translator) {
    enum { TUPLE_LENGTH_MAX = 5 };
    struct arena *arena = translator->arena;
    string_list tables = vocabulary_inputs(&translator->vocabulary, type_is_table);
    VEC_EACH (table, &tables) {
        if (!translator->cases->count || speaks_of_rows(&translator->lines, *table, arena))
            continue;

        claim lengths = {0};
        for (int length = 2; length <= TUPLE_LENGTH_MAX; length++)
            VEC_PUSH(arena, &lengths, arena_printf(arena, "%s[i].length == %d", *table, length));
        take_claim(translator, &lengths);
    }
}

/* The page's own lines keep their order, and what the statement added comes after them. */
static string_list in_page_order(struct translator *translator) {
    string_list as_taken = translator->lines;
    string_list ordered = {0};
    VEC_EACH (page_line, &translator->page_lines)
        VEC_EACH (line, &page_line->taken)
            VEC_PUSH(translator->arena, &ordered, *line);
    VEC_EACH (line, &as_taken)
        if (!text_in(*line, ordered.items, ordered.count))
            VEC_PUSH(translator->arena, &ordered, *line);

    translator->lines = ordered;
    return lines_hold(translator) ? ordered : as_taken;
}

struct translation translate_page(const struct source *page, const struct interface *interface, const case_list *cases,
                                  struct arena *arena) {
    struct translation translation = {0};
    struct translator translator = {
        .vocabulary = {.interface = interface, .arena = arena}, .cases = cases, .arena = arena};
    struct sections sections = sections_read(page, arena);
    if (!sections.constraints.count)
        return translation;

    VEC_EACH (line, &sections.constraints)
        *line = notation_tidy(*line, &translation.readings, arena);
    name_parts(&translator, &sections.constraints);
    name_parts(&translator, &sections.statement);
    VEC_EACH (line, &sections.constraints) {
        struct page_line page_line = {.text = *line, .meanings = propose_meanings(&translator.vocabulary, *line)};
        VEC_PUSH(arena, &translator.page_lines, page_line);
    }

    understand_all(&translator);
    define_names(&translator, &sections.statement);
    correct_names(&translator, &sections.constraints);
    VEC_EACH (page_line, &translator.page_lines) {
        if (!page_line->is_understood) {
            take_parts(&translator, page_line);
            VEC_PUSH(arena, &translation.unread, page_line->text);
        }
    }
    read_statement(&translator, &sections.statement, &translation);

    take_tuple_lengths(&translator);
    translation.lines = in_page_order(&translator);
    return translation;
}

void translation_add_notes(const struct translation *translation, string_list *notes, struct arena *arena) {
    size_t count = translation->lines.count;
    if (count)
        VEC_PUSH(arena, notes, arena_printf(arena, "wrote %zu line%s of \"constraints\"", count, text_plural(count)));
    VEC_EACH (reading, &translation->readings)
        VEC_PUSH(arena, notes, arena_printf(arena, "read %s, since a copy flattens superscripts", *reading));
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
